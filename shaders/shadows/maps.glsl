// Reads the host's shadow maps, and finds which parts of one light ray they leave dark.

#include "geometry/shapes.glsl"
#include "shadows/plane.glsl"

// As many of each kind as the C++ has laid out, on consecutive units.
const int FLAT_UNIT = FS_FIRST_MAP_UNIT;
const int RECTANGLE_UNIT = FLAT_UNIT + FS_FLAT_MAPS;
const int ARRAY_UNIT = RECTANGLE_UNIT + FS_RECTANGLE_MAPS;
const int CUBE_UNIT = ARRAY_UNIT + FS_ARRAY_MAPS;
const int CUBE_ARRAY_UNIT = CUBE_UNIT + FS_CUBE_MAPS;
layout(binding = FLAT_UNIT) uniform sampler2D u_flat_maps[FS_FLAT_MAPS];
#if FS_RECTANGLE_MAPS
layout(binding = RECTANGLE_UNIT) uniform sampler2DRect u_rectangle_maps[FS_RECTANGLE_MAPS];
#endif
layout(binding = ARRAY_UNIT) uniform sampler2DArray u_array_maps[FS_ARRAY_MAPS];
layout(binding = CUBE_UNIT) uniform samplerCube u_cube_maps[FS_CUBE_MAPS];
layout(binding = CUBE_ARRAY_UNIT) uniform samplerCubeArray u_cube_array_maps[FS_CUBE_ARRAY_MAPS];

// Tries each sampler of an array by a constant index, because llvmpipe crashes on any other.
// clang-format off
#define AT_MAP(first_unit, count, index, fetch) \
    if (index < count && unit == first_unit + index) { const int i = index % count; stored = fetch.r; } else
#define EACH_MAP(f, c, fetch) AT_MAP(f, c, 0, fetch) AT_MAP(f, c, 1, fetch) AT_MAP(f, c, 2, fetch) \
    AT_MAP(f, c, 3, fetch) AT_MAP(f, c, 4, fetch) AT_MAP(f, c, 5, fetch) AT_MAP(f, c, 6, fetch) \
    AT_MAP(f, c, 7, fetch) {}
// clang-format on

bool is_cube(int unit) { return !IS_SUN && unit >= CUBE_UNIT; }

// A cube is read by the direction, and any other map by the texel.
float fetch_map(int unit, int layer, ivec2 texel, vec3 direction) {
    float stored = 0.0;
    if (unit < RECTANGLE_UNIT) {
        EACH_MAP(FLAT_UNIT, FS_FLAT_MAPS, texelFetch(u_flat_maps[i], texel, 0))
#if FS_RECTANGLE_MAPS
    } else if (unit < ARRAY_UNIT) {
        EACH_MAP(RECTANGLE_UNIT, FS_RECTANGLE_MAPS, texelFetch(u_rectangle_maps[i], texel))
#endif
    } else if (!is_cube(unit)) {
        EACH_MAP(ARRAY_UNIT, FS_ARRAY_MAPS, texelFetch(u_array_maps[i], ivec3(texel, layer), 0))
    } else if (unit < CUBE_ARRAY_UNIT) {
        EACH_MAP(CUBE_UNIT, FS_CUBE_MAPS, textureLod(u_cube_maps[i], direction, 0.0))
    } else {
        EACH_MAP(CUBE_ARRAY_UNIT, FS_CUBE_ARRAY_MAPS,
                 textureLod(u_cube_array_maps[i], vec4(direction, layer), 0.0))
    }
    return stored;
}

const FsSpan NOWHERE = FsSpan(FS_ENDLESS, FS_ENDLESS);

// A light ray has (z + r * dz) / (w + r * dw) as its nearness at distance r. This solves for r.
float distance_to(float nearness, vec4 origin, vec4 along) {
    return (origin.z - nearness * origin.w) / max(nearness * along.w - along.z, 1e-25);
}

// Gives the part of a light ray that a map contains, and the part of that which it hides. The ray
// is in world axes, from the light or, for the sun, from the eye.
void read_map(FsMap map, FsLine ray, out FsSpan contained, out FsSpan hidden) {
    mat4 rows = mat4(map.x, map.y, map.nearness, map.w);
    vec4 origin = vec4(ray.origin, 1.0) * rows;
    vec4 along = vec4(ray.step, 0.0) * rows;
    int unit = int(map.source.x);
    if (is_cube(unit)) along = vec4(0.0, 0.0, map.nearness.z, 1.0) * fs_greatest(abs(ray.step));
    if (IS_SUN) { // its maps are orthographic, and look along it
        origin.w = map.w.w;
        along.xyw = vec3(0.0);
    }

    // The whole ray falls on one texel, and one of these two terms is zero.
    vec3 projected = origin.xyw + along.xyw;
    vec2 uv = projected.xy / max(projected.z, 1e-20);
    bool inside = projected.z > 0.0 && all(lessThanEqual(abs(uv - 0.5), vec2(0.5 + 1e-6)));
    vec2 texel = map.viewport.xy + clamp(uv * map.viewport.zw, vec2(0.0), map.viewport.zw - 1.0);
    float stored = fetch_map(unit, int(map.source.y), ivec2(texel), ray.step);

    contained = FsSpan(distance_to(1.0, origin, along), distance_to(0.0, origin, along));
    float occluder =
        distance_to(clamp((stored - map.decoding.x) * map.decoding.y, 0.0, 1.0), origin, along);
    float radial_range = map.decoding.z;
    if (!IS_SUN && radial_range > 0.0) {
        if (is_cube(unit)) contained = FsSpan(0.0, FS_ENDLESS);
        occluder = stored < 1.0 ? max(stored * radial_range, contained.begin) : FS_ENDLESS;
    }
    if (!inside) contained = NOWHERE;
    hidden = FsSpan(inside ? occluder : FS_ENDLESS, contained.end);
}

// The dark parts of a light ray. There is a second only where an earlier cascade leaves a lit gap
// in the shadow of a later one.
struct Darkness {
    FsSpan first;
    FsSpan second;
};

FsSpan hull(FsSpan a, FsSpan b) {
    return fs_has_length(a) ? FsSpan(min(a.begin, b.begin), max(a.end, b.end)) : b;
}

void darken(inout Darkness dark, FsSpan part) {
    if (!fs_has_length(part)) return;
    if (!fs_has_length(dark.first) || fs_length(fs_overlap(dark.first, part)) >= 0.0)
        dark.first = hull(dark.first, part);
    else
        dark.second = hull(dark.second, part);
}

// The first map that contains a point decides, so each counts only outside all those before it.
Darkness darkness_along(FsLine ray, int first_map, int map_count) {
    Darkness dark = Darkness(NOWHERE, NOWHERE);
    FsSpan decided = NOWHERE;
    for (int index = first_map; index < first_map + map_count; ++index) {
        FsSpan contained;
        FsSpan hidden;
        read_map(fs_load_map(index), ray, contained, hidden);
        if (!fs_has_length(decided)) {
            decided = contained;
            if (fs_has_length(hidden)) dark.first = hidden;
        } else if (fs_has_length(contained)) {
            darken(dark, FsSpan(max(hidden.begin, decided.end), hidden.end));
            darken(dark, FsSpan(hidden.begin, min(hidden.end, decided.begin)));
            decided = hull(decided, contained);
        }
    }
    return dark;
}
