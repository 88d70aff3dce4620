// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "glsl_types.hpp"

namespace fog_spheres::detail::sources {

inline constexpr const char* batch_glsl = R"glsl(// The tile pass, part one: a work group gathers its tile's candidates, a batch at a time, and keeps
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
)glsl";

inline constexpr const char* bin_comp = R"glsl(// Builds the coarse buckets. A work group owns one chunk of glows, and so one uvec4 of every line.

layout(local_size_x = FS_CHUNK) in;

const int MAX_LINES = 2 * (FS_MAX_VIEWPORT / FS_TILE + 1);
shared uint s_lines[MAX_LINES][4];

void mark_lines(int first, int last, int thread) {
    for (int line = first; line <= last; ++line) atomicOr(s_lines[line][thread / 32], 1u << (thread % 32));
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int chunk = int(gl_WorkGroupID.x);
    int id = chunk * FS_CHUNK + thread;
    ivec4 bounds = id < fs_integers.glow_count ? fs_screen_bounds(fs_load_glow(id)) : ivec4(0);

    int lines = fs_integers.columns + fs_integers.rows;
    for (int line = thread; line < lines; line += FS_CHUNK) s_lines[line] = uint[](0u, 0u, 0u, 0u);
    barrier();

    if (all(lessThan(bounds.xy, bounds.zw))) {
        ivec2 first = fs_tile_of(bounds.xy);
        ivec2 last = fs_tile_of(bounds.zw - 1);
        mark_lines(first.x, last.x, thread);
        mark_lines(fs_integers.columns + first.y, fs_integers.columns + last.y, thread);
    }
    barrier();

    for (int line = thread; line < lines; line += FS_CHUNK)
        fs_masks[line * fs_integers.mask_chunks + chunk] =
            uvec4(s_lines[line][0], s_lines[line][1], s_lines[line][2], s_lines[line][3]);
}
)glsl";

inline constexpr const char* blocks_glsl = R"glsl(// The tile pass, part two: the range of depth in each block, and each block's bucket.

const int COLUMNS = FS_TILE * FS_TILE / FS_PIXELS; // column c lies in block c / FS_BLOCK
const int PAGES = BATCH / FS_PAGE_GLOWS;
#define SAMPLES (bool(FS_MULTISAMPLED) ? fs_integers.depth_samples : 1)

shared int s_nearest[FS_BLOCKS];
shared int s_farthest[FS_BLOCKS];
shared uint s_uneven_blocks; // those with a pixel whose samples differ in depth
shared uint s_buckets[PAGES][FS_BLOCKS][2];

// Atomics take no floats. These integers sort as the floats do.
int flip_negative(int bits) { return bits ^ ((bits >> 31) & 0x7FFFFFFF); }
int to_ordered(float value) { return flip_negative(floatBitsToInt(value)); }
float from_ordered(int bits) { return intBitsToFloat(flip_negative(bits)); }

ivec2 column_corner(int column) {
    return tile_corner() + ivec2(column & (FS_TILE - 1), int(uint(column) / uint(FS_TILE)) * FS_PIXELS);
}

void reset_depth() {
    if (THREAD < FS_BLOCKS) {
        s_nearest[THREAD] = 0x7FFFFFFF;
        s_farthest[THREAD] = -0x7FFFFFFF;
    }
    if (bool(FS_MULTISAMPLED) && THREAD == 0) s_uneven_blocks = 0u;
}

void reset_buckets() {
    for (int i = THREAD; i < PAGES * FS_BLOCKS; i += THREADS)
        s_buckets[i / FS_BLOCKS][i % FS_BLOCKS] = uint[](0u, 0u);
}

void measure_depth() {
    for (int step = 0; step < COLUMNS / THREADS; ++step) {
        int column = THREAD + step * THREADS;
        int block = column / FS_BLOCK;
        vec2 range = vec2(FS_ENDLESS, -FS_ENDLESS);
        float previous[FS_PIXELS];
        bool uneven = false;
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            aim_column(column_corner(column), sample_index);
            for (int row = 0; row < FS_PIXELS; ++row) {
                float end = g_span[row].y;
                range = vec2(min(range.x, end), max(range.y, end));
                uneven = uneven || (sample_index > 0 && end != previous[row]);
                previous[row] = end;
            }
        }
        atomicMin(s_nearest[block], to_ordered(range.x));
        atomicMax(s_farthest[block], to_ordered(range.y));
        if (uneven) atomicOr(s_uneven_blocks, 1u << block);
    }
    barrier();
}

// Marks each glow of a list in the buckets of the blocks where it shows. Needs a barrier after it.
void fill_buckets(int list) {
    const int LANES = THREADS / FS_BLOCKS;
    int block = THREAD / LANES;
    for (int slot = THREAD % LANES; slot < s_list_sizes[list]; slot += LANES) {
        FsBundle bundle = fs_bundle(column_corner(block * FS_BLOCK), FS_BLOCK);
        bundle.end = vec2(from_ordered(s_nearest[block]), from_ordered(s_farthest[block]));
        FsGlow glow = unpack_glow(s_records[s_lists[list][slot]]);
        int kind = classify(bundle, glow, fs_passage(bundle, glow));
        uint bit = 1u << (slot % FS_PAGE_GLOWS);
        if ((kind & WHOLE) != 0) atomicOr(s_buckets[slot / FS_PAGE_GLOWS][block][0], bit);
        if ((kind & CUT) != 0) atomicOr(s_buckets[slot / FS_PAGE_GLOWS][block][1], bit);
    }
}

uvec2 bucket_of(int page, int block) { return uvec2(s_buckets[page][block][0], s_buckets[page][block][1]); }

int page_count(int list) { return (s_list_sizes[list] + FS_PAGE_GLOWS - 1) / FS_PAGE_GLOWS; }
)glsl";

inline constexpr const char* column_glsl = R"glsl(// The column of FS_PIXELS pixels that an invocation works on: their rays, ended by the host's depth.

layout(binding = 0) uniform FS_DEPTH_SAMPLER u_depth;

// Rays are kept in parts so that the compiler sees that they share their yaw.
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
vec2 g_span[FS_PIXELS];

FsRay column_ray(int row) { return FsRay(g_yaw, g_pitch[row], g_span[row]); }

float fetch_depth(ivec2 pixel, int sample_index) {
    if (FS_PIXELS > 1) // tiles overhang the region, and fetching out of range is undefined
        pixel = clamp(pixel, ivec2(fs_integers.x_begin, fs_integers.y_begin),
                  ivec2(fs_integers.x_end, fs_integers.y_end) - 1);
    return texelFetch(u_depth, FS_DEPTH_TEXEL(pixel, fs_integers.depth_layer, sample_index)).r;
}

void aim_column(ivec2 first_pixel, int sample_index) {
    for (int row = 0; row < FS_PIXELS; ++row) {
        float depth = fetch_depth(first_pixel + ivec2(0, row), sample_index);
        FsRay ray = fs_ray(vec2(first_pixel) + vec2(0.5, 0.5 + float(row)), depth);
        g_yaw = ray.yaw;
        g_pitch[row] = ray.pitch;
        g_span[row] = ray.span;
    }
}
)glsl";

inline constexpr const char* glows_glsl = R"glsl(// Reads the uploaded spheres and lights by id.

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_rows[];
};
layout(std430, binding = FS_LIGHTS_AT) readonly restrict buffer FsLights {
    FsLight fs_lights[];
};

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS) && glow.source_squared > 0.0; }

