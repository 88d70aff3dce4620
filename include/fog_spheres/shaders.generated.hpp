// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "glsl_types.hpp"

namespace fog_spheres::detail::sources {

inline constexpr const char* batch_glsl = R"glsl(


layout(local_size_x = FS_THREADS) in;

const int BATCH = FS_CHUNK;
const int THREADS = FS_THREADS;
#define THREAD int(gl_LocalInvocationIndex)
#define TILE ivec2(gl_WorkGroupID.xy)



shared ivec2 s_corner;
shared FsBundle s_tile;
shared int s_found;
shared int s_ids[BATCH];
shared Record s_bodies[BATCH];
#if FS_LIGHTS
shared Record s_cones[BATCH];
#endif


const int TOUCHING = 0;
const int SMOOTH = 1;
const int ROUGH = 2;
shared int s_list_sizes[3];
shared int s_lists[3][BATCH];
shared int s_wide_count;


int quotient(int a, int b) { return int(uint(a) / uint(b)); }
int remainder(int a, int b) { return int(uint(a) % uint(b)); }

void append(int list, int index) { s_lists[list][atomicAdd(s_list_sizes[list], 1)] = index; }

void reset_batch() {
    if (THREAD < 3) s_list_sizes[THREAD] = 0;
    if (THREAD == 0) {
        s_corner = (fs_first_tile() + TILE) * FS_TILE;
        s_found = 0;
        s_wide_count = 0;
    }
}


int g_chunk = THREAD;
uvec4 g_pending = uvec4(0u);


void take_candidates(inout uint bits, int first_id, inout int index) {
    while (bits != 0u && index < BATCH) s_ids[index++] = first_id + fs_pop_bit(bits);
}



void gather_candidates() {
    for (bool done = g_chunk >= fs_integers.mask_chunks; !done;) {
        uvec4 bits = g_pending;
        if (bits == uvec4(0u)) bits = fs_candidates(TILE, g_chunk);
        ivec4 counts = bitCount(bits);
        int count = counts.x + counts.y + counts.z + counts.w;
        if (count > 0) {
            int index = atomicAdd(s_found, count);
            take_candidates(bits.x, g_chunk * FS_CHUNK, index);
            take_candidates(bits.y, g_chunk * FS_CHUNK + 32, index);
            take_candidates(bits.z, g_chunk * FS_CHUNK + 64, index);
            take_candidates(bits.w, g_chunk * FS_CHUNK + 96, index);
        }
        g_pending = bits;
        if (bits == uvec4(0u)) g_chunk += THREADS;
        done = bits != uvec4(0u) || g_chunk >= fs_integers.mask_chunks;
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
#if FS_LIGHTS
    if (meets && fs_is_spot(glow)) meets = fs_meets_cone(bundle, glow, passage);
#endif
    return meets;
}


void keep_touching(int candidates) {
    if (THREAD < candidates) {
        FsBundle tile = fs_tile_bundle(s_corner);
        if (THREAD == 0) s_tile = tile;
        for (int index = THREAD; index < candidates; index += THREADS) {
            if (fs_integers.binned == 0) s_ids[index] = index;
            FsGlow glow = fs_load_glow(s_ids[index]);
            FsPassage passage = fs_passage(tile, glow);
            if (touches(tile, glow, passage)) {
                keep_glow(index, glow);
                if (bool(FS_SMOOTH_SUMS) && !fs_is_light(glow) && fs_is_wide(tile, passage))
                    atomicAdd(s_wide_count, 1);
            }
        }
    }
}
)glsl";

inline constexpr const char* bin_comp = R"glsl(

layout(local_size_x = FS_CHUNK) in;

const int MAX_LINES = 2 * (FS_MAX_VIEWPORT / FS_TILE + 1);
shared uint s_lines[MAX_LINES][4];

void mark_lines(int first, int last, int thread) {
    for (int line = first; line <= last; ++line)
        atomicOr(s_lines[line][thread / 32], 1u << (thread % 32));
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

inline constexpr const char* blocks_glsl = R"glsl(

const int COLUMNS = FS_TILE * FS_TILE / FS_PIXELS;
const int PAGES = BATCH / FS_PAGE_GLOWS;
#define SAMPLES (bool(FS_MULTISAMPLED) ? fs_integers.depth_samples : 1)


shared int s_farthest[FS_BLOCKS];
shared int s_nearest[FS_BLOCKS];
shared uint s_uneven_blocks;



shared uint s_buckets[PAGES * FS_BLOCKS * 2];

shared uint s_shown_pages;
shared uint s_cut_blocks;

int bucket_index(int page, int block) { return 2 * (page * FS_BLOCKS + block); }

uvec2 bucket_of(int page, int block) {
    return uvec2(s_buckets[bucket_index(page, block)], s_buckets[bucket_index(page, block) + 1]);
}

int page_count(int list) { return quotient(s_list_sizes[list] + FS_PAGE_GLOWS - 1, FS_PAGE_GLOWS); }

ivec2 column_corner(int column) {
    return s_corner + ivec2(remainder(column, FS_TILE), quotient(column, FS_TILE) * FS_PIXELS);
}

void reset_depth() {
    if (THREAD < FS_BLOCKS) {
        s_farthest[THREAD] = floatBitsToInt(1.0);
        s_nearest[THREAD] = floatBitsToInt(0.0);
    }
    if (bool(FS_MULTISAMPLED) && THREAD == 0) {
        s_uneven_blocks = 0u;
        s_cut_blocks = 0u;
    }
}

void reset_buckets() {
    if (bool(FS_STORES) && THREAD == 0) s_shown_pages = 0u;
    for (int turn = 0; turn < s_buckets.length() / THREADS; ++turn)
        s_buckets[THREAD + turn * THREADS] = 0u;
}


void request_depth() { fetch_column(column_corner(THREAD), 0); }


void measure_depth() {
    for (int turn = 0; turn < COLUMNS / THREADS; ++turn) {
        int column = THREAD + turn * THREADS;
        int block = quotient(column, FS_BLOCK);
        vec2 depths = vec2(FS_ENDLESS, -FS_ENDLESS);
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (turn > 0 || sample_index > 0) fetch_column(column_corner(column), sample_index);
            EACH_ROW(depths = vec2(min(depths.x, g_depth[row]), max(depths.y, g_depth[row])))
#if FS_MULTISAMPLED
            float difference = 0.0;
            EACH_ROW(difference +=
                     abs(g_depth[row] - fetch_depth(column_corner(column) + ivec2(0, row), 0)))
            if (difference > 0.0) atomicOr(s_uneven_blocks, 1u << block);
#endif
        }
        vec2 nearness = abs(vec2(fs_nearness(depths.x), fs_nearness(depths.y)));
        atomicMin(s_farthest[block], floatBitsToInt(min(nearness.x, nearness.y)));
        atomicMax(s_nearest[block], floatBitsToInt(max(nearness.x, nearness.y)));
    }
}


void fill_buckets(int list) {
    int first_slot = quotient(THREAD, FS_BLOCKS);
    if (first_slot < s_list_sizes[list]) {
        int block = remainder(THREAD, FS_BLOCKS);
        FsBundle bundle = fs_part_of(s_tile, column_corner(block * FS_BLOCK));
        bundle.end = fs_end_range(bundle, intBitsToFloat(s_nearest[block]),
                                  intBitsToFloat(s_farthest[block]));
        uint shown_pages = 0u;
        for (int slot = first_slot; slot < s_list_sizes[list]; slot += THREADS / FS_BLOCKS) {
            FsGlow glow = kept_glow(s_lists[list][slot]);
            FsPassage passage = fs_passage(bundle, glow);
            if (touches(bundle, glow, passage)) {
                int bucket = bucket_index(quotient(slot, FS_PAGE_GLOWS), block);
                uint bit = 1u << remainder(slot, FS_PAGE_GLOWS);
                bool whole = !fs_is_light(glow) && fs_is_whole(bundle, glow, passage);
                atomicOr(s_buckets[bucket + (whole ? 0 : 1)], bit);
                if (fs_is_light(glow)) atomicOr(s_buckets[bucket], bit);
                if (bool(FS_MULTISAMPLED) && !whole) atomicOr(s_cut_blocks, 1u << block);
                shown_pages |= 1u << quotient(slot, FS_PAGE_GLOWS);
            }
        }
        if (bool(FS_STORES)) atomicOr(s_shown_pages, shown_pages);
    }
}
)glsl";

