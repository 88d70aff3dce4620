// The first half of building one plane of a light table: its work group reads the shadow maps along
// a fan of light rays, the *taps*, into shared memory.

#include "shadows/maps.glsl"
#include "shadows/table.glsl"

// A program builds either the sun's table or the lamps', which halves the registers that it needs.
const bool IS_SUN = bool(FS_SUN);
const int MOST_STEPS = IS_SUN ? FS_SUN_STEPS : FS_LAMP_STEPS;
const int MOST_TAPS = MOST_STEPS * FS_TAPS_PER_STEP;

// Where each tap is dark, as *keys*: numbers that grow along a light ray, and are nearly linear in
// the tap's number along a view ray. A lamp's is -1 / distance, and the sun's is the distance.
shared float s_dark_begins[MOST_TAPS];
// The end of that darkness, and both ends of any second, with 21 bits each. Shared memory is what
// limits how many planes are built at once.
shared uvec2 s_other_ends[MOST_TAPS];
// Below this key, in bits that sort as it does, a tap is dark exactly from its first begin on.
shared int s_simple_until;

// The plane that this work group builds.
struct Plane {
    FsTable table;
    FsGlow lamp;
    vec3 origin;  // in camera space
    vec3 away;    // from the axis
    vec3 to_next; // the change, in one of those two, to the next plane
    int tap_count;
};

Plane plane_of(FsTable table, int index) {
    Plane plane;
    plane.table = table;
    plane.lamp = fs_place_light(fs_load_light(max(int(table.source.x), 0)));
    plane.tap_count = int(fs_last_step(table)) * FS_TAPS_PER_STEP;
    float width = 1.0 / table.spacing.x;
    float coordinate = (float(index) - 0.5 * (fs_plane_count(table) - 1.0)) * width;
    plane.origin = -table.u.w * table.u.xyz - table.v.w * table.v.xyz;
    plane.away = cos(coordinate) * table.u.xyz + sin(coordinate) * table.v.xyz;
    plane.to_next = width * cross(table.axis.xyz, plane.away);
    if (fs_has_parallel_planes(IS_SUN)) {
        plane.origin += coordinate * table.u.xyz;
        plane.away = cross(table.axis.xyz, table.u.xyz);
        plane.to_next = width * table.u.xyz;
    }
    return plane;
}

// Atomics take no floats. These bits sort as the float does, and flipping them again undoes it.
int flip_negative(int bits) { return bits < 0 ? bits ^ 0x7FFFFFFF : bits; }
int sortable(float value) { return flip_negative(floatBitsToInt(value)); }

// This is its own inverse.
float key_of(Plane plane, float distance) {
    return IS_SUN ? distance : -1.0 / (abs(distance) < 1e-20 ? 1e-20 : distance);
}

// A spot's map may end at its cone, and beyond the map all is lit. So taps stay just inside.
vec3 inside_cone(vec3 direction, FsGlow spot) {
    float outer = spot.outer * FS_TAP_CONE;
    vec3 aside = direction - dot(direction, spot.axis) * spot.axis;
    vec3 rim = (1.0 - outer) * spot.axis +
               aside * sqrt(outer * (2.0 - outer) / max(dot(aside, aside), 1e-30));
    vec3 apart = direction - spot.axis;
    return 0.5 * dot(apart, apart) > outer ? rim : direction;
}

uvec2 pack_ends(vec3 keys) {
    uvec3 bits = floatBitsToUint(keys) >> 11u;
    return bits.xy << 11u | uvec2(bits.z >> 10u, bits.z & 1023u);
}

vec3 unpack_ends(uvec2 words) {
    return uintBitsToFloat(uvec3(words >> 11u, (words.x & 2047u) << 10u | (words.y & 1023u))
                           << 11u);
}

// Where a tap starts within the plane, and which way it goes.
void aim_tap(Plane plane, int tap, out vec2 origin, out vec2 direction) {
    FsTable table = plane.table;
    float share = (float(tap) + 0.5) / float(plane.tap_count);
    float angle = table.taps.x + share / table.taps.z;
    origin = IS_SUN ? vec2(0.0, fs_from_log_scale(table.taps, share)) : vec2(table.axis.w, 0.0);
    direction = IS_SUN ? vec2(-1.0, 0.0) : vec2(-cos(angle), sin(angle));
}

// Darkness beyond this distance along a tap makes no difference.
float reach_of(Plane plane) {
    return IS_SUN ? 0.5 * FS_ENDLESS : 0.999 / plane.lamp.inverse_radius;
}

void read_tap(Plane plane, int tap) {
    FsTable table = plane.table;
    vec2 origin;
    vec2 direction;
    aim_tap(plane, tap, origin, direction);
    // Taps scatter across the plane's width, by the golden ratio, so a shadow's edge moves
    // smoothly.
    vec3 scatter = (fract(0.61803399 * float(tap)) - 0.5) * plane.to_next;
    vec3 away = normalize(plane.away + scatter);
    FsLine ray = FsLine(origin.y * away, direction.x * table.axis.xyz + direction.y * away);
    if (fs_has_parallel_planes(IS_SUN)) ray.origin = plane.origin + scatter + origin.y * plane.away;
    if (!IS_SUN && fs_is_spot(plane.lamp)) ray.step = inside_cone(ray.step, plane.lamp);
    Darkness dark =
        darkness_along(FsLine(fs_rotate_to_world(ray.origin), fs_rotate_to_world(ray.step)),
                       int(table.source.y), int(table.source.z));

    s_dark_begins[tap] = key_of(plane, dark.first.begin);
    s_other_ends[tap] =
        pack_ends(vec3(key_of(plane, dark.first.end), key_of(plane, dark.second.begin),
                       key_of(plane, dark.second.end)));
    float complex_from = min(dark.first.end, dark.second.begin);
    if (complex_from < reach_of(plane) && sortable(key_of(plane, complex_from)) < s_simple_until)
        atomicMin(s_simple_until, sortable(key_of(plane, complex_from)));
}

// A view ray's position among the taps: the tap's number, and the key.
vec2 position_of(Plane plane, vec2 point) {
    float tap = fs_tap_coordinate(plane.table, point, IS_SUN) * float(plane.tap_count);
    vec2 from_lamp = point - vec2(plane.table.axis.w, 0.0);
    return vec2(clamp(tap, 0.0, float(plane.tap_count) - 0.01),
                IS_SUN ? -point.x : -inversesqrt(max(dot(from_lamp, from_lamp), 1e-36)));
}

bool is_dark(int tap, float key) {
    vec3 ends = unpack_ends(s_other_ends[tap]);
    return (key > s_dark_begins[tap] && key < ends.x) || (key > ends.y && key < ends.z);
}

// How many of FS_TAPS_PER_STEP even samples of a view ray are lit, between two positions.
int count_lit(vec2 from, vec2 to) {
    vec2 change = (to - from) / float(FS_TAPS_PER_STEP);
    // The tap is counted in fixed point, because converting a float is slow.
    int tap = int(65536.0 * (from.x + 0.5 * change.x));
    int tap_change = int(65536.0 * change.x);
    int lit = 0;
    if (sortable(max(from.y, to.y)) < s_simple_until) {
        for (int i = 0; i < FS_TAPS_PER_STEP; ++i)
            lit += int(from.y + (float(i) + 0.5) * change.y <=
                       s_dark_begins[(tap + i * tap_change) >> 16]);
    } else {
        for (int i = 0; i < FS_TAPS_PER_STEP; ++i)
            lit +=
                int(!is_dark((tap + i * tap_change) >> 16, from.y + (float(i) + 0.5) * change.y));
    }
    return lit;
}
