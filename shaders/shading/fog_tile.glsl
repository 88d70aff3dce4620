// What the passes share that put fog into every pixel of a tile, a strip to a thread. For the
// raster back end they also say, in the tile's head, which draw takes it.

#include "shading/fog_image.glsl"

layout(local_size_x = FS_TILE, local_size_y = FS_BLOCKS_ACROSS) in;
layout(std430, binding = FS_POOL_BINDING) writeonly restrict buffer Pool { int b_pool[]; };

#define THREAD int(gl_LocalInvocationIndex)

shared int s_kind; // an FS_TILE_ value

ivec2 strip_in_tile() { return ivec2(gl_LocalInvocationID.xy) * ivec2(1, FS_PIXELS); }
ivec2 strip_corner() {
    return lattice_origin() + ivec2(gl_WorkGroupID.xy) * FS_TILE + strip_in_tile();
}

// Needs a barrier after it.
void begin_tile() {
    if (THREAD == 0) s_kind = FS_TILE_EMPTY;
}

// The strip's x is in the region. `has_fog` says whether it has any, now or from a later pass.
void put_strip(FsFog fog[FS_PIXELS], bool has_fog) {
    if (stores_fog()) {
        EACH_ROW(store_fog(strip_corner() + ivec2(0, row), fog[row]))
        if (has_fog && s_kind == FS_TILE_EMPTY) atomicMax(s_kind, FS_TILE_PER_PIXEL);
    } else if (has_fog) {
        composite_strip(strip_corner(), fog);
    }
}

// Every thread calls this, and it is a barrier.
void end_tile() {
    for (int sample_index = 1;
         bool(FS_MULTISAMPLED) && !shows_heatmap() && sample_index < fs_depth.samples;
         ++sample_index)
        for (int row = 0; row < FS_PIXELS; ++row) {
            ivec2 pixel = clamp_to_region(strip_corner() + ivec2(0, row));
            if (!lies_at(pixel, fetch_depth(pixel, sample_index)))
                atomicMax(s_kind, FS_TILE_PER_SAMPLE);
        }
    barrier();
    int tile = int(gl_WorkGroupID.y) * fs_region.columns + int(gl_WorkGroupID.x);
    if (stores_fog() && THREAD == 0) b_pool[FS_POOL_HEADS + 2 * tile + 1] = s_kind;
}
