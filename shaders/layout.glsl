// Constants and layouts that the shaders and the C++ share. This file is valid in both languages.

const int FS_TILE = 32; // pixels along a tile: one work group, one quad
const int FS_BLOCK = 8; // pixels along a block, the finest part of a tile with its own bucket
const int FS_BLOCKS = (FS_TILE / FS_BLOCK) * (FS_TILE / FS_BLOCK);
const int FS_CHUNK = 128;      // glows to a uvec4 of membership bits, and to a tile's batch
const int FS_DIRECT_GLOWS = 8; // the most that are drawn with no buckets at all
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_TINY = 1e-12f;      // the least length in a light's units; its cube is still a float
const float FS_MAX_COLOR = 1e20f;  // keeps any sum of glows finite
const float FS_POINT_LIGHT = 2.0f; // the versine, 1 - cos, of a cone that opens every way
const float FS_WIDE_SOURCE = 0.5f; // a light's source_radius over its range: see light.glsl

// Storage bindings of our own passes. The first three are all that a transparent surface reads.
const int FS_SPHERES_BINDING = 0;
const int FS_LIGHTS_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;

// The raster back end's pool, in 32-bit words: a DrawArraysIndirectCommand for the tiles that did
// not fit, the count of words handed out, a two-word head per tile, then pages and smooth sums.
const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;
// A page lists up to 32 glows: two words of membership per block, the next page, then the ids.
const int FS_PAGE_GLOWS = 32;
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1; // added to the address of a page that has a next
// A smooth sum, in vec4s: (where the second depth layer takes over, where each begins, 0), then for
// each layer and channel four samples and their four slopes along the ray.
const int FS_SMOOTH_ROWS = 1 + 2 * 3 * 2;
// Its samples lie this far from the tile's middle along each axis: sqrt((32² - 1) / 12) pixels.
const float FS_GAUSS_OFFSET = 9.2331f;

// Which draw shades a tile.
const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_OVERFLOWED = 3;
const int FS_WHOLE_REGION = 4; // no tiles were built: one quad covers the region

// How the target rounds.
const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_SRGB = 2;
const int FS_DITHER_R11G11B10 = 3;

// Camera space is orthonormal, with z ahead. A pixel's ray passes through (slope, 1) from the
// origin or, for an orthographic camera, runs along z through (slope, 0). "Reach" stands for 1/z
// in the first case and z in the second: either way it is linear in the stored depth.
struct FsCamera {
    vec4 eye;   // in world space, rounded to float
    vec4 right; // rows of the rotation; w makes up for that rounding
    vec4 up;
    vec4 forward;
    vec4 slope_x; // these three are dotted with (window x, window y, 1); slope_x.y is always 0
    vec4 slope_y;
    vec4 far_reach;
};

struct FsScalars {
    float far_depth;    // as stored
    float depth_scale;  // 1 / (near depth - far depth)
    float near_step;    // reach at the near plane - reach at the far plane
    float log_exponent; // logarithmic depth: z = (2^(depth * log_exponent) - 1) * log_unit
    float log_unit;     // 0 for ordinary depth
    float min_radius;   // 1.5 pixels; per unit of z under perspective
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
    float inverse_gamma;
    float ceiling;    // the most that the target holds
    float unrounded;  // the most fog that needs neither that clamp nor dither
    float red_levels; // of a normalised target: 2^bits - 1
    float green_levels;
    float blue_levels;
    float clip_y_sign; // -1 while the clip origin is the upper left
};

struct FsIntegers {
    int x_begin; // the region: the window pixels that can have fog
    int y_begin;
    int x_end;
    int y_end;
    int columns; // the tiles that it touches; tiles are aligned to the window
    int rows;
    int sphere_count; // a glow's id counts the spheres, then the lights
    int glow_count;
    int first_sphere_row; // in vec4s from the start of the binding
    int mask_chunks;      // uvec4s per line of the masks
    int binned;           // 0 if there are no masks, and every glow is a candidate
    int pool_words;
    int drawn_tiles; // an FS_TILE_ value, or FS_WHOLE_REGION
    int quad_vertices;
    int depth_layer;
    int depth_samples;
    int dither;
    int orthographic;
    int ignore_clip_planes;
    int heatmap;
};

// A light as uploaded: checked, and with its trigonometry done. A skipped one has no range.
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines; // x outer, y inner
};