inline constexpr const char* bundle_glsl = R"glsl(

struct FsBundle {
    FsRay middle;
    vec2 spread;
    vec2 far_reach;
    vec2 cosine;
    vec2 start;
    vec2 end;
};


float fs_half_size(int pixels) { return 0.5 * float(pixels) - 0.45; }


FsBundle fs_tile_bundle(ivec2 corner) {
    vec2 window = vec2(corner) + 0.5 * float(FS_TILE);
    vec2 slope = abs(fs_slope(window));
    vec2 change = fs_half_size(FS_TILE) *
                  vec2(fs_camera.slope_x.x, abs(fs_camera.slope_y.x) + fs_camera.slope_y.y);
    vec2 least = max(slope - change, 0.0);
    vec2 most = slope + change;

    FsBundle tile;
    tile.middle = fs_ray(window, 0.0);
    tile.spread = change;
    if (!fs_orthographic()) {

        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        tile.spread.x = change.x * cos_yaw * cos_yaw;
        tile.spread.y =
            cos_yaw * (change.y + most.y * most.x * tile.spread.x) / (1.0 + tan_pitch_squared);
    }
    float tilt = fs_half_size(FS_TILE) * (abs(fs_camera.far_reach.x) + abs(fs_camera.far_reach.y));
    tile.far_reach =
        fs_far_reach(window) + (fs_orthographic() ? vec2(-tilt, tilt) : vec2(tilt, -tilt));
    tile.cosine = inversesqrt(1.0 + vec2(dot(least, least), dot(most, most)));
    tile.start = vec2(fs_start_distance(tile.far_reach.x, tile.cosine.x),
                      fs_start_distance(tile.far_reach.y, tile.cosine.y));
    tile.end = vec2(FS_ENDLESS);
    return tile;
}


FsBundle fs_part_of(FsBundle tile, ivec2 corner) {
    FsBundle block = tile;
    block.middle = fs_ray(vec2(corner) + 0.5 * float(FS_BLOCK), 0.0);
    block.spread *= fs_half_size(FS_BLOCK) / fs_half_size(FS_TILE);
    return block;
}


vec2 fs_end_range(FsBundle bundle, float most_nearness, float least_nearness) {
    return vec2(fs_end_distance(bundle.far_reach.x, bundle.cosine.x, most_nearness),
                fs_end_distance(bundle.far_reach.y, bundle.cosine.y, least_nearness));
}
)glsl";

inline constexpr const char* column_glsl = R"glsl(

layout(binding = 0) uniform FS_DEPTH_SAMPLER u_depth;



#define AT_ROW(index, statement) { const int row = index; statement; }
#if FS_PIXELS == 1
#define EACH_ROW(s) AT_ROW(0, s)
#else
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s) \
                    AT_ROW(4, s) AT_ROW(5, s) AT_ROW(6, s) AT_ROW(7, s)
#endif



float g_depth[FS_PIXELS];
vec2 g_window;
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
vec2 g_span[FS_PIXELS];

#define ROW_WINDOW (g_window + vec2(0.0, float(row)))
#define ROW_RAY FsRay(g_yaw, g_pitch[row], g_span[row])

float fetch_depth(ivec2 pixel, int sample_index) {
    if (FS_PIXELS > 1)
        pixel = clamp(pixel, ivec2(fs_integers.x_begin, fs_integers.y_begin),
                      ivec2(fs_integers.x_end, fs_integers.y_end) - 1);
    return texelFetch(u_depth, FS_DEPTH_TEXEL(pixel, fs_integers.depth_layer, sample_index)).r;
}

void fetch_column(ivec2 first_pixel, int sample_index) {
    EACH_ROW(g_depth[row] = fetch_depth(first_pixel + ivec2(0, row), sample_index))
}


void aim_column(vec2 first_center) {
    g_window = first_center;
    g_yaw = fs_yaw(g_window);
    EACH_ROW(g_pitch[row] = fs_pitch(ROW_WINDOW, g_yaw); g_span[row] = vec2(0.0))
}


void end_column() {
    EACH_ROW(g_span[row] = fs_span(ROW_WINDOW, g_yaw.x * g_pitch[row].x, g_depth[row]))
}
)glsl";

inline constexpr const char* direct_frag = R"glsl(

uniform vec4 u_records[4 * FS_DIRECT_GLOWS];

int look_up(int page, int place) { return 4 * place; }
Record load_body(int row) { return Record(u_records[row], u_records[row + 1]); }
Record load_cone(int row) { return Record(u_records[row + 2], u_records[row + 3]); }

void main() {
    fetch_column(ivec2(gl_FragCoord.xy), 0);
    aim_column(gl_FragCoord.xy);
    clear_fog();
    uint glows = (1u << fs_integers.glow_count) - 1u;
    uint lights = bool(FS_LIGHTS) ? glows & (~0u << fs_integers.sphere_count) : 0u;
    shade_bucket(0, uvec2(lights, glows));
    write_fog(g_fog[0], 0);
}
)glsl";

inline constexpr const char* fragment_glsl = R"glsl(

layout(location = 0) out vec4 o_fog;

void write_fog(vec3 fog, int evaluated) {
    fog = encode_fog(fog, evaluated);
    if (magnitude(fog) == 0.0) discard;
    if (magnitude(fog) > fs_scalars.unrounded) fog = round_for_target(fog, ivec2(gl_FragCoord.xy));
    o_fog = vec4(fog, 0.0);
}
)glsl";

inline constexpr const char* glows_glsl = R"glsl(

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_rows[];
};
layout(std430, binding = FS_LIGHTS_AT) readonly restrict buffer FsLights { FsLight fs_lights[]; };

FsGlow fs_load_sphere(int index) {
    uvec4 shape = fs_sphere_rows[fs_integers.first_sphere_row + 2 * index];
    uvec4 color = fs_sphere_rows[fs_integers.first_sphere_row + 2 * index + 1];
    FsGlow sphere = fs_place_sphere(uintBitsToFloat(shape), uintBitsToFloat(color));

    const uint exponent = 0x7F800000u;
    if (any(equal(max(shape & exponent, color & exponent), uvec4(exponent))) || int(shape.w) < 0)
        sphere.inverse_radius = 0.0;
    return sphere;
}

FsGlow fs_load_glow(int id) {
#if FS_LIGHTS
    if (id >= fs_integers.sphere_count) {
        FsLight light = fs_lights[id - fs_integers.sphere_count];
        return fs_place_light(light);
    }
#endif
    return fs_load_sphere(id);
}


int fs_cone_index(int id) { return fs_integers.glow_count + id - fs_integers.sphere_count; }
)glsl";

inline constexpr const char* heatmap_glsl = R"glsl(


vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
)glsl";

inline constexpr const char* interpolate_glsl = R"glsl(

vec4 load_smooth_row(int row);

float smooth_channel(int samples, vec4 weights, float into_layer) {
    return dot(weights, load_smooth_row(samples) + load_smooth_row(samples + 1) * into_layer);
}

vec3 smooth_fog(vec4 layers, vec2 in_tile, float depth, float end) {
    vec2 high = (in_tile - 0.5 * float(FS_TILE)) * (0.5 / FS_GAUSS_OFFSET) + 0.5;
    vec2 low = 1.0 - high;
    vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.y, low.y, high.y, high.y);
    bool second = fs_nearness(depth) < layers.x;
    int red = second ? 7 : 1;
    float into_layer = end - (second ? layers.z : layers.y);
    return vec3(smooth_channel(red, weights, into_layer),
                smooth_channel(red + 2, weights, into_layer),
                smooth_channel(red + 4, weights, into_layer));
}

