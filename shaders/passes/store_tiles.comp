// The tile pass of the raster back end: stores a tile's buckets as a chain of pages in the pool. A
// tile that does not fit is handed to draw_from_masks.frag instead.
//
// Reads: the spheres, the scene, the masks, the depth. Writes: the records, the pool.
#define FS_THREADS FS_STORING_THREADS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 1

#include "culling/tile_pass.glsl"

layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records {
    Record b_records[];
};
layout(std430, binding = FS_POOL_BINDING) buffer Pool { uint b_pool[]; };
layout(std430, binding = FS_POOL_BINDING) writeonly buffer PoolVectors { vec4 b_vectors[]; };

shared int s_addresses[PAGES]; // 0 for a page that is not stored

// Only thread 0 uses these.
int g_first_page = 0;
bool g_overflowed = false;

// The address of a whole number of vec4s, or 0 once the pool has run out.
int allocate(int words) {
    if (g_overflowed) return 0;
    int size = (words + 3) & ~3;
    int heads = (2 * fs_region.columns * fs_region.rows + 3) & ~3;
    int address = FS_POOL_HEADS + heads + int(atomicAdd(b_pool[FS_POOL_USED], uint(size)));
    g_overflowed = address + size > fs_raster.pool_words;
    return g_overflowed ? 0 : address;
}

// Chains a page to the tile, unless all its glows are hidden. Returns its address.
int add_page(int page, int glows) {
    int address = (s_shown_pages >> page & 1u) != 0u ? allocate(FS_PAGE_IDS + glows) : 0;
    if (address != 0) {
        b_pool[address + FS_PAGE_NEXT] = uint(g_first_page);
        g_first_page = address + (g_first_page != 0 ? FS_MORE_PAGES : 0);
    }
    return address;
}

void begin_tile() {}

void use_batch(int list) {
    int size = s_list_sizes[list];
    for (int page = 0; THREAD == 0 && page < page_count(list); ++page)
        s_addresses[page] = add_page(page, min(size - page * FS_PAGE, FS_PAGE));
    barrier();

    // A page has as many bucket words as places for glows, so one loop writes both.
    for (int slot = THREAD; slot < page_count(list) * FS_PAGE; slot += THREADS) {
        int page = quotient(slot, FS_PAGE);
        int place = remainder(slot, FS_PAGE);
        int address = s_addresses[page];
        if (address == 0) continue;
        b_pool[address + place] = s_buckets[slot];
        if (slot >= size) continue;
        int index = s_lists[list][slot];
        b_pool[address + FS_PAGE_IDS + place] = uint(s_ids[index]);
        b_records[s_ids[index]] = s_bodies[index]; // every tile writes the same values
#if FS_LIGHTS
        if (fs_is_light(unpack_body(s_bodies[index])))
            b_records[fs_cone_index(s_ids[index])] = s_cones[index];
#endif
    }
}

void end_tile(bool has_smooth_sum) {
    if (THREAD != 0) return;
    int smooth_sum = has_smooth_sum ? allocate(4 * FS_SMOOTH_VECTORS) : 0;
    for (int i = 0; smooth_sum != 0 && i < FS_SMOOTH_VECTORS; ++i)
        b_vectors[quotient(smooth_sum, 4) + i] = s_smooth[i];

    int kind = g_first_page != 0 || has_smooth_sum ? FS_TILE_PER_PIXEL : FS_TILE_EMPTY;
    uint depth_matters = has_smooth_sum ? ~0u : s_cut_blocks; // a bit per block
    if (bool(FS_MULTISAMPLED) && kind != FS_TILE_EMPTY && (s_uneven_blocks & depth_matters) != 0u)
        kind = FS_TILE_PER_SAMPLE;
    if (g_overflowed) {
        kind = FS_TILE_FROM_MASKS;
        b_pool[0] = uint(fs_raster.quad_vertices); // that draw's vertices and instances
        b_pool[1] = uint(fs_region.columns * fs_region.rows);
    }
    int head = FS_POOL_HEADS + 2 * (TILE.y * fs_region.columns + TILE.x);
    b_pool[head] = uint(g_overflowed ? FS_NO_BUCKETS : g_first_page);
    b_pool[head + 1] = uint(smooth_sum | kind);
}
