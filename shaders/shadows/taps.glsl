// The first half of building one plane of a light table: its work group reads the shadow maps along
// a fan of light rays, the *taps*, into shared memory.
//
// On its way from the light a tap crosses the plane's view rays in their order. So all that is kept
// of a tap is the ray at which it turns dark, which fits a byte, and one subtraction compares four
// taps with a ray.

#include "shadows/maps.glsl"
#include "shadows/plane.glsl"

// A tap can turn dark, lit, dark and lit again: see Darkness.
const int MOST_TURNS = 4;
// For each turn and step, the first ray that each tap crosses after that turn, or NO_RAY. Byte b of
// word w is for the step's tap 4b + w.
shared uvec4 s_turns[MOST_TURNS][FS_MOST_STEPS];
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

// Where a tap starts within the plane, and which way it goes.
struct Tap {
    vec2 origin;
    vec2 direction;
};

Tap aim_tap(FsTable table, int index) {
    float step_index = (float(index) + 0.5) / float(FS_TAPS_PER_STEP);
    if (IS_SUN) return Tap(vec2(0.0, fs_distance_of_sun_step(table, step_index)), vec2(-1.0, 0.0));
    float angle = fs_angle_of_lamp_step(table, step_index);
    return Tap(vec2(table.axis.w, 0.0), vec2(-cos(angle), sin(angle)));
}

// The tap as `darkness_along` takes it. Taps scatter across the plane's width, by the golden ratio,
// so that a shadow's edge moves smoothly. The turns are so small that they stand for their sines.
FsLine line_of(Plane plane, Tap tap, int index) {
    vec3 axis = fs_rotate_to_world(plane.table.axis.xyz);
    vec3 away = fs_rotate_to_world(plane.away);
    vec3 normal = fs_rotate_to_world(plane.normal);
    float scatter = FS_TAP_SCATTER * (fract(0.61803399 * float(index)) - 0.5);
    if (fs_has_parallel_planes(IS_SUN))
        return FsLine(fs_rotate_to_world(plane.origin) + scatter * plane.width * normal +
                          tap.origin.y * away,
                      -axis);
    away += scatter * min(plane.width, 0.1) * normal;
    if (IS_SUN) return FsLine(tap.origin.y * away, -axis);
    vec3 direction = tap.direction.x * axis + tap.direction.y * away;
    if (fs_is_spot(plane.lamp))
        direction = inside_cone(direction, fs_rotate_to_world(plane.lamp.axis), plane.lamp.outer);
    return FsLine(vec3(0.0), direction);
}

// For an orthographic camera, and a tap that moves away from it.
bool is_before_near_plane(Plane plane, vec2 point) {
    bool is_level = fs_depth.far_reach.xy == vec2(0.0) && !fs_unclipped();
    return is_level && plane.table.axis.z < 0.0 && (axes_of(plane) * point).z < fs_depth.linear.w;
}

// The first ray that a tap crosses after a distance. Beyond the light's reach, none matters.
uint first_ray_after(Plane plane, Tap tap, float distance) {
    float reach = !IS_SUN             ? 0.999 / plane.lamp.inverse_radius
                  : fs_orthographic() ? 0.5 * FS_ENDLESS
                                      : fs_air.reach;
    if (distance >= reach) return NO_RAY;
    vec2 point = tap.origin + distance * tap.direction;
    // A tap that runs nearly along parallel rays crosses most of them far before the near plane.
    // What it meets there has to count for them all, or a roof would let the sun through.
    if (fs_has_parallel_planes(IS_SUN) && is_before_near_plane(plane, point)) return 0u;
    float place = place_through(plane, point);
    float ray = max(ceil(fs_ray_coordinate(plane.table, place, IS_SUN)), 0.0);
    return ray > fs_last_ray(plane.table) ? NO_RAY : uint(ray);
}

// Reads the four taps of one word.
void read_taps(Plane plane, int step_index, int word) {
    uvec4 turns = uvec4(0u);
    for (int byte_index = 3; byte_index >= 0; --byte_index) {
        int index = step_index * FS_TAPS_PER_STEP + 4 * byte_index + word;
        Tap tap = aim_tap(plane.table, index);
        Darkness dark = darkness_along(line_of(plane, tap, index), int(plane.table.source.y),
                                       int(plane.table.source.z));
        turns = turns << 8u | uvec4(first_ray_after(plane, tap, dark.first.begin),
                                    first_ray_after(plane, tap, dark.first.end),
                                    first_ray_after(plane, tap, dark.second.begin),
                                    first_ray_after(plane, tap, dark.second.end));
    }
    for (int turn = 0; turn < MOST_TURNS; ++turn) {
        s_turns[turn][first_slot(plane.table) + step_index][word] = turns[turn];
        if (turns[turn] != NO_RAY * EACH_BYTE && turn >= s_turn_count)
            atomicMax(s_turn_count, turn + 1);
    }
}

// A set of a step's taps has a bit for each, in their order, in the upper halves of four bytes.
const uint ALL_TAPS = 0xF0u * EACH_BYTE;

uint bit_of(int tap) { return 16u << (tap / 4 * 8 + tap % 4); }
int first_of(uint taps) { return findLSB(taps) / 8 * 4 + findLSB(taps) % 4; }
float share_of(uint taps) { return float(bitCount(taps)) / float(FS_TAPS_PER_STEP); }

// The taps of a step that are lit where they cross a ray.
uint lit_taps(FsTable table, int step_index, int ray) {
    int slot = first_slot(table) + step_index;
    // A byte keeps its top bit if the ray is not before the turn, and never borrows from the next.
    const uint top_bits = 128u * EACH_BYTE;
    uint rays = uint(ray) * EACH_BYTE | top_bits;
    uvec4 dark = rays - s_turns[0][slot];
    for (int turn = 1; turn < s_turn_count; ++turn) dark ^= rays - s_turns[turn][slot];
    uvec4 lit = ~dark & top_bits;
    return lit.x >> 3u | lit.y >> 2u | lit.z >> 1u | lit.w;
}