void shade_smooth_sum(ivec2 first_pixel) {
    ++g_evaluated;
    end_column();
    vec4 layers = load_smooth_row(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5;
    EACH_ROW(g_fog[row] +=
             smooth_fog(layers, in_tile + vec2(0.0, float(row)), g_depth[row], g_span[row].y))
}
)glsl";

inline constexpr const char* layout_glsl = R"glsl(

const int FS_TILE = 32;
const int FS_BLOCK = 8;
const int FS_BLOCKS = (FS_TILE / FS_BLOCK) * (FS_TILE / FS_BLOCK);
const int FS_CHUNK = 128;
const int FS_DIRECT_GLOWS = 8;
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_TINY = 1e-12f;
const float FS_MAX_COLOR = 1e20f;
const float FS_POINT_LIGHT = 2.0f;
const float FS_WIDE_SOURCE = 0.5f;


const int FS_SPHERES_BINDING = 0;
const int FS_LIGHTS_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;



const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;

const int FS_PAGE_GLOWS = 32;
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;


const int FS_SMOOTH_ROWS = 1 + 2 * 3 * 2;

const float FS_GAUSS_OFFSET = 9.2331f;


const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_OVERFLOWED = 3;
const int FS_WHOLE_REGION = 4;


const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_SRGB = 2;
const int FS_DITHER_R11G11B10 = 3;




struct FsCamera {
    vec4 eye;
    vec4 right;
    vec4 up;
    vec4 forward;
    vec4 slope_x;
    vec4 slope_y;
    vec4 far_reach;
};

struct FsScalars {
    float far_depth;
    float depth_scale;
    float near_step;
    float log_exponent;
    float log_unit;
    float min_radius;
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
    float inverse_gamma;
    float ceiling;
    float unrounded;
    float red_levels;
    float green_levels;
    float blue_levels;
    float clip_y_sign;
};

struct FsIntegers {
    int x_begin;
    int y_begin;
    int x_end;
    int y_end;
    int columns;
    int rows;
    int sphere_count;
    int glow_count;
    int first_sphere_row;
    int mask_chunks;
    int binned;
    int pool_words;
    int drawn_tiles;
    int quad_vertices;
    int depth_layer;
    int depth_samples;
    int dither;
    int orthographic;
    int ignore_clip_planes;
    int heatmap;
};


struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines;
};
)glsl";

inline constexpr const char* light_glsl = R"glsl(


const float FS_LN_2 = 0.69314718;


struct FsSlice {
    float miss;
    float inverse_miss;
    vec2 axis;
    float off_plane;
};

FsSlice fs_slice(vec3 center, vec3 axis) {
    FsSlice slice;
    vec2 to_ray = -vec2(abs(center.x) < FS_TINY ? FS_TINY : center.x, center.y);
    slice.inverse_miss = inversesqrt(dot(to_ray, to_ray));
    slice.miss = dot(to_ray, to_ray) * slice.inverse_miss;
    to_ray *= slice.inverse_miss;
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}



vec2 fs_clip_to_cone(vec2 chord, FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(max(sine_squared, 0.0));
    vec2 low = along - aside;
    vec2 high = along + aside;
    if (low.x > 1e-20) chord.x = max(chord.x, slice.miss * low.y / low.x);
    if (high.x > 1e-20) chord.y = min(chord.y, slice.miss * high.y / high.x);
    if (min(sine_squared, max(low.x, high.x)) <= 1e-20) chord.y = -FS_ENDLESS;
    return chord;
}


float fs_angle(float y, float x) {
    float ratio = min(y, abs(x)) / max(y, abs(x));
    float r2 = ratio * ratio;
    float angle =
        ratio * (0.99997007 +
                 r2 * (-0.33170128 + r2 * (0.18521728 + r2 * (-0.09192872 + r2 * 0.02386436))));
    if (y > abs(x)) angle = 1.57079633 - angle;
    return x < 0.0 ? 3.14159265 - angle : angle;
}


float fs_lamp_integral(vec2 chord, float miss_squared, float source_squared) {
    float least_k = miss_squared + source_squared;
    float inverse_root = inversesqrt(least_k);
    float size = chord.y - chord.x;
    float product = chord.x * chord.y;
    float angle = fs_angle(size, (least_k + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
                   (source_squared - mean_r2) * size,
               0.0);
}

bool fs_glares() { return bool(FS_EXTRAS) && fs_scalars.anisotropy != 0.0; }



struct FsPanels {
    float count;
    float octaves;
    vec2 halves;
    float shrink;
};

FsPanels fs_panels(vec2 chord, FsSlice slice, float per_unit, float extinction) {

    vec2 larger = sqrt(slice.miss * slice.miss + chord * chord) + abs(chord);
    vec2 smaller = larger.yx * (slice.miss * slice.miss / (larger.x * larger.y));
    vec2 rising = mix(larger, smaller, lessThan(chord, vec2(0.0)));
    vec2 falling = mix(smaller, larger, lessThan(chord, vec2(0.0)));

    FsPanels panels;
    panels.octaves = log2((rising.y * slice.inverse_miss) * (falling.x * slice.inverse_miss));
    panels.count = per_unit * FS_LN_2 * panels.octaves;
    if (fs_hazy())
        panels.count += 0.4 * panels.octaves * sqrt(extinction * max(larger.x, larger.y)) +
                        0.8 * extinction * (chord.y - chord.x);
    panels.halves = 0.5 * vec2(rising.x, falling.y);
    panels.shrink = 1.0;
    if (panels.count > 1.0) {
        panels.count = min(ceil(panels.count), 64.0);
        panels.octaves /= panels.count;
        panels.shrink = exp2(-panels.octaves);
        panels.halves.y = 0.5 * falling.x * panels.shrink;
    }
    return panels;
}



vec3 fs_weights_at(vec3 t, vec3 r2, vec3 inverse_r, FsSlice slice, FsGlow light, float middle,
                   bool fading) {
    vec3 value = 1.0 - r2 * r2;
    if (fading) {
        vec3 x = slice.miss * inverse_r - slice.axis.x;
        vec3 y = t * inverse_r - slice.axis.y;
        float on_axis = light.fade_rate * (light.outer - 0.5 * slice.off_plane);
        vec3 fade = clamp(on_axis - (0.5 * light.fade_rate) * (x * x + y * y), 0.0, 1.0);
        value *= fade * fade;
    }
    if (fs_glares()) {
        float g = fs_scalars.anisotropy;
        vec3 root = inversesqrt(1.0 + g * g + 2.0 * g * t * inverse_r);
        value *= (1.0 - g * g) * root * root * root;
    }
    if (fs_hazy()) value *= exp(-fs_extinction(light) * max(middle + t, 0.0));
    return value;
}




float fs_weighted_integral(vec2 chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    const vec3 nodes = vec3(0.11270167, 0.5, 0.88729833);
    const vec3 shares = vec3(5.0, 8.0, 5.0) / 18.0;
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    if (fs_hazy())
        chord.y = min(chord.y, max(chord.x, -middle) + 20.0 / extinction);

    float size = chord.y - chord.x;
    vec3 t = chord.x + nodes * size;
    vec3 r2 = slice.miss * slice.miss + t * t;
    float sum = 0.0;

    if (size * size < 0.18 * r2.y - 0.07 * t.y * t.y && extinction * size < 1.0) {
        vec3 weights = fs_weights_at(t, r2, inversesqrt(r2), slice, light, middle, fading);
        sum = size * dot(shares, weights / (r2 + light.source_squared));
    } else {
        FsPanels panels = fs_panels(chord, slice, fading ? 1.3 : 0.8, extinction);
        vec3 growth = exp2(nodes * panels.octaves);
        do {
            vec3 r = panels.halves.x * growth + panels.halves.y * growth.zyx;
            t = panels.halves.x * growth - panels.halves.y * growth.zyx;
            panels.halves *= vec2(growth.y * growth.y, panels.shrink);
            r2 = r * r;
            vec3 softened = r2 + light.source_squared;
            vec3 inverse = 1.0 / (r * softened);
            vec3 weights = fs_weights_at(t, r2, inverse * softened, slice, light, middle, fading);
            sum += dot(shares, weights * (r2 * inverse));
        } while (--panels.count > 0.0);
        sum *= FS_LN_2 * panels.octaves;
    }
    return max(sum, 0.0);
}


vec2 fs_lit_chord(FsRay ray, FsGlow light, vec3 center) {
    return fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
}


float fs_fade_integral(inout vec2 chord, FsRay ray, vec3 center, FsGlow spot) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, spot.axis));
    chord = fs_clip_to_cone(chord, slice, spot.outer);
    float integral = 0.0;
    if (chord.y > chord.x) {
        vec2 core = fs_clip_to_cone(chord, slice, spot.inner);
        if (core.y <= core.x) core = vec2(0.5 * (chord.x + chord.y));
        if (core.x > chord.x)
            integral += fs_weighted_integral(vec2(chord.x, core.x), slice, spot, center.z, true);
        if (chord.y > core.y)
            integral += fs_weighted_integral(vec2(core.y, chord.y), slice, spot, center.z, true);
        chord = core;
    }
    return integral;
}


