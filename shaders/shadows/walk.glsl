// Walks along one of a table's view rays, and says what each step would add if it were lit. It
// takes three steps to a *stride*, so that a thread has other work while it waits for each result.

#include "emitters/sun.glsl"
#include "shadows/plane.glsl"

// Each step's part of the measure that pixels know in closed form, and the weight on that.
struct Stride {
    vec3 measures;
    vec3 weights;
};

struct Walk {
    FsTableRay ray;
    FsSpan span; // that has any measure: in distances for the sun, and as a chord for a lamp
    float t;     // within that, where the next step begins
    // For the sun: the measure of the next step, if the ray has all of it, and its growth per step.
    float measure;
    float growth;
    float density;    // per unit of length, in the middle of `next_density`
    int next_density; // the step at which the growth is found again
    float first_step; // at which the span begins
    // For a lamp: see emitters/light.glsl.
    FsSlice slice;
    float middle;
};

// Where a step begins, which may be fractional.
float start_of(Plane plane, Walk walk, float step_index) {
    float t = fs_way_to(walk.ray, fs_distance_of_sun_step(plane.table, step_index));
    if (!IS_SUN) {
        float angle = fs_angle_of_lamp_step(plane.table, step_index) + fs_lean(walk.ray);
        t = -walk.slice.miss * cos(angle) / max(sin(angle), 1e-20);
    }
    return clamp(t, walk.span.begin, walk.span.end);
}

// ---- The sun, whose measure is fs_sun_measure

float sun_density(Plane plane, Walk walk, int step_index) {
    if (fs_marched()) return 1.0;
    // Past the air's end it stays as it was.
    vec3 t = vec3(min(start_of(plane, walk, float(step_index) + 0.5), 0.999 * fs_air.reach));
    return clamp((fs_fog_weights(t) * exp(-fs_lighting.extinction * t)).x, 1e-18, 1e18);
}

// The steps grow exponentially, and the density nearly so. It is found only for every few of them.
Stride sun_stride(Plane plane, inout Walk walk, int first_step) {
    if (first_step == walk.next_density) {
        walk.next_density += FS_SUN_STRIDE;
        float density = sun_density(plane, walk, walk.next_density);
        walk.growth =
            exp2(log2(density / walk.density) / float(FS_SUN_STRIDE) + 1.0 / plane.table.steps.z);
        walk.density = density;
    }
    vec3 measures =
        vec3(walk.measure, walk.measure * walk.growth, walk.measure * walk.growth * walk.growth);
    walk.measure = measures.z * walk.growth;
    return Stride(measures *
                      clamp(float(first_step) - walk.first_step + vec3(1.0, 2.0, 3.0), 0.0, 1.0),
                  vec3(1.0));
}

// ---- A lamp, whose measure is fs_bare_light

// The weights that go by three directions (x, y) from the lamp. Outside a hard cone they are as
// just inside, for the pixels between there and here.
vec3 direction_weights(Plane plane, Walk walk, vec3 x, vec3 y) {
    vec3 weights = fs_phase(-y);
    if (fs_is_spot(plane.lamp)) {
        float rim = (1.0 - FS_TAP_CONE) * plane.lamp.outer;
        bool is_hard = plane.lamp.outer - plane.lamp.inner < FS_HARD_CONE * rim;
        weights *= fs_cone_fade(
            max(fs_within_cone(x, y, walk.slice, plane.lamp), is_hard ? rim : 0.0), plane.lamp);
    }
    return weights;
}

// The weights that go by distance, at `t` within each step. A step that holds the end of the air
// takes each side of it by its length.
vec3 fog_in_steps(Plane plane, Walk walk, vec3 from, vec3 to, vec3 t) {
    vec3 fog = fs_distance_weights(t, vec3(0.0), plane.lamp, walk.middle);
    float air_end = fs_stretch.air.span.end * plane.lamp.inverse_radius - walk.middle;
    if (from.x < air_end && air_end < to.z) {
        vec3 before =
            fs_distance_weights(0.5 * (from + air_end), vec3(0.0), plane.lamp, walk.middle);
        vec3 after = fs_distance_weights(0.5 * (air_end + to), vec3(0.0), plane.lamp, walk.middle);
        fog = mix(fog, mix(after, before, (air_end - from) / (to - from)),
                  lessThan((from - air_end) * (to - air_end), vec3(0.0)));
    }
    return fog;
}

