// The masks. Each column and each row of tiles has one bit per glow and per mist, set if its
// screen bounds reach that line; a tile's candidates are its column AND its row. The size is known
// in advance, so nothing can overflow.

#include "shared/layout.glsl"
#include "shared/uniforms.glsl"

#ifndef FS_MASKS_AT // a transparent surface has its own binding point
#define FS_MASKS_AT FS_MASKS_BINDING
#endif
#ifndef FS_MASKS_ACCESS
#define FS_MASKS_ACCESS readonly
#endif

layout(std430, binding = FS_MASKS_AT) FS_MASKS_ACCESS restrict buffer FsMasks {
    uvec4 fs_masks[]; // the columns, then the rows
};

ivec2 fs_first_tile() { return ivec2(uvec2(fs_region.x_begin, fs_region.y_begin) / uint(FS_TILE)); }

// A pixel's tile, counted from the region's first.
ivec2 fs_tile_of(ivec2 pixel) { return ivec2(uvec2(pixel) / uint(FS_TILE)) - fs_first_tile(); }

bool fs_spans_x(int x) { return x >= fs_region.x_begin && x < fs_region.x_end; }

bool fs_in_region(ivec2 pixel) {
    return fs_spans_x(pixel.x) && pixel.y >= fs_region.y_begin && pixel.y < fs_region.y_end;
}

// Removes the highest set bit and returns its place.
int fs_pop_bit(inout uint bits) {
    int place = findMSB(bits);
    bits ^= 1u << place;
    return place;
}

// Bit i stands for the glow batch * FS_BATCH + i.
uvec4 fs_candidates(ivec2 tile, int batch) {
    return fs_masks[tile.x * fs_scene.mask_batches + batch] &
           fs_masks[(fs_region.columns + tile.y) * fs_scene.mask_batches + batch];
}

// A place in the list of a tile's candidates: its glows, or its mists.
struct FsCursor {
    int first_batch;
    int next_batch;
    int end_batch;
    uvec4 words;  // what is left of the last batch, shifted down
    int first_id; // that the first of those words stands for
};

FsCursor fs_glow_candidates() { return FsCursor(0, 0, fs_scene.glow_batches, uvec4(0u), 0); }

FsCursor fs_mist_candidates() {
    return FsCursor(fs_scene.glow_batches, fs_scene.glow_batches, fs_scene.mask_batches, uvec4(0u),
                    0);
}

// False once there are no more.
bool fs_next_candidate(ivec2 tile, inout FsCursor cursor, out int id) {
    while (cursor.words.x == 0u &&
           (cursor.words != uvec4(0u) || cursor.next_batch < cursor.end_batch)) {
        if (cursor.words == uvec4(0u)) {
            cursor.first_id = (cursor.next_batch - cursor.first_batch) * FS_BATCH;
            cursor.words = fs_candidates(tile, cursor.next_batch++);
        } else {
            cursor.first_id += FS_PAGE;
            cursor.words = uvec4(cursor.words.yzw, 0u);
        }
    }
    bool found = cursor.words.x != 0u;
    id = found ? cursor.first_id + fs_pop_bit(cursor.words.x) : 0;
    return found;
}