float fs_core_integral(vec2 core, vec3 center, FsGlow light) {

    bool weighted = fs_glares() || fs_hazy() ||
                    (bool(FS_EXTRAS) && light.source_squared > FS_WIDE_SOURCE * FS_WIDE_SOURCE);
    float integral = 0.0;
    if (core.y > core.x) {
        if (weighted)
            integral =
                fs_weighted_integral(core, fs_slice(center, vec3(0.0)), light, center.z, false);
        else
            integral = fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    }
    return integral;
}


float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    vec2 chord = fs_lit_chord(ray, light, center);
    float fades = fs_is_spot(light) ? fs_fade_integral(chord, ray, center, light) : 0.0;
    return fades + fs_core_integral(chord, center, light);
}



bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    vec2 span = vec2(max(bundle.start.x * light.inverse_radius, passage.entry.x),
                     min(bundle.end.y * light.inverse_radius, passage.exit.y));
    for (int pass = 0; pass < 2 && span.y > span.x; ++pass) {
        float width = length(bundle.spread) * (fs_orthographic() ? light.inverse_radius : span.y);

        float behind = dot(axis, passage.center) - width;
        if (axis.z > 1e-3) span.x = max(span.x, behind / axis.z);
        if (axis.z < -1e-3) span.y = min(span.y, behind / axis.z);
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(span - apex.z, fs_slice(apex, axis), light.outer) + apex.z;
    }
    return span.y > span.x;
}
)glsl";

inline constexpr const char* masks_glsl = R"glsl(



layout(std430, binding = FS_MASKS_AT) FS_MASKS_ACCESS restrict buffer FsMasks {
    uvec4 fs_masks[];
};

ivec2 fs_first_tile() {
    return ivec2(uvec2(fs_integers.x_begin, fs_integers.y_begin) / uint(FS_TILE));
}


ivec2 fs_tile_of(ivec2 pixel) { return ivec2(uvec2(pixel) / uint(FS_TILE)) - fs_first_tile(); }

bool fs_in_region(ivec2 pixel) {
    return pixel.x >= fs_integers.x_begin && pixel.x < fs_integers.x_end &&
           pixel.y >= fs_integers.y_begin && pixel.y < fs_integers.y_end;
}


int fs_pop_bit(inout uint bits) {
    int place = findMSB(bits);
    bits ^= 1u << place;
    return place;
}


uvec4 fs_candidates(ivec2 tile, int chunk) {
    return fs_masks[tile.x * fs_integers.mask_chunks + chunk] &
           fs_masks[(fs_integers.columns + tile.y) * fs_integers.mask_chunks + chunk];
}
)glsl";

inline constexpr const char* output_glsl = R"glsl(

vec3 encode_fog(vec3 fog, int evaluated) {
    if (bool(FS_EXTRAS) && fs_integers.heatmap != 0) fog = fs_heatmap_color(evaluated);
    if (bool(FS_EXTRAS) && fs_scalars.inverse_gamma != 1.0)
        fog = sign(fog) * pow(max(abs(fog), 1e-30), vec3(fs_scalars.inverse_gamma));
    return fog;
}

float magnitude(vec3 fog) { return abs(fog.r) + abs(fog.g) + abs(fog.b); }

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c,
               lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92,
               lessThan(c, vec3(0.04045)));
}


bool dithers(int kind) {
    return (FS_KNOWN_DITHER < 0 ? fs_integers.dither : FS_KNOWN_DITHER) == kind;
}



vec3 dither(vec3 color, ivec2 pixel) {

    uint noise = uint(pixel.x) * 0xC13FA9A9u + uint(pixel.y) * 0x91E10DA5u;
    if (dithers(FS_DITHER_R11G11B10)) {
        const uvec3 kept_bits = uvec3(6u, 6u, 5u);
        uvec3 carried = floatBitsToUint(color) + (uvec3(noise) >> (9u + kept_bits));
        color = uintBitsToFloat(carried & (uvec3(~0u) << (23u - kept_bits)));
    } else {
        float threshold = (float(noise >> 22u) + 0.5) / 1024.0;
        vec3 levels = vec3(fs_scalars.red_levels, fs_scalars.green_levels, fs_scalars.blue_levels);
        bool srgb = bool(FS_EXTRAS) && dithers(FS_DITHER_SRGB);
        if (srgb) color = to_srgb(color);
        color = floor(color * levels + threshold) / levels;
        if (srgb) color = from_srgb(color);
    }
    return color;
}

bool is_dithered() {
    return FS_KNOWN_DITHER != FS_DITHER_NONE && fs_integers.dither != FS_DITHER_NONE;
}

vec3 round_for_target(vec3 color, ivec2 pixel) {
    color = clamp(color, -fs_scalars.ceiling, fs_scalars.ceiling);
    return is_dithered() ? dither(color, pixel) : color;
}
)glsl";

inline constexpr const char* placement_glsl = R"glsl(



struct FsGlow {
    vec3 center;
    float inverse_radius;
    vec3 color;
    float source_squared;
    vec3 axis;
    float outer;
    float inner;
    float fade_rate;
};

bool fs_orthographic() { return bool(FS_EXTRAS) && fs_integers.orthographic != 0; }

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}


vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color, float source_squared) {
    FsGlow glow = {center,     inverse_radius, color,          source_squared,
                   vec3(0.0f), FS_POINT_LIGHT, FS_POINT_LIGHT, 0.0f};
    return glow;
}

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS) && glow.source_squared > 0.0f; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS) && glow.outer < FS_POINT_LIGHT; }

FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {

    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color, 0.0f);
}


FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float radius =
        max(position_radius.w, fs_scalars.min_radius * (fs_orthographic() ? 1.0f : center.z));
    float ratio = position_radius.w / max(radius, 1e-30f);
    return fs_scale_to_radius(center, radius, vec3(color_intensity),
                              ratio * ratio * color_intensity.w * fs_scalars.sphere_gain);
}

FsGlow fs_place_light(FsLight light) {

    float range = light.position_range.w;
    FsGlow glow =
        fs_scale_to_radius(fs_to_camera(vec3(light.position_range)), range,
                           vec3(light.color_source), fs_scalars.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_TINY, 1e9f);
    glow.source_squared = source * source;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.versines.x;
    glow.inner = light.versines.y;
    glow.fade_rate = 1.0f / max(glow.outer - glow.inner, 1e-15f);
    return glow;
}



vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}


ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (fs_is_spot(glow)) {
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius
                               : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius
                               : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_integers.x_begin), float(fs_integers.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_integers.y_begin), float(fs_integers.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f);
}
)glsl";