// One step can span most of a ray that passes near the lamp, so its middle will not do. The
// direction is the one that halves the angle which the step subtends, and the fog is taken at the
// mean distance of its light.
Stride lamp_stride(Plane plane, Walk walk, vec3 from, vec3 to, bool has_light) {
    float miss_squared = walk.slice.miss * walk.slice.miss;
    vec4 ends = vec4(from.x, to);
    vec4 inverse = inversesqrt(miss_squared + plane.lamp.source_squared + ends * ends);
    vec3 measures = (to - from) * inverse.xyz * inverse.yzw;
    // The window takes away the integral of r^4 / (r^2 + s^2), which is near that of r^2.
    vec3 mean_r2 = miss_squared + (from * (from + to) + to * to) / 3.0;
    vec3 cut = (to - from) * mean_r2 * mean_r2 / (mean_r2 + plane.lamp.source_squared);
    Stride stride = Stride(max(measures - cut, 0.0), vec3(0.0));
    if (has_light) {
        vec4 logs = log2(inverse);
        vec3 mean_t = clamp(FS_LN_2 * (logs.xyz - logs.yzw) / max(measures, 1e-30), from, to);
        vec3 x = walk.slice.miss * (inverse.xyz + inverse.yzw);
        vec3 y = from * inverse.xyz + to * inverse.yzw;
        vec3 to_unit = inversesqrt(max(x * x + y * y, 1e-36));
        stride.weights = direction_weights(plane, walk, x * to_unit, y * to_unit) *
                         fog_in_steps(plane, walk, from, to, mean_t);
    }
    return stride;
}

// ---- Both

// In a marched frame the pixels apply all that goes by distance, and a lamp's table holds sums over
// the angle.
bool holds_sums() { return !IS_SUN && fs_marched(); }

// The two rays are the same one, in the plane and in camera space.
Walk begin_walk(Plane plane, FsTableRay in_plane, FsRay ray) {
    ray.span.end = FS_ENDLESS;
    fs_stretch.air = fs_air_on(ray);
    vec2 center = lamp_from(plane, in_plane);
    vec2 along = in_plane.direction;
    vec2 axis = plane.lamp.axis * axes_of(plane);
    float normal = dot(plane.lamp.axis, plane.normal);
    FsSlice slice =
        FsSlice(center.x, 1.0 / center.x,
                vec2(dot(axis, vec2(-along.y, along.x)), dot(axis, along)), normal * normal);
    // A mean goes on past the air's end, or past a cone, so that it has no crease where it is read.
    FsSpan span = FsSpan(fs_stretch.air.span.begin, 2.0 * fs_air.reach);
    if (!IS_SUN)
        span = FsSpan(fs_lit_chord(ray, vec3(center.x, 0.0, center.y), slice, plane.lamp).begin,
                      sqrt(fs_half_chord_squared(vec3(center.x, 0.0, 0.0))));
    Walk walk = Walk(in_plane, FsSpan(min(span.begin, span.end), span.end), 0.0, 0.0, 0.0, 0.0, 0,
                     0.0, slice, center.y);
    walk.t = start_of(plane, walk, 0.0);
    if (IS_SUN) {
        float size = fs_way_to(in_plane, fs_distance_of_sun_step(plane.table, 1.0)) -
                     fs_way_to(in_plane, plane.table.steps.x);
        walk.density = sun_density(plane, walk, 0);
        walk.measure = walk.density * clamp(size, 1e-10, 1e10);
        walk.first_step =
            fs_sun_step(plane.table, fs_distance_from_axis(in_plane, walk.span.begin));
    }
    return walk;
}

// Goes on to the end of three steps. If they add no light, their weights are not needed.
Stride take_stride(Plane plane, inout Walk walk, int first_step, bool has_light) {
    vec3 steps = float(first_step) + vec3(0.0, 1.0, 2.0);
    if (IS_SUN) return sun_stride(plane, walk, first_step);
    if (holds_sums()) {
        vec3 roots = plane.table.steps.x + (steps + 0.5) / plane.table.steps.z;
        vec3 angles = roots * roots + (fs_lean(walk.ray) - FS_STEP_OFFSET);
        return Stride(roots * (2.0 / plane.table.steps.z),
                      direction_weights(plane, walk, sin(angles), -cos(angles)));
    }
    vec3 to = vec3(start_of(plane, walk, steps.y), start_of(plane, walk, steps.z),
                   start_of(plane, walk, steps.z + 1.0));
    vec3 from = vec3(walk.t, to.xy);
    walk.t = to.z;
    return lamp_stride(plane, walk, from, to, has_light);
}
