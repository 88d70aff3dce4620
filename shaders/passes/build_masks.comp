// Builds the masks. A work group owns one batch of glows or mists, and so one uvec4 of every line.
//
// Reads: the spheres, the scene. Writes: the masks and, for a lattice, the records.
#define FS_MASKS_ACCESS

#include "culling/masks.glsl"
#include "emitters/glows.glsl"
#include "shared/record.glsl"

layout(local_size_x = FS_BATCH) in;

layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records {
    Record b_records[];
};

// For each thing of the batch, and for columns and then rows: the first line that it reaches, and
// how many.
shared uvec2 s_reaches[2][FS_BATCH];

uint bits_of_page(int axis, uint line, int page) {
    uint bits = 0u;
    for (int bit = 0; bit < FS_PAGE; ++bit) {
        uvec2 reach = s_reaches[axis][page * FS_PAGE + bit];
        if (line - reach.x < reach.y) bits |= 1u << bit;
    }
    return bits;
}

ivec4 place_glow(int id) {
    FsGlow glow = fs_load_glow(id);
    if (fs_lattice.is_used != 0) {
        b_records[id] = pack_body(glow);
        if (fs_is_light(glow)) b_records[fs_cone_index(id)] = pack_cone(glow);
    }
    return fs_screen_bounds(glow);
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int batch = int(gl_WorkGroupID.x);
    ivec4 bounds = ivec4(0);
    int id = batch * FS_BATCH + thread;
    int mist = id - fs_scene.glow_batches * FS_BATCH;
    if (id < fs_scene.glow_count)
        bounds = place_glow(id);
    else if (mist >= 0 && mist < fs_scene.mist_count)
        bounds = fs_screen_bounds(fs_place_mist(fs_load_mist(mist)));

    ivec2 first = fs_tile_of(bounds.xy);
    ivec2 lines =
        all(lessThan(bounds.xy, bounds.zw)) ? fs_tile_of(bounds.zw - 1) - first + 1 : ivec2(0);
    s_reaches[0][thread] = uvec2(first.x, lines.x);
    s_reaches[1][thread] = uvec2(first.y, lines.y);
    barrier();

    int count = batch < fs_scene.glow_batches ? fs_scene.glow_count - (id - thread)
                                              : fs_scene.mist_count - (mist - thread);
    for (int line = thread; line < fs_region.columns + fs_region.rows; line += FS_BATCH) {
        int axis = int(line >= fs_region.columns);
        uvec4 words = uvec4(0u);
        for (int page = (min(count, FS_BATCH) - 1) / FS_PAGE; page >= 0; --page)
            words =
                uvec4(bits_of_page(axis, uint(line - axis * fs_region.columns), page), words.xyz);
        fs_masks[line * fs_scene.mask_batches + batch] = words;
    }
}