inline constexpr const char* ray_glsl = R"glsl(



struct FsRay {
    vec2 yaw;
    vec2 pitch;
    vec2 span;
};

vec2 fs_slope(vec2 window) {
    return vec2(fs_camera.slope_x.x * window.x + fs_camera.slope_x.z,
                fs_camera.slope_y.y * window.y +
                    (fs_camera.slope_y.x * window.x + fs_camera.slope_y.z));
}

vec2 fs_turn(float slope) {
    return vec2(1.0, slope) * (fs_orthographic() ? 1.0 : inversesqrt(1.0 + slope * slope));
}

vec2 fs_yaw(vec2 window) { return fs_turn(fs_slope(window).x); }
vec2 fs_pitch(vec2 window, vec2 yaw) { return fs_turn(fs_slope(window).y * yaw.x); }


float fs_far_reach(vec2 window) {
    vec3 plane = fs_camera.far_reach.xyz;
    return bool(FS_EXTRAS) ? plane.y * window.y + (plane.x * window.x + plane.z) : plane.z;
}


float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_EXTRAS) && fs_integers.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    float reach = far_reach + fs_scalars.near_step;

    float start = bool(FS_EXTRAS) ? fs_distance(reach, cosine) : 1.0 / (reach * cosine);
    return fs_unclipped() ? (fs_orthographic() ? -FS_ENDLESS : 0.0) : start;
}



float fs_nearness(float depth) {
    return clamp((depth - fs_scalars.far_depth) * fs_scalars.depth_scale, 0.0, 1.0);
}

float fs_end_distance(float far_reach, float cosine, float nearness) {
    float end = fs_distance(far_reach + nearness * fs_scalars.near_step, cosine);
    if (bool(FS_EXTRAS) && fs_scalars.log_unit > 0.0)
        end =
            (exp2((1.0 - nearness) * fs_scalars.log_exponent) - 1.0) * fs_scalars.log_unit / cosine;
    return fs_unclipped() && nearness == 0.0 ? FS_ENDLESS : end;
}


vec2 fs_span(vec2 window, float cosine, float depth) {
    float far_reach = fs_far_reach(window);
    return vec2(fs_start_distance(far_reach, cosine),
                fs_end_distance(far_reach, cosine, fs_nearness(depth)));
}

FsRay fs_ray(vec2 window, float depth) {
    vec2 yaw = fs_yaw(window);
    vec2 pitch = fs_pitch(window, yaw);
    return FsRay(yaw, pitch, fs_span(window, yaw.x * pitch.x, depth));
}

vec3 fs_turn_to_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}


vec3 fs_direction_from_ray(FsRay ray, vec3 v) {
    return fs_orthographic() ? v : fs_turn_to_ray(ray, v);
}



vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    return fs_orthographic() ? glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius
                             : fs_turn_to_ray(ray, glow.center);
}


vec2 fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    vec2 span = ray.span * glow.inverse_radius - middle;
    return vec2(max(span.x, -half_chord), min(span.y, half_chord));
}

bool fs_hazy() { return bool(FS_EXTRAS) && fs_scalars.extinction > 0.0; }


float fs_extinction(FsGlow glow) {
    return clamp(fs_scalars.extinction / glow.inverse_radius, 1e-15, 1e15);
}
)glsl";

inline constexpr const char* record_glsl = R"glsl(



struct Record {
    vec4 first;
    vec4 second;
};

Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius,
                       fs_is_spot(glow) ? -glow.source_squared : glow.source_squared);
    return body;
}

Record pack_cone(FsGlow spot) {
    Record cone;
    cone.first = vec4(spot.axis, spot.outer);
    cone.second = vec4(spot.inner, spot.fade_rate, 0.0f, 0.0f);
    return cone;
}

bool has_cone(Record body) { return bool(FS_LIGHTS) && body.second.w < 0.0f; }

FsGlow unpack_body(Record body) {
    return fs_glow(vec3(body.first), body.second.z,
                   vec3(body.first.w, body.second.x, body.second.y), abs(body.second.w));
}

FsGlow with_cone(FsGlow spot, Record cone) {
    spot.axis = vec3(cone.first);
    spot.outer = cone.first.w;
    spot.inner = cone.second.x;
    spot.fade_rate = cone.second.y;
    return spot;
}
)glsl";

inline constexpr const char* shade_glsl = R"glsl(


int look_up(int page, int place);
Record load_body(int handle);
Record load_cone(int handle);

vec3 g_fog[FS_PIXELS];
int g_evaluated;

void clear_fog() {
    EACH_ROW(g_fog[row] = vec3(0.0))
    g_evaluated = 0;
}

void shade_whole(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_whole_sphere(ROW_RAY, sphere))
    }
}

void shade_cut(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_cut_sphere(ROW_RAY, sphere))
    }
}

#if FS_LIGHTS

vec3 add_lights(vec3 fog, FsRay ray, int page, uint lights) {
    do {
        int handle = look_up(page, fs_pop_bit(lights));
        Record body = load_body(handle);
        FsGlow light = unpack_body(body);

        vec3 center = fs_center_from_ray(ray, light);
        vec2 chord = fs_lit_chord(ray, light, center);
        float fades = 0.0;
        if (has_cone(body))
            fades = fs_fade_integral(chord, ray, center, with_cone(light, load_cone(handle)));
        fog += light.color * (fades + fs_core_integral(chord, center, light));
    } while (lights != 0u);
    return fog;
}

void shade_lights(int page, uint lights) {

    for (int turn = 0; turn < FS_PIXELS; ++turn) {
        FsRay ray = FsRay(g_yaw, g_pitch[0], g_span[0]);
        vec3 fog = g_fog[0];
        EACH_ROW(if (row == turn) ray = ROW_RAY; if (row == turn) fog = g_fog[row])
        fog = add_lights(fog, ray, page, lights);
        EACH_ROW(if (row == turn) g_fog[row] = fog)
    }
}
#endif


void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
#if FS_LIGHTS
    uint lights = bucket.x & bucket.y;
    end_column();
    if (bucket.x != bucket.y) {
        shade_whole(page, bucket.x ^ lights);
        shade_cut(page, bucket.y ^ lights);
    }
    if (lights != 0u) shade_lights(page, lights);
#else
    shade_whole(page, bucket.x);
    if (bucket.y != 0u) {
        end_column();
        shade_cut(page, bucket.y);
    }
#endif
}
)glsl";

inline constexpr const char* smooth_glsl = R"glsl(



const int MIN_WIDE_SPHERES = 4;
const int POINTS = 16;

shared int s_layer_ends[4];
shared float s_split;
shared float s_partial_sums[3][THREADS];
shared vec4 s_smooth[FS_SMOOTH_ROWS];


vec2 layer_range(int layer) {
    return fs_end_range(s_tile, intBitsToFloat(s_layer_ends[2 * layer]),
                        intBitsToFloat(s_layer_ends[2 * layer + 1]));
}


void choose_split() {
    if (THREAD == 0) {
        int nearest = s_nearest[0];
        int farthest = s_farthest[0];
        for (int block = 1; block < FS_BLOCKS; ++block) {
            nearest = max(nearest, s_nearest[block]);
            farthest = min(farthest, s_farthest[block]);
        }
        s_layer_ends = int[](nearest, nearest, farthest, farthest);
        s_split = 0.5 * (intBitsToFloat(nearest) + intBitsToFloat(farthest));
    }
    for (int channel = 0; channel < 3; ++channel) s_partial_sums[channel][THREAD] = 0.0;
}

vec2 narrow_gap(vec2 gap, float nearness) {
    return nearness < s_split ? vec2(gap.x, max(gap.y, nearness))
                              : vec2(min(gap.x, nearness), gap.y);
}


