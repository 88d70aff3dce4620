// Shades a pixel, or a sample, from the buckets that store_tiles.comp stored.
//
// Reads: the records, the pool, the depth. Writes: draw buffer 0.
#define FS_PIXELS 1

#include "emitters/glows.glsl"
#include "shading/fragment.glsl"
#include "shading/smooth_lookup.glsl"

#if FS_FEW_RECORDS
layout(std140, binding = 0) uniform Records { Record b_records[FS_UNIFORM_RECORDS]; };
#else
layout(std430, binding = FS_RECORDS_BINDING) readonly buffer Records { Record b_records[]; };
#endif
// Three views of the pool, so that each kind of entry is one load.
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolWords { int b_words[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolBuckets { uvec2 b_buckets[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolVectors { vec4 b_vectors[]; };

flat in ivec2 v_addresses; // the link to the first page, and the smooth sum; 0 for none

int look_up(int page, int place) { return b_words[page + FS_PAGE_IDS + place]; }
Record load_body(int id) { return b_records[id]; }
Record load_cone(int id) { return b_records[fs_cone_index(id)]; }
vec4 load_smooth_vector(int index) { return b_vectors[(v_addresses.y >> 2) + index]; }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec2 in_tile = uvec2(pixel & (FS_TILE - FS_BLOCK)); // the corner of its block
    int block = int((in_tile.y * uint(FS_BLOCKS_ACROSS) + in_tile.x) / uint(FS_BLOCK));

    fetch_strip(pixel, FS_SAMPLE);
    aim_strip(fragment_center());
    clear_fog();
    int link = v_addresses.x;
    for (bool more = link != 0; more;) {
        int page = link & ~FS_MORE_PAGES;
        shade_bucket(page, b_buckets[(page >> 1) + block]);
        more = link != page;
        if (more) link = b_words[page + FS_PAGE_NEXT];
    }
    if (bool(FS_SMOOTH_SUMS) && v_addresses.y != 0) shade_smooth_sum(pixel);
    write_fog(shows_heatmap() ? heat_of(g_evaluated) : fs_glowing(g_fog[0]));
}
