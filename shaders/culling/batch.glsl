// The tile pass, part one: a work group gathers its tile's candidates, a batch at a time, and keeps
// those that touch the tile. No count of candidates is too many; it only takes more batches.

#include "culling/masks.glsl"
#include "culling/smoothness.glsl"
#include "emitters/glows.glsl"
#include "shared/record.glsl"

layout(local_size_x = FS_THREADS) in;

const int THREADS = FS_THREADS;
#define THREAD int(gl_LocalInvocationIndex)
#define TILE ivec2(gl_WorkGroupID.xy)

// The corner is shared so that compilers do not hoist all that follows from it out of the loop over
// batches, which seldom turns twice, and keep it in registers.
shared ivec2 s_corner;
shared FsBundle s_tile;
shared int s_found;
shared int s_ids[FS_BATCH];
shared Record s_bodies[FS_BATCH];
#if FS_LIGHTS
shared Record s_cones[FS_BATCH];
#endif

// Lists of indices into those arrays.
const int TOUCHING = 0;
const int ROUGH = 1;  // of those, the ones that the smooth sum leaves
const int SMOOTH = 2; // and those that it takes, which fill the same array from its end
shared int s_list_sizes[3];
shared int s_lists[2][FS_BATCH];
shared int s_wide_count;

// For numbers that are not negative, which lets the compiler use a shift or a mask.
int quotient(int a, int b) { return int(uint(a) / uint(b)); }
int remainder(int a, int b) { return int(uint(a) % uint(b)); }

void append(int list, int index) {
    int slot = atomicAdd(s_list_sizes[list], 1);
    s_lists[min(list, ROUGH)][list == SMOOTH ? FS_BATCH - 1 - slot : slot] = index;
}

void reset_batch() {
    if (THREAD < 3) s_list_sizes[THREAD] = 0;
    if (THREAD == 0) {
        s_corner = (fs_first_tile() + TILE) * FS_TILE;
        s_found = 0;
        s_wide_count = 0;
    }
}

// This thread's place in the masks, and the candidates there that have not been taken yet.
int g_mask_batch = THREAD;
uvec4 g_pending = uvec4(0u);

// Moves set bits from a word to s_ids, while there is room.
void take_candidates(inout uint bits, int first_id, inout int index) {
    while (bits != 0u && index < FS_BATCH) s_ids[index++] = first_id + fs_pop_bit(bits);
}

// Fills s_ids, and leaves s_found over FS_BATCH if another batch must follow. The loop has one
// exit, because NVIDIA's compiler has let threads that broke out early run through the next
// barrier.
void gather_candidates() {
    for (bool done = g_mask_batch >= fs_scene.glow_batches; !done;) {
        uvec4 bits = g_pending;
        if (bits == uvec4(0u)) bits = fs_candidates(TILE, g_mask_batch);
        ivec4 counts = bitCount(bits);
        int count = counts.x + counts.y + counts.z + counts.w;
        if (count > 0) {
            int index = atomicAdd(s_found, count);
            take_candidates(bits.x, g_mask_batch * FS_BATCH, index);
            take_candidates(bits.y, g_mask_batch * FS_BATCH + FS_PAGE, index);
            take_candidates(bits.z, g_mask_batch * FS_BATCH + 2 * FS_PAGE, index);
            take_candidates(bits.w, g_mask_batch * FS_BATCH + 3 * FS_PAGE, index);
        }
        g_pending = bits;
        if (bits == uvec4(0u)) g_mask_batch += THREADS;
        done = bits != uvec4(0u) || g_mask_batch >= fs_scene.glow_batches;
    }
}

void keep_glow(int index, FsGlow glow) {
    s_bodies[index] = pack_body(glow);
#if FS_LIGHTS
    s_cones[index] = pack_cone(glow);
#endif
    append(TOUCHING, index);
}

FsGlow kept_glow(int index) {
    FsGlow glow = unpack_body(s_bodies[index]);
#if FS_LIGHTS
    glow = with_cone(glow, s_cones[index]);
#endif
    return glow;
}

bool touches(FsBundle bundle, FsGlow glow, FsPassage passage) {
    bool meets = glow.inverse_radius > 0.0 && fs_meets(bundle, glow, passage);
    if (meets && fs_is_spot(glow)) meets = fs_meets_cone(bundle, glow, passage);
    return meets;
}

// Fills the TOUCHING list from the batch's candidates.
void keep_touching(int candidates) {
    if (THREAD < candidates) {
        FsBundle tile = fs_tile_bundle(s_corner);
        if (THREAD == 0) s_tile = tile;
        for (int index = THREAD; index < candidates; index += THREADS) {
            if (fs_scene.has_masks == 0) s_ids[index] = index;
            FsGlow glow = fs_load_glow(s_ids[index]);
            FsPassage passage = fs_passage(tile, glow);
            if (touches(tile, glow, passage)) {
                keep_glow(index, glow);
                if (bool(FS_SMOOTH_SUMS) && fs_lattice.has_pool == 0 && !fs_is_light(glow) &&
                    fs_is_wide(tile, passage))
                    atomicAdd(s_wide_count, 1);
            }
        }
    }
}
