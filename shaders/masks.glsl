// The coarse buckets, which ignore depth. Each column and each row of tiles has one bit per glow,
// set if the glow's screen bounds reach that line; a tile's candidates are its column AND its row.
// The size is known in advance, so nothing can overflow.

layout(std430, binding = FS_MASKS_AT) FS_MASKS_ACCESS restrict buffer FsMasks {
    uvec4 fs_masks[]; // the columns, then the rows
};

ivec2 fs_first_tile() {
    return ivec2(uvec2(fs_integers.x_begin, fs_integers.y_begin) / uint(FS_TILE));
}

// A pixel's tile, counted from the region's first.
ivec2 fs_tile_of(ivec2 pixel) { return ivec2(uvec2(pixel) / uint(FS_TILE)) - fs_first_tile(); }

bool fs_in_region(ivec2 pixel) {
    return pixel.x >= fs_integers.x_begin && pixel.x < fs_integers.x_end &&
           pixel.y >= fs_integers.y_begin && pixel.y < fs_integers.y_end;
}

// Removes the highest set bit and returns its place.
int fs_pop_bit(inout uint bits) {
    int place = findMSB(bits);
    bits ^= 1u << place;
    return place;
}

// Bit i stands for the glow chunk * FS_CHUNK + i.
uvec4 fs_candidates(ivec2 tile, int chunk) {
    return fs_masks[tile.x * fs_integers.mask_chunks + chunk] &
           fs_masks[(fs_integers.columns + tile.y) * fs_integers.mask_chunks + chunk];
}