void measure_layers() {
    vec2 gap = vec2(1.0, 0.0);
    for (int turn = 0; turn < COLUMNS / THREADS; ++turn) {
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (COLUMNS > THREADS ||
                bool(FS_MULTISAMPLED))
                fetch_column(column_corner(THREAD + turn * THREADS), sample_index);
            EACH_ROW(gap = narrow_gap(gap, fs_nearness(g_depth[row])))
        }
    }
    atomicMin(s_layer_ends[1], floatBitsToInt(abs(gap.x)));
    atomicMax(s_layer_ends[2], floatBitsToInt(abs(gap.y)));
}


void sort_by_smoothness() {
    for (int slot = THREAD; slot < s_list_sizes[TOUCHING]; slot += THREADS) {
        int index = s_lists[TOUCHING][slot];
        FsGlow glow = unpack_body(s_bodies[index]);
        FsPassage passage = fs_passage(s_tile, glow);
        bool joins = !fs_is_light(glow) && fs_is_smooth(s_tile, glow, passage, layer_range(0)) &&
                     fs_is_smooth(s_tile, glow, passage, layer_range(1));
        append(joins ? SMOOTH : ROUGH, index);
    }
}


void sample_smooth_spheres() {
    vec2 side = vec2(THREAD & 1, THREAD >> 1 & 1) * 2.0 - 1.0;
    FsRay ray = fs_ray(vec2(s_corner) + 0.5 * float(FS_TILE) + FS_GAUSS_OFFSET * side, 0.0);
    vec2 range = layer_range(THREAD >> 3 & 1);
    ray.span.y = (THREAD & 4) == 0 ? range.x : range.y;
    vec3 sum = vec3(0.0);
    for (int slot = quotient(THREAD, POINTS); slot < s_list_sizes[SMOOTH];
         slot += THREADS / POINTS) {
        FsGlow sphere = unpack_body(s_bodies[s_lists[SMOOTH][slot]]);
        sum += sphere.color * fs_cut_sphere(ray, sphere);
    }
    s_partial_sums[0][THREAD] += sum.r;
    s_partial_sums[1][THREAD] += sum.g;
    s_partial_sums[2][THREAD] += sum.b;
}

vec4 four_samples(int channel, int first) {
    return vec4(s_partial_sums[channel][first], s_partial_sums[channel][first + 1],
                s_partial_sums[channel][first + 2], s_partial_sums[channel][first + 3]);
}


void finish_smooth_sum() {
    if (THREAD < 2 * 3) {
        int layer = THREAD < 3 ? 0 : 1;
        int channel = THREAD - 3 * layer;
        vec4 begin = vec4(0.0);
        vec4 end = vec4(0.0);
        for (int first = 0; first < THREADS; first += POINTS) {
            begin += four_samples(channel, first + 8 * layer);
            end += four_samples(channel, first + 8 * layer + 4);
        }
        vec2 range = layer_range(layer);
        s_smooth[1 + 2 * THREAD] = begin;
        s_smooth[2 + 2 * THREAD] =
            range.y > range.x ? (end - begin) / (range.y - range.x) : vec4(0.0);

        float split = 0.5 * (intBitsToFloat(s_layer_ends[1]) + intBitsToFloat(s_layer_ends[2]));
        if (THREAD == 0) s_smooth[0] = vec4(split, range.x, layer_range(1).x, 0.0);
    }
}
)glsl";

inline constexpr const char* sphere_glsl = R"glsl(


float fs_half_chord_squared(vec3 center) {
    return clamp(fma(-center.y, center.y, fma(-center.x, center.x, 1.0)), 0.0, 1.0);
}


float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}


float fs_hazed_length(float begin, float size, float extinction) {
    float clear = clamp(-begin, 0.0, size);
    float x = extinction * (size - clear);
    float mean = x < 0.03 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return clear + (size - clear) * mean * exp(-extinction * max(begin, 0.0));
}


float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    vec2 chord = fs_visible_chord(ray, sphere, center.z, h);
    float half_length = clamp(0.5 * (chord.y - chord.x), 0.0, 1.0);
    if (fs_hazy())
        half_length =
            0.5 * fs_hazed_length(center.z + chord.x, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
}


struct FsPassage {
    vec3 center;
    vec3 sway;
    vec2 h2;
    vec2 entry;
    vec2 exit;
};

FsPassage fs_passage(FsBundle bundle, FsGlow glow) {
    FsPassage passage;
    passage.center = fs_center_from_ray(bundle.middle, glow);
    vec2 across = abs(passage.center.xy);
    if (fs_orthographic()) {
        passage.sway = vec3(bundle.spread * glow.inverse_radius, 0.0);
    } else {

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


bool fs_meets(FsBundle bundle, FsGlow glow, FsPassage passage) {
    return passage.h2.y > 0.0 && passage.entry.x < bundle.end.y * glow.inverse_radius &&
           passage.exit.y > bundle.start.x * glow.inverse_radius;
}


bool fs_is_whole(FsBundle bundle, FsGlow sphere, FsPassage passage) {
    return !fs_hazy() && passage.entry.x >= bundle.start.y * sphere.inverse_radius &&
           passage.exit.y <= bundle.end.x * sphere.inverse_radius;
}




const float FS_SMOOTH_TOLERANCE = 0.008;


float fs_falloff_error(FsBundle tile, float change) {
    float bend = fs_orthographic() ? 0.0 : length(tile.spread) / tile.cosine.y;
    return 4.0 / 3.0 * change * (change + 0.5 * bend);
}

float fs_falloff_change(FsPassage passage) {
    return length(passage.sway.xy) / max(passage.h2.x, 1e-6);
}


bool fs_is_wide(FsBundle tile, FsPassage passage) {
    return passage.h2.x > 0.0 &&
           fs_falloff_error(tile, fs_falloff_change(passage)) < FS_SMOOTH_TOLERANCE;
}



bool fs_is_smooth(FsBundle tile, FsGlow sphere, FsPassage passage, vec2 layer) {
    vec2 start = tile.start * sphere.inverse_radius;
    vec2 end = layer * sphere.inverse_radius;
    bool hidden = end.y <= max(start.x, passage.entry.x);
    bool enters = passage.entry.x >= start.y;
    bool leaves = passage.exit.y <= end.x;
    bool steady = (enters || passage.entry.y <= start.x) && (leaves || end.y <= passage.exit.x);
    float shortest = max(min(end.x, passage.exit.x) - max(start.y, passage.entry.y), 1e-20);

    float change = fs_falloff_change(passage);
    float surface_sway = 0.5 * (passage.exit.y - passage.exit.x);
    float surface_error = change * (surface_sway + (change + length(tile.spread)) / 3.0);
    float length_error =
        (enters ? surface_error : 0.5 * (start.y - start.x)) + (leaves ? surface_error : 0.0);
    float error = fs_falloff_error(tile, change) + (length_error + 1e-7) / shortest;
    if (fs_hazy()) {
        float extinction = fs_extinction(sphere);

        float thickness = leaves ? 0.0 : end.y - end.x;
        error += extinction * (length_error + extinction * surface_sway * surface_sway +
                               thickness * thickness / (2.0 * shortest));
    }
    return hidden || (steady && passage.h2.x > 0.0 && error < FS_SMOOTH_TOLERANCE);
}
)glsl";

inline constexpr const char* tile_comp = R"glsl(


void begin_tile();
void use_batch(int list);
void end_tile(bool has_smooth_sum);


void main() {
    begin_tile();
    reset_depth();
    bool measured = false;
    bool layered = false;
    bool has_smooth_sum = false;

    for (bool more = true; more;) {
        reset_batch();
        reset_buckets();
        barrier();
        int found = fs_integers.glow_count;
        if (fs_integers.binned != 0) {
            gather_candidates();
            barrier();
            found = s_found;

            if (found > 0 && !measured) request_depth();
        }
        more = found > BATCH;
        keep_touching(min(found, BATCH));
        barrier();

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) {
                if (fs_integers.binned == 0) request_depth();
                measure_depth();
                barrier();
                measured = true;
            }
            int list = TOUCHING;
            if (bool(FS_SMOOTH_SUMS) && s_wide_count >= MIN_WIDE_SPHERES) {
                if (!layered) {
                    choose_split();
                    barrier();
                    measure_layers();
                    barrier();
                    layered = true;
                }
                sort_by_smoothness();
                barrier();
                sample_smooth_spheres();
                has_smooth_sum = has_smooth_sum || s_list_sizes[SMOOTH] > 0;
                list = ROUGH;
            }
            fill_buckets(list);
            barrier();
            use_batch(list);
        }
        if (more) barrier();
    }

    if (has_smooth_sum) {
        finish_smooth_sum();
        barrier();
    }
    end_tile(has_smooth_sum);
}
)glsl";

