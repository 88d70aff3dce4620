// Builds light tables: see shadows/table.glsl. A work group builds one plane of one table. Its
// threads read the taps together, and then each walks one view ray and stores the running sum.
//
// Reads: the scene, the shadow maps, the depth. Writes: the tables, as an image.

#include "emitters/sun.glsl"
#include "shading/depth.glsl"
#include "shadows/taps.glsl"

layout(local_size_x = FS_TABLE_WIDTH) in;
layout(binding = 0, r32f) writeonly restrict uniform image3D u_tables;

#define THREAD int(gl_LocalInvocationIndex)

// For each ray, the step at which it meets the visible surface.
shared float s_surfaces[FS_TABLE_WIDTH];

// One of the table's view rays.
struct Walk {
    FsRay ray;   // which ends at the visible surface
    vec2 origin; // in the plane
    vec2 direction;
    FsLampChord lamp;
};

// The ray from a point in a direction, both in camera space. Off the screen it takes the depth of
// the nearest pixel.
FsRay ray_through(vec3 origin, vec3 direction) {
    float level = max(length(direction.xz), 1e-9);
    FsRay ray = FsRay(direction.zx / level, vec2(level, direction.y), FsSpan(0.0, 0.0));
    if (fs_orthographic()) ray = FsRay(vec2(1.0, origin.x), vec2(1.0, origin.y), ray.span);

    float cosine = max(direction.z, 0.01);
    vec2 slope = fs_orthographic() ? origin.xy : direction.xy / cosine;
    vec2 window = vec2((slope.x - fs_camera.slope_x.z) / fs_camera.slope_x.x, 0.0);
    window.y =
        (slope.y - fs_camera.slope_y.z - fs_camera.slope_y.x * window.x) / fs_camera.slope_y.y;
    ivec2 pixel = clamp_to_region(ivec2(clamp(window, 0.0, 1e7)));
    ray.span = fs_span(vec2(pixel) + 0.5, cosine, fetch_depth(pixel, 0));
    return ray;
}

Walk begin_walk(Plane plane) {
    FsTable table = plane.table;
    FsLine frame = frame_of(plane, plane.coordinate);
    float place = fs_place_of_ray(table, float(min(THREAD, FS_TABLE_RAYS - 1)), plane.is_sun);
    vec3 offset = vec3(0.0);
    vec3 direction = cos(place) * table.axis.xyz + sin(place) * frame.step;
    if (fs_orthographic()) {
        offset = place * (plane.is_sun ? table.v.xyz : frame.step);
        direction = vec3(0.0, 0.0, 1.0);
    }
    Walk walk;
    walk.ray = ray_through(frame.origin + offset, direction);
    walk.origin = vec2(dot(offset, table.axis.xyz), dot(offset, frame.step));
    walk.direction = vec2(dot(direction, table.axis.xyz), dot(direction, frame.step));
    walk.lamp = fs_lamp_chord(walk.ray, plane.lamp);

    FsRay endless = walk.ray;
    endless.span.end = FS_ENDLESS;
    fs_stretch.air = fs_air_on(endless);
    return walk;
}

// For a lamp, the distance from the closest point at a step, which may be fractional, in ranges.
float lamp_distance(Plane plane, Walk walk, float step_index) {
    FsSpan octaves = walk.lamp.octaves;
    float share = step_index / fs_last_step(plane.table);
    return fs_from_octaves(vec3(mix(octaves.begin, octaves.end, share)), walk.lamp.root).x;
}

float distance_at(Plane plane, Walk walk, float step_index) {
    if (!plane.is_sun)
        return (walk.lamp.center.z + lamp_distance(plane, walk, step_index)) /
               plane.lamp.inverse_radius;
    return max(fs_from_log_scale(plane.table.steps, step_index / fs_last_step(plane.table)),
               walk.ray.span.begin);
}

// The inverse of that.
float step_at(Plane plane, Walk walk, float t) {
    if (plane.is_sun) return fs_to_log_scale(plane.table.steps, t) * fs_last_step(plane.table);
    float from_middle = clamp(t * plane.lamp.inverse_radius - walk.lamp.center.z, -2.0, 2.0);
    FsSpan octaves = walk.lamp.octaves;
    return (fs_octaves_of(from_middle, walk.lamp.root) - octaves.begin) /
           max(fs_length(octaves), 1e-20) * fs_last_step(plane.table);
}

vec2 position_at(Plane plane, Walk walk, float t) {
    return position_of(plane, walk.origin + t * walk.direction);
}