FsGlow fs_load_glow(int id) {
    if (bool(FS_LIGHTS) && id >= fs_integers.sphere_count)
        return fs_place_light(fs_lights[id - fs_integers.sphere_count]);

    uvec4 shape = fs_sphere_rows[fs_integers.first_sphere_row + 2 * id];
    uvec4 color = fs_sphere_rows[fs_integers.first_sphere_row + 2 * id + 1];
    // Judged by the bits, because GLSL need not support NaN. A bad record gets no radius.
    const uint exponent = 0x7F800000u;
    bool bad = any(equal(max(shape & exponent, color & exponent), uvec4(exponent))) || int(shape.w) < 0;
    FsGlow sphere = fs_place_sphere(uintBitsToFloat(shape), uintBitsToFloat(color));
    if (bad) sphere.inverse_radius = 0.0;
    return sphere;
}
)glsl";

inline constexpr const char* heatmap_glsl = R"glsl(// The heatmap's scale. This file is also C++, for legends.

// Black for 0, then blue at 1, green at 4, yellow at 16, red at 64 and white from 256.
vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
)glsl";

inline constexpr const char* layout_glsl = R"glsl(// Constants and layouts that the shaders and the C++ share. This file is valid in both languages.

const int FS_TILE = 32;  // pixels along a tile: one work group, one quad
const int FS_BLOCK = 8;  // pixels along a block, the finest part of a tile with its own bucket
const int FS_BLOCKS = (FS_TILE / FS_BLOCK) * (FS_TILE / FS_BLOCK);
const int FS_CHUNK = 128; // glows to a uvec4 of membership bits, and to a tile's batch
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_MAX_COLOR = 1e20f; // keeps any sum of glows finite
const float FS_POINT_LIGHT = 2.0f; // the versine, 1 - cos, of a cone that opens every way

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
// A smooth sum, in vec4s: (where the second depth layer takes over, where each begins, 0), then for
// each layer and channel four samples and their four slopes along the ray.
const int FS_SMOOTH_ROWS = 1 + 2 * 3 * 2;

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
    vec4 eye;     // in world space, rounded to float
    vec4 right;   // rows of the rotation; w makes up for that rounding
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
    float ceiling;      // the most that the target holds
    float red_levels;   // of a normalised target: 2^bits - 1
    float green_levels;
    float blue_levels;
    float clip_y_sign;  // -1 while the clip origin is the upper left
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
    int pool_words;
    int drawn_tiles; // an FS_TILE_ value, or FS_WHOLE_REGION
    int depth_layer;
    int depth_samples;
    int dither;
    int orthographic;
    int ignore_clip_planes;
    int heatmap;
    int padding_a;
    int padding_b;
};

// A light as uploaded: checked, and with its trigonometry done. A skipped one has no range.
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines; // x outer, y inner
};
)glsl";

inline constexpr const char* light_glsl = R"glsl(// The maths of a point or spot light: the integral of its light along a ray, and whether its cone
// reaches a bundle of rays. Lengths are in units of its range.

// The plane through a light and a ray. With the light at the origin, the ray is the line (miss, t).
struct FsSlice {
    float miss;
    vec2 axis;      // the part of the cone's axis that lies in the plane
    float off_plane; // the square of the rest
};

FsSlice fs_slice(vec3 center, vec3 axis) {
    FsSlice slice;
    slice.miss = length(center.xy);
    vec2 to_ray = slice.miss > 1e-15 ? -center.xy / slice.miss : vec2(1.0, 0.0);
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}

// Keeps the part of a chord where slope * t + offset >= 0.
vec2 fs_clip_chord(vec2 chord, float slope, float offset) {
    float crossing = -offset / (slope < 0.0 ? min(slope, -1e-15) : max(slope, 1e-15));
    return slope < 0.0 ? vec2(chord.x, min(chord.y, crossing)) : vec2(max(chord.x, crossing), chord.y);
}

// Keeps the part of a chord inside a cone. The plane cuts the cone in a wedge of at most 180°, so
// two half-planes do it: there is no quadratic, and no mirror cone to reject.
vec2 fs_clip_to_cone(vec2 chord, FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    if (sine_squared <= 0.0) return vec2(chord.x);
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(sine_squared);
    vec2 low_edge = along - aside;
    vec2 high_edge = along + aside;
    chord = fs_clip_chord(chord, low_edge.x, -low_edge.y * slice.miss);
    return fs_clip_chord(chord, -high_edge.x, high_edge.y * slice.miss);
}

// The integral of (1 - r⁴) / (r² + s²). With k = r² + s², that is (1 - s⁴) / k + s² - r².
float fs_lamp_integral(vec2 chord, float miss_squared, float source_squared) {
    float k0 = miss_squared + source_squared;
    float inverse_root = inversesqrt(k0);
    float size = chord.y - chord.x;
    float product = chord.x * chord.y;
    float angle = atan(size, (k0 + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
               (source_squared - mean_r2) * size, 0.0);
}

// The same integral, weighted by the cone's fade (if `fading`), the phase function and the haze.
// In the hyperbolic angle u, where t = miss * sinh(u), all of those change over about one unit
// however close the ray comes to the light, so four Gauss points serve for every two units of u.
float fs_weighted_integral(vec2 chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    const vec4 nodes = vec4(0.06943184, 0.33000948, 0.66999052, 0.93056816);
    const vec4 weights = vec4(0.17392742, 0.32607258, 0.32607258, 0.17392742);

    float scale = max(slice.miss, 0.01 * sqrt(light.source_squared));
    vec2 sinh_u = abs(chord) / scale;
    vec2 u = sign(chord) * log(sinh_u + sqrt(sinh_u * sinh_u + 1.0));
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    float panels = clamp(ceil(0.5 * (u.y - u.x + extinction * (chord.y - chord.x))), 1.0, 16.0);
    float width = (u.y - u.x) / panels;

    vec4 sum = vec4(0.0);
    for (float panel = 0.0; panel < panels; ++panel) {
        vec4 rising = exp(u.x + (panel + nodes) * width);
        vec4 falling = 1.0 / rising;
        vec4 t = 0.5 * scale * (rising - falling);
        vec4 r2 = max(slice.miss * slice.miss + t * t, 1e-30);
        vec4 inverse_r = inversesqrt(r2);
        vec4 value = (rising + falling) * (1.0 - r2 * r2) / (r2 + light.source_squared);
        if (fading) {
            // 1 - cos is half the squared distance between two unit vectors.
            vec4 x = slice.miss * inverse_r - slice.axis.x;
            vec4 y = t * inverse_r - slice.axis.y;
            vec4 versine = 0.5 * (x * x + y * y + slice.off_plane);
            vec4 fade = clamp((light.outer - versine) / max(light.outer - light.inner, 1e-15), 0.0, 1.0);
            value *= fade * fade;
        }
        float g = fs_scalars.anisotropy;
        if (g != 0.0) { // Henyey-Greenstein; the cosine of the scattering angle is -t / r
            vec4 root = inversesqrt(1.0 + g * g + 2.0 * g * t * inverse_r);
            value *= (1.0 - g * g) * root * root * root;
        }
        if (fs_hazy()) value *= exp(-extinction * max(middle + t, 0.0));
        sum += value;
    }
    return max(0.5 * scale * width * dot(sum, weights), 0.0);
}

// The share of its colour that a light adds to a ray.
float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    vec2 chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    if (chord.y <= chord.x) return 0.0;

    // The closed form cancels when the source is about as wide as the range.
    bool plain = fs_scalars.anisotropy == 0.0 && !fs_hazy() && light.source_squared < 0.25;
    bool spot = light.outer < FS_POINT_LIGHT;
    vec2 core = chord; // the part at full strength
    FsSlice slice = FsSlice(length(center.xy), vec2(0.0), 0.0);
    if (spot) {
        slice = fs_slice(center, fs_rotate_to_ray(ray, light.axis));
        chord = fs_clip_to_cone(chord, slice, light.outer);
        if (chord.y <= chord.x) return 0.0;
        core = fs_clip_to_cone(chord, slice, light.inner);
        if (core.y <= core.x) core = chord.yy;
    }

    float sum = 0.0;
    if (plain && core.y > core.x)
        sum = fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    // What is left: the fade into the core, the fade out of it, and the core itself.
    for (int piece = spot ? 0 : 2; piece < (plain ? 2 : 3); ++piece) {
        vec2 part = piece == 0 ? vec2(chord.x, core.x) : piece == 1 ? vec2(core.y, chord.y) : core;
        if (part.y > part.x) sum += fs_weighted_integral(part, slice, light, center.z, piece < 2);
    }
    return sum;
}

