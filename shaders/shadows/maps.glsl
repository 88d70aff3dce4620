// Reads the host's shadow maps, and finds which parts of some light rays they leave dark. It takes
// four rays at once, so that they wait for memory together.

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

// Unrolled by hand: a compiler that left a loop rolled would move its arrays out of registers.
// clang-format off
#define EACH_OF_FOUR(s) { const int k = 0; s; } { const int k = 1; s; } { const int k = 2; s; } { const int k = 3; s; }

// Tries each sampler of an array by a constant index, because llvmpipe crashes on any other.
#define AT_MAP(first_unit, count, index, fetch) \
    if (index < count && unit == first_unit + index) { \
        const int i = index % count; \
        EACH_OF_FOUR(stored[k] = fetch.r) \
    } else
#define EACH_MAP(f, c, fetch) AT_MAP(f, c, 0, fetch) AT_MAP(f, c, 1, fetch) AT_MAP(f, c, 2, fetch) \
    AT_MAP(f, c, 3, fetch) AT_MAP(f, c, 4, fetch) AT_MAP(f, c, 5, fetch) AT_MAP(f, c, 6, fetch) \
    AT_MAP(f, c, 7, fetch) {}
// clang-format on

bool is_cube(FsMap map) { return !IS_SUN && map.source.x >= float(CUBE_UNIT); }

// Four light rays in world axes, as a column of each coordinate. For a lamp they are directions.
// For the sun they are where its rays cross the plane through the eye that faces it.
#define Rays mat3x4

// Those rays as a map takes them. Each falls on one texel, and has (z + r * dz) / (w + r * dw) as
// its nearness at distance r. A lamp's maps have no w, and the sun's no dw.
struct Projection {
    vec4 u;
    vec4 v;
    vec4 z;
    vec4 dz;
    vec4 w;
};

// `sunward` is the way to the sun, for its maps.
Projection project(FsMap map, Rays rays, vec3 sunward) {
    Projection on = Projection(rays * map.x.xyz, rays * map.y.xyz, vec4(map.nearness.w),
                               rays * map.nearness.xyz, rays * map.w.xyz);
    if (IS_SUN)
        on = Projection(on.u + map.x.w, on.v + map.y.w, on.z + on.dz,
                        vec4(-dot(sunward, map.nearness.xyz)), vec4(map.w.w));
    if (is_cube(map)) {
        vec4 major = max(max(abs(rays[0]), abs(rays[1])), abs(rays[2]));
        on = Projection(0.5 * major, 0.5 * major, on.z, map.nearness.z * major, major);
    }
    vec4 scale = 1.0 / max(on.w, 1e-20);
    on.u *= scale;
    on.v *= scale;
    return on;
}

vec4 texels_along(vec4 coordinates, float first, float size) {
    return first + min(clamp(coordinates, 0.0, 1.0) * size, size - 1.0);
}

// A cube is read by the direction, and any other map by the texel.
vec4 fetch_map(FsMap map, Rays rays, Projection on) {
    int unit = int(map.source.x);
    int layer = int(map.source.y);
    vec4 stored = vec4(0.0);
    if (is_cube(map)) {
        mat4x3 ways = transpose(rays);
        EACH_MAP(CUBE_UNIT, FS_CUBE_MAPS, textureLod(u_cube_maps[i], ways[k], 0.0))
        EACH_MAP(CUBE_ARRAY_UNIT, FS_CUBE_ARRAY_MAPS,
                 textureLod(u_cube_array_maps[i], vec4(ways[k], layer), 0.0))
    } else {
        ivec4 x = ivec4(texels_along(on.u, map.viewport.x, map.viewport.z));
        ivec4 y = ivec4(texels_along(on.v, map.viewport.y, map.viewport.w));
        EACH_MAP(FLAT_UNIT, FS_FLAT_MAPS, texelFetch(u_flat_maps[i], ivec2(x[k], y[k]), 0))
#if FS_RECTANGLE_MAPS
        EACH_MAP(RECTANGLE_UNIT, FS_RECTANGLE_MAPS,
                 texelFetch(u_rectangle_maps[i], ivec2(x[k], y[k])))
#endif
        EACH_MAP(ARRAY_UNIT, FS_ARRAY_MAPS,
                 texelFetch(u_array_maps[i], ivec3(x[k], y[k], layer), 0))
    }
    return stored;
}

