// Reads the uploaded spheres and lights by id.

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_rows[];
};
layout(std430, binding = FS_LIGHTS_AT) readonly restrict buffer FsLights {
    FsLight fs_lights[];
};

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS) && glow.source_squared > 0.0; }

FsGlow fs_load_glow(int id) {
    if (bool(FS_LIGHTS) && id >= fs_integers.sphere_count)
        return fs_place_light(fs_lights[id - fs_integers.sphere_count]);

    uvec4 shape = fs_sphere_rows[fs_integers.first_sphere_row + 2 * id];
    uvec4 color = fs_sphere_rows[fs_integers.first_sphere_row + 2 * id + 1];
    // Judged by the bits, because GLSL need not support NaN. A bad record gets no radius.
    const uint exponent = 0x7F800000u;
    bool bad = any(equal(max(shape & exponent, color & exponent), uvec4(exponent))) || int(shape.w) < 0;
    FsGlow sphere = fs_place_sphere(uintBitsToFloat(shape), uintBitsToFloat(color));
    if (bad) sphere.inverse_radius = 0.0;
    return sphere;
}