// Whether any ray of a bundle may pass through a spot's cone: whether the middle ray passes through
// the cone grown by the bundle's width. The first round shortens the ray, and so narrows the second.
bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    vec3 axis = fs_rotate_to_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    vec2 span = vec2(max(bundle.start.x * light.inverse_radius, passage.entry.x),
                     min(bundle.end.y * light.inverse_radius, passage.exit.y));
    for (int round = 0; round < 2 && span.y > span.x; ++round) {
        float width = length(bundle.spread) * (fs_orthographic() ? light.inverse_radius : span.y);
        span = fs_clip_chord(span, axis.z, width - dot(axis, passage.center));
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(span - apex.z, fs_slice(apex, axis), light.outer) + apex.z;
    }
    return span.y > span.x;
}
)glsl";

inline constexpr const char* masks_glsl = R"glsl(// The coarse buckets, which ignore depth. Each column and each row of tiles has one bit per glow,
// set if the glow's screen bounds reach that line; a tile's candidates are its column AND its row.
// The size is known in advance, so nothing can overflow.

layout(std430, binding = FS_MASKS_AT) FS_MASKS_ACCESS restrict buffer FsMasks {
    uvec4 fs_masks[]; // the columns, then the rows
};

ivec2 fs_first_tile() { return ivec2(uvec2(fs_integers.x_begin, fs_integers.y_begin) / uint(FS_TILE)); }

// A pixel's tile, counted from the region's first.
ivec2 fs_tile_of(ivec2 pixel) { return ivec2(uvec2(pixel) / uint(FS_TILE)) - fs_first_tile(); }

bool fs_in_region(ivec2 pixel) {
    return pixel.x >= fs_integers.x_begin && pixel.x < fs_integers.x_end &&
           pixel.y >= fs_integers.y_begin && pixel.y < fs_integers.y_end;
}

// Removes the lowest set bit and returns its place.
int fs_pop_bit(inout uint bits) {
    int place = findLSB(bits);
    bits &= bits - 1u;
    return place;
}

int fs_pop_bit(inout uvec4 bits) {
    if (bits.x != 0u) return fs_pop_bit(bits.x);
    if (bits.y != 0u) return 32 + fs_pop_bit(bits.y);
    if (bits.z != 0u) return 64 + fs_pop_bit(bits.z);
    return 96 + fs_pop_bit(bits.w);
}

// Bit i stands for the glow chunk * FS_CHUNK + i.
uvec4 fs_candidates(ivec2 tile, int chunk) {
    return fs_masks[tile.x * fs_integers.mask_chunks + chunk] &
           fs_masks[(fs_integers.columns + tile.y) * fs_integers.mask_chunks + chunk];
}
)glsl";

inline constexpr const char* output_glsl = R"glsl(// Turns summed fog into what the target receives.

vec3 encode_fog(vec3 fog, int evaluated) {
    if (bool(FS_EXTRAS) && fs_integers.heatmap != 0) fog = fs_heatmap_color(evaluated);
    if (bool(FS_EXTRAS) && fs_scalars.inverse_gamma != 1.0)
        fog = sign(fog) * pow(max(abs(fog), 1e-30), vec3(fs_scalars.inverse_gamma));
    return fog;
}

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045)));
}

// Rounds to a value that the target holds: up or down by a fixed pattern, so that local means are
// kept. A value that it already holds stays as it is.
vec3 round_for_target(vec3 color, ivec2 pixel) {
    color = clamp(color, -fs_scalars.ceiling, fs_scalars.ceiling);
    if (fs_integers.dither == FS_DITHER_NONE) return color;

    // The R2 sequence in 0.32 fixed point: any small patch has evenly spread thresholds.
    uint noise = uint(pixel.x) * 0xC13FA9A9u + uint(pixel.y) * 0x91E10DA5u;
    if (fs_integers.dither == FS_DITHER_R11G11B10) {
        const uvec3 kept_bits = uvec3(6u, 6u, 5u);
        uvec3 carried = floatBitsToUint(color) + (uvec3(noise) >> (9u + kept_bits));
        return uintBitsToFloat(carried & (uvec3(~0u) << (23u - kept_bits)));
    }
    float threshold = (float(noise >> 22u) + 0.5) / 1024.0;
    vec3 levels = vec3(fs_scalars.red_levels, fs_scalars.green_levels, fs_scalars.blue_levels);
    bool srgb = bool(FS_EXTRAS) && fs_integers.dither == FS_DITHER_SRGB;
    color = floor((srgb ? to_srgb(color) : color) * levels + threshold) / levels;
    return srgb ? from_srgb(color) : color;
}
)glsl";

inline constexpr const char* placement_glsl = R"glsl(// Takes spheres and lights from world space to camera space, and from there to the screen.
// This file is also C++: with few glows, the CPU runs it to bound the frame's work.

// A sphere or a light in camera space, measured in its own radii (a light's radius is its range).
struct FsGlow {
    vec3 center;
    float inverse_radius; // 0 if there is nothing to draw
    vec3 color;
    float source_squared; // above 0 for a light, 0 for a sphere
    vec3 axis;
    float outer; // versines of a light's cone, which stay precise when it is narrow
    float inner;
};

bool fs_orthographic() { return bool(FS_EXTRAS) && fs_integers.orthographic != 0; }

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}

// Subtracts before it rotates, so that a scene far from the origin loses nothing.
vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_make_glow(vec3 center, float radius, vec3 color, float gain) {
    FsGlow glow;
    // The upper bound keeps squares finite; nothing so small for its distance can be seen.
    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    glow.inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    glow.center = center * glow.inverse_radius;
    glow.color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    glow.source_squared = 0.0f;
    glow.axis = vec3(0.0f);
    glow.outer = FS_POINT_LIGHT;
    glow.inner = FS_POINT_LIGHT;
    return glow;
}

// A sphere under 1.5 pixels is widened to that and dimmed to match, so that it does not twinkle.
FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float radius = max(position_radius.w, fs_scalars.min_radius * (fs_orthographic() ? 1.0f : center.z));
    float ratio = position_radius.w / max(radius, 1e-30f);
    return fs_make_glow(center, radius, vec3(color_intensity),
                        ratio * ratio * color_intensity.w * fs_scalars.sphere_gain);
}

