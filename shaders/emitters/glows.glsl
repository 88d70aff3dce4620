// Reads the uploaded spheres and lights by id.

#include "emitters/scene.glsl"

#ifndef FS_SPHERES_AT // a transparent surface has its own binding point
#define FS_SPHERES_AT FS_SPHERES_BINDING
#endif

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_vectors[];
};

FsGlow fs_load_sphere(int index) {
    uvec4 shape = fs_sphere_vectors[fs_scene.first_sphere_vector + 2 * index];
    uvec4 color = fs_sphere_vectors[fs_scene.first_sphere_vector + 2 * index + 1];
    FsGlow sphere = fs_place_sphere(uintBitsToFloat(shape), uintBitsToFloat(color));
    // Judged by the bits, because GLSL need not support NaN.
    const uint exponent = 0x7F800000u;
    if (any(equal(max(shape & exponent, color & exponent), uvec4(exponent))) || int(shape.w) < 0)
        sphere.inverse_radius = 0.0;
    return sphere;
}

FsGlow fs_load_glow(int id) {
    FsGlow glow = bool(FS_LIGHTS) && id >= fs_scene.sphere_count
                      ? fs_place_light(fs_load_light(id - fs_scene.sphere_count))
                      : fs_load_sphere(id);
    if (id < fs_scene.slice_begin || id >= fs_scene.slice_end) glow.inverse_radius = 0.0;
    return glow;
}

// Among stored records, the lights' cones follow all the bodies.
int fs_cone_index(int id) { return fs_scene.glow_count + id - fs_scene.sphere_count; }
