// Finds the two gates of a plane from its taps: see fs_is_gated.

#include "shadows/taps.glsl"

// For each step's taps, and for each gate: how far the first of them opens it, how far they all do,
// and the most that any one opens it further than those before.
shared vec2 s_first_openings[FS_SUN_STEPS];
shared vec2 s_openings[FS_SUN_STEPS];
shared vec2 s_greatest_rises[FS_SUN_STEPS];

// Takes the openings of one step's taps, in order.
void note_openings(int step_index, vec2 openings[FS_TAPS_PER_STEP]) {
    vec2 opening = openings[0];
    vec2 greatest_rise = vec2(0.0);
    for (int i = 1; i < FS_TAPS_PER_STEP; ++i) {
        greatest_rise = max(greatest_rise, openings[i] - opening);
        opening = max(opening, openings[i]);
    }
    s_first_openings[step_index] = openings[0];
    s_openings[step_index] = opening;
    s_greatest_rises[step_index] = greatest_rise;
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