// What an unshadowed lamp adds over one step, times the chord's root. By the midpoint rule in the
// hyperbolic angle u, with dt = sqrt(k) du and k = r^2 + s^2, that is the weights over sqrt(k).
float lamp_step(Plane plane, Walk walk, float middle_step) {
    FsLampChord lamp = walk.lamp;
    vec3 t = vec3(lamp_distance(plane, walk, middle_step));
    vec3 r2 = lamp.slice.miss * lamp.slice.miss + t * t;
    float weight = fs_weights_at(t, r2, inversesqrt(r2), lamp.slice, plane.lamp, lamp.center.z,
                                 fs_is_spot(plane.lamp), fs_foggy() && !fs_marched())
                       .x;
    return max(weight, 0.0) * inversesqrt(r2.x + plane.lamp.source_squared) * lamp.root *
           (FS_LN_2 * fs_length(lamp.octaves) / fs_last_step(plane.table));
}

// Pixels read the table at their surface, which is just where light starts or stops: behind a lit
// floor is shadow, and behind a wall may be a lit room. Interpolating across that crease would lose
// light, or leak it. So for a few steps past its surface a ray stores the sum as if nothing had
// changed there, and then goes back to the true sum, for the pixels that see further.
struct Hold {
    int first_step; // the one in which the ray meets the surface
    int last_step;
    float first_share; // the lit share that it takes for that step
    float later_share;
};

Hold find_hold(Plane plane, Walk walk) {
    float surface = s_surfaces[THREAD];
    float from = floor(surface);
    vec2 end = position_at(plane, walk, distance_at(plane, walk, surface));
    float last = surface;
    for (int side = -1; side <= 1; side += 2) { // a slanted surface is further off in one of these
        float beside = s_surfaces[clamp(THREAD + side, 0, FS_TABLE_RAYS - 1)];
        if (beside < surface + FS_HOLD_REACH * fs_last_step(plane.table)) last = max(last, beside);
    }
    Hold hold = Hold(int(from) + 1, surface > 0.0 ? int(last + FS_HOLD_STEPS) : 0, 0.0,
                     lit_share(end, end));
    float before = lit_share(position_at(plane, walk, distance_at(plane, walk, from)), end);
    hold.first_share = mix(hold.later_share, before, surface - from);
    return hold;
}

// The last two threads store the gates instead, in the same turns of the loop.
void store_ray(Plane plane, Walk walk, ivec3 first_texel) {
    Hold hold = find_hold(plane, walk);
    float t = distance_at(plane, walk, 0.0);
    vec2 position = position_at(plane, walk, t);
    // The sun's table holds the lit share of its measure, and all is lit before the first step.
    float measure = plane.is_sun ? fs_sun_measure(fs_stretch.air, t) : 0.0;
    float sum = measure;
    float held_sum = measure;
    float first_value = measure > 0.0 ? 1.0 : plane.is_sun ? lit_share(position, position) : 0.0;
    int gate = THREAD - FS_TABLE_RAYS;
    float opening = 0.0;
    if (gate >= 0) first_value = gate_at(plane, gate, 0, opening);
    imageStore(u_tables, first_texel, vec4(first_value));

    for (int step_index = 1; step_index <= int(fs_last_step(plane.table)); ++step_index) {
        t = distance_at(plane, walk, float(step_index));
        vec2 next = position_at(plane, walk, t);
        float share = lit_share(position, next);
        position = next;
        float weight = plane.is_sun ? max(fs_sun_measure(fs_stretch.air, t) - measure, 0.0)
                                    : lamp_step(plane, walk, float(step_index) - 0.5);
        measure += weight;
        sum += weight * share;
        held_sum += weight * (step_index < hold.first_step    ? share
                              : step_index == hold.first_step ? hold.first_share
                                                              : hold.later_share);
        float value = step_index <= hold.last_step ? held_sum : sum;
        if (plane.is_sun) value = measure > 0.0 ? value / measure : share;
        if (gate >= 0) value = gate_at(plane, gate, step_index, opening);
        imageStore(u_tables, first_texel + ivec3(0, 0, step_index), vec4(value));
    }
}

void main() {
    Plane plane;
    plane.table = fs_load_table(fs_shadows.first_built + int(gl_WorkGroupID.y));
    int plane_index = int(gl_WorkGroupID.x);
    if (plane_index >= int(fs_plane_count(plane.table))) return;
    int last_step = int(fs_last_step(plane.table));
    plane.is_sun = plane.table.source.x < 0.0;
    plane.lamp = fs_place_light(fs_load_light(max(int(plane.table.source.x), 0)));
    plane.coordinate =
        (float(plane_index) - 0.5 * (fs_plane_count(plane.table) - 1.0)) / plane.table.spacing.x;
    plane.tap_count = last_step * FS_TAPS_PER_STEP;

    if (THREAD == 0) s_simple_until = sortable(FS_ENDLESS);
    Walk walk = begin_walk(plane);
    float surface = walk.ray.span.end - FS_SURFACE_MARGIN * fs_depth_scale(walk.ray.span.end);
    s_surfaces[THREAD] = clamp(step_at(plane, walk, surface), -1.0, float(last_step));
    barrier();
    read_taps(plane, THREAD);
    barrier();

    ivec3 first_texel =
        ivec3(THREAD, int(plane.table.place.x) + plane_index, int(plane.table.place.z));
    store_ray(plane, walk, first_texel);
}