vec4 distances_to(vec4 nearness, Projection on) {
    return IS_SUN ? (on.z - nearness * on.w) / max(-on.dz, 1e-25)
                  : on.z / max(nearness * on.w - on.dz, 1e-25);
}

// Above 1 for a ray that the map does not contain.
vec4 offsets_in_map(Projection on) {
    vec4 offsets = max(abs(on.u - 0.5), abs(on.v - 0.5)) / (0.5 + 1e-6);
    return mix(vec4(2.0), offsets, greaterThan(on.w, vec4(0.0)));
}

// Where the rays enter a map, meet what it holds, and leave it. All three are endless for a ray
// that it does not contain.
mat3x4 read_map(FsMap map, Rays rays, Projection on) {
    vec4 stored = fetch_map(map, rays, on);
    mat3x4 found =
        mat3x4(distances_to(vec4(1.0), on),
               distances_to(clamp((stored - map.decoding.x) * map.decoding.y, 0.0, 1.0), on),
               distances_to(vec4(0.0), on));
    float radial_range = map.decoding.z;
    if (!IS_SUN && radial_range > 0.0) {
        if (is_cube(map)) found = mat3x4(vec4(0.0), vec4(0.0), vec4(FS_ENDLESS));
        found[1] = mix(vec4(FS_ENDLESS), max(stored * radial_range, found[0]),
                       lessThan(stored, vec4(1.0)));
    }
    bvec4 is_outside = greaterThan(offsets_in_map(on), vec4(1.0));
    const vec4 endless = vec4(FS_ENDLESS);
    return mat3x4(mix(found[0], endless, is_outside), mix(found[1], endless, is_outside),
                  mix(found[2], endless, is_outside));
}

const FsSpan NOWHERE = FsSpan(FS_ENDLESS, FS_ENDLESS);

// The dark parts of a light ray. There is a second only where an earlier cascade leaves a lit gap
// in the shadow of a later one.
struct Darkness {
    FsSpan first;
    FsSpan second;
    FsSpan decided; // by the maps so far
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
// `found` is as `read_map` gives it, for one ray.
void add_map(inout Darkness dark, vec3 found) {
    FsSpan contained = FsSpan(found.x, found.z);
    if (bool(FS_CASCADES)) {
        darken(dark, FsSpan(max(found.y, dark.decided.end), found.z));
        darken(dark, FsSpan(found.y, min(found.z, dark.decided.begin)));
        if (fs_has_length(contained)) dark.decided = hull(dark.decided, contained);
    } else if (found.y < found.z) {
        dark.first = FsSpan(found.y, found.z);
    }
}

// The distances at which the rays turn dark, lit, dark and lit again: a column for each turn. A
// light has at least one map.
mat4 turns_along(Rays rays, vec3 sunward, int first_map, int map_count) {
    Darkness dark[4];
    EACH_OF_FOUR(dark[k] = Darkness(NOWHERE, NOWHERE, NOWHERE))
    int index = first_map;
    do {
        FsMap map = fs_load_map(index);
        Projection on = project(map, rays, sunward);
        if (!bool(FS_CASCADES) || any(lessThanEqual(offsets_in_map(on), vec4(1.0)))) {
            mat4x3 found = transpose(read_map(map, rays, on));
            EACH_OF_FOUR(add_map(dark[k], found[k]))
        }
    } while (bool(FS_CASCADES) && ++index < first_map + map_count);
    mat4 turns;
    EACH_OF_FOUR(turns[k] = vec4(dark[k].first.begin, dark[k].first.end, dark[k].second.begin,
                                 dark[k].second.end))
    return transpose(turns);
}
