// Builds light tables: see shadows/table.glsl. A work group builds one plane of one table. Its
// threads read the taps together. Then, a lane of steps at a time, they all weigh steps, and one
// thread for each ray stores the running sum.
//
// Reads: the scene, the shadow maps, the depth. Writes: the tables, as an image.

#include "shadows/gates.glsl"
#include "shadows/walk.glsl"

const int PARTS = 4; // threads that share a ray
const int THREADS = FS_TABLE_WIDTH * PARTS;
const int LANE = FS_LEAST_STEPS;
layout(local_size_x = FS_TABLE_WIDTH, local_size_y = PARTS) in;
layout(binding = 0, r32f) writeonly restrict uniform image3D u_tables;

#define RAY int(gl_LocalInvocationID.x)
#define PART int(gl_LocalInvocationID.y)

// For each ray, the step at which it meets the visible surface.
shared float s_surfaces[FS_TABLE_WIDTH];
// For each step of a lane and each ray, the weight, with the count of lit samples in its last bits.
// Before that it holds the taps' openings, two words each.
shared uint s_steps[LANE * FS_TABLE_WIDTH];
const uint LIT_BITS = uint(2 * FS_TAPS_PER_STEP - 1);

void read_taps(Plane plane) {
    for (int tap = int(gl_LocalInvocationIndex); tap < plane.tap_count; tap += THREADS) {
        uvec2 opening = floatBitsToUint(read_tap(plane, tap));
        s_steps[tap] = opening.x;
        s_steps[MOST_TAPS + tap] = opening.y;
    }
    barrier();
    int first = int(gl_LocalInvocationIndex) * FS_TAPS_PER_STEP;
    if (first < plane.tap_count) {
        vec2 openings[FS_TAPS_PER_STEP];
        for (int i = 0; i < FS_TAPS_PER_STEP; ++i)
            openings[i] =
                uintBitsToFloat(uvec2(s_steps[first + i], s_steps[MOST_TAPS + first + i]));
        note_openings(int(gl_LocalInvocationIndex), openings);
    }
}

// Weighs this thread's part of the steps that end at the texels of a lane.
void weigh_steps(Plane plane, Walk walk, int first_of_lane) {
    int first = PART * (LANE / PARTS);
    float t = distance_at(plane, walk, float(max(first_of_lane + first - 1, 0)));
    vec2 position = position_at(plane, walk, t);
    for (int i = first; i < first + LANE / PARTS; ++i) {
        float step_index = float(first_of_lane + i);
        float next_t = distance_at(plane, walk, step_index);
        vec2 next = position_at(plane, walk, next_t);
        float weight =
            plane.is_sun ? sun_step(t, next_t) : lamp_step(plane, walk, step_index - 0.5);
        s_steps[i * FS_TABLE_WIDTH + RAY] =
            (floatBitsToUint(weight) & ~LIT_BITS) | uint(count_lit(position, next));
        t = next_t;
        position = next;
    }
}

// Pixels read the table at their surface, which is just where light starts or stops: behind a lit
// floor is shadow, and behind a wall may be a lit room. Interpolating across that crease would lose
// light, or leak it. So for a few steps past its surface a ray stores the sum as if nothing had
// changed there, and then goes back to the true sum, for the pixels that see further. A ray that
// meets a leaf, which the rays beside it miss, is not held.
struct Hold {
    int first_step; // the one in which the ray meets the surface
    int last_step;
    float first_share; // the lit share that it takes for that step
    float later_share;
};

Hold find_hold(Plane plane, Walk walk) {
    float surface = s_surfaces[RAY];
    vec2 gaps =
        vec2(s_surfaces[max(RAY - 1, 0)], s_surfaces[min(RAY + 1, FS_TABLE_RAYS - 1)]) - surface;
    float narrow = min(abs(gaps.x), abs(gaps.y));
    bool slopes = gaps.x * gaps.y < 0.0 && max(abs(gaps.x), abs(gaps.y)) < FS_HOLD_BEND * narrow;
    bool holds = surface > 0.0 && (slopes || narrow < FS_HOLD_STEPS);
    float last = surface + FS_HOLD_STEPS + (slopes ? max(gaps.x, gaps.y) : narrow);

    float from = floor(surface);
    vec2 end = position_at(plane, walk, distance_at(plane, walk, surface));
    float there = float(!is_dark(int(end.x), end.y));
    float before = float(count_lit(position_at(plane, walk, distance_at(plane, walk, from)), end)) /
                   float(FS_TAPS_PER_STEP);
    return Hold(int(from) + 1, holds ? int(last) : 0, mix(there, before, surface - from), there);
}

struct Sums {
    float whole; // as if there were no shadows
    float lit;
    float held;
    float opening; // for the two threads that store the gates instead
};

void store_lane(Plane plane, Hold hold, int first_of_lane, ivec3 first_texel, inout Sums sums) {
    for (int i = 0; i < LANE; ++i) {
        int step_index = first_of_lane + i;
        uint packed_step = s_steps[i * FS_TABLE_WIDTH + RAY];
        float weight = step_index == 0 ? 0.0 : uintBitsToFloat(packed_step & ~LIT_BITS);
        float share = float(packed_step & LIT_BITS) / float(FS_TAPS_PER_STEP);
        sums.whole += weight;
        sums.lit += weight * share;
        sums.held += weight * (step_index < hold.first_step    ? share
                               : step_index == hold.first_step ? hold.first_share
                                                               : hold.later_share);
        float value = step_index <= hold.last_step ? sums.held : sums.lit;
        // The sun's table holds the lit share of its measure.
        if (plane.is_sun) value = sums.whole > 0.0 ? value / sums.whole : share;
        if (RAY >= FS_TABLE_RAYS)
            value = gate_at(plane, RAY - FS_TABLE_RAYS, step_index, sums.opening);
        imageStore(u_tables, first_texel + ivec3(0, 0, step_index), vec4(value));
    }
}

void main() {
    FsTable table = fs_load_table(fs_shadows.first_built + int(gl_WorkGroupID.y));
    int plane_index = int(gl_WorkGroupID.x);
    if (plane_index >= int(fs_plane_count(table))) return;
    Plane plane = plane_of(table, plane_index);
    Walk walk = begin_walk(plane, RAY);

    if (gl_LocalInvocationIndex == 0u) s_simple_until = sortable(FS_ENDLESS);
    barrier();
    if (PART == 0) {
        float surface = walk.ray.span.end - FS_SURFACE_MARGIN * fs_depth_scale(walk.ray.span.end);
        s_surfaces[RAY] = clamp(step_at(plane, walk, surface), -1.0, fs_last_step(table));
    }
    read_taps(plane);

    Hold hold = Hold(0, 0, 0.0, 0.0);
    if (PART == 0) hold = find_hold(plane, walk);
    // An orthographic camera's rays can start before the sun's maps do, and all is lit there.
    float before = plane.is_sun ? fs_sun_measure(fs_stretch.air, table.steps.x) : 0.0;
    Sums sums = Sums(before, before, before, 0.0);
    ivec3 first_texel = ivec3(RAY, int(table.place.x) + plane_index, int(table.place.z));
    for (int first_of_lane = 0; first_of_lane < int(fs_last_step(table)); first_of_lane += LANE) {
        barrier();
        weigh_steps(plane, walk, first_of_lane);
        barrier();
        if (PART == 0) store_lane(plane, hold, first_of_lane, first_texel, sums);
    }
}
