// The fog between the eye and a fragment, whose gl_FragCoord.xyz this takes.
vec3 fog_spheres_in_front(vec3 fs_window_position) {
    ivec2 fs_pixel = ivec2(fs_window_position.xy);
    if (!fs_in_region(fs_pixel)) return vec3(0.0);
    int fs_visited;
    return clamp(fs_walk(fs_pixel, fs_window_position.z, fs_visited), -fs_scalars.ceiling,
                 fs_scalars.ceiling);
}
