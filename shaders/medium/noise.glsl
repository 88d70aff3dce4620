// The noise that breaks up the air and the mists.

#include "geometry/shapes.glsl"
#include "shared/layout.glsl"
#include "shared/uniforms.glsl"

#ifndef FS_NOISE_AT // a transparent surface has its own texture unit, or none
#define FS_NOISE_AT FS_NOISE_UNIT
#endif

#if FS_TEXTURES
layout(binding = FS_NOISE_AT) uniform sampler3D fs_noise_texture;
float fs_noise_texel(vec3 at) { return textureLod(fs_noise_texture, at, 0.0).r; }
#else
float fs_noise_texel(vec3 at) { return 0.5; }
#endif

// 2n - 1 at three distances along a ray in world axes. A part's density is multiplied by
// 1 + part.noise times this.
vec3 fs_noise_at(FsLine world, vec3 t) {
    mat3x4 rows = mat3x4(fs_noise.u, fs_noise.v, fs_noise.w);
    vec3 origin = vec4(world.origin, 1.0) * rows;
    vec3 along = vec4(world.step, 0.0) * rows;
    return 2.0 * vec3(fs_noise_texel(origin + t.x * along), fs_noise_texel(origin + t.y * along),
                      fs_noise_texel(origin + t.z * along)) -
           1.0;
}
