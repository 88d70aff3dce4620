// Shades a tile's fog on a lattice: one pixel in every FS_CELL along each axis, and the last. These
// *nodes* are shaded exactly, at their own depths. Another pixel interpolates the four round it if
// it lies on the same smooth surface and their fog is alike. If not, it joins a queue, which all
// the threads then shade exactly. So silhouettes, rims and bulbs are never blurred.

#include "culling/blocks.glsl"
#include "shading/ray_fog.glsl"

const int CELLS = FS_TILE / FS_CELL; // along a tile
const int NODES = CELLS + 1;

shared vec4 s_node_fogs[NODES * NODES];
shared float s_node_nearness[NODES * NODES];
shared bool s_node_is_fine[NODES * NODES];
shared int s_queue_size;
shared int s_queue[FS_TILE * FS_TILE]; // pixels of the tile, row by row

int node_offset(int node) { return min(node * FS_CELL, FS_TILE - 1); }

ivec2 node_pixel(int node) {
    return ivec2(node_offset(remainder(node, NODES)), node_offset(quotient(node, NODES)));
}

ivec2 queued_pixel(int slot) {
    return ivec2(remainder(s_queue[slot], FS_TILE), quotient(s_queue[slot], FS_TILE));
}

void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel) {
#if FS_LIGHTS
    ivec2 in_tile = pixel - s_corner;
    int block = quotient(in_tile.y, FS_BLOCK) * FS_BLOCKS_ACROSS + quotient(in_tile.x, FS_BLOCK);
    for (int page = 0; page < page_count(TOUCHING); ++page) {
        uvec2 bucket = bucket_of(page, block);
        for (uint glows = bucket.x | bucket.y; glows != 0u;)
            fs_add_glow(sum, ray, kept_glow(s_lists[TOUCHING][page * FS_PAGE + fs_pop_bit(glows)]));
    }
#endif
}

// Whether a cell's corners are alike enough to interpolate.
bool is_smooth_cell(int node) {
    vec2 least = vec2(FS_ENDLESS);
    vec2 most = vec2(-FS_ENDLESS);
    for (int corner = 0; corner < 4; ++corner) {
        vec4 fog = s_node_fogs[node + (corner & 1) + (corner >> 1) * NODES];
        vec2 size = vec2(abs(fog.r) + abs(fog.g) + abs(fog.b), 1.0 - fog.a);
        least = min(least, size);
        most = max(most, size);
    }
    return !s_node_is_fine[node] && all(lessThanEqual(most - least, FS_CELL_CONTRAST * least));
}

// Gives the fog of the pixels in this thread's strip that can be interpolated. Queues the others,
// gives them no fog, and returns their rows as bits. The strip's depths have been fetched.
uint interpolate_strip(out FsFog fog[FS_PIXELS]) {
    ivec2 first = strip_corner(THREAD) - s_corner;
    int column = quotient(first.x, FS_CELL);
    float across =
        float(first.x - column * FS_CELL) / float(node_offset(column + 1) - column * FS_CELL);
    uint queued = 0u;

    vec4 fogs[2];
    float nearness[2];
    float tolerance;
    float rise;
#define BETWEEN(values, node) mix(values[node], values[node + 1], across)
#define INTERPOLATE_ROW                                                                            \
    if (row % FS_CELL == 0) {                                                                      \
        int cell_row = quotient(first.y + row, FS_CELL);                                           \
        int node = cell_row * NODES + column;                                                      \
        fogs = vec4[](BETWEEN(s_node_fogs, node), BETWEEN(s_node_fogs, node + NODES));             \
        nearness =                                                                                 \
            float[](BETWEEN(s_node_nearness, node), BETWEEN(s_node_nearness, node + NODES));       \
        tolerance = fs_nearness_tolerance(vec2(s_corner + first), min(nearness[0], nearness[1]),   \
                                          FS_PLANAR_TOLERANCE);                                    \
        if (!is_smooth_cell(node)) tolerance = -1.0;                                               \
        rise = cell_row == CELLS - 1 ? 1.0 / float(FS_CELL - 1) : 1.0 / float(FS_CELL);            \
    }                                                                                              \
    float up = float(row % FS_CELL) * rise;                                                        \
    vec4 value = fogs[0] + up * (fogs[1] - fogs[0]);                                               \
    if (abs(fs_nearness(g_depth[row]) - (nearness[0] + up * (nearness[1] - nearness[0]))) >        \
        tolerance) {                                                                               \
        queued |= 1u << row;                                                                       \
        value = vec4(0.0, 0.0, 0.0, 1.0);                                                          \
    }                                                                                              \
    fog[row] = FsFog(value.rgb, value.a)
    EACH_ROW(INTERPOLATE_ROW)

    if (queued != 0u) {
        int slot = atomicAdd(s_queue_size, bitCount(queued));
        for (uint rows = queued; rows != 0u;)
            s_queue[slot++] = (first.y + fs_pop_bit(rows)) * FS_TILE + first.x;
    }
    return queued;
}
