// What the passes share that put fog into every pixel of a tile, a strip to a thread. For the
// raster back end they also say, in the tile's head, which draw takes it.
//
// A strip spans one cell of the lattice. Where that is wide it has every other row, and the next
// thread has the rows between. GPUs keep two rows in each unit of memory that they write, and
// filling whole units is faster.

#include "shading/fog_image.glsl"

const int THREADS = FS_TILE * FS_TILE / FS_PIXELS;
layout(local_size_x = THREADS) in;
layout(std430, binding = FS_POOL_BINDING) writeonly restrict buffer Pool { int b_pool[]; };

#define THREAD int(gl_LocalInvocationIndex)

shared int s_kind; // an FS_TILE_ value

ivec2 strip_in_tile() {
    uint shift = uint(FS_ROW_GAP - 1);
    uint place = gl_LocalInvocationIndex >> shift;
    return ivec2(place % uint(FS_TILE), (place / uint(FS_TILE) * uint(FS_PIXELS) << shift) +
                                            (gl_LocalInvocationIndex & shift));
}

ivec2 strip_corner() {
    return lattice_origin() + ivec2(gl_WorkGroupID.xy) * FS_TILE + strip_in_tile();
}

// Needs a barrier after it.
void begin_tile() {
    if (bool(FS_FOG_IMAGE) && THREAD == 0) s_kind = FS_TILE_EMPTY;
}

// These three put the fog of a strip.
Colors begin_strip() { return stores_fog() ? blank_colors() : load_colors(strip_corner()); }

void put_row(inout Colors colors, int row, FsFog fog) {
    composite_row(colors, row, fog);
    if (stores_fog()) colors.rows[row] = vec4(fog.light, fog.transmittance);
}

// The rows of `deferred`, as bits, are left for `put_pixel`.
void finish_strip(Colors colors, uint deferred) {
    if (stores_fog()) {
        EACH_ROW(
            store_fog(strip_corner() + ROW_OFFSET, FsFog(colors.rows[row].rgb, colors.rows[row].a)))
        if ((deferred != 0u || colors.total != 0.0) && s_kind == FS_TILE_EMPTY)
            atomicMax(s_kind, FS_TILE_PER_PIXEL);
    } else {
        colors.unchanged |= deferred;
        store_colors(strip_corner(), colors);
    }
}

void mark_tile(int kind) {
    int tile = int(gl_WorkGroupID.y) * fs_region.columns + int(gl_WorkGroupID.x);
    if (stores_fog() && THREAD == 0) b_pool[FS_POOL_HEADS + 2 * tile + 1] = kind;
}

// Every thread calls this.
void end_tile() {
    int samples = bool(FS_MULTISAMPLED) && !shows_heatmap() ? fs_depth.samples : 1;
    for (int i = FS_PIXELS; i < samples * FS_PIXELS; ++i) {
        int row = i % FS_PIXELS;
        ivec2 pixel = clamp_to_region(strip_corner() + ROW_OFFSET);
        if (!lies_at(pixel, fetch_depth(pixel, i / FS_PIXELS)))
            atomicMax(s_kind, FS_TILE_PER_SAMPLE);
    }
    if (bool(FS_FOG_IMAGE)) barrier();
    mark_tile(s_kind);
}
