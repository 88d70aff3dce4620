// What `transparency_glsl` gives to the host's fragment shaders. Every name in it and in the files
// that it includes starts with fs_, Fs or FS_, so that none can meet one of the host's.
//
// Reads: the uniform block, the spheres, the lights and the masks, where the host has lent them.

#include "shading/walk.glsl"

// The fog between the eye and a fragment, whose gl_FragCoord.xyz this takes.
vec3 fog_spheres_in_front(vec3 fs_window_position) {
    ivec2 fs_pixel = ivec2(fs_window_position.xy);
    if (!fs_in_region(fs_pixel)) return vec3(0.0);
    int fs_visited;
    return clamp(fs_walk(fs_pixel, fs_window_position.z, fs_visited).light, -fs_target.ceiling,
                 fs_target.ceiling);
}
