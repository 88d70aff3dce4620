// The first half of building one plane of a light table: its work group reads the shadow maps along
// a fan of light rays, the *taps*, into shared memory.

#include "shadows/maps.glsl"
#include "shadows/table.glsl"

const int MOST_TAPS = FS_SUN_STEPS * FS_TAPS_PER_STEP;

// Where each tap is dark, as *keys*: numbers that grow along a light ray, and are nearly linear in
// the tap's number along a view ray. A lamp's is -1 / distance, and the sun's is the distance.
shared float s_dark_begins[MOST_TAPS];
shared float s_dark_ends[MOST_TAPS];
shared FsSpan s_second_darks[MOST_TAPS];
// Below this key, in bits that sort as it does, a tap is dark exactly from its first begin on.
shared int s_simple_until;
// For the taps of each step, and for each gate: how far the first of them opens it, how far they
// all do, and the most that any one opens it further than those before.
shared vec2 s_first_openings[FS_SUN_STEPS];
shared vec2 s_openings[FS_SUN_STEPS];
shared vec2 s_greatest_rises[FS_SUN_STEPS];

// The plane that this work group builds.
struct Plane {
    FsTable table;
    bool is_sun;
    FsGlow lamp;
    float coordinate; // as FsTableRay::plane
    int tap_count;
};

int sortable(float key) {
    int bits = floatBitsToInt(key);
    return bits < 0 ? bits ^ 0x7FFFFFFF : bits;
}

float key_of(Plane plane, float distance) {
    return plane.is_sun ? distance : -1.0 / max(distance, 1e-20);
}