FsGlow fs_place_light(FsLight light) {
    // Integrating 1/r² in units of the range leaves a factor of 1/range.
    float range = light.position_range.w;
    FsGlow glow = fs_make_glow(fs_to_camera(vec3(light.position_range)), range,
                               vec3(light.color_source), fs_scalars.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, 1e-9f, 1e9f);
    glow.source_squared = source * source;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.versines.x;
    glow.inner = light.versines.y;
    return glow;
}

// The slopes x/z of the two tangents from the origin to a unit circle at (x, z). A tangent that
// points backwards leaves its side open.
vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}

// The pixels of the region that the glow may touch, as (x begin, y begin, x end, y end).
ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (glow.outer < FS_POINT_LIGHT) { // take the smallest sphere round the cone instead
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_integers.x_begin), float(fs_integers.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_integers.y_begin), float(fs_integers.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f); // pixels count by their centres
}
)glsl";

inline constexpr const char* ray_glsl = R"glsl(// A pixel's ray, and the bundle of rays through a square of pixels.

// A ray is the z axis turned by a yaw and then a pitch. The yaw depends on the pixel's column
// alone, so the pixels of a column share half of the work on each glow.
struct FsRay {
    vec2 yaw;   // (cos, sin); orthographic: (1, the ray's x)
    vec2 pitch; // (cos, sin); orthographic: (1, the ray's y)
    vec2 span;  // the distances between which it is visible
};

vec2 fs_slope(vec2 window) {
    return vec2(fs_camera.slope_x.x * window.x + fs_camera.slope_x.z,
                fs_camera.slope_y.y * window.y + (fs_camera.slope_y.x * window.x + fs_camera.slope_y.z));
}

vec2 fs_turn(float slope) {
    return vec2(1.0, slope) * (fs_orthographic() ? 1.0 : inversesqrt(1.0 + slope * slope));
}

float fs_far_reach(vec2 window) {
    return fs_camera.far_reach.y * window.y + (fs_camera.far_reach.x * window.x + fs_camera.far_reach.z);
}

// The distance along a ray with this cosine to the z axis. A reach of 0 or less is never met.
float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_EXTRAS) && fs_integers.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    if (fs_unclipped()) return fs_orthographic() ? -FS_ENDLESS : 0.0;
    return fs_distance(far_reach + fs_scalars.near_step, cosine);
}

float fs_end_distance(float far_reach, float cosine, float depth) {
    // Measured from the far value: the subtraction is exact where depths crowd together.
    float nearness = clamp((depth - fs_scalars.far_depth) * fs_scalars.depth_scale, 0.0, 1.0);
    if (fs_unclipped() && nearness == 0.0) return FS_ENDLESS;
    if (bool(FS_EXTRAS) && fs_scalars.log_unit > 0.0)
        return (exp2(depth * fs_scalars.log_exponent) - 1.0) * fs_scalars.log_unit / cosine;
    return fs_distance(far_reach + nearness * fs_scalars.near_step, cosine);
}

// The ray through a point of the window, from the near plane to a stored depth.
FsRay fs_ray(vec2 window, float depth) {
    vec2 slope = fs_slope(window);
    FsRay ray;
    ray.yaw = fs_turn(slope.x);
    ray.pitch = fs_turn(slope.y * ray.yaw.x);
    float far_reach = fs_far_reach(window);
    float cosine = ray.yaw.x * ray.pitch.x;
    ray.span = vec2(fs_start_distance(far_reach, cosine), fs_end_distance(far_reach, cosine, depth));
    return ray;
}

// A direction in ray space: xy across the ray, z along it.
vec3 fs_rotate_to_ray(FsRay ray, vec3 v) {
    if (fs_orthographic()) return v;
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}

// A glow's centre in ray space, in radii. The length of xy is the ray's closest distance: unlike
// the discriminant of the ray-sphere quadratic, it does not cancel for small, distant spheres.
vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    if (fs_orthographic()) return glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius;
    return fs_rotate_to_ray(ray, glow.center);
}

// The visible part of a chord, in radii from its middle. Empty if y <= x.
vec2 fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    vec2 span = ray.span * glow.inverse_radius - middle;
    return vec2(max(span.x, -half_chord), min(span.y, half_chord));
}

bool fs_hazy() { return bool(FS_EXTRAS) && fs_scalars.extinction > 0.0; }

// The haze's extinction per radius of a glow.
float fs_extinction(FsGlow glow) { return min(fs_scalars.extinction / glow.inverse_radius, 1e15); }

struct FsBundle {
    FsRay middle;
    vec2 spread; // the most that yaw and pitch differ from the middle's; orthographic: x and y
    vec2 start;  // the range of the distances at which the rays start
    vec2 end;    // and end
};

// The rays through the pixels of a square, with no end yet.
FsBundle fs_bundle(ivec2 corner, int size) {
    vec2 window = vec2(corner) + 0.5 * float(size);
    float half_size = 0.5 * float(size) - 0.45; // to the outer pixel centres, and a little slack
    vec2 slope = abs(fs_slope(window));
    vec2 change = half_size * vec2(fs_camera.slope_x.x, abs(fs_camera.slope_y.x) + fs_camera.slope_y.y);
    vec2 least = max(slope - change, 0.0);
    vec2 most = slope + change;

    FsBundle bundle;
    bundle.middle = fs_ray(window, 0.0);
    bundle.spread = change;
    if (!fs_orthographic()) {
        // yaw = atan(x) and pitch = atan(y cos(yaw)): bound their derivatives over the square.
        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        bundle.spread.x = change.x * cos_yaw * cos_yaw;
        bundle.spread.y = cos_yaw * (change.y + most.y * most.x * bundle.spread.x) / (1.0 + tan_pitch_squared);
    }

    float tilt = half_size * (abs(fs_camera.far_reach.x) + abs(fs_camera.far_reach.y));
    if (fs_orthographic()) tilt = -tilt;
    float far_reach = fs_far_reach(window);
    bundle.start = vec2(fs_start_distance(far_reach + tilt, inversesqrt(1.0 + dot(least, least))),
                        fs_start_distance(far_reach - tilt, inversesqrt(1.0 + dot(most, most))));
    bundle.end = vec2(FS_ENDLESS);
    return bundle;
}
)glsl";

inline constexpr const char* record_glsl = R"glsl(// A placed glow as the tile pass keeps it, and how a block's bucket marks it.

// Shading is bound by the bytes that it loads. A whole sphere reads only the first six floats.
struct Record {
    vec4 center_red;
    vec4 green_blue_size;
#if FS_LIGHTS
    vec4 axis_outer;
    float inner;
#endif
};

Record pack_glow(FsGlow glow) {
    Record record;
    record.center_red = vec4(glow.center, glow.color.r);
    record.green_blue_size = vec4(glow.color.gb, glow.inverse_radius, glow.source_squared);
#if FS_LIGHTS
    record.axis_outer = vec4(glow.axis, glow.outer);
    record.inner = glow.inner;
#endif
    return record;
}

FsGlow unpack_glow(Record record) {
    vec3 color = vec3(record.center_red.w, record.green_blue_size.xy);
#if FS_LIGHTS
    return FsGlow(record.center_red.xyz, record.green_blue_size.z, color, record.green_blue_size.w,
                  record.axis_outer.xyz, record.axis_outer.w, record.inner);
#else
    return FsGlow(record.center_red.xyz, record.green_blue_size.z, color, 0.0, vec3(0.0),
                  FS_POINT_LIGHT, FS_POINT_LIGHT);
#endif
}

