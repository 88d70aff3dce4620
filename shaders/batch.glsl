// The tile pass, part one: a work group gathers its tile's candidates, a batch at a time, and keeps
// those that touch the tile. No count of candidates is too many; it only takes more batches.

layout(local_size_x = FS_THREADS) in;

const int BATCH = FS_CHUNK;
const int THREADS = FS_THREADS;
#define THREAD int(gl_LocalInvocationIndex)
#define TILE ivec2(gl_WorkGroupID.xy)

shared int s_found;
shared int s_ids[BATCH];
shared Record s_records[BATCH];

// Lists of indices into those two arrays.
const int TOUCHING = 0;
const int SMOOTH = 1; // of those, the ones that the smooth sum takes
const int ROUGH = 2;  // and the rest
shared int s_list_sizes[3];
shared int s_lists[3][BATCH];
shared int s_wide_count;

void append(int list, int index) { s_lists[list][atomicAdd(s_list_sizes[list], 1)] = index; }

ivec2 tile_corner() { return (fs_first_tile() + TILE) * FS_TILE; }

void reset_batch() {
    if (THREAD < 3) s_list_sizes[THREAD] = 0;
    if (THREAD == 0) s_found = s_wide_count = 0;
}

// This thread's place in the masks, and the candidates there that no batch has taken yet.
int g_chunk = THREAD - THREADS;
uvec4 g_pending = uvec4(0u);

// Fills s_ids. Returns how many it found, which is over BATCH if another batch must follow.
int gather_candidates() {
    while (true) {
        while (g_pending == uvec4(0u) && g_chunk + THREADS < fs_integers.mask_chunks) {
            g_chunk += THREADS;
            g_pending = fs_candidates(TILE, g_chunk);
        }
        if (g_pending == uvec4(0u)) break;
        int index = atomicAdd(s_found, 1);
        if (index >= BATCH) break;
        s_ids[index] = g_chunk * FS_CHUNK + fs_pop_bit(g_pending);
    }
    barrier();
    return s_found;
}

int classify(FsBundle bundle, FsGlow glow, FsPassage passage) {
    if (!fs_meets(bundle, glow, passage)) return MISSED;
    if (!fs_is_light(glow)) return fs_is_whole(bundle, glow, passage) ? WHOLE : CUT;
    return glow.outer >= FS_POINT_LIGHT || fs_meets_cone(bundle, glow, passage) ? LIGHT : MISSED;
}

// Fills the TOUCHING list with the next batch. Returns whether another follows.
bool next_batch() {
#if FS_BINNED
    int found = gather_candidates();
#else
    int found = fs_integers.glow_count;
#endif
    for (int index = THREAD; index < min(found, BATCH); index += THREADS) {
        FsGlow glow = fs_load_glow(bool(FS_BINNED) ? s_ids[index] : index);
        FsBundle tile = fs_bundle(tile_corner(), FS_TILE);
        FsPassage passage = fs_passage(tile, glow);
        if (glow.inverse_radius == 0.0 || classify(tile, glow, passage) == MISSED) continue;
        s_records[index] = pack_glow(glow);
        append(TOUCHING, index);
        if (!fs_is_light(glow) && fs_is_wide(tile, passage)) atomicAdd(s_wide_count, 1);
    }
    barrier();
    return bool(FS_BINNED) && found > BATCH;
}
