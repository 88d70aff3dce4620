// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "glsl_types.hpp"

namespace fog_spheres::detail::glsl {

const int FS_TILE = 32;
const int FS_BLOCK = 8;
const int FS_BLOCKS_ACROSS = FS_TILE / FS_BLOCK;
const int FS_BLOCKS = FS_BLOCKS_ACROSS * FS_BLOCKS_ACROSS;
const int FS_STRIPS = FS_TILE * FS_BLOCKS_ACROSS;
const int FS_PAGE = 32;
const int FS_BATCH = 4 * FS_PAGE;
const int FS_MAX_VIEWPORT = 16384;
const float FS_ENDLESS = 1e30f;
const float FS_TINY = 1e-13f;
const float FS_LEAST_SOURCE = 1e-12f;
const float FS_MAX_COLOR = 1e20f;
const float FS_POINT_LIGHT = 2.0f;
const int FS_SPHERES_BINDING = 0;
const int FS_SCENE_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;
const int FS_LATTICE_BINDING = 5;
const int FS_DEPTH_UNIT = 0;
const int FS_TABLES_UNIT = 1;
const int FS_NOISE_UNIT = 2;
const int FS_FOG_IMAGE_UNIT = 3;
const int FS_FIRST_MAP_UNIT = 1;
const int FS_UNDERNEATH_UNIT = 6;
const int FS_UNDERNEATH_SAMPLES_UNIT = 7;
const int FS_FORM_CLEAR = 0;
const int FS_FORM_AIR = 1;
const int FS_FORM_MARCHED = 2;
const int FS_MOST_RAYS = 128;
const int FS_MOST_STEPS = 128;
const int FS_TAPS_PER_STEP = 16;
const int FS_STRIDE = 3;
const int FS_TABLE_THREADS = 2 * FS_MOST_RAYS;
const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;
const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;
const int FS_NO_BUCKETS = -1;
const int FS_SMOOTH_LAYER_VECTORS = 3 * 2;
const int FS_SMOOTH_VECTORS = 1 + 2 * FS_SMOOTH_LAYER_VECTORS;
const int FS_NODES_ACROSS = 8;
const int FS_GRAIN_SMOOTH = 0;
const int FS_GRAIN_STEEP = 1;
const int FS_GRAIN_FINE = 2;
const int FS_LATTICE_CHUNKS = 3;
const int FS_LATTICE_NODES = 1;
const int FS_CHUNK_EDGES = 32;
const int FS_CHUNK_WORDS = 1 + (FS_CHUNK_EDGES + 2) / 3;
const int FS_EDGE_GROUPS_ACROSS = 128;
const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_FROM_MASKS = 3;
const int FS_TILE_KINDS = 3;
const int FS_WHOLE_REGION = 4;
const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_R11G11B10 = 2;
const int FS_UNDERNEATH_UNSEEN = 0;
const int FS_UNDERNEATH_PIXELS = 1;
const int FS_UNDERNEATH_SAMPLES = 2;
struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 traits;
};
const int FS_LIGHT_VECTORS = 4;
struct FsAffine {
    vec4 x;
    vec4 y;
    vec4 z;
};
const int FS_AFFINE_VECTORS = 3;
struct FsMist {
    FsAffine shape;
    vec4 color_albedo;
    vec4 traits;
};
const int FS_MIST_VECTORS = 5;
const float FS_ELLIPSOID = -1.0f;
struct FsTable {
    vec4 u;
    vec4 v;
    vec4 axis;
    vec4 spacing;
    vec4 place;
    vec4 rays;
    vec4 steps;
    vec4 source;
};
const int FS_TABLE_VECTORS = 8;
struct FsMap {
    vec4 x;
    vec4 y;
    vec4 nearness;
    vec4 w;
    vec4 viewport;
    vec4 decoding;
    vec4 source;
};
const int FS_MAP_VECTORS = 7;
const int FS_DIRECT_GLOWS = 8;
const int FS_EVALUATIONS_PER_BUILD = 200000;
const int FS_TURNS_PER_SPHERE = 7;
const int FS_TURNS_PER_VISIT = 14;
const int FS_RESERVED_TURNS = 8192;
const int FS_USUAL_STRETCHES = 24;
const float FS_LEAST_RADIUS = 1.5f;
const float FS_LEAST_CORE_RADIUS = 1.75f;
const float FS_LEAST_LIGHT_RADIUS = 2.0f * FS_LEAST_CORE_RADIUS;
const float FS_GLARE_SPREAD = 2.0f;
const int FS_APEX_BEARINGS = 4;
const float FS_WEDGE_FADE = 2.0f;
const float FS_ROUND_WEDGE = 100.0f;
const float FS_SMOOTH_TOLERANCE = 0.008f;
const int FS_LEAST_WIDE_SPHERES = 4;
const float FS_WIDE_RADIUS = 500.0f;
const float FS_LONGEST_RANGE = 1e6f;
const float FS_WIDE_SOURCE = 0.5f;
const float FS_PANELS_IN_FADE = 1.3f;
const float FS_PANELS_IN_CORE = 0.8f;
const float FS_PANELS_PER_HAZY_OCTAVE = 0.4f;
const float FS_PANELS_PER_OPTICAL_DEPTH = 0.8f;
const float FS_MOST_PANELS = 64.0f;
const float FS_DARK_OPTICAL_DEPTH = 20.0f;
const float FS_SHORT_ACROSS = 0.18f;
const float FS_SHORT_ALONG = 0.07f;
const float FS_ATAN_0 = 0.99997007f;
const float FS_ATAN_1 = -0.33170128f;
const float FS_ATAN_2 = 0.18521728f;
const float FS_ATAN_3 = -0.09192872f;
const float FS_ATAN_4 = 0.02386436f;
const float FS_OPAQUE_DEPTH = 14.0f;
const float FS_STRETCH_DEPTH = 1.0f;
const float FS_STRETCH_FOLDS = 1.2f;
const float FS_SPHERE_PANEL_DEPTH = 3.0f;
const float FS_PARABOLA_RATE = 0.7f;
const int FS_MIST_VISITS = 4096;
const int FS_LEAST_STRETCHES = 6;
const int FS_MOST_STRETCHES = 128;
const float FS_NOISE_GROWTH = 0.05f;
const float FS_NOISE_FADE = 2.0f;
const int FS_NOISE_TEXELS = 64;
const float FS_NOISE_PERIOD = 8.0f;
const float FS_NOISE_STRETCH = 0.75f;
const int FS_NOISE_SAMPLES = 32;
const float FS_LAMP_PIECE = 0.5f;
const float FS_FEW_LAMP_PIECE = 0.13f;
const float FS_LEAST_READ_STEPS = 0.7f;
const float FS_SUN_PANELS = 2.0f;
const int FS_SUN_LANES = 8;
const int FS_LAMP_LANES = 2;
const int FS_FEW_LAMPS = 2;
const float FS_PLANE_SPACING = 1.0f / 220.0f;
const float FS_SUN_CRISPNESS = 1.4f;
const float FS_MARCHED_SUN_CRISPNESS = 2.0f;
const float FS_LEAST_PLANE_SPACING = 2.0f;
const int FS_LEAST_PLANES = 32;
const int FS_MOST_PLANES = 1000;
const float FS_SUN_NEAR = 1.0f / 32.0f;
const int FS_SUN_STRIDE = 6;
const float FS_STEP_OFFSET = 0.08f;
const float FS_TAP_SCATTER = 0.5f;
const float FS_TABLE_NOISE = 0.003f;
const float FS_WIDEST_BULB = 3.0f;
const float FS_TAP_CONE = 0.99f;
const float FS_HARD_CONE = 10.0f;
const float FS_HOLD_STEPS = 1.5f;
const float FS_SURFACE_MARGIN = 0.005f;
const int FS_WIDE_CELL_HEIGHT = 2000;
const float FS_CELL_REACH = 1.5f;
const float FS_PLANAR_TOLERANCE = 0.01f;
const float FS_CELL_CONTRAST = 0.3f;
const float FS_SAMPLE_TOLERANCE = 0.01f;
const float FS_CROWDED_CELL_CONTRAST = 0.6f;
const int FS_BORROWING_HEIGHT = 1000;
const float FS_BETWEEN_TOLERANCE = 0.03f;
const float FS_FINE_GLOW_RADIUS = 5.0f;
const float FS_FINE_MIST_RADIUS = 1.5f;
const float FS_FINE_CORE = 1.75f;
const float FS_STEEP_CORE = 6.0f;
const int FS_MARCH_BALLAST = 7680;
const int FS_LIGHTS_BALLAST = 5888;
const int FS_LAMPS_BALLAST = 4608;
const int FS_SPREAD_BALLAST = 5632;
struct FsCamera {
    vec4 eye;
    vec4 right;
    vec4 up;
    vec4 forward;
    vec4 slope_x;
    vec4 slope_y;
    float pixel_size;
    float near_scale;
    int orthographic;
};
struct FsDepth {
    vec4 far_reach;
    vec4 linear;
    vec4 to_texel;
    float near_step;
    float far_value;
    float to_nearness;
    float log_exponent;
    float log_unit;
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
    int columns;
    int rows;
};
struct FsScene {
    int sphere_count;
    int glow_count;
    int slice_begin;
    int slice_end;
    int first_sphere_vector;
    int mist_count;
    int first_bounds_vector;
    int first_mist_vector;
    int first_table_vector;
    int first_map_vector;
    int glow_batches;
    int mask_batches;
    int has_masks;
};
struct FsLighting {
    vec4 phase;
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
};
struct FsAir {
    vec4 exponent;
    vec4 color;
    float albedo;
    float noise;
    float reach;
    float scattering;
    int form;
    int is_everywhere;
};
struct FsSun {
    vec4 direction;
    vec4 color;
    vec4 u;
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
    vec4 u;
    vec4 v;
    vec4 w;
    float stretch;
};
struct FsShadows {
    vec4 inverse_size;
    vec4 left;
    vec4 bottom;
    vec4 right;
    vec4 top;
    int first_built;
};
struct FsLattice {
    int is_used;
    int cell_bits;
    float cell_size;
    float contrast;
    int has_pool;
    int stores_fog;
    int borrows;
    int first_chunk_word;
    int shades_edges;
};
struct FsTarget {
    vec4 levels;
    float gamma;
    float inverse_gamma;
    float ceiling;
    float unrounded;
    int dither;
    int is_srgb;
    int underneath;
    int heatmap;
};
struct FsRaster {
    int pool_words;
    int drawn_tiles;
    int quad_vertices;
    float clip_y_sign;
};
// GLSL's uniforms are this struct's data, and its functions are the methods.
struct Shader {
static constexpr bool FS_ANY_CAMERA = true;
static constexpr bool FS_LIGHTS = true;
static constexpr bool FS_SHADOWED_LIGHTS = true;
static constexpr bool FS_WEIGHTS = true;
alignas(16) FsCamera fs_camera{};
alignas(16) FsDepth fs_depth{};
alignas(16) FsRegion fs_region{};
alignas(16) FsScene fs_scene{};
alignas(16) FsLighting fs_lighting{};
alignas(16) FsAir fs_air{};
alignas(16) FsSun fs_sun{};
alignas(16) FsNoise fs_noise{};
alignas(16) FsShadows fs_shadows{};
alignas(16) FsLattice fs_lattice{};
alignas(16) FsTarget fs_target{};
alignas(16) FsRaster fs_raster{};
struct FsGlow {
    vec3 center;
    float inverse_radius;
    vec3 color;
    float magnification;
    bool is_light;
    float source_squared;
    float thin_within;
    int bounds;
    int table;
    bool is_spot;
    vec3 axis;
    float outer;
    float inner;
};
FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color) {
    FsGlow glow = {center, inverse_radius, color,          1.0f,          false, 0.0f, 0.0f, -1, -1,
                   false,  vec3(0.0f),     FS_POINT_LIGHT, FS_POINT_LIGHT};
    return glow;
}
bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_light; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_spot; }
bool fs_orthographic() { return bool(FS_ANY_CAMERA) && fs_camera.orthographic != 0; }
float fs_pixel_at(FsGlow glow) {
    return fs_camera.pixel_size * (fs_orthographic() ? glow.inverse_radius : length(glow.center));
}
vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
struct FsThinness {
    vec3 sight;
    vec3 aside;
    float magnification;
    float least;
    float core;
    float
        wedge;
};
float fs_glare_spread() {
    return min(FS_GLARE_SPREAD * (1.0f - abs(fs_lighting.anisotropy)), 1.0f);
}
FsThinness fs_thinness(FsGlow light) {
    float remoteness = length(light.center);
    FsThinness thin;
    thin.sight =
        fs_orthographic() ? vec3(0.0f, 0.0f, 1.0f) : light.center / max(remoteness, 1e-30f);
    thin.aside = light.axis - thin.sight * dot(light.axis, thin.sight);
    float versine = min(light.outer, 1.0f);
    float cone_sine = sqrt(versine * (2.0f - versine));
    float tilt_sine = length(thin.aside);
    thin.wedge = cone_sine / max(tilt_sine, 1e-20f);
    float pixel = fs_pixel_at(light);
    float nearest_pixel = fs_orthographic() ? pixel : pixel - fs_camera.pixel_size;
    float extent = min(sqrt(0.5f * light.outer) + tilt_sine, 1.0f) * fs_glare_spread();
    thin.magnification = max(FS_LEAST_LIGHT_RADIUS * nearest_pixel / extent, 1.0f);
    thin.least = FS_LEAST_CORE_RADIUS * pixel / thin.magnification;
    thin.core = sqrt(light.source_squared) * min(cone_sine, 1.0f - abs(fs_lighting.anisotropy));
    return thin;
}
float fs_lacking_squared(FsThinness thin) {
    return thin.least * thin.least - thin.core * thin.core;
}
float fs_thin_within(FsGlow light) {
    FsThinness thin = fs_thinness(light);
    float wedge = min(thin.wedge, 1.0f);
    return thin.magnification > 1.0f
               ? FS_ENDLESS
               : clamp(fs_lacking_squared(thin) / (wedge * wedge), 0.0f, 0.5f * FS_ENDLESS);
}
float fs_widening(FsGlow glow) {
    if (!fs_is_light(glow) || glow.thin_within == 0.0f) return 0.0f;
    float pixels = fs_is_spot(glow) ? FS_LEAST_CORE_RADIUS : 0.0f;
    if (glow.thin_within >= FS_ENDLESS)
        pixels = (fs_is_spot(glow) ? 2.0f : 1.0f) * FS_LEAST_LIGHT_RADIUS / fs_glare_spread();
    return pixels * fs_camera.pixel_size;
}
FsGlow fs_with_least_cone(FsGlow spot) {
    float within = 1.0f - length(spot.center) / sqrt(spot.source_squared);
    float angle = fs_orthographic() ? 0.0f : FS_LEAST_CORE_RADIUS * fs_camera.pixel_size * within;
    float growth = max(0.5f * angle * abs(angle) / spot.outer, 1.0f);
    growth = min(growth, max(0.5f / spot.outer, 1.0f));
    spot.outer *= growth;
    spot.inner *= growth;
    spot.color /= growth;
    return spot;
}
vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}
vec3 fs_rotate_to_world(vec3 v) {
    return v.x * vec3(fs_camera.right) + v.y * vec3(fs_camera.up) + v.z * vec3(fs_camera.forward);
}
vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}
FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {
    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color);
}
FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float pixel = fs_camera.pixel_size * (fs_orthographic() ? 1.0f : center.z);
    float radius = max(position_radius.w, FS_LEAST_RADIUS * pixel);
    float ratio = position_radius.w / max(radius, 1e-30f);
    FsGlow sphere = fs_scale_to_radius(center, radius, vec3(color_intensity),
                                       ratio * ratio * color_intensity.w * fs_lighting.sphere_gain);
    sphere.magnification = 1.0f / max(ratio, 1e-6f);
    return sphere;
}
FsGlow fs_place_light(FsLight light) {
    vec3 center = fs_to_camera(vec3(light.position_range));
    float scale = dot(abs(center), vec3(1.0f)) + light.color_source.w + fs_camera.near_scale;
    float range = min(light.position_range.w, FS_LONGEST_RANGE * scale);
    FsGlow glow = fs_scale_to_radius(center, range, vec3(light.color_source),
                                     fs_lighting.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_LEAST_SOURCE, 1e9f);
    glow.is_light = true;
    glow.source_squared = source * source;
    glow.bounds = int(light.traits.z);
    glow.table = int(light.traits.w);
    glow.is_spot = light.traits.x < FS_POINT_LIGHT;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.traits.x;
    glow.inner = light.traits.y;
    if (glow.is_spot) glow = fs_with_least_cone(glow);
    glow.thin_within = fs_thin_within(glow);
    return glow;
}
FsGlow fs_place_mist(FsMist mist) {
    vec3 center = fs_to_camera(vec3(mist.shape.x.w, mist.shape.y.w, mist.shape.z.w));
    return fs_scale_to_radius(center, mist.traits.w, vec3(0.0f), 1.0f);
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
    if (fs_widening(glow) > 0.0f) {
        float farthest = fs_orthographic() ? inverse_radius : length(center) + 1.0f;
        float scale = 1.0f / (1.0f + fs_widening(glow) * farthest);
        center *= scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);
    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius
                               : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius
                               : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_region.x_begin), float(fs_region.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_region.y_begin), float(fs_region.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f);
}
struct Record {
    vec4 first;
    vec4 second;
};
Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius, glow.magnification);
    if (fs_is_light(glow)) {
        body.second.z = -glow.inverse_radius;
        body.second.w = fs_is_spot(glow) ? -glow.source_squared : glow.source_squared;
    }
    return body;
}
Record pack_cone(FsGlow light) {
    Record cone;
    cone.first = vec4(light.axis, light.outer);
    cone.second = vec4(light.inner, light.thin_within, float(light.bounds), float(light.table));
    return cone;
}
FsGlow unpack_body(Record body) {
    FsGlow glow = fs_glow(vec3(body.first),
                          bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) ? abs(body.second.z) : body.second.z,
                          vec3(body.first.w, body.second.x, body.second.y));
    glow.magnification = body.second.w;
    glow.is_light = body.second.z < 0.0f;
    glow.source_squared = abs(body.second.w);
    glow.is_spot = body.second.w < 0.0f;
    return glow;
}
FsGlow with_cone(FsGlow light, Record cone) {
    light.axis = vec3(cone.first);
    light.outer = cone.first.w;
    light.inner = cone.second.x;
    light.thin_within = cone.second.y;
    light.bounds = int(cone.second.z);
    light.table = int(cone.second.w);
    return light;
}
};
static_assert(sizeof(Shader) == 848);

} // namespace fog_spheres::detail::glsl
// NOLINTEND
