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

const int MAX_LINES = 2 * (FS_MAX_VIEWPORT / FS_TILE + 1);
shared uint s_lines[MAX_LINES][4];

void mark_lines(int first, int last, int thread) {
    for (int line = first; line <= last; ++line)
        atomicOr(s_lines[line][thread / FS_PAGE], 1u << (thread % FS_PAGE));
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

    int lines = fs_region.columns + fs_region.rows;
    for (int line = thread; line < lines; line += FS_BATCH) s_lines[line] = uint[](0u, 0u, 0u, 0u);
    barrier();

    if (all(lessThan(bounds.xy, bounds.zw))) {
        ivec2 first = fs_tile_of(bounds.xy);
        ivec2 last = fs_tile_of(bounds.zw - 1);
        mark_lines(first.x, last.x, thread);
        mark_lines(fs_region.columns + first.y, fs_region.columns + last.y, thread);
    }
    barrier();

    for (int line = thread; line < lines; line += FS_BATCH)
        fs_masks[line * fs_scene.mask_batches + batch] =
            uvec4(s_lines[line][0], s_lines[line][1], s_lines[line][2], s_lines[line][3]);
}
