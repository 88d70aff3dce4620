// Finds the two gates of a plane from its taps: see fs_is_gated.

#include "shadows/taps.glsl"

// For the start of each step and for each gate: how far the taps just before it open that gate.
shared int s_openings[MOST_STEPS][2];

void close_gates(Plane plane, int thread) {
    if (thread < MOST_STEPS)
        s_openings[thread] = int[](sortable(0.0), sortable(-plane.table.spacing.w));
}

// The place of the view ray that passes through a point of the plane.
float place_through(vec2 point) {
    return fs_orthographic() ? point.y : fs_angle(max(point.y, 1e-30), point.x);
}

// View rays whose place is below the first opening pass a tap before its darkness begins, and those
// whose place is above minus the second pass it after that ends. All the taps have been read.
void open_gates(Plane plane, int tap) {
    vec2 origin;
    vec2 direction;
    aim_tap(plane, tap, origin, direction);
    float begin = key_of(plane, s_dark_begins[tap]);
    float end = key_of(plane, unpack_ends(s_other_ends[tap]).x);
    float distance = length(vec2(begin, origin.y));

    // Along a wall a gate opens steadily, and interpolation follows it. At a window it opens by a
    // jump, and must be open from the start of that step, or the first of the shaft would be cut
    // off.
    float before = key_of(plane, s_dark_begins[max(tap - 1, 0)]);
    bool jumps =
        tap == 0 || begin >= reach_of(plane) || abs(begin - before) > FS_GATE_JUMP * distance;
    int step_index = tap / FS_TAPS_PER_STEP + (jumps ? 0 : 1);

    // The darkness is grown a little, for what interpolating the gates loses on a flat wall.
    float opening = plane.table.spacing.w;
    if (begin < reach_of(plane))
        opening = place_through(origin + (begin - plane.table.source.w * distance) * direction);
    atomicMax(s_openings[step_index][0], sortable(opening));
    if (end < reach_of(plane))
        atomicMax(s_openings[step_index][1], sortable(-place_through(origin + end * direction)));
}

// How far all the taps before a step have opened the gates.
vec2 gates_at(int step_index) {
    ivec2 most = ivec2(s_openings[0][0], s_openings[0][1]);
    for (int i = 1; i <= step_index; ++i)
        most = max(most, ivec2(s_openings[i][0], s_openings[i][1]));
    return intBitsToFloat(ivec2(flip_negative(most.x), flip_negative(most.y)));
}