inline constexpr const char* tile_frag = R"glsl(

#if FS_UNIFORM_RECORDS
layout(std140, binding = 0) uniform Records { Record b_records[FS_UNIFORM_RECORDS]; };
#else
layout(std430, binding = FS_RECORDS_BINDING) readonly buffer Records { Record b_records[]; };
#endif

layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolWords { int b_words[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolBuckets { uvec2 b_buckets[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolRows { vec4 b_rows[]; };

flat in ivec2 v_addresses;

int look_up(int page, int place) { return b_words[page + FS_PAGE_IDS + place]; }
Record load_body(int id) { return b_records[id]; }
Record load_cone(int id) { return b_records[fs_cone_index(id)]; }
vec4 load_smooth_row(int row) { return b_rows[(v_addresses.y >> 2) + row]; }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 corner = pixel & (FS_TILE - FS_BLOCK);
    int block = (corner.y * (FS_TILE / FS_BLOCK) + corner.x) >> 3;

    fetch_column(pixel, FS_SAMPLE);
    aim_column(bool(FS_MULTISAMPLED) ? vec2(pixel) + 0.5 : gl_FragCoord.xy);
    clear_fog();
    int link = v_addresses.x;
    for (bool more = link != 0; more;) {
        int page = link & ~FS_MORE_PAGES;
        shade_bucket(page, b_buckets[(page >> 1) + block]);
        more = link != page;
        if (more) link = b_words[page + FS_PAGE_NEXT];
    }
    if (bool(FS_SMOOTH_SUMS) && v_addresses.y != 0) shade_smooth_sum(pixel);
    write_fog(g_fog[0], g_evaluated);
}
)glsl";

inline constexpr const char* tile_vert = R"glsl(


layout(location = 0) in ivec2 a_head;
flat out ivec2 v_addresses;

void main() {
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 tile = ivec2(gl_InstanceID % fs_integers.columns, gl_InstanceID / fs_integers.columns);
    ivec2 begin = ivec2(fs_integers.x_begin, fs_integers.y_begin);
    ivec2 pixel = (begin / FS_TILE + tile + corner) * FS_TILE;
    vec2 position = vec2(pixel - begin) / vec2(ivec2(fs_integers.x_end, fs_integers.y_end) - begin);

    if (fs_integers.drawn_tiles == FS_WHOLE_REGION)
        position = vec2(corner);
    else if ((a_head.y & 3) != fs_integers.drawn_tiles)
        position = vec2(-1.0);

    gl_Position = vec4((2.0 * position - 1.0) * vec2(1.0, fs_scalars.clip_y_sign), 0.5, 1.0);
    v_addresses = ivec2(a_head.x, a_head.y & ~3);
}
)glsl";

inline constexpr const char* tile_shade_glsl = R"glsl(

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

int g_list = TOUCHING;

int look_up(int page, int place) { return s_lists[g_list][page * FS_PAGE_GLOWS + place]; }
Record load_body(int index) { return s_bodies[index]; }
#if FS_LIGHTS
Record load_cone(int index) { return s_cones[index]; }
#endif
vec4 load_smooth_row(int row) { return s_smooth[row]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) {
        uvec2 bucket = bucket_of(page, quotient(THREAD, FS_BLOCK));
        if (bucket != uvec2(0u)) {
            aim_column(vec2(column_corner(THREAD)) + 0.5);
            shade_bucket(page, bucket);
        }
    }
}

void add_to_image(ivec2 first) {

    vec4 colors[FS_PIXELS];
    EACH_ROW(colors[row] = imageLoad(u_color, first + ivec2(0, row)))

    float least = FS_ENDLESS;
    float total = 0.0;
    EACH_ROW(g_fog[row] = encode_fog(g_fog[row], g_evaluated))
    EACH_ROW(least = min(least, magnitude(g_fog[row])); total += magnitude(g_fog[row]))
    EACH_ROW(colors[row].rgb += g_fog[row])
    if (total > fs_scalars.unrounded) {
        EACH_ROW(colors[row].rgb = round_for_target(colors[row].rgb, first + ivec2(0, row)))
    }

    ivec2 rows = ivec2(fs_integers.y_begin, fs_integers.y_end) - first.y;
    if (least > 0.0 && rows.x <= 0 && rows.y >= FS_PIXELS) {
        EACH_ROW(imageStore(u_color, first + ivec2(0, row), colors[row]))
    } else {
        EACH_ROW(bool changed = row >= rows.x && row < rows.y && magnitude(g_fog[row]) > 0.0;
                 if (changed) imageStore(u_color, first + ivec2(0, row), colors[row]))
    }
}

void end_tile(bool has_smooth_sum) {
    ivec2 first = column_corner(THREAD);
    if (has_smooth_sum) {
        aim_column(vec2(first) + 0.5);
        shade_smooth_sum(first);
    }
    if (g_evaluated > 0 && first.x >= fs_integers.x_begin && first.x < fs_integers.x_end)
        add_to_image(first);
}
)glsl";

inline constexpr const char* tile_store_glsl = R"glsl(


layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records {
    Record b_records[];
};
layout(std430, binding = FS_POOL_BINDING) buffer Pool { uint b_pool[]; };
layout(std430, binding = FS_POOL_BINDING) writeonly buffer PoolRows { vec4 b_rows[]; };

shared int s_addresses[PAGES];


int g_first_page = 0;
bool g_overflowed = false;


int allocate(int words) {
    if (g_overflowed) return 0;
    int size = (words + 3) & ~3;
    int heads = (2 * fs_integers.columns * fs_integers.rows + 3) & ~3;
    int address = FS_POOL_HEADS + heads + int(atomicAdd(b_pool[FS_POOL_USED], uint(size)));
    g_overflowed = address + size > fs_integers.pool_words;
    return g_overflowed ? 0 : address;
}


int add_page(int page, int glows) {
    int address = (s_shown_pages >> page & 1u) != 0u ? allocate(FS_PAGE_IDS + glows) : 0;
    if (address != 0) {
        b_pool[address + FS_PAGE_NEXT] = uint(g_first_page);
        g_first_page = address + (g_first_page != 0 ? FS_MORE_PAGES : 0);
    }
    return address;
}

void begin_tile() {}

void use_batch(int list) {
    int size = s_list_sizes[list];
    for (int page = 0; THREAD == 0 && page < page_count(list); ++page)
        s_addresses[page] = add_page(page, min(size - page * FS_PAGE_GLOWS, FS_PAGE_GLOWS));
    barrier();


    for (int slot = THREAD; slot < page_count(list) * FS_PAGE_GLOWS; slot += THREADS) {
        int page = quotient(slot, FS_PAGE_GLOWS);
        int place = remainder(slot, FS_PAGE_GLOWS);
        int address = s_addresses[page];
        if (address == 0) continue;
        b_pool[address + place] = s_buckets[slot];
        if (slot >= size) continue;
        int index = s_lists[list][slot];
        b_pool[address + FS_PAGE_IDS + place] = uint(s_ids[index]);
        b_records[s_ids[index]] = s_bodies[index];
#if FS_LIGHTS
        if (has_cone(s_bodies[index])) b_records[fs_cone_index(s_ids[index])] = s_cones[index];
#endif
    }
}

