// Haze, which dims glows by their distance from the camera, and the phase function.

#include "shared/placement.glsl"

bool fs_hazy() { return bool(FS_WEIGHTS) && fs_lighting.extinction > 0.0; }

// The haze's extinction per radius of a glow.
float fs_extinction(FsGlow glow) {
    return clamp(fs_lighting.extinction / glow.inverse_radius, 1e-15, 1e15);
}

// The integral of exp(-extinction * max(t, 0)) over `size` from `begin`.
float fs_hazed_length(float begin, float size, float extinction) {
    float clear = clamp(-begin, 0.0, size); // what lies behind an orthographic camera
    float x = extinction * (size - clear);
    float mean = x < 0.03 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return clear + (size - clear) * mean * exp(-extinction * max(begin, 0.0));
}

bool fs_glares() { return bool(FS_WEIGHTS) && fs_lighting.anisotropy != 0.0; }

// The phase function of Henyey and Greenstein ("Diffuse Radiation in the Galaxy", 1941) times 4 pi,
// for three cosines between the light's direction of travel and the way back to the eye.
vec3 fs_phase(vec3 cosine) {
    vec3 root = inversesqrt(fs_lighting.phase.x + fs_lighting.phase.y * cosine);
    return fs_lighting.phase.z * root * root * root;
}
