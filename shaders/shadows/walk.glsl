// The view rays of one plane of a light table: where their steps lie, and what each step weighs.

#include "emitters/sun.glsl"
#include "shading/depth.glsl"
#include "shadows/taps.glsl"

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

Walk begin_walk(Plane plane, int ray_index) {
    FsTable table = plane.table;
    float place = fs_place_of_ray(table, float(min(ray_index, FS_TABLE_RAYS - 1)), IS_SUN);
    vec3 offset = vec3(0.0);
    vec3 direction = cos(place) * table.axis.xyz + sin(place) * plane.away;
    if (fs_orthographic()) {
        offset = place * (IS_SUN ? table.v.xyz : plane.away);
        direction = vec3(0.0, 0.0, 1.0);
    }
    Walk walk;
    walk.ray = ray_through(plane.origin + offset, direction);
    walk.origin = vec2(dot(offset, table.axis.xyz), dot(offset, plane.away));
    walk.direction = vec2(dot(direction, table.axis.xyz), dot(direction, plane.away));
    walk.lamp = fs_lamp_chord(walk.ray, plane.lamp);
    fs_stretch.air =
        fs_air_on(FsRay(walk.ray.yaw, walk.ray.pitch, FsSpan(walk.ray.span.begin, FS_ENDLESS)));
    return walk;
}

// For a lamp, the distance from the closest point at a step, which may be fractional, in ranges.
float lamp_distance(Plane plane, Walk walk, float step_index) {
    FsSpan octaves = walk.lamp.octaves;
    float share = step_index / fs_last_step(plane.table);
    return fs_from_octaves(vec3(mix(octaves.begin, octaves.end, share)), walk.lamp.root).x;
}

float distance_at(Plane plane, Walk walk, float step_index) {
    if (!IS_SUN)
        return (walk.lamp.center.z + lamp_distance(plane, walk, step_index)) /
               plane.lamp.inverse_radius;
    return max(fs_from_log_scale(plane.table.steps, step_index / fs_last_step(plane.table)),
               walk.ray.span.begin);
}

// The inverse of that.
float step_at(Plane plane, Walk walk, float t) {
    if (IS_SUN) return fs_to_log_scale(plane.table.steps, t) * fs_last_step(plane.table);
    float from_middle = clamp(t * plane.lamp.inverse_radius - walk.lamp.center.z, -2.0, 2.0);
    FsSpan octaves = walk.lamp.octaves;
    return (fs_octaves_of(from_middle, walk.lamp.root) - octaves.begin) /
           max(fs_length(octaves), 1e-20) * fs_last_step(plane.table);
}

vec2 position_at(Plane plane, Walk walk, float t) {
    return position_of(plane, walk.origin + t * walk.direction);
}

// What an unshadowed lamp adds over one step, by the midpoint rule in the hyperbolic angle u. With
// dt = sqrt(k) du and k = r^2 + s^2, that is the weights over sqrt(k). It is scaled by the chord's
// root over its octaves. Each pixel undoes that with its own, which keeps bulbs and cones sharp.
float lamp_step(Plane plane, Walk walk, float middle_step) {
    FsLampChord lamp = walk.lamp;
    vec3 t = vec3(lamp_distance(plane, walk, middle_step));
    vec3 r2 = lamp.slice.miss * lamp.slice.miss + t * t;
    float weight = fs_weights_at(t, r2, inversesqrt(r2), lamp.slice, plane.lamp, lamp.center.z,
                                 fs_is_spot(plane.lamp), fs_foggy() && !fs_marched())
                       .x;
    return max(weight, 0.0) * inversesqrt(r2.x + plane.lamp.source_squared) * lamp.root *
           (FS_LN_2 / fs_last_step(plane.table));
}

// What the sun's measure gains between two distances, by the midpoint rule.
float sun_step(float from, float to) {
    vec3 t = vec3(0.5 * (from + to));
    return (to - from) *
           (fs_marched() ? 1.0 : (fs_fog_weights(t) * exp(-fs_lighting.extinction * t)).x);
}
