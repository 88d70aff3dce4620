// Pixels read a table at their surface, which is just where light starts or stops: behind a lit
// floor is shadow, and behind a wall may be a lit room. Interpolating across that crease would lose
// light, or leak it. But a pixel that sees past where a ray ends is more like the next ray. So past
// its surface a ray borrows the taps of a neighbour that sees further, and past that one's surface
// it *holds* them as they were for a step or two. Then it takes its own again, for pixels that see
// through gaps between the rays.

#include "shading/depth.glsl"
#include "shadows/lit_taps.glsl"

// For each ray, the step at which it meets the visible surface.
shared float s_surfaces[FS_TABLE_THREADS];

float surface_of(FsTable table, int ray) { return s_surfaces[slot_of(table, ray)]; }

// One of the table's rays in camera space. Off the screen it takes the depth of the nearest pixel.
FsRay view_ray(Plane plane, FsTableRay in_plane) {
    vec3 origin = plane.origin + axes_of(plane) * in_plane.origin;
    vec3 direction = axes_of(plane) * in_plane.direction;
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

// The step at which a ray is just short of a surface at distance t.
float step_before(Plane plane, FsTableRay ray, float t) {
    t = min(t - FS_SURFACE_MARGIN * fs_depth_scale(t), 1e15);
    if (IS_SUN) return fs_sun_step(plane.table, fs_distance_from_axis(ray, min(t, fs_air.reach)));
    vec2 center = lamp_from(plane, ray);
    return fs_lamp_step(plane.table, ray, center.x,
                        min(t * plane.lamp.inverse_radius - center.y, 1.0));
}

struct Hold {
    int turn_count;  // a copy of s_turn_count, which compilers would load again for each step
    int lender;      // the ray that sees furthest, of this one and the two beside it
    int own_step;    // in which this ray meets its surface
    int lender_step; // and in which the lender does
    int steps;       // from its own to the end of the hold
    uint own_taps;   // that count as lit in those two steps, and in the rest up to the end
    uint lender_taps;
    uint later_taps;
};

// The last tap that a ray crosses before its surface.
int last_tap_of(FsTable table, int ray) {
    return int(max(
        min(surface_of(table, ray), fs_step_count(table)) * float(FS_TAPS_PER_STEP) - 1.0, 0.0));
}

// One set of a step's taps up to a tap, and another from there on.
uint splice(uint before, int tap, uint after) {
    uint earlier = bit_of(tap) - 1u;
    return (before & earlier) | (after & ~earlier);
}

// All the taps have been read, and all the surfaces found.
Hold find_hold(FsTable table, int ray) {
    Hold hold;
    hold.turn_count = s_turn_count;
    hold.lender = ray;
    for (int side = -1; side <= 1; side += 2) {
        int beside = clamp(ray + side, 0, int(fs_last_ray(table)));
        if (surface_of(table, beside) > surface_of(table, hold.lender)) hold.lender = beside;
    }
    int own_tap = last_tap_of(table, ray);
    int lender_tap = last_tap_of(table, hold.lender);
    hold.own_step = int(uint(own_tap) / uint(FS_TAPS_PER_STEP));
    hold.lender_step = int(uint(lender_tap) / uint(FS_TAPS_PER_STEP));
    hold.steps = max(int(surface_of(table, hold.lender) + FS_HOLD_STEPS) - hold.own_step, 0);

    uvec3 lit =
        lit_taps(table, hold.turn_count, ivec3(hold.lender_step, hold.own_step, hold.own_step),
                 ivec3(hold.lender, hold.lender, ray));
    hold.later_taps = (lit.x & bit_of(lender_tap)) != 0u ? ALL_TAPS : 0u;
    hold.lender_taps = splice(lit.x, lender_tap, hold.later_taps);
    hold.own_taps =
        splice(lit.z, own_tap, hold.own_step == hold.lender_step ? hold.lender_taps : lit.y);
    return hold;
}

// The taps of three steps that a ray counts as lit.
uvec3 held_taps(FsTable table, Hold hold, ivec3 steps, int ray) {
    uvec3 taps = lit_taps(table, hold.turn_count, steps, ivec3(ray));
    if (steps.z >= hold.own_step && steps.x < hold.own_step + hold.steps) {
        uvec3 lent = uvec3(hold.later_taps);
        if (steps.x < hold.lender_step && hold.lender_step > hold.own_step + 1)
            lent = mix(lent, lit_taps(table, hold.turn_count, steps, ivec3(hold.lender)),
                       lessThan(steps, ivec3(hold.lender_step)));
        lent = mix(lent, uvec3(hold.lender_taps), equal(steps, ivec3(hold.lender_step)));
        lent = mix(lent, uvec3(hold.own_taps), equal(steps, ivec3(hold.own_step)));
        taps = mix(taps, lent, lessThan(uvec3(steps - hold.own_step), uvec3(hold.steps)));
    }
    return taps;
}
