// Walks along one of a table's view rays, and says what each step would add if it were lit.

#include "emitters/sun.glsl"
#include "shadows/plane.glsl"

// A step's part of the measure that pixels know in closed form, and the weight that multiplies it.
struct Step {
    float measure;
    float weight;
};

struct Walk {
    FsTableRay ray;
    FsSpan span; // that has any measure: in distances for the sun, and as a chord for a lamp
    float t;     // within that, where the next step begins
    // For the sun: the measure per unit of length in the middle of the next step, and its growth.
    float density;
    float growth;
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

// The density is nearly exponential, so it is found only for every few steps.
Step sun_step(Plane plane, inout Walk walk, int step_index, float to) {
    if ((step_index & (FS_SUN_STRIDE - 1)) == 0)
        walk.growth = pow(sun_density(plane, walk, step_index + FS_SUN_STRIDE) / walk.density,
                          1.0 / float(FS_SUN_STRIDE));
    Step taken = Step((to - walk.t) * walk.density, 1.0);
    walk.density *= walk.growth;
    return taken;
}

// ---- A lamp, whose measure is fs_bare_light

// The weights that go by a direction from the lamp. Outside a hard cone they are as just inside,
// for the pixels between there and here.
float direction_weight(Plane plane, Walk walk, vec2 direction) {
    float weight = fs_phase(vec3(-direction.y)).x;
    if (fs_is_spot(plane.lamp)) {
        vec3 within = fs_within_cone(direction.xxx, direction.yyy, walk.slice, plane.lamp);
        float rim = (1.0 - FS_TAP_CONE) * plane.lamp.outer;
        bool is_hard = plane.lamp.outer - plane.lamp.inner < FS_HARD_CONE * rim;
        weight *= fs_cone_fade(is_hard ? max(within, rim) : within, plane.lamp).x;
    }
    return weight;
}

// One step can span most of a ray that passes near the lamp, so its middle will not do. The
// direction is the one that halves the angle which the step subtends, and the fog is taken at the
// mean distance of its light.
Step lamp_step(Plane plane, Walk walk, float to) {
    float miss_squared = walk.slice.miss * walk.slice.miss;
    vec2 ends = vec2(walk.t, to);
    vec2 inverse = inversesqrt(miss_squared + plane.lamp.source_squared + ends * ends);
    float t = dot(ends, inverse) / (inverse.x + inverse.y);
    float r2 = miss_squared + t * t;
    float measure = (to - walk.t) * inverse.x * inverse.y;
    float mean_t = clamp(log(inverse.x / inverse.y) / max(measure, 1e-30), walk.t, to);
    float fog = fs_distance_weights(vec3(mean_t), vec3(0.0), plane.lamp, walk.middle).x;
    float air_end = fs_stretch.air.span.end * plane.lamp.inverse_radius - walk.middle;
    if (walk.t < air_end && air_end < to) {
        vec3 sides =
            fs_distance_weights(0.5 * (air_end + ends.xyy), vec3(0.0), plane.lamp, walk.middle);
        fog = mix(sides.y, sides.x, (air_end - walk.t) / (to - walk.t));
    }
    // The window takes away the integral of r^4 / (r^2 + s^2), which is near that of r^2.
    float mean_r2 = miss_squared + (dot(ends, ends) + walk.t * to) / 3.0;
    float cut = (to - walk.t) * mean_r2 * mean_r2 / (mean_r2 + plane.lamp.source_squared);
    return Step(max(measure - cut, 0.0),
                fog * direction_weight(plane, walk, vec2(walk.slice.miss, t) * inversesqrt(r2)));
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
    Walk walk =
        Walk(in_plane, FsSpan(min(span.begin, span.end), span.end), 0.0, 0.0, 0.0, slice, center.y);
    walk.t = start_of(plane, walk, 0.0);
    if (IS_SUN) walk.density = sun_density(plane, walk, 0);
    return walk;
}

// Goes on to the end of a step.
Step take_step(Plane plane, inout Walk walk, int step_index) {
    if (holds_sums()) {
        float angle =
            fs_angle_of_lamp_step(plane.table, float(step_index) + 0.5) + fs_lean(walk.ray);
        return Step(fs_angles_between_steps(plane.table, vec3(step_index + ivec3(0, 1, 2))).x,
                    direction_weight(plane, walk, vec2(sin(angle), -cos(angle))));
    }
    float to = start_of(plane, walk, float(step_index + 1));
    Step taken = IS_SUN ? sun_step(plane, walk, step_index, to) : lamp_step(plane, walk, to);
    walk.t = to;
    return taken;
}
