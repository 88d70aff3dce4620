// The scene buffer: the lights, their bounds, the mists and this frame's shadows. fs_scene says
// where each part starts.

#include "shared/placement.glsl"

#ifndef FS_SCENE_AT // a transparent surface has its own binding point
#define FS_SCENE_AT FS_SCENE_BINDING
#endif

layout(std430, binding = FS_SCENE_AT) readonly restrict buffer FsSceneBuffer { vec4 fs_vectors[]; };

FsLight fs_load_light(int index) {
    int at = FS_LIGHT_VECTORS * index;
    return FsLight(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3]);
}

FsAffine fs_load_affine(int at) {
    return FsAffine(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2]);
}

vec3 fs_linear_part(FsAffine transform, vec3 v) {
    return vec3(dot(transform.x.xyz, v), dot(transform.y.xyz, v), dot(transform.z.xyz, v));
}

vec3 fs_translation(FsAffine transform) {
    return vec3(transform.x.w, transform.y.w, transform.z.w);
}

FsAffine fs_load_bounds(int index) {
    return fs_load_affine(fs_scene.first_bounds_vector + FS_AFFINE_VECTORS * index);
}

FsMist fs_load_mist(int index) {
    int at = fs_scene.first_mist_vector + FS_MIST_VECTORS * index;
    return FsMist(fs_load_affine(at), fs_vectors[at + 3], fs_vectors[at + 4]);
}

FsTable fs_load_table(int index) {
    int at = fs_scene.first_table_vector + FS_TABLE_VECTORS * index;
    return FsTable(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3],
                   fs_vectors[at + 4], fs_vectors[at + 5], fs_vectors[at + 6], fs_vectors[at + 7]);
}

FsMap fs_load_map(int index) {
    int at = fs_scene.first_map_vector + FS_MAP_VECTORS * index;
    return FsMap(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3],
                 fs_vectors[at + 4], fs_vectors[at + 5], fs_vectors[at + 6]);
}