// A bucket is two words with a bit per glow of a page. A light has its bit set in both.
const int MISSED = 0;
const int WHOLE = 1; // set in x: a sphere that nothing cuts
const int CUT = 2;   // set in y
const int LIGHT = WHOLE | CUT;

// Where a smooth sum samples a tile: this far from its middle along each axis, in pixels.
const float GAUSS_OFFSET = 9.2331; // sqrt((32² - 1) / 12)
)glsl";

inline constexpr const char* shade_glsl = R"glsl(// Shades a column of pixels from its block's buckets and its tile's smooth sum. Each back end says
// where those are kept.

Record load_record(int page, int place);
vec4 load_smooth_row(int row);

vec3 g_fog[FS_PIXELS];
int g_evaluated; // for the heatmap

void clear_fog() {
    for (int row = 0; row < FS_PIXELS; ++row) g_fog[row] = vec3(0.0);
    g_evaluated = 0;
}

void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
    uint lights = bool(FS_LIGHTS) ? bucket.x & bucket.y : 0u;
    for (uint bits = bucket.x & ~lights; bits != 0u;) {
        FsGlow sphere = unpack_glow(load_record(page, fs_pop_bit(bits)));
        for (int row = 0; row < FS_PIXELS; ++row)
            g_fog[row] += sphere.color * fs_whole_sphere(column_ray(row), sphere);
    }
    for (uint bits = bucket.y & ~lights; bits != 0u;) {
        FsGlow sphere = unpack_glow(load_record(page, fs_pop_bit(bits)));
        for (int row = 0; row < FS_PIXELS; ++row)
            g_fog[row] += sphere.color * fs_cut_sphere(column_ray(row), sphere);
    }
    while (lights != 0u) {
        FsGlow light = unpack_glow(load_record(page, fs_pop_bit(lights)));
        for (int row = 0; row < FS_PIXELS; ++row) g_fog[row] += light.color * fs_light(column_ray(row), light);
    }
}

void shade_smooth_sum(ivec2 first_pixel) {
    ++g_evaluated;
    vec4 layers = load_smooth_row(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5 - 0.5 * float(FS_TILE);
    for (int row = 0; row < FS_PIXELS; ++row) {
        vec2 high = (in_tile + vec2(0.0, float(row))) * (0.5 / GAUSS_OFFSET) + 0.5;
        vec2 low = 1.0 - high;
        vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.y, low.y, high.y, high.y);
        bool second = g_span[row].y > layers.x;
        float into_layer = g_span[row].y - (second ? layers.z : layers.y);
        for (int channel = 0; channel < 3; ++channel) {
            int samples = (second ? 7 : 1) + 2 * channel;
            g_fog[row][channel] += dot(weights, load_smooth_row(samples) + load_smooth_row(samples + 1) * into_layer);
        }
    }
}
)glsl";

inline constexpr const char* smooth_glsl = R"glsl(// The tile pass, part three: where many wide spheres overlap, they are summed once for the tile
// instead of once per pixel. The tile's depths are split into two layers, so that a silhouette does
// not spoil it; within a layer the sum is linear in depth. sphere.glsl decides which may join.

const int MIN_WIDE_SPHERES = 4; // fewer are cheaper one by one
const int POINTS = 16;          // point p: Gauss node p % 4, end p / 4 % 2, layer p / 8

shared int s_layer_ends[4]; // ordered floats: the first layer's range, then the second's
shared vec3 s_partial_sums[THREADS];
shared vec4 s_smooth[FS_SMOOTH_ROWS];

float layer_end(int index) { return from_ordered(s_layer_ends[index]); }

void split_layers() {
    if (THREAD == 0) {
        int nearest = s_nearest[0];
        int farthest = s_farthest[0];
        for (int block = 1; block < FS_BLOCKS; ++block) {
            nearest = min(nearest, s_nearest[block]);
            farthest = max(farthest, s_farthest[block]);
        }
        s_layer_ends = int[](nearest, nearest, farthest, farthest);
    }
    s_partial_sums[THREAD] = vec3(0.0);
    barrier();

    // Half way in reach, so that the sky does not drag the split past everything else.
    vec2 range = vec2(layer_end(0), layer_end(3));
    float split = fs_orthographic() ? 0.5 * (range.x + range.y) : 2.0 / (1.0 / range.x + 1.0 / range.y);
    vec2 gap = range;
    for (int step = 0; step < COLUMNS / THREADS; ++step) {
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (COLUMNS > THREADS || bool(FS_MULTISAMPLED)) // otherwise the rays are still at hand
                aim_column(column_corner(THREAD + step * THREADS), sample_index);
            for (int row = 0; row < FS_PIXELS; ++row) {
                float end = g_span[row].y;
                gap = end <= split ? vec2(max(gap.x, end), gap.y) : vec2(gap.x, min(gap.y, end));
            }
        }
    }
    atomicMax(s_layer_ends[1], to_ordered(gap.x));
    atomicMin(s_layer_ends[2], to_ordered(gap.y));
    barrier();
}

// Sorts the TOUCHING list into SMOOTH and ROUGH, and samples the first.
void sum_smooth_spheres() {
    for (int slot = THREAD; slot < s_list_sizes[TOUCHING]; slot += THREADS) {
        int index = s_lists[TOUCHING][slot];
        FsGlow glow = unpack_glow(s_records[index]);
        FsBundle tile = fs_bundle(tile_corner(), FS_TILE);
        FsPassage passage = fs_passage(tile, glow);
        bool joins = !fs_is_light(glow) && fs_is_wide(tile, passage) &&
                     fs_is_smooth(tile, glow, passage, vec2(layer_end(0), layer_end(1))) &&
                     fs_is_smooth(tile, glow, passage, vec2(layer_end(2), layer_end(3)));
        append(joins ? SMOOTH : ROUGH, index);
    }
    barrier();

    int point = THREAD % POINTS;
    vec2 side = vec2(point & 1, point >> 1 & 1) * 2.0 - 1.0;
    FsRay ray = fs_ray(vec2(tile_corner()) + 0.5 * float(FS_TILE) + GAUSS_OFFSET * side, 0.0);
    ray.span.y = layer_end(point / 4);
    vec3 sum = vec3(0.0);
    for (int slot = THREAD / POINTS; slot < s_list_sizes[SMOOTH]; slot += THREADS / POINTS) {
        FsGlow sphere = unpack_glow(s_records[s_lists[SMOOTH][slot]]);
        sum += sphere.color * fs_cut_sphere(ray, sphere);
    }
    s_partial_sums[THREAD] += sum;
}

// Adds up the threads' samples into s_smooth. Needs a barrier before it.
void finish_smooth_sum() {
    if (THREAD < 2 * 3) {
        int layer = THREAD / 3;
        int channel = THREAD % 3;
        vec4 ends[2] = vec4[](vec4(0.0), vec4(0.0));
        for (int first = 8 * layer; first < THREADS; first += POINTS)
            for (int point = 0; point < 8; ++point)
                ends[point / 4][point % 4] += s_partial_sums[first + point][channel];
        float thickness = layer_end(2 * layer + 1) - layer_end(2 * layer);
        s_smooth[1 + 2 * THREAD] = ends[0];
        s_smooth[2 + 2 * THREAD] = thickness > 0.0 ? (ends[1] - ends[0]) / thickness : vec4(0.0);
    }
    if (THREAD == 0) s_smooth[0] = vec4(0.5 * (layer_end(1) + layer_end(2)), layer_end(0), layer_end(2), 0.0);
    barrier();
}
)glsl";

