// What `transparency_glsl` gives to the host's fragment shaders. Every name in it and in the files
// that it includes starts with fs_, Fs or FS_, so that none can meet one of the host's.
//
// Reads: the uniform block, the spheres, the scene and the masks, and the tables and the noise if
// the host has lent texture units for them.

#include "shading/walk.glsl"

FsFog fs_fog_before(vec3 window_position) {
    ivec2 pixel = ivec2(window_position.xy);
    if (!fs_in_region(pixel)) return fs_glowing(vec3(0.0));
    FsDetail detail;
    FsFog fog = fs_walk(pixel, window_position.z, detail);
    return FsFog(clamp(fog.light, -fs_target.ceiling, fs_target.ceiling), fog.transmittance);
}

// What the fog between the eye and a fragment adds. This takes the fragment's gl_FragCoord.xyz.
vec3 fog_spheres_in_front(vec3 fs_window_position) {
    return fs_fog_before(fs_window_position).light;
}

// A fragment's colour as seen through that fog.
vec3 fog_spheres_over(vec3 fs_color, vec3 fs_window_position) {
    return fs_composite(fs_color, fs_fog_before(fs_window_position));
}
