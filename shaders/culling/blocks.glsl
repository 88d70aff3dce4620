// The tile pass, part two: the range of depth in each block, and each block's bucket.

#include "culling/batch.glsl"
#include "shading/strip.glsl"

const int PAGES = FS_BATCH / FS_PAGE;
#define SAMPLES (bool(FS_MULTISAMPLED) ? fs_depth.samples : 1)

// The range of nearness in each block. Atomics take no floats, but these sort as their bits do.
shared int s_farthest[FS_BLOCKS];
shared int s_nearest[FS_BLOCKS];
shared uint s_uneven_blocks; // those with a pixel whose samples differ in depth

// A bucket has a bit per glow of a page: in the first word for a sphere that nothing cuts, in the
// second for any other, and in both for a light.
shared uint s_buckets[PAGES * FS_BLOCKS * 2];

shared uint s_shown_pages; // those with a bit set
shared uint s_cut_blocks;  // those that have had a bit set in their second word

int bucket_index(int page, int block) { return 2 * (page * FS_BLOCKS + block); }

uvec2 bucket_of(int page, int block) {
    return uvec2(s_buckets[bucket_index(page, block)], s_buckets[bucket_index(page, block) + 1]);
}

int page_count(int list) { return quotient(s_list_sizes[list] + FS_PAGE - 1, FS_PAGE); }

// Strips run across the tile and then up it, so strip s lies in block s / FS_BLOCK.
ivec2 strip_corner(int strip) {
    return s_corner + ivec2(remainder(strip, FS_TILE), quotient(strip, FS_TILE) * FS_PIXELS);
}

void reset_depth() {
    if (THREAD < FS_BLOCKS) {
        s_farthest[THREAD] = floatBitsToInt(1.0);
        s_nearest[THREAD] = floatBitsToInt(0.0);
    }
    if (bool(FS_MULTISAMPLED) && THREAD == 0) {
        s_uneven_blocks = 0u;
        s_cut_blocks = 0u;
    }
}

void reset_buckets() {
    if (bool(FS_STORES) && THREAD == 0) s_shown_pages = 0u;
    for (int turn = 0; turn < s_buckets.length() / THREADS; ++turn)
        s_buckets[THREAD + turn * THREADS] = 0u;
}

// Starts to fetch this thread's first strip.
void request_depth() { fetch_strip(strip_corner(THREAD), 0); }

// Fills the TOUCHING list from the next batch of candidates, and returns whether there are more.
// Every thread calls it, after a barrier that follows `reset_batch`.
bool take_batch(bool wants_depth) {
    int found = fs_scene.glow_count;
    if (fs_scene.has_masks != 0) {
        gather_candidates();
        barrier();
        found = s_found;
        // These nearly always touch the tile, so its depth can travel while they are placed.
        if (found > 0 && wants_depth) request_depth();
    }
    keep_touching(min(found, FS_BATCH));
    barrier();
    return found > FS_BATCH;
}

// Finds the range of depth in each block. Every thread calls it, after `take_batch`.
void measure_tile() {
    if (fs_scene.has_masks == 0) request_depth();
    for (int turn = 0; turn < FS_STRIPS / THREADS; ++turn) {
        int strip = THREAD + turn * THREADS;
        int block = quotient(strip, FS_BLOCK);
        vec2 depths = vec2(FS_ENDLESS, -FS_ENDLESS);
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (turn > 0 || sample_index > 0) fetch_strip(strip_corner(strip), sample_index);
            EACH_ROW(depths = vec2(min(depths.x, g_depth[row]), max(depths.y, g_depth[row])))
#if FS_MULTISAMPLED
            float difference = 0.0;
            EACH_ROW(difference += abs(g_depth[row] - strip_depth(strip_corner(strip), row, 0)))
            if (difference > 0.0) atomicOr(s_uneven_blocks, 1u << block);
#endif
        }
        vec2 nearness = abs(vec2(fs_nearness(depths.x), fs_nearness(depths.y))); // never -0
        atomicMin(s_farthest[block], floatBitsToInt(min(nearness.x, nearness.y)));
        atomicMax(s_nearest[block], floatBitsToInt(max(nearness.x, nearness.y)));
    }
    barrier();
}

// Marks each glow of a list in the buckets of the blocks where it shows. Needs a barrier after it.
void fill_buckets(int list) {
    int first_slot = quotient(THREAD, FS_BLOCKS);
    if (first_slot < s_list_sizes[list]) {
        int block = remainder(THREAD, FS_BLOCKS);
        FsBundle bundle = fs_part_of(s_tile, strip_corner(block * FS_BLOCK));
        bundle.end = fs_end_range(bundle, intBitsToFloat(s_nearest[block]),
                                  intBitsToFloat(s_farthest[block]));
        uint shown_pages = 0u;
        for (int slot = first_slot; slot < s_list_sizes[list]; slot += THREADS / FS_BLOCKS) {
            FsGlow glow = kept_glow(s_lists[list][slot]);
            FsPassage passage = fs_passage(bundle, glow);
            if (touches(bundle, glow, passage)) {
                int bucket = bucket_index(quotient(slot, FS_PAGE), block);
                uint bit = 1u << remainder(slot, FS_PAGE);
                bool whole = !fs_is_light(glow) && fs_is_whole(bundle, glow, passage);
                atomicOr(s_buckets[bucket + (whole ? 0 : 1)], bit);
                if (fs_is_light(glow)) atomicOr(s_buckets[bucket], bit);
                if (bool(FS_MULTISAMPLED) && !whole) atomicOr(s_cut_blocks, 1u << block);
                shown_pages |= 1u << quotient(slot, FS_PAGE);
            }
        }
        if (bool(FS_STORES)) atomicOr(s_shown_pages, shown_pages);
    }
}