inline constexpr const char* sphere_glsl = R"glsl(// The maths of a fog sphere: what it adds to a ray, and what it means to a bundle of rays.

// h², the square of half the chord, in radii.
float fs_half_chord_squared(vec3 center) {
    return clamp((1.0 - center.x * center.x) - center.y * center.y, 0.0, 1.0);
}

// The share of its colour that a sphere adds when nothing cuts its chord: h⁴.
float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}

// The integral of exp(-extinction * max(t, 0)) over `size` from `begin`.
float fs_hazed_length(float begin, float size, float extinction) {
    float clear = clamp(-begin, 0.0, size);
    float x = extinction * (size - clear);
    float mean = x < 0.03 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return clear + (size - clear) * mean * exp(-extinction * max(begin, 0.0));
}

// The share that it adds in general: h⁴ times the visible length over 2h.
float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    vec2 chord = fs_visible_chord(ray, sphere, center.z, h);
    float half_length = clamp(0.5 * (chord.y - chord.x), 0.0, 1.0);
    if (fs_hazy())
        half_length = 0.5 * fs_hazed_length(center.z + chord.x, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
}

// Bounds on how the rays of a bundle pass a glow's sphere, in radii.
struct FsPassage {
    vec3 center; // from the middle ray
    vec3 sway;   // the most that it differs from any other ray
    vec2 h2;     // the range of h², which is negative on a miss
    vec2 entry;  // the range of the distances at which rays enter
    vec2 exit;   // and leave
};

FsPassage fs_passage(FsBundle bundle, FsGlow glow) {
    FsPassage passage;
    passage.center = fs_center_from_ray(bundle.middle, glow);
    vec2 across = abs(passage.center.xy);
    if (fs_orthographic()) {
        passage.sway = vec3(bundle.spread * glow.inverse_radius, 0.0);
    } else {
        // A turn moves a point by at most the angle times its distance from the axis of the turn.
        passage.sway.xy = bundle.spread * length(glow.center);
        float by_yaw = bundle.spread.x * (across.x + passage.sway.x);
        passage.sway.y += by_yaw * (abs(bundle.middle.pitch.y) + bundle.spread.y);
        passage.sway.z = by_yaw + bundle.spread.y * (across.y + passage.sway.y);
    }
    vec2 closest = max(across - passage.sway.xy, 0.0);
    vec2 farthest = across + passage.sway.xy;
    passage.h2 = 1.0 - vec2(dot(farthest, farthest), dot(closest, closest));
    vec2 h = sqrt(max(passage.h2, 0.0));
    vec2 middle = passage.center.z + vec2(-passage.sway.z, passage.sway.z);
    passage.entry = middle - h.yx;
    passage.exit = middle + h;
    return passage;
}

// Whether the visible part of any ray may meet the sphere.
bool fs_meets(FsBundle bundle, FsGlow glow, FsPassage passage) {
    return passage.h2.y > 0.0 && passage.entry.x < bundle.end.y * glow.inverse_radius &&
           passage.exit.y > bundle.start.x * glow.inverse_radius;
}

// Whether `fs_whole_sphere` is right for every ray.
bool fs_is_whole(FsBundle bundle, FsGlow sphere, FsPassage passage) {
    return !fs_hazy() && passage.entry.x >= bundle.start.y * sphere.inverse_radius &&
           passage.exit.y <= bundle.end.x * sphere.inverse_radius;
}

// A smooth sum samples spheres at a tile's 2 x 2 Gauss points, which leaves no bias, and at both
// ends of a range of depths; pixels interpolate. A sphere joins only if the second-order terms that
// this drops are a small share of its own value at every pixel, so any number of them may join.
const float FS_SMOOTH_TOLERANCE = 0.008;

// The share that is lost on h⁴ alone. `change` is the sway over the least h².
float fs_falloff_error(FsBundle tile, float change) {
    float bend = fs_orthographic() ? 0.0 : length(tile.spread) / (tile.middle.yaw.x * tile.middle.pitch.x);
    return 4.0 / 3.0 * change * (change + 0.5 * bend);
}

float fs_falloff_change(FsPassage passage) { return length(passage.sway.xy) / max(passage.h2.x, 1e-6); }

// Whether the sphere covers the tile and varies gently enough to be worth testing against depth.
bool fs_is_wide(FsBundle tile, FsPassage passage) {
    return passage.h2.x > 0.0 && fs_falloff_error(tile, fs_falloff_change(passage)) < FS_SMOOTH_TOLERANCE;
}

// Whether a wide sphere may join the smooth sum for rays that end within `layer`. Neither end of
// the visible chord may switch between the sphere's surface and the ray's own end.
bool fs_is_smooth(FsBundle tile, FsGlow sphere, FsPassage passage, vec2 layer) {
    vec2 start = tile.start * sphere.inverse_radius;
    vec2 end = layer * sphere.inverse_radius;
    if (end.y <= max(start.x, passage.entry.x)) return true; // hidden: every sample is exactly 0

    bool enters = passage.entry.x >= start.y;
    bool leaves = passage.exit.y <= end.x;
    float shortest = min(end.x, passage.exit.x) - max(start.y, passage.entry.y);
    if (shortest <= 0.0 || !(enters || passage.entry.y <= start.x) || !(leaves || end.y <= passage.exit.x))
        return false;

    float change = fs_falloff_change(passage);
    float surface_sway = 0.5 * (passage.exit.y - passage.exit.x);
    float surface_error = change * (surface_sway + (change + length(tile.spread)) / 3.0);
    float length_error = (enters ? surface_error : 0.5 * (start.y - start.x)) + (leaves ? surface_error : 0.0);
    float error = fs_falloff_error(tile, change) + length_error / shortest;
    if (fs_hazy()) {
        float extinction = fs_extinction(sphere);
        float thickness = leaves ? 0.0 : end.y - end.x;
        error += extinction * (length_error + extinction * surface_sway * surface_sway +
                               thickness * thickness / (8.0 * shortest));
    }
    return error < FS_SMOOTH_TOLERANCE;
}
)glsl";

inline constexpr const char* tile_comp = R"glsl(// The tile pass: one work group per tile. The back end that follows this file either stores the
// buckets for the tile draw, or shades from them while they are in shared memory.

void begin_tile();
void use_batch(int list);
void end_tile(bool has_smooth_sum);

void main() {
    begin_tile();
    reset_depth();
    bool measured = false;
    bool layered = false;
    bool has_smooth_sum = false;

    // Every condition here is the same for all the threads, as barriers require.
    while (true) {
        reset_batch();
        reset_buckets();
        barrier();
        bool more = next_batch();

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) measure_depth(); // a tile that no glow touches never reads the depth
            measured = true;

            int list = TOUCHING;
            if (s_wide_count >= MIN_WIDE_SPHERES) {
                if (!layered) split_layers();
                layered = true;
                sum_smooth_spheres();
                has_smooth_sum = has_smooth_sum || s_list_sizes[SMOOTH] > 0;
                list = ROUGH;
            }
            fill_buckets(list);
            barrier();
            use_batch(list);
        }
        if (!more) break;
        barrier();
    }

    if (has_smooth_sum) finish_smooth_sum();
    end_tile(has_smooth_sum);
}
)glsl";

inline constexpr const char* tile_frag = R"glsl(// Shades a pixel from the buckets that the tile pass stored.

