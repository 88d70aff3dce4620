// What a frame tells its shaders. This file is valid in both GLSL and C++.
//
// Each struct FsName here becomes a global fs_name, through code that cmake/embed_shaders.cmake
// writes from these declarations. A member is a vec4, a float or an int, and the vec4s come first,
// so that C++ and std140 lay them out alike.

// Camera space is orthonormal, with z ahead. A pixel's ray passes through (slope, 1) from the
// origin or, for an orthographic camera, runs along z through (slope, 0).
struct FsCamera {
    vec4 eye;   // in world space, rounded to float
    vec4 right; // the rows of the rotation into camera space; w makes up for that rounding
    vec4 up;
    vec4 forward;
    vec4 slope_x; // these two are dotted with (window x, window y, 1); slope_x.y is always 0
    vec4 slope_y;
    float pixel_size; // the longer side of a pixel; per unit of z under perspective
    float near_scale; // the distance to the near plane; orthographic: plus the size of the view
    int orthographic;
};

// How stored depths become distances. "Reach" stands for 1/z under perspective and z otherwise:
// either way it is linear in the stored depth. "Nearness" is 1 at the near plane and 0 at the far.
struct FsDepth {
    vec4 far_reach; // dotted with (window x, window y, 1); only an oblique camera tilts it
    // Orthographic, before that tilt: the stored value nearest to z = 0, its z, z per unit stored,
    // and the z of the near plane. Measured from the far plane, these would have only its
    // precision.
    vec4 linear;
    vec4 to_texel;      // a pixel reads the texel (first_x, first_y) + (pixel + xy) * zw
    float near_step;    // reach at the near plane - reach at the far plane
    float far_value;    // as stored
    float to_nearness;  // 1 / (near value - far value)
    float log_exponent; // logarithmic depth: z = (2^(depth * log_exponent) - 1) * log_unit
    float log_unit;     // 0 for ordinary depth
    int ignore_clip_planes;
    int first_x;
    int first_y;
    int layer;
    int samples;
};

struct FsRegion {
    int x_begin;
    int y_begin;
    int x_end;
    int y_end;
    int columns; // of the tiles that it touches
    int rows;
};

// What was uploaded, and where it is.
struct FsScene {
    int sphere_count;
    int glow_count;
    int slice_begin; // the ids that are drawn. Any later slice than the first adds glows alone
    int slice_end;
    int first_sphere_vector; // in vec4s from the start of the binding
    int mist_count;
    int first_bounds_vector; // these four are in the scene buffer, which starts with the lights
    int first_mist_vector;
    int first_table_vector;
    int first_map_vector;
    int glow_batches; // uvec4s in each column's or row's mask for the glows; the mists' follow
    int mask_batches; // and in all
    int has_masks;    // if not, every glow is a candidate in every tile
};

struct FsLighting {
    vec4 phase; // for the anisotropy g: 1 + g^2, -2g and 1 - g^2
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
};

struct FsAir {
    vec4 exponent; // dotted with (a point in camera space, 1), it is the logarithm of the density
    vec4 color;
    float albedo;
    float noise;
    float reach;       // Air::distance
    float scattering;  // Frame::scattering, which in clear frames is also part of light_gain
    int form;          // an FS_FORM_ value
    int is_everywhere; // whether the air or the sun reaches every ray
};

struct FsSun {
    vec4 direction; // in camera space
    vec4 color;
    vec4 u; // these eight are its FsTable, which every ray reads, and reads faster from here
    vec4 v;
    vec4 axis;
    vec4 spacing;
    vec4 place;
    vec4 rays;
    vec4 steps;
    vec4 source;
    int shines;
};

struct FsNoise {
    vec4 u; // the rows that take an offset from the rounded eye, in world axes, into the texture
    vec4 v;
    vec4 w;
    float stretch; // the length over which three samples follow the pattern
};

struct FsShadows {
    vec4 inverse_size; // of the tables' texture
    vec4 left; // the unit normals of the planes through the eye that bound the region, inwards
    vec4 bottom;
    vec4 right;
    vec4 top;
    int first_built; // the first table of this dispatch
};

struct FsLattice {
    int is_used;
    int cell_bits;   // a cell is 2 to this power pixels wide
    float cell_size; // and as wide as FsCamera::pixel_size says of a pixel
    float contrast;  // the most by which the fog at its corners may differ, as a ratio
    int has_pool;    // whether store_tiles.comp has stored buckets for it, with no smooth sums
    int stores_fog;  // for the raster back end
    int borrows;     // whether an edge may take the fog of a node at its own depth
    int first_chunk_word;
    int shades_edges; // in this dispatch, rather than nodes
};

struct FsTarget {
    vec4 levels; // of each channel of a normalised format: 2^bits - 1
    float gamma;
    float inverse_gamma;
    float ceiling;   // the most that it holds
    float unrounded; // the most fog that needs neither that clamp nor dither
    int dither;      // an FS_DITHER_ value
    int is_srgb;
    int underneath; // an FS_UNDERNEATH_ value
    int heatmap;
};

// The raster back end's draws.
struct FsRaster {
    int pool_words;
    int drawn_tiles; // an FS_TILE_ value, or FS_WHOLE_REGION
    int quad_vertices;
    float clip_y_sign; // -1 while the clip origin is the upper left
};