// The plane's origin, and its direction away from the axis, in camera space.
FsLine frame_of(Plane plane, float coordinate) {
    FsTable table = plane.table;
    if (fs_has_parallel_planes(plane.is_sun))
        return FsLine((coordinate - table.u.w) * table.u.xyz, cross(table.axis.xyz, table.u.xyz));
    return FsLine(-table.u.w * table.u.xyz - table.v.w * table.v.xyz,
                  cos(coordinate) * table.u.xyz + sin(coordinate) * table.v.xyz);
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

// The place of the view ray that passes through a point of the plane.
float place_through(vec2 point) {
    return fs_orthographic() ? point.y : fs_angle(max(point.y, 1e-30), point.x);
}

// Reads one tap. Returns how it opens the gates: view rays whose place is below x pass it before
// its darkness begins, and those whose place is above -y pass it after that ends.
vec2 read_tap(Plane plane, int tap) {
    FsTable table = plane.table;
    float share = (float(tap) + 0.5) / float(plane.tap_count);
    // Taps scatter across the plane's width, by the golden ratio, which filters the shadow's edge.
    float jitter = fract(0.61803399 * float(tap)) - 0.5;
    FsLine frame = frame_of(plane, plane.coordinate + jitter / table.spacing.x);

    vec2 origin = vec2(table.axis.w, 0.0); // the light ray, within the plane
    vec2 direction = vec2(-1.0, 0.0);
    FsLine ray = FsLine(vec3(0.0), -table.axis.xyz);
    if (plane.is_sun) {
        origin = vec2(0.0, fs_from_log_scale(table.taps, share));
        ray.origin = frame.origin + origin.y * frame.step;
    } else {
        float angle = table.taps.x + share / table.taps.z;
        direction = vec2(-cos(angle), sin(angle));
        ray.step = direction.x * table.axis.xyz + direction.y * frame.step;
        if (fs_is_spot(plane.lamp)) ray.step = inside_cone(ray.step, plane.lamp);
    }
    Darkness dark =
        darkness_along(FsLine(fs_rotate_to_world(ray.origin), fs_rotate_to_world(ray.step)),
                       int(table.source.y), int(table.source.z));

    float reach = plane.is_sun ? 0.5 * FS_ENDLESS : 1.0 / plane.lamp.inverse_radius;
    bool begins = dark.first.begin < reach;
    bool ends = dark.first.end < reach;
    s_dark_begins[tap] = key_of(plane, dark.first.begin);
    s_dark_ends[tap] = key_of(plane, dark.first.end);
    s_second_darks[tap] = FsSpan(key_of(plane, dark.second.begin), key_of(plane, dark.second.end));
    float complex_from = min(dark.first.end, dark.second.begin);
    if (complex_from < reach) atomicMin(s_simple_until, sortable(key_of(plane, complex_from)));

    // The darkness is grown a little, for what interpolating the gates loses on a flat wall.
    float margin = table.source.w *
                   (plane.is_sun ? length(vec2(dark.first.begin, origin.y)) : dark.first.begin);
    vec2 opening = vec2(table.spacing.w, -table.spacing.w);
    if (begins) opening.x = place_through(origin + (dark.first.begin - margin) * direction);
    if (ends) opening.y = -place_through(origin + dark.first.end * direction);
    return opening;
}

// Each thread reads the taps of some steps. Needs a barrier after it.
void read_taps(Plane plane, int thread) {
    vec2 opening;
    vec2 greatest_rise;
    for (int tap = thread * FS_TAPS_PER_STEP; tap < plane.tap_count; ++tap) {
        int step_index = tap / FS_TAPS_PER_STEP;
        vec2 own = read_tap(plane, tap);
        if (tap % FS_TAPS_PER_STEP == 0) {
            s_first_openings[step_index] = opening = own;
            greatest_rise = vec2(0.0);
        }
        greatest_rise = max(greatest_rise, own - opening);
        s_openings[step_index] = opening = max(opening, own);
        s_greatest_rises[step_index] = greatest_rise;
        if ((tap + 1) % FS_TAPS_PER_STEP == 0) tap += (FS_TABLE_WIDTH - 1) * FS_TAPS_PER_STEP;
    }
}

// One gate's value at the start of a step, given `opening`, how far the earlier taps have opened
// it. Along a wall it opens steadily, and interpolation follows it. At a window it opens by a jump,
// and must be open from the start of that step, or interpolation would cut off the first of the
// shaft.
float gate_at(Plane plane, int gate, int step_index, inout float opening) {
    if (step_index * FS_TAPS_PER_STEP == plane.tap_count) return opening;
    float first = s_first_openings[step_index][gate];
    float before = step_index == 0 ? first : opening;
    opening = max(before, s_openings[step_index][gate]);
    float jump = max(first - before, s_greatest_rises[step_index][gate]);
    return jump > FS_GATE_JUMP * (opening - before) ? opening : 0.5 * (before + max(before, first));
}

// A view ray's position among the taps: the tap's number, and the key.
vec2 position_of(Plane plane, vec2 point) {
    float tap = fs_tap_coordinate(plane.table, point, plane.is_sun) * float(plane.tap_count);
    float distance = plane.is_sun ? -point.x : length(point - vec2(plane.table.axis.w, 0.0));
    return vec2(clamp(tap, 0.0, float(plane.tap_count) - 0.01), key_of(plane, distance));
}

// The lit share of a view ray between two positions. It samples every tap that it crosses.
float lit_share(vec2 from, vec2 to) {
    float count = clamp(ceil(abs(to.x - from.x)), 2.0, FS_MOST_SAMPLES);
    vec2 change = (to - from) / count;
    // The tap is counted in fixed point, because converting a float is slow.
    int tap = int(65536.0 * (from.x + 0.5 * change.x));
    int tap_change = int(65536.0 * change.x);
    float key = from.y + 0.5 * change.y;
    float dark = 0.0;
    if (sortable(max(from.y, to.y)) < s_simple_until) {
        for (int left = int(count); left > 0; --left, tap += tap_change, key += change.y)
            dark += float(key > s_dark_begins[tap >> 16]);
    } else {
        for (int left = int(count); left > 0; --left, tap += tap_change, key += change.y) {
            FsSpan second = s_second_darks[tap >> 16];
            dark += float((key > s_dark_begins[tap >> 16] && key < s_dark_ends[tap >> 16]) ||
                          (key > second.begin && key < second.end));
        }
    }
    return dark == count ? 0.0 : 1.0 - dark / count;
}
