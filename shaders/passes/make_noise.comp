// Fills the built-in noise: three octaves of gradient noise (Perlin, "Improving Noise", 2002) that
// repeat across the texture. Each gradient adds as much as it takes away, so the mean is 0.5.
//
// Writes: the noise, as an image.

#include "shared/tuning.glsl"

layout(local_size_x = FS_NOISE_TEXELS) in;
layout(binding = 0, r16f) writeonly restrict uniform image3D u_noise;

// A direction that depends on the corner alone. Each round stirs every bit into the high ones.
vec3 gradient_at(uvec3 corner, uint cells) {
    uint bits = corner.x + 32u * (corner.y + 32u * (corner.z + 32u * cells));
    for (int turn = 0; turn < 3; ++turn) bits = (bits ^ (bits >> 15u)) * 0x9E3779B1u;
    return normalize(vec3((uvec3(bits) >> uvec3(22u, 12u, 2u)) & 1023u) - 511.5);
}

float gradient_noise(vec3 position, uint cells) {
    vec3 at = position * float(cells);
    vec3 within = fract(at);
    vec3 eased = within * within * within * (10.0 + within * (6.0 * within - 15.0));
    float sum = 0.0;
    for (uint i = 0u; i < 8u; ++i) {
        uvec3 corner = (uvec3(i) >> uvec3(0u, 1u, 2u)) & 1u;
        vec3 weights = mix(1.0 - eased, eased, vec3(corner));
        sum += weights.x * weights.y * weights.z *
               dot(gradient_at((uvec3(at) + corner) % cells, cells), within - vec3(corner));
    }
    return sum;
}

void main() {
    vec3 position = (vec3(gl_GlobalInvocationID) + 0.5) / float(FS_NOISE_TEXELS);
    // The octaves share no factor, so that their lattices do not line up.
    float noise = gradient_noise(position, 5u) + 0.6 * gradient_noise(position, 9u) +
                  0.35 * gradient_noise(position, 16u);
    imageStore(u_noise, ivec3(gl_GlobalInvocationID), vec4(clamp(0.5 + noise, 0.0, 1.0)));
}
