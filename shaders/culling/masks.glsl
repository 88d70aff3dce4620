// The masks. Each column and each row of tiles has one bit per glow, set if the glow's screen
// bounds reach that line; a tile's candidates are its column AND its row. The size is known in
// advance, so nothing can overflow.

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

bool fs_in_region(ivec2 pixel) {
    return pixel.x >= fs_region.x_begin && pixel.x < fs_region.x_end &&
           pixel.y >= fs_region.y_begin && pixel.y < fs_region.y_end;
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
