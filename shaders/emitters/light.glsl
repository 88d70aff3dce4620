// What a point or spot light adds to a ray, as a share of its colour. Lengths are in its ranges.
//
// Along the ray, t is measured from the point closest to the light, and r is the distance to the
// light. The integrand is (1 - r^4) / (r^2 + s^2) for a bulb of radius s, times weights for the
// cone's fade, the phase function and the haze. Without weights it has a closed form, as the bare
// inverse square has in Sun, Ramamoorthi, Narasimhan and Nayar, "A Practical Analytic Single
// Scattering Model for Real Time Rendering", 2005. With them it takes a few points of quadrature.

#include "emitters/scene.glsl"
#include "emitters/widening.glsl"
#include "geometry/angle.glsl"
#include "geometry/cone.glsl"
#include "geometry/gauss.glsl"
#include "geometry/ray.glsl"
#include "geometry/shapes.glsl"
#include "medium/haze.glsl"
#include "medium/stretch.glsl"

#ifndef FS_ALWAYS_WEIGHTS // a program that seldom meets clear air leaves out the closed form
#define FS_ALWAYS_WEIGHTS 0
#endif

const float FS_LN_2 = 0.69314718;

// The closed form. With k = r^2 + s^2, the integrand equals (1 - s^4) / k + s^2 - r^2. The first
// term integrates to the angle that the chord subtends, taken here with one arctangent for both
// ends. The rest is a polynomial in t, which integrates to its mean times the chord's length.
float fs_lamp_integral(FsSpan chord, float miss_squared, float source_squared) {
    float least_k = miss_squared + source_squared;
    float inverse_root = inversesqrt(least_k);
    float size = fs_length(chord);
    float product = chord.begin * chord.end;
    float angle = fs_angle(size, (least_k + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
                   (source_squared - mean_r2) * size,
               0.0);
}

// Quadrature works in the hyperbolic angle u, for which t = miss * sinh(u) and r = miss * cosh(u).
// However close the ray comes to the light, the core, the fade and the phase each change over about
// one unit of u. So a chord is cut into equal panels in u, and three Gauss points serve for each.
//
// No hyperbolic function is ever evaluated. Since r + t = miss * e^u and r - t = miss * e^-u, a
// step in u only multiplies those two by constants, and r and t are their half sum and difference.
struct FsPanels {
    float count;   // 1 or less means one
    float octaves; // the width of each in u, over ln 2
    vec2 halves;   // of r + t where the first begins and r - t where it ends: there each is least
    float shrink;  // of r - t from one panel to the next
};

FsPanels fs_panels(FsSpan chord, FsSlice slice, float per_unit, float extinction) {
    // One of r + t and r - t cancels, but their product is miss^2, so it comes from the other.
    vec2 t = vec2(chord.begin, chord.end);
    vec2 larger = sqrt(slice.miss * slice.miss + t * t) + abs(t);
    vec2 smaller = larger.yx * (slice.miss * slice.miss / (larger.x * larger.y));
    vec2 rising = mix(larger, smaller, lessThan(t, vec2(0.0)));
    vec2 falling = mix(smaller, larger, lessThan(t, vec2(0.0)));

    FsPanels panels;
    panels.octaves = log2((rising.y * slice.inverse_miss) * (falling.x * slice.inverse_miss));
    panels.count = per_unit * FS_LN_2 * panels.octaves;
    // Haze and fog change evenly in t, and so fastest in u at the chord's farther end.
    if (fs_hazy() || fs_foggy())
        panels.count += FS_PANELS_PER_HAZY_OCTAVE * panels.octaves *
                            sqrt(extinction * max(larger.x, larger.y)) +
                        FS_PANELS_PER_OPTICAL_DEPTH * extinction * fs_length(chord);
    panels.halves = 0.5 * vec2(rising.x, falling.y);
    panels.shrink = 1.0;
    if (panels.count > 1.0) {
        panels.count = min(ceil(panels.count), FS_MOST_PANELS);
        panels.octaves /= panels.count;
        panels.shrink = exp2(-panels.octaves);
        panels.halves.y = 0.5 * falling.x * panels.shrink;
    }
    return panels;
}

// The weights that go by distances, at three points of a ray: the range's window, the haze and the
// fog. `middle` is the distance from the camera to t = 0.
vec3 fs_distance_weights(vec3 t, vec3 r2, FsGlow light, float middle) {
    vec3 value = 1.0 - r2 * r2;
    if (fs_hazy()) value *= exp(-fs_extinction(light) * max(middle + t, 0.0));
#if FS_FOG
    if (fs_foggy()) value *= fs_fog_weights((middle + t) / light.inverse_radius);
#endif
    return value;
}

// How far three unit vectors (x, y) of a slice lie inside a spot's outer cone, in versines. The
// versine of an angle is half the squared distance between two unit vectors. Unlike 1 - cos, that
// keeps its precision in a narrow cone.
vec3 fs_within_cone(vec3 x, vec3 y, FsSlice slice, FsGlow spot) {
    x -= slice.axis.x;
    y -= slice.axis.y;
    return (spot.outer - 0.5 * slice.off_plane) - 0.5 * (x * x + y * y);
}

vec3 fs_cone_fade(vec3 within, FsGlow spot) {
    vec3 fade = clamp(within / max(spot.outer - spot.inner, 1e-15), 0.0, 1.0);
    return fade * fade;
}

// All that multiplies 1 / (r^2 + s^2) at three points; the cone only if `fading`.
vec3 fs_weights_at(vec3 t, vec3 r2, vec3 inverse_r, FsSlice slice, FsGlow light, float middle,
                   bool fading) {
    vec3 value = fs_distance_weights(t, r2, light, middle);
    if (fading)
        value *= fs_cone_fade(fs_within_cone(slice.miss * inverse_r, t * inverse_r, slice, light),
                              light);
    if (fs_glares()) value *= fs_phase(-t * inverse_r);
    return value;
}

// The integral over a chord, with those weights.
float fs_weighted_integral(FsSpan chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    if (fs_hazy())
        chord.end = min(chord.end, max(chord.begin, -middle) + FS_DARK_OPTICAL_DEPTH / extinction);
    if (fs_foggy()) {
        float radius = 1.0 / light.inverse_radius;
        extinction += radius * fs_fog_rate(FsSpan((middle + chord.begin) * radius,
                                                  (middle + chord.end) * radius));
    }

    float size = fs_length(chord);
    vec3 t = chord.begin + FS_GAUSS_NODES * size;
    vec3 r2 = slice.miss * slice.miss + t * t;
    float sum = 0.0;
    // Most chords are so short, for their distance from the light, that t will do for u.
    if (size * size < FS_SHORT_ACROSS * r2.y - FS_SHORT_ALONG * t.y * t.y &&
        extinction * size < 1.0) {
        vec3 weights = fs_weights_at(t, r2, inversesqrt(r2), slice, light, middle, fading);
        sum = size * dot(FS_GAUSS_SHARES, weights / (r2 + light.source_squared));
    } else {
        FsPanels panels =
            fs_panels(chord, slice, fading ? FS_PANELS_IN_FADE : FS_PANELS_IN_CORE, extinction);
        vec3 growth = exp2(FS_GAUSS_NODES * panels.octaves);
        do {
            vec3 r = panels.halves.x * growth + panels.halves.y * growth.zyx;
            t = panels.halves.x * growth - panels.halves.y * growth.zyx;
            panels.halves *= vec2(growth.y * growth.y, panels.shrink);
            r2 = r * r;
            vec3 softened = r2 + light.source_squared;
            vec3 inverse = 1.0 / (r * softened); // one division serves for both
            vec3 weights = fs_weights_at(t, r2, inverse * softened, slice, light, middle, fading);
            sum += dot(FS_GAUSS_SHARES, weights * (r2 * inverse)); // dt = r du
        } while (--panels.count > 0.0);
        sum *= FS_LN_2 * panels.octaves;
    }
    return max(sum, 0.0);
}

// A spot's two cones split a chord into a rise, a core and a fall. This narrows the chord to the
// outer cone, and returns the core.
FsSpan fs_split_by_cones(inout FsSpan chord, FsSlice slice, FsGlow spot) {
    chord = fs_clip_to_cone(chord, slice, spot.outer);
    FsSpan core = chord;
    if (fs_has_length(chord)) {
        core = fs_clip_to_cone(chord, slice, spot.inner);
        if (!fs_has_length(core)) core.begin = core.end = 0.5 * (chord.begin + chord.end);
    }
    return core;
}

// The integral over a chord whose core has the closed form.
float fs_plain_integral(FsSpan chord, FsRay ray, vec3 center, FsGlow light) {
    FsSpan core = chord;
    float integral = 0.0;
    if (fs_is_spot(light)) {
        FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, light.axis));
        core = fs_split_by_cones(chord, slice, light);
        FsSpan rise = FsSpan(chord.begin, core.begin);
        FsSpan fall = FsSpan(core.end, chord.end);
        if (fs_has_length(rise))
            integral += fs_weighted_integral(rise, slice, light, center.z, true);
        if (fs_has_length(fall))
            integral += fs_weighted_integral(fall, slice, light, center.z, true);
    }
    if (fs_has_length(core))
        integral += fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    return integral;
}