layout(std430, binding = FS_RECORDS_BINDING) readonly restrict buffer Records { Record b_records[]; };
// Three views of the pool, so that each kind of entry is one load.
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolWords { int b_words[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolBuckets { uvec2 b_buckets[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolRows { vec4 b_rows[]; };

flat in ivec2 v_addresses; // the first page and the smooth sum; 0 for none
layout(location = 0) out vec4 o_fog;

Record load_record(int page, int place) { return b_records[b_words[page + FS_PAGE_IDS + place]]; }

vec4 load_smooth_row(int row) { return b_rows[(v_addresses.y >> 2) + row]; }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec2 in_tile = uvec2(pixel) % uint(FS_TILE) / uint(FS_BLOCK);
    int block = int(in_tile.y) * (FS_TILE / FS_BLOCK) + int(in_tile.x);

    aim_column(pixel, FS_SAMPLE);
    clear_fog();
    for (int page = v_addresses.x; page != 0; page = b_words[page + FS_PAGE_NEXT])
        shade_bucket(page, b_buckets[(page >> 1) + block]);
    if (v_addresses.y != 0) shade_smooth_sum(pixel);

    vec3 fog = encode_fog(g_fog[0], g_evaluated);
    if (fog == vec3(0.0)) discard;
    o_fog = vec4(round_for_target(fog, pixel), 0.0);
}
)glsl";

inline constexpr const char* tile_vert = R"glsl(// One quad per tile. The viewport is the region, and clips the tiles at its edges.

// The vertex stage need not support storage blocks, so the heads come as an attribute.
layout(location = 0) in ivec2 a_head; // (first page | kind, smooth sum)
flat out ivec2 v_addresses;

void main() {
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 tile = ivec2(gl_InstanceID % fs_integers.columns, gl_InstanceID / fs_integers.columns);
    ivec2 begin = ivec2(fs_integers.x_begin, fs_integers.y_begin);
    ivec2 pixel = (begin / FS_TILE + tile + corner) * FS_TILE;
    vec2 position = vec2(pixel - begin) / vec2(ivec2(fs_integers.x_end, fs_integers.y_end) - begin);

    if (fs_integers.drawn_tiles == FS_WHOLE_REGION)
        position = vec2(corner);
    else if ((a_head.x & 3) != fs_integers.drawn_tiles)
        position = vec2(-1.0); // no area, and off screen

    gl_Position = vec4((2.0 * position - 1.0) * vec2(1.0, fs_scalars.clip_y_sign), 0.5, 1.0);
    v_addresses = a_head & ~3;
}
)glsl";

inline constexpr const char* tile_shade_glsl = R"glsl(// The compute back end of the tile pass: each thread shades its column and adds it to the image.

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

int g_list;

Record load_record(int page, int place) { return s_records[s_lists[g_list][page * FS_PAGE_GLOWS + place]]; }

vec4 load_smooth_row(int row) { return s_smooth[row]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) shade_bucket(page, bucket_of(page, THREAD / FS_BLOCK));
}

void end_tile(bool has_smooth_sum) {
    ivec2 first_pixel = column_corner(THREAD);
    if (has_smooth_sum) shade_smooth_sum(first_pixel);
    if (g_evaluated == 0) return;

    // All the loads go out before the first store, so that they wait for memory together.
    bool changed[FS_PIXELS];
    vec4 colors[FS_PIXELS];
    for (int row = 0; row < FS_PIXELS; ++row) {
        ivec2 pixel = first_pixel + ivec2(0, row);
        g_fog[row] = encode_fog(g_fog[row], g_evaluated);
        changed[row] = g_fog[row] != vec3(0.0) && fs_in_region(pixel);
        if (changed[row]) colors[row] = imageLoad(u_color, pixel);
    }
    for (int row = 0; row < FS_PIXELS; ++row) {
        ivec2 pixel = first_pixel + ivec2(0, row);
        if (changed[row])
            imageStore(u_color, pixel, vec4(round_for_target(colors[row].rgb + g_fog[row], pixel), colors[row].a));
    }
}
)glsl";

inline constexpr const char* tile_store_glsl = R"glsl(// The raster back end of the tile pass: stores a tile's buckets as a chain of pages in the pool.
// A tile that does not fit is handed to the walking draw instead.

layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records { Record b_records[]; };
layout(std430, binding = FS_POOL_BINDING) restrict buffer Pool { uint b_pool[]; };

shared int s_addresses[PAGES]; // 0 for a page that is not stored

// Only thread 0 uses these.
int g_first_page = 0;
bool g_overflowed = false;
bool g_per_sample = false;

// The address of a whole number of vec4s, or 0 once the pool has run out.
int allocate(int words) {
    if (g_overflowed) return 0;
    int size = (words + 3) & ~3;
    int heads = (2 * fs_integers.columns * fs_integers.rows + 3) & ~3;
    int address = FS_POOL_HEADS + heads + int(atomicAdd(b_pool[FS_POOL_USED], uint(size)));
    g_overflowed = address + size > fs_integers.pool_words;
    return g_overflowed ? 0 : address;
}

// Chains a page to the tile, unless all its glows are hidden. Returns its address.
int add_page(int page, int glows) {
    bool shown = false;
    for (int block = 0; block < FS_BLOCKS; ++block) {
        uvec2 bucket = bucket_of(page, block);
        shown = shown || bucket != uvec2(0u);
        if (bool(FS_MULTISAMPLED) && bucket.y != 0u && (s_uneven_blocks >> block & 1u) != 0u) g_per_sample = true;
    }
    int address = shown ? allocate(FS_PAGE_IDS + glows) : 0;
    if (address != 0) {
        b_pool[address + FS_PAGE_NEXT] = uint(g_first_page);
        g_first_page = address;
    }
    return address;
}

void begin_tile() {}

void use_batch(int list) {
    int size = s_list_sizes[list];
    for (int page = 0; THREAD == 0 && page < page_count(list); ++page)
        s_addresses[page] = add_page(page, min(size - page * FS_PAGE_GLOWS, FS_PAGE_GLOWS));
    barrier();

    // A page has as many bucket words as places for glows, so one loop writes both.
    for (int slot = THREAD; slot < page_count(list) * FS_PAGE_GLOWS; slot += THREADS) {
        int page = slot / FS_PAGE_GLOWS;
        int place = slot % FS_PAGE_GLOWS;
        int address = s_addresses[page];
        if (address == 0) continue;
        b_pool[address + place] = s_buckets[page][place / 2][place % 2];
        if (slot >= size) continue;
        int index = s_lists[list][slot];
        b_pool[address + FS_PAGE_IDS + place] = uint(s_ids[index]);
        b_records[s_ids[index]] = s_records[index]; // every tile writes the same values
    }
}

void end_tile(bool has_smooth_sum) {
    if (THREAD != 0) return;
    int smooth_sum = has_smooth_sum ? allocate(4 * FS_SMOOTH_ROWS) : 0;
    for (int word = 0; smooth_sum != 0 && word < 4 * FS_SMOOTH_ROWS; ++word)
        b_pool[smooth_sum + word] = floatBitsToUint(s_smooth[word / 4][word % 4]);

    int kind = g_first_page != 0 || has_smooth_sum ? FS_TILE_PER_PIXEL : FS_TILE_EMPTY;
    if (bool(FS_MULTISAMPLED) && (g_per_sample || (has_smooth_sum && s_uneven_blocks != 0u))) kind = FS_TILE_PER_SAMPLE;
    if (g_overflowed) {
        kind = FS_TILE_OVERFLOWED;
        b_pool[0] = 4u; // the walking draw's vertices and instances
        b_pool[1] = uint(fs_integers.columns * fs_integers.rows);
    }
    int head = FS_POOL_HEADS + 2 * (TILE.y * fs_integers.columns + TILE.x);
    b_pool[head] = uint(g_first_page | kind);
    b_pool[head + 1] = uint(smooth_sum);
}
)glsl";

