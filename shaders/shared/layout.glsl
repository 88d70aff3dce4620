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
// The least miss and the least bulb, in a light's ranges. The first times the square of the second
// is still a float.
const float FS_TINY = 1e-13f;
const float FS_LEAST_SOURCE = 1e-12f;
const float FS_MAX_COLOR = 1e20f;  // keeps any sum of glows finite
const float FS_POINT_LIGHT = 2.0f; // the versine, 1 - cos, of a cone that opens every way

// Storage bindings. The first three are all that a transparent surface reads.
const int FS_SPHERES_BINDING = 0;
const int FS_SCENE_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;
const int FS_LATTICE_BINDING = 5;
// Texture units. The two after the depth are all that a transparent surface reads.
const int FS_DEPTH_UNIT = 0;
const int FS_TABLES_UNIT = 1;
const int FS_NOISE_UNIT = 2;
const int FS_FOG_IMAGE_UNIT = 3;
const int FS_FIRST_MAP_UNIT = 1; // the pass that builds the tables needs none of those three
const int FS_UNDERNEATH_UNIT = 6;
const int FS_UNDERNEATH_SAMPLES_UNIT = 7;

// The form that the fog has along a ray: see medium/stretch.glsl.
const int FS_FORM_CLEAR = 0;
const int FS_FORM_AIR = 1;
const int FS_FORM_MARCHED = 2;

// A plane of a light table is at most this many texels each way. A ray's index fits seven bits, and
// a step's taps fit a uvec4.
const int FS_MOST_RAYS = 128;
const int FS_MOST_STEPS = 128;
const int FS_TAPS_PER_STEP = 16;
// Steps are built in strides of three, and planes in pairs. A work group has a thread for each ray.
const int FS_STRIDE = 3;
const int FS_TABLE_THREADS = 2 * FS_MOST_RAYS;

// The raster back end's pool is counted in 32-bit words. It holds a DrawArraysIndirectCommand for
// the tiles that did not fit, the count of words handed out, a two-word head for each tile, and
// then pages and smooth sums in the order in which the tiles asked for them.
const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;
// A stored page holds two words of bucket for each block, a link to the next page, and the ids.
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;  // added to the address of a page that has a next
const int FS_NO_BUCKETS = -1; // in place of the first link of a tile that did not fit
// A smooth sum is counted in vec4s. The first holds the nearness at which the second depth layer
// takes over, and the distance at which each layer begins. Then come, for each layer and colour
// channel, four samples and their four slopes along the ray.
const int FS_SMOOTH_LAYER_VECTORS = 3 * 2;
const int FS_SMOOTH_VECTORS = 1 + 2 * FS_SMOOTH_LAYER_VECTORS;

// A lattice has a node for each cell, which is a block wide or half that. A work group shades a
// square of nodes, or as many edges.
const int FS_NODES_ACROSS = 8;
// How fast the fog changes across the screen near a node.
const int FS_GRAIN_SMOOTH = 0;
const int FS_GRAIN_STEEP = 1; // it can be interpolated, but not taken from one corner of a cell
const int FS_GRAIN_FINE = 2;  // something is so small that the corners could miss it
// The lattice's buffer holds a DispatchIndirectCommand for the edges, the count of their chunks,
// the nodes as vec4s, and the chunks. A chunk is some edges of one tile, in words of three 10-bit
// fields: first the tile's column and row and the count, then the pixels' places in the tile.
const int FS_LATTICE_CHUNKS = 3; // in words
const int FS_LATTICE_NODES = 1;  // in vec4s
const int FS_CHUNK_EDGES = 32;
const int FS_CHUNK_WORDS = 1 + (FS_CHUNK_EDGES + 2) / 3;
const int FS_EDGE_GROUPS_ACROSS = 128; // the dispatch's width; its height follows the count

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
const int FS_DITHER_R11G11B10 = 2;

// What a draw sees of the colour underneath it.
const int FS_UNDERNEATH_UNSEEN = 0; // it blends
const int FS_UNDERNEATH_PIXELS = 1;
const int FS_UNDERNEATH_SAMPLES = 2;

// ---- The records of the scene buffer. Each is made of vec4s, and counts are held as floats.

// A light as uploaded: checked, and with its trigonometry done. A skipped one has no range.
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 traits; // the versines of its outer and inner cones; its bounds and its table, or -1
};
const int FS_LIGHT_VECTORS = 4;

// The rows of a transform. A light's bounds take an offset from the light to their cube.
struct FsAffine {
    vec4 x;
    vec4 y;
    vec4 z;
};
const int FS_AFFINE_VECTORS = 3;

struct FsMist {
    FsAffine shape; // the linear part leads into its own space; the w's are its centre in the world
    vec4 color_albedo;
    vec4 traits; // density; fade, or FS_ELLIPSOID; noise; the radius round it, 0 if it is skipped
};
const int FS_MIST_VECTORS = 5;
const float FS_ELLIPSOID = -1.0f;

// How one light's table is laid out in this frame, in camera space: see shadows/table.glsl.
struct FsTable {
    vec4 u;       // across the axis, in the middle plane; w is added to the dot product
    vec4 v;       // across both
    vec4 axis;    // towards the light, and the distance to it
    vec4 spacing; // planes per unit; the length of a lamp's pieces, in marched fog
    vec4 place;   // in the texture: the first plane, their count, the first step, their count
    vec4 rays;    // in the texture: the first, the last from it. The first's place; rays per unit
    vec4 steps;   // their scale
    vec4 source;  // the light, or -1 for the sun; its first map, their count
};
const int FS_TABLE_VECTORS = 8;

// A shadow map. Its rows take an offset in world axes, from its light or for the sun from the eye,
// to its viewport's 0..1 and its nearness, each times w.
struct FsMap {
    vec4 x;
    vec4 y;
    vec4 nearness;
    vec4 w;
    vec4 viewport;
    vec4 decoding; // as FsDepth's far_value and to_nearness; the radial range
    vec4 source;   // the texture unit, and the layer
};
const int FS_MAP_VECTORS = 7;
