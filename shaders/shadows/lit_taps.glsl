// Tells which of a step's taps are lit where they cross a ray, once all have been read.

#include "shadows/taps.glsl"

// A set of a step's taps has a bit for each, in their order, in the upper halves of four bytes.
const uint ALL_TAPS = 0xF0u * EACH_BYTE;

// Tap 4b + w of a step has bit 4 + w of byte b.
uint bit_of(int tap) { return 16u << ((tap & 15) + (tap & 12)); }
vec3 shares_of(uvec3 taps) { return vec3(bitCount(taps)) / float(FS_TAPS_PER_STEP); }

// How many taps of a step come before the first that is lit.
int count_dark_taps(uint lit) {
    int bit = findLSB(lit);
    return lit == 0u ? FS_TAPS_PER_STEP : (bit >> 3 << 2) + (bit & 3);
}

// The taps of a step that have taken a turn where they cross a ray.
uint turned_taps(FsTable table, int turn, int step_index, int ray) {
    // A byte keeps its top bit if the ray is not before the turn, and never borrows from the next.
    const uint top_bits = 128u * EACH_BYTE;
    uvec4 turned =
        (uint(ray) * EACH_BYTE + top_bits - s_turns[turn][slot_of(table, step_index)]) & top_bits;
    return (turned.x >> 3u) + (turned.y >> 2u) + (turned.z >> 1u) + turned.w;
}

uvec3 turned_taps(FsTable table, int turn, ivec3 steps, ivec3 rays) {
    return uvec3(turned_taps(table, turn, steps.x, rays.x),
                 turned_taps(table, turn, steps.y, rays.y),
                 turned_taps(table, turn, steps.z, rays.z));
}

// The taps of three steps that are lit where they cross three rays. `turn_count` is s_turn_count.
uvec3 lit_taps(FsTable table, int turn_count, ivec3 steps, ivec3 rays) {
    uvec3 dark = turned_taps(table, 0, steps, rays);
    for (int turn = 1; turn < min(turn_count, MOST_TURNS); ++turn)
        dark ^= turned_taps(table, turn, steps, rays);
    return dark ^ ALL_TAPS;
}