void end_tile(bool has_smooth_sum) {
    if (THREAD != 0) return;
    int smooth_sum = has_smooth_sum ? allocate(4 * FS_SMOOTH_ROWS) : 0;
    for (int row = 0; smooth_sum != 0 && row < FS_SMOOTH_ROWS; ++row)
        b_rows[(smooth_sum >> 2) + row] = s_smooth[row];

    int kind = g_first_page != 0 || has_smooth_sum ? FS_TILE_PER_PIXEL : FS_TILE_EMPTY;
    uint depth_matters = has_smooth_sum ? ~0u : s_cut_blocks;
    if (bool(FS_MULTISAMPLED) && kind != FS_TILE_EMPTY && (s_uneven_blocks & depth_matters) != 0u)
        kind = FS_TILE_PER_SAMPLE;
    if (g_overflowed) {
        kind = FS_TILE_OVERFLOWED;
        b_pool[0] = uint(fs_integers.quad_vertices);
        b_pool[1] = uint(fs_integers.columns * fs_integers.rows);
    }
    int head = FS_POOL_HEADS + 2 * (TILE.y * fs_integers.columns + TILE.x);
    b_pool[head] = uint(g_first_page);
    b_pool[head + 1] = uint(smooth_sum | kind);
}
)glsl";

inline constexpr const char* transparency_glsl = R"glsl(
vec3 fog_spheres_in_front(vec3 fs_window_position) {
    ivec2 fs_pixel = ivec2(fs_window_position.xy);
    if (!fs_in_region(fs_pixel)) return vec3(0.0);
    int fs_visited;
    return clamp(fs_walk(fs_pixel, fs_window_position.z, fs_visited), -fs_scalars.ceiling,
                 fs_scalars.ceiling);
}
)glsl";

inline constexpr const char* walk_frag = R"glsl(

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int evaluated;
    vec3 fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), evaluated);
    write_fog(fog, evaluated);
}
)glsl";

inline constexpr const char* walk_glsl = R"glsl(


vec3 fs_glow_on_ray(FsRay ray, int id) {
    FsGlow glow = fs_load_glow(id);
    if (glow.inverse_radius == 0.0) return vec3(0.0);
#if FS_LIGHTS
    if (fs_is_light(glow)) return glow.color * fs_light(ray, glow);
#endif
    return glow.color * fs_cut_sphere(ray, glow);
}


vec3 fs_walk(ivec2 pixel, float depth, out int visited) {
    FsRay ray = fs_ray(vec2(pixel) + 0.5, depth);
    vec3 fog = vec3(0.0);
    visited = 0;
    for (int chunk = 0; chunk < fs_integers.mask_chunks; ++chunk) {
        uvec4 words = fs_candidates(fs_tile_of(pixel), chunk);
        for (int first = chunk * FS_CHUNK; words != uvec4(0u);
             first += 32, words = uvec4(words.yzw, 0u))
            for (; words.x != 0u; ++visited)
                fog += fs_glow_on_ray(ray, first + fs_pop_bit(words.x));
    }
    return fog;
}
)glsl";

} // namespace fog_spheres::detail::sources

namespace fog_spheres::detail::glsl {



const int FS_TILE = 32;
const int FS_BLOCK = 8;
const int FS_BLOCKS = (FS_TILE / FS_BLOCK) * (FS_TILE / FS_BLOCK);
const int FS_CHUNK = 128;
const int FS_DIRECT_GLOWS = 8;
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;
const float FS_TINY = 1e-12f;
const float FS_MAX_COLOR = 1e20f;
const float FS_POINT_LIGHT = 2.0f;
const float FS_WIDE_SOURCE = 0.5f;


const int FS_SPHERES_BINDING = 0;
const int FS_LIGHTS_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;



const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;

const int FS_PAGE_GLOWS = 32;
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;


const int FS_SMOOTH_ROWS = 1 + 2 * 3 * 2;

const float FS_GAUSS_OFFSET = 9.2331f;


const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_OVERFLOWED = 3;
const int FS_WHOLE_REGION = 4;


const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_SRGB = 2;
const int FS_DITHER_R11G11B10 = 3;




struct FsCamera {
    vec4 eye;
    vec4 right;
    vec4 up;
    vec4 forward;
    vec4 slope_x;
    vec4 slope_y;
    vec4 far_reach;
};

struct FsScalars {
    float far_depth;
    float depth_scale;
    float near_step;
    float log_exponent;
    float log_unit;
    float min_radius;
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
    float inverse_gamma;
    float ceiling;
    float unrounded;
    float red_levels;
    float green_levels;
    float blue_levels;
    float clip_y_sign;
};

struct FsIntegers {
    int x_begin;
    int y_begin;
    int x_end;
    int y_end;
    int columns;
    int rows;
    int sphere_count;
    int glow_count;
    int first_sphere_row;
    int mask_chunks;
    int binned;
    int pool_words;
    int drawn_tiles;
    int quad_vertices;
    int depth_layer;
    int depth_samples;
    int dither;
    int orthographic;
    int ignore_clip_planes;
    int heatmap;
};


struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines;
};

// GLSL's uniforms are this struct's data, and its functions are the methods.
struct Shader {
static constexpr bool FS_EXTRAS = true;
static constexpr bool FS_LIGHTS = true;
alignas(16) FsCamera fs_camera{};
alignas(16) FsScalars fs_scalars{};
alignas(16) FsIntegers fs_integers{};





struct FsGlow {
    vec3 center;
    float inverse_radius;
    vec3 color;
    float source_squared;
    vec3 axis;
    float outer;
    float inner;
    float fade_rate;
};

bool fs_orthographic() { return bool(FS_EXTRAS) && fs_integers.orthographic != 0; }

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}


vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color, float source_squared) {
    FsGlow glow = {center,     inverse_radius, color,          source_squared,
                   vec3(0.0f), FS_POINT_LIGHT, FS_POINT_LIGHT, 0.0f};
    return glow;
}

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS) && glow.source_squared > 0.0f; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS) && glow.outer < FS_POINT_LIGHT; }

FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {

    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color, 0.0f);
}


FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float radius =
        max(position_radius.w, fs_scalars.min_radius * (fs_orthographic() ? 1.0f : center.z));
    float ratio = position_radius.w / max(radius, 1e-30f);
    return fs_scale_to_radius(center, radius, vec3(color_intensity),
                              ratio * ratio * color_intensity.w * fs_scalars.sphere_gain);
}

FsGlow fs_place_light(FsLight light) {

    float range = light.position_range.w;
    FsGlow glow =
        fs_scale_to_radius(fs_to_camera(vec3(light.position_range)), range,
                           vec3(light.color_source), fs_scalars.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_TINY, 1e9f);
    glow.source_squared = source * source;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.versines.x;
    glow.inner = light.versines.y;
    glow.fade_rate = 1.0f / max(glow.outer - glow.inner, 1e-15f);
    return glow;
}



vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}


ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (fs_is_spot(glow)) {
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius
                               : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius
                               : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_integers.x_begin), float(fs_integers.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_integers.y_begin), float(fs_integers.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f);
}





struct Record {
    vec4 first;
    vec4 second;
};

Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius,
                       fs_is_spot(glow) ? -glow.source_squared : glow.source_squared);
    return body;
}

Record pack_cone(FsGlow spot) {
    Record cone;
    cone.first = vec4(spot.axis, spot.outer);
    cone.second = vec4(spot.inner, spot.fade_rate, 0.0f, 0.0f);
    return cone;
}

bool has_cone(Record body) { return bool(FS_LIGHTS) && body.second.w < 0.0f; }

FsGlow unpack_body(Record body) {
    return fs_glow(vec3(body.first), body.second.z,
                   vec3(body.first.w, body.second.x, body.second.y), abs(body.second.w));
}

FsGlow with_cone(FsGlow spot, Record cone) {
    spot.axis = vec3(cone.first);
    spot.outer = cone.first.w;
    spot.inner = cone.second.x;
    spot.fade_rate = cone.second.y;
    return spot;
}




vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
};

} // namespace fog_spheres::detail::glsl
// NOLINTEND
