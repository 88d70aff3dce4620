// Builds light tables: see shadows/table.glsl. A work group builds one plane of one table. Its
// threads read the taps together. Then a few threads share each ray, and store its running sum a
// lane of steps at a time.
//
// Reads: the scene, the shadow maps, the depth. Writes: the tables, as an image.

#include "shadows/gates.glsl"
#include "shadows/walk.glsl"

const int PARTS = 4; // threads that share a ray
const int THREADS = FS_TABLE_WIDTH * PARTS;
const int PART_STEPS = FS_LEAST_STEPS / PARTS;
layout(local_size_x = FS_TABLE_WIDTH, local_size_y = PARTS) in;
layout(binding = 0, r32f) writeonly restrict uniform image3D u_tables;

#define THREAD int(gl_LocalInvocationIndex)
#define RAY int(gl_LocalInvocationID.x)
#define PART int(gl_LocalInvocationID.y)

// Unrolled by hand: a compiler that left the loop rolled would move its array out of registers.
// clang-format off
#define AT_STEP(index, statement) { const int i = index; statement; }
#define EACH_STEP(s) AT_STEP(0, s) AT_STEP(1, s) AT_STEP(2, s) AT_STEP(3, s) \
                     AT_STEP(4, s) AT_STEP(5, s) AT_STEP(6, s) AT_STEP(7, s)
// clang-format on

// For each ray, the step at which it meets the visible surface.
shared float s_surfaces[FS_TABLE_WIDTH];
// What each part of each ray adds to its sums.
shared float s_part_sums[3][PARTS][FS_TABLE_WIDTH];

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

// A thread's progress along its ray. The sums are: as if there were no shadows; lit; and held.
struct Progress {
    float t;
    vec2 position;
    vec3 sums;
};

// Goes on to the end of a step. Returns its lit share.
float take_step(Plane plane, Walk walk, Hold hold, int step_index, inout Progress progress) {
    float t = distance_at(plane, walk, float(step_index));
    vec2 position = position_at(plane, walk, t);
    float weight =
        IS_SUN ? sun_step(progress.t, t) : lamp_step(plane, walk, float(step_index) - 0.5);
    float share = float(count_lit(progress.position, position)) / float(FS_TAPS_PER_STEP);
    float held = step_index < hold.first_step    ? share
                 : step_index == hold.first_step ? hold.first_share
                                                 : hold.later_share;
    progress = Progress(t, position,
                        progress.sums + (step_index > 0 ? weight : 0.0) * vec3(1.0, share, held));
    return share;
}

// `before` holds the sums before the lane, and is moved on past it.
void store_lane(Plane plane, Walk walk, Hold hold, int first_of_lane, ivec3 first_texel,
                inout vec3 before) {
    int first = first_of_lane + PART * PART_STEPS;
    float t = distance_at(plane, walk, float(max(first - 1, 0)));
    Progress progress = Progress(t, position_at(plane, walk, t), vec3(0.0));
    float wholes[PART_STEPS];
    float values[PART_STEPS];
    EACH_STEP(wholes[i] = values[i] = 0.0)
    // The loop is too much code to unroll, so its results are shifted through the arrays.
    for (int step_index = first; step_index < first + PART_STEPS; ++step_index) {
        float share = take_step(plane, walk, hold, step_index, progress);
        float value = step_index <= hold.last_step ? progress.sums.z : progress.sums.y;
        // Until anything has been gathered, the sun's share is that of the step itself.
        if (IS_SUN && progress.sums.x == 0.0) value = -share;
        EACH_STEP(wholes[i] = i + 1 < PART_STEPS ? wholes[(i + 1) % PART_STEPS] : progress.sums.x;
                  values[i] = i + 1 < PART_STEPS ? values[(i + 1) % PART_STEPS] : value)
    }
    barrier(); // the last lane's sums have been read
    for (int sum = 0; sum < 3; ++sum) s_part_sums[sum][PART][RAY] = progress.sums[sum];
    barrier();

    vec3 offset = before;
    for (int part = 0; part < PARTS; ++part) {
        if (part == PART) offset = before;
        before +=
            vec3(s_part_sums[0][part][RAY], s_part_sums[1][part][RAY], s_part_sums[2][part][RAY]);
    }
    // The sun's table holds the lit share of its measure.
    EACH_STEP(float value =
                  max(values[i], 0.0) + (first + i <= hold.last_step ? offset.z : offset.y);
              if (IS_SUN) value =
                  offset.x + wholes[i] > 0.0 ? value / (offset.x + wholes[i]) : -values[i];
              if (RAY < FS_TABLE_RAYS)
                  imageStore(u_tables, first_texel + ivec3(RAY, 0, first + i), vec4(value)))
}

void main() {
    FsTable table = fs_load_table(fs_shadows.first_built + int(gl_WorkGroupID.y));
    int plane_index = int(gl_WorkGroupID.x);
    if (plane_index >= int(fs_plane_count(table))) return;
    Plane plane = plane_of(table, plane_index);
    if (THREAD == 0) s_simple_until = sortable(FS_ENDLESS);
    close_gates(plane, THREAD);
    barrier();
    for (int tap = THREAD; tap < plane.tap_count; tap += THREADS) read_tap(plane, tap);

    Walk walk = begin_walk(plane, RAY);
    if (PART == 0) {
        float surface = walk.ray.span.end - FS_SURFACE_MARGIN * fs_depth_scale(walk.ray.span.end);
        s_surfaces[RAY] = clamp(step_at(plane, walk, surface), -1.0, fs_last_step(table));
    }
    barrier();
    for (int tap = THREAD; tap < plane.tap_count; tap += THREADS) open_gates(plane, tap);

    Hold hold = find_hold(plane, walk);
    ivec3 first_texel = ivec3(0, int(table.place.x) + plane_index, int(table.place.z));
    // An orthographic camera's rays can start before the sun's maps do, and all is lit there.
    vec3 sums = vec3(IS_SUN ? fs_sun_measure(fs_stretch.air, table.steps.x) : 0.0);
    for (int first = 0; first < int(fs_last_step(table)); first += FS_LEAST_STEPS)
        store_lane(plane, walk, hold, first, first_texel, sums);

    if (THREAD <= int(fs_last_step(table))) {
        vec2 gates = gates_at(THREAD);
        imageStore(u_tables, first_texel + ivec3(FS_TABLE_RAYS, 0, THREAD), vec4(gates.x));
        imageStore(u_tables, first_texel + ivec3(FS_TABLE_RAYS + 1, 0, THREAD), vec4(gates.y));
    }
}