inline constexpr const char* transparency_glsl = R"glsl(// The fog between the eye and a fragment, whose gl_FragCoord.xyz this takes.
vec3 fog_spheres_in_front(vec3 fs_window_position) {
    ivec2 fs_pixel = ivec2(fs_window_position.xy);
    if (!fs_in_region(fs_pixel)) return vec3(0.0);
    int fs_visited;
    return clamp(fs_walk(fs_pixel, fs_window_position.z, fs_visited), -fs_scalars.ceiling, fs_scalars.ceiling);
}
)glsl";

inline constexpr const char* walk_frag = R"glsl(// Shades a pixel without stored buckets.

layout(location = 0) out vec4 o_fog;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int evaluated;
    vec3 fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), evaluated);
    fog = encode_fog(fog, evaluated);
    if (fog == vec3(0.0)) discard;
    o_fog = vec4(round_for_target(fog, pixel), 0.0);
}
)glsl";

inline constexpr const char* walk_glsl = R"glsl(// Shades one ray straight from the coarse buckets, with no help from the tile pass. Transparent
// surfaces do this, and so do tiles that overflowed the pool and frames too small to need tiles.

vec3 fs_glow_on_ray(FsRay ray, int id) {
    FsGlow glow = fs_load_glow(id);
    if (glow.inverse_radius == 0.0) return vec3(0.0);
    return glow.color * (fs_is_light(glow) ? fs_light(ray, glow) : fs_cut_sphere(ray, glow));
}

// The fog between the near plane and a stored depth, at a pixel of the region.
vec3 fs_walk(ivec2 pixel, float depth, out int visited) {
    FsRay ray = fs_ray(vec2(pixel) + 0.5, depth);
    vec3 fog = vec3(0.0);
    visited = 0;
#if FS_BINNED
    for (int chunk = 0; chunk < fs_integers.mask_chunks; ++chunk)
        for (uvec4 bits = fs_candidates(fs_tile_of(pixel), chunk); bits != uvec4(0u); ++visited)
            fog += fs_glow_on_ray(ray, chunk * FS_CHUNK + fs_pop_bit(bits));
#else
    for (; visited < fs_integers.glow_count; ++visited) fog += fs_glow_on_ray(ray, visited);
#endif
    return fog;
}
)glsl";

} // namespace fog_spheres::detail::sources

namespace fog_spheres::detail::glsl {

// Constants and layouts that the shaders and the C++ share. This file is valid in both languages.

const int FS_TILE = 32;  // pixels along a tile: one work group, one quad
const int FS_BLOCK = 8;  // pixels along a block, the finest part of a tile with its own bucket
const int FS_BLOCKS = (FS_TILE / FS_BLOCK) * (FS_TILE / FS_BLOCK);
const int FS_CHUNK = 128; // glows to a uvec4 of membership bits, and to a tile's batch
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_MAX_COLOR = 1e20f; // keeps any sum of glows finite
const float FS_POINT_LIGHT = 2.0f; // the versine, 1 - cos, of a cone that opens every way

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
// A smooth sum, in vec4s: (where the second depth layer takes over, where each begins, 0), then for
// each layer and channel four samples and their four slopes along the ray.
const int FS_SMOOTH_ROWS = 1 + 2 * 3 * 2;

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
    vec4 eye;     // in world space, rounded to float
    vec4 right;   // rows of the rotation; w makes up for that rounding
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
    float ceiling;      // the most that the target holds
    float red_levels;   // of a normalised target: 2^bits - 1
    float green_levels;
    float blue_levels;
    float clip_y_sign;  // -1 while the clip origin is the upper left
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
    int pool_words;
    int drawn_tiles; // an FS_TILE_ value, or FS_WHOLE_REGION
    int depth_layer;
    int depth_samples;
    int dither;
    int orthographic;
    int ignore_clip_planes;
    int heatmap;
    int padding_a;
    int padding_b;
};

// A light as uploaded: checked, and with its trigonometry done. A skipped one has no range.
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines; // x outer, y inner
};

// GLSL's uniforms are this struct's data, and its functions are the methods.
struct Shader {
static constexpr bool FS_EXTRAS = true;
alignas(16) FsCamera fs_camera{};
alignas(16) FsScalars fs_scalars{};
alignas(16) FsIntegers fs_integers{};

// Takes spheres and lights from world space to camera space, and from there to the screen.
// This file is also C++: with few glows, the CPU runs it to bound the frame's work.

// A sphere or a light in camera space, measured in its own radii (a light's radius is its range).
struct FsGlow {
    vec3 center;
    float inverse_radius; // 0 if there is nothing to draw
    vec3 color;
    float source_squared; // above 0 for a light, 0 for a sphere
    vec3 axis;
    float outer; // versines of a light's cone, which stay precise when it is narrow
    float inner;
};

bool fs_orthographic() { return bool(FS_EXTRAS) && fs_integers.orthographic != 0; }

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}

// Subtracts before it rotates, so that a scene far from the origin loses nothing.
vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_make_glow(vec3 center, float radius, vec3 color, float gain) {
    FsGlow glow;
    // The upper bound keeps squares finite; nothing so small for its distance can be seen.
    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    glow.inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    glow.center = center * glow.inverse_radius;
    glow.color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    glow.source_squared = 0.0f;
    glow.axis = vec3(0.0f);
    glow.outer = FS_POINT_LIGHT;
    glow.inner = FS_POINT_LIGHT;
    return glow;
}

// A sphere under 1.5 pixels is widened to that and dimmed to match, so that it does not twinkle.
FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float radius = max(position_radius.w, fs_scalars.min_radius * (fs_orthographic() ? 1.0f : center.z));
    float ratio = position_radius.w / max(radius, 1e-30f);
    return fs_make_glow(center, radius, vec3(color_intensity),
                        ratio * ratio * color_intensity.w * fs_scalars.sphere_gain);
}

FsGlow fs_place_light(FsLight light) {
    // Integrating 1/r² in units of the range leaves a factor of 1/range.
    float range = light.position_range.w;
    FsGlow glow = fs_make_glow(fs_to_camera(vec3(light.position_range)), range,
                               vec3(light.color_source), fs_scalars.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, 1e-9f, 1e9f);
    glow.source_squared = source * source;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.versines.x;
    glow.inner = light.versines.y;
    return glow;
}

// The slopes x/z of the two tangents from the origin to a unit circle at (x, z). A tangent that
// points backwards leaves its side open.
vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}

// The pixels of the region that the glow may touch, as (x begin, y begin, x end, y end).
ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (glow.outer < FS_POINT_LIGHT) { // take the smallest sphere round the cone instead
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_integers.x_begin), float(fs_integers.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_integers.y_begin), float(fs_integers.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f); // pixels count by their centres
}

// The heatmap's scale. This file is also C++, for legends.

// Black for 0, then blue at 1, green at 4, yellow at 16, red at 64 and white from 256.
vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
};

} // namespace fog_spheres::detail::glsl
// NOLINTEND
