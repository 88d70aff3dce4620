// The sizes, binding points and buffer layouts that the shaders and the C++ must agree on. This
// file is valid in both languages.
//
// The words used throughout:
//   glow     a sphere or a light. Its id counts the spheres, then the lights.
//   region   the pixels of the window that can have fog.
//   tile     a square of pixels that one work group, or one quad, takes. Tiles are aligned to the
//            window, and lie in columns and rows.
//   block    the smallest part of a tile that has its own bucket.
//   strip    the pixels, one above another, that one thread shades.
//   masks    a bit per glow for each column and each row of tiles. They ignore depth.
//   batch    as many glows as a uvec4 has bits: the unit in which masks and tiles take them.
//   bucket   the glows that show in a block, as a bit for each glow of a page.
//   page     as many of a tile's glows as a uint has bits.

const int FS_TILE = 32; // pixels along a tile
const int FS_BLOCK = 8; // pixels along a block, and along a strip
const int FS_BLOCKS_ACROSS = FS_TILE / FS_BLOCK;
const int FS_BLOCKS = FS_BLOCKS_ACROSS * FS_BLOCKS_ACROSS;
const int FS_STRIPS = FS_TILE * FS_BLOCKS_ACROSS; // in a tile
const int FS_PAGE = 32;
const int FS_BATCH = 4 * FS_PAGE;
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_TINY = 1e-12f;      // the least length in a light's units; its cube is still a float
const float FS_MAX_COLOR = 1e20f;  // keeps any sum of glows finite
const float FS_POINT_LIGHT = 2.0f; // the versine, 1 - cos, of a cone that opens every way

// Storage bindings. The first three are all that a transparent surface reads.
const int FS_SPHERES_BINDING = 0;
const int FS_LIGHTS_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;
// Texture units.
const int FS_DEPTH_UNIT = 0;

// The raster back end's pool is counted in 32-bit words. It holds a DrawArraysIndirectCommand for
// the tiles that did not fit, the count of words handed out, a two-word head for each tile, and
// then pages and smooth sums in the order in which the tiles asked for them.
const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;
// A stored page holds two words of bucket for each block, a link to the next page, and the ids.
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1; // added to the address of a page that has a next
// A smooth sum is counted in vec4s. The first holds the nearness at which the second depth layer
// takes over, and the distance at which each layer begins. Then come, for each layer and colour
// channel, four samples and their four slopes along the ray.
const int FS_SMOOTH_LAYER_VECTORS = 3 * 2;
const int FS_SMOOTH_VECTORS = 1 + 2 * FS_SMOOTH_LAYER_VECTORS;

// Which draw shades a tile. It shares a word with an address, so it takes two bits.
const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_FROM_MASKS = 3;
const int FS_TILE_KINDS = 3;   // the mask of those bits
const int FS_WHOLE_REGION = 4; // no tiles were stored: one quad covers the region

// How the target rounds.
const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_SRGB = 2;
const int FS_DITHER_R11G11B10 = 3;

// A light as uploaded: checked, and with its trigonometry done. A skipped one has no range.
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines; // x outer, y inner
};