// The integral over a chord where all of it needs weights. One loop takes the rise, the core and
// the fall, because every copy of the quadrature slows the driver's compiler.
float fs_integral_in_parts(FsSpan chord, FsRay ray, vec3 center, FsGlow light) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, light.axis));
    FsSpan core = chord;
    if (fs_is_spot(light)) core = fs_split_by_cones(chord, slice, light);
    float integral = 0.0;
    for (float t = chord.begin; t < chord.end;) {
        bool in_core = t >= core.begin && t < core.end;
        float end = t < core.begin ? core.begin : in_core ? core.end : chord.end;
        integral += fs_weighted_integral(FsSpan(t, end), slice, light, center.z, !in_core);
        t = end;
    }
    return integral;
}

// The visible part of the ray within the light's range and its bounds.
FsSpan fs_bounded_chord(FsRay ray, FsGlow light, vec3 center) {
    FsSpan chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    if (bool(FS_WEIGHTS) && light.bounds >= 0) {
        FsAffine bounds = fs_load_bounds(light.bounds);
        vec3 closest = fs_rotate_to_world(fs_turn_from_ray(ray, vec3(-center.xy, 0.0)));
        float range = 1.0 / light.inverse_radius;
        FsLine line = FsLine(range * fs_linear_part(bounds, closest) + fs_translation(bounds),
                             range * fs_linear_part(bounds, fs_rotate_to_world(fs_direction(ray))));
        chord = fs_overlap(chord, fs_inside_cube(line));
    }
    return chord;
}

// The three arguments are as `fs_widen` leaves them.
float fs_light(FsRay ray, vec3 center, FsGlow light) {
    FsSpan chord = fs_bounded_chord(ray, light, center);
#if FS_ALWAYS_WEIGHTS
    return fs_integral_in_parts(chord, ray, center, light);
#elif FS_WEIGHTS
    bool weighted = fs_foggy() || fs_glares() || fs_hazy() ||
                    light.source_squared > FS_WIDE_SOURCE * FS_WIDE_SOURCE;
    return weighted ? fs_integral_in_parts(chord, ray, center, light)
                    : fs_plain_integral(chord, ray, center, light);
#else
    return fs_plain_integral(chord, ray, center, light);
#endif
}
