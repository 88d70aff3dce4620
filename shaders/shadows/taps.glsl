// The first half of building one plane of a light table: its work group reads the shadow maps along
// a fan of light rays, the *taps*, into shared memory.
//
// On its way from the light a tap crosses the plane's view rays in their order. So all that is kept
// of a tap is the ray at which it turns dark, which fits a byte, and one subtraction compares four
// taps with a ray.

#include "shadows/maps.glsl"
#include "shadows/plane.glsl"

// A tap can turn dark and then lit, and with several maps do so again: see Darkness.
const int MOST_TURNS = bool(FS_CASCADES) ? 4 : 2;
// For each turn and step, the first ray that each tap crosses after that turn, or NO_RAY. Byte b of
// word w is for the step's tap 4b + w.
shared uvec4 s_turns[MOST_TURNS][FS_TABLE_THREADS];
const uint NO_RAY = uint(FS_MOST_RAYS);
const uint EACH_BYTE = 0x01010101u;
// How many of the turns any tap takes among the rays. It starts as 1.
shared int s_turn_count;

// A spot's map may end at its cone, and beyond the map all is lit. So taps stay just inside. The
// direction and the cone's axis are unit vectors.
vec3 inside_cone(vec3 direction, vec3 axis, float versine) {
    vec3 apart = direction - axis;
    versine *= FS_TAP_CONE;
    if (0.5 * dot(apart, apart) <= versine) return direction;
    vec3 aside = apart - dot(apart, axis) * axis;
    return (1.0 - versine) * axis +
           aside * sqrt(versine * (2.0 - versine) / max(dot(aside, aside), 1e-30));
}

// Four taps within the plane. The sun's run against the axis, at distances `y` from it. A lamp's
// run from it in the directions (x, y).
struct Taps {
    vec4 x;
    vec4 y;
};

Taps aim_taps(FsTable table, ivec4 indices) {
    vec4 steps = (vec4(indices) + 0.5) / float(FS_TAPS_PER_STEP);
    vec4 at;
    EACH_OF_FOUR(at[k] = IS_SUN ? fs_distance_of_sun_step(table, steps[k])
                                : fs_angle_of_lamp_step(table, steps[k]))
    return IS_SUN ? Taps(vec4(0.0), at) : Taps(-cos(at), sin(at));
}

// The taps as `turns_along` takes them. They scatter across the plane's width, by the golden ratio,
// so that a shadow's edge moves smoothly. The turns are so small that they stand for their sines.
Rays rays_of(Plane plane, Taps taps, ivec4 indices) {
    // That is the fraction of the index over the ratio, less a half, in 0.32 fixed point.
    vec4 scatter =
        vec4(indices * int(0x9E3779B9u) + int(0x80000000u)) * (FS_TAP_SCATTER * exp2(-32.0));
    scatter *= fs_has_parallel_planes(IS_SUN) ? vec4(plane.width) : min(plane.width, 0.1) * taps.y;
    vec3 along = fs_rotate_to_world(IS_SUN ? plane.origin : plane.table.axis.xyz);
    Rays rays = outerProduct(IS_SUN ? vec4(1.0) : taps.x, along) +
                outerProduct(taps.y, fs_rotate_to_world(plane.away)) +
                outerProduct(scatter, fs_rotate_to_world(plane.normal));
    if (IS_SUN || !fs_is_spot(plane.lamp)) return rays;
    mat4x3 ways = transpose(rays);
    EACH_OF_FOUR(ways[k] =
                     inside_cone(ways[k], fs_rotate_to_world(plane.lamp.axis), plane.lamp.outer))
    return transpose(ways);
}

// Beyond this distance along a tap, no turn matters.
float reach_of(Plane plane) {
    if (!IS_SUN) return 0.999 / plane.lamp.inverse_radius;
    return fs_orthographic() ? 0.5 * FS_ENDLESS : fs_air.reach;
}

// The places of the view rays that pass through four points of the plane.
vec4 places_through(Plane plane, vec4 x, vec4 y) {
    vec4 places;
    if (fs_orthographic()) {
        places = mat2x4(x, y) * fs_orthographic_table_ray(plane.table, 1.0).origin;
        // A tap that runs nearly along parallel rays crosses most of them far before the near
        // plane. What it meets there has to count for them all, or a roof would let the sun
        // through.
        bool is_level = fs_depth.far_reach.xy == vec2(0.0) && !fs_unclipped();
        vec4 depths = x * plane.table.axis.z + y * plane.away.z;
        if (IS_SUN && is_level && plane.table.axis.z < 0.0)
            places =
                mix(places, vec4(plane.table.rays.z), lessThan(depths, vec4(fs_depth.linear.w)));
    } else {
        EACH_OF_FOUR(places[k] = fs_angle(max(y[k], 1e-30), x[k]))
    }
    return places;
}

// The first ray that each tap crosses after a distance, as the bytes of a word.
uint first_rays_after(Plane plane, Taps taps, vec4 distances) {
    vec4 places =
        places_through(plane, IS_SUN ? -distances : plane.table.axis.w + distances * taps.x,
                       IS_SUN ? taps.y : distances * taps.y);
    uint word = 0u;
    EACH_OF_FOUR(float ray = max(fs_ray_coordinate(plane.table, places[k], IS_SUN), 0.0);
                 bool is_crossed =
                     distances[k] < reach_of(plane) && ray <= fs_last_ray(plane.table);
                 word += uint(ceil(is_crossed ? ray : float(NO_RAY))) << 8 * k)
    return word;
}

// Only a constant index reaches into a shared vector without a jump.
void keep_turn(Plane plane, Taps taps, int turn, vec4 distances, int step_index, int word) {
    uint rays = NO_RAY * EACH_BYTE;
    if (min(min(distances.x, distances.y), min(distances.z, distances.w)) < reach_of(plane)) {
        rays = first_rays_after(plane, taps, distances);
        if (turn > 0 && rays != NO_RAY * EACH_BYTE && turn >= s_turn_count)
            atomicMax(s_turn_count, turn + 1);
    }
    EACH_OF_FOUR(if (word == k) s_turns[turn][slot_of(plane.table, step_index)][k] = rays)
}

// Reads the four taps of one word.
void read_taps(Plane plane, int step_index, int word) {
    ivec4 indices = step_index * FS_TAPS_PER_STEP + word + ivec4(0, 4, 8, 12);
    Taps taps = aim_taps(plane.table, indices);
    mat4 turns =
        turns_along(rays_of(plane, taps, indices), fs_rotate_to_world(plane.table.axis.xyz),
                    int(plane.table.source.y), int(plane.table.source.z));
    EACH_OF_FOUR(if (k < MOST_TURNS)
                     keep_turn(plane, taps, k % MOST_TURNS, turns[k], step_index, word))
}
