// The maths of a point or spot light: the integral of its light along a ray, and whether its cone
// reaches a bundle of rays. Lengths are in units of its range.

// The plane through a light and a ray. With the light at the origin, the ray is the line (miss, t).
struct FsSlice {
    float miss;
    vec2 axis;      // the part of the cone's axis that lies in the plane
    float off_plane; // the square of the rest
};

FsSlice fs_slice(vec3 center, vec3 axis) {
    FsSlice slice;
    slice.miss = length(center.xy);
    vec2 to_ray = slice.miss > 1e-15 ? -center.xy / slice.miss : vec2(1.0, 0.0);
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}

// Keeps the part of a chord where slope * t + offset >= 0.
vec2 fs_clip_chord(vec2 chord, float slope, float offset) {
    float crossing = -offset / (slope < 0.0 ? min(slope, -1e-15) : max(slope, 1e-15));
    return slope < 0.0 ? vec2(chord.x, min(chord.y, crossing)) : vec2(max(chord.x, crossing), chord.y);
}

// Keeps the part of a chord inside a cone. The plane cuts the cone in a wedge of at most 180°, so
// two half-planes do it: there is no quadratic, and no mirror cone to reject.
vec2 fs_clip_to_cone(vec2 chord, FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    if (sine_squared <= 0.0) chord.y = chord.x;
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(max(sine_squared, 0.0));
    vec2 low_edge = along - aside;
    vec2 high_edge = along + aside;
    chord = fs_clip_chord(chord, low_edge.x, -low_edge.y * slice.miss);
    return fs_clip_chord(chord, -high_edge.x, high_edge.y * slice.miss);
}

// The integral of (1 - r⁴) / (r² + s²). With k = r² + s², that is (1 - s⁴) / k + s² - r².
float fs_lamp_integral(vec2 chord, float miss_squared, float source_squared) {
    float k0 = miss_squared + source_squared;
    float inverse_root = inversesqrt(k0);
    float size = chord.y - chord.x;
    float product = chord.x * chord.y;
    float angle = atan(size, (k0 + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
               (source_squared - mean_r2) * size, 0.0);
}

bool fs_glares() { return bool(FS_EXTRAS) && fs_scalars.anisotropy != 0.0; }

// The same integral, weighted by the cone's fade (if `fading`), the phase function and the haze.
// In the hyperbolic angle u, where t = miss * sinh(u), all of those change over about one unit
// however close the ray comes to the light, so four Gauss points serve for every two units of u.
float fs_weighted_integral(vec2 chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    const vec4 nodes = vec4(0.06943184, 0.33000948, 0.66999052, 0.93056816);
    const vec4 weights = vec4(0.17392742, 0.32607258, 0.32607258, 0.17392742);

    const float ln_2 = 0.69314718;
    float miss = max(slice.miss, 1e-9);
    vec2 sinh_u = chord / miss;
    vec2 u = sign(chord) * log2(abs(sinh_u) + sqrt(sinh_u * sinh_u + 1.0)); // in units of ln 2
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    float panels = clamp(ceil((fading ? 0.8 : 0.5) * ln_2 * (u.y - u.x) + 0.5 * extinction * (chord.y - chord.x)), 1.0, 24.0);
    float width = (u.y - u.x) / panels;
    float fade_rate = 1.0 / max(light.outer - light.inner, 1e-15);

    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        float begin = u.x + panel * width;
        vec4 rising = 0.5 * exp2(begin + nodes * width);
        vec4 falling = rising.wzyx * exp2(-2.0 * begin - width); // the nodes are symmetric
        vec4 cosh_u = rising + falling;
        vec4 r2 = (miss * cosh_u) * (miss * cosh_u);
        vec4 softened = r2 + light.source_squared;
        vec4 inverse = 1.0 / (cosh_u * softened); // one division serves for both
        vec4 value = r2 * inverse * (1.0 - r2 * r2);
        // The direction from the light, in the plane.
        vec4 x = inverse * softened;
        vec4 y = (rising - falling) * x;
        if (fading) { // 1 - cos is half the squared distance between two unit vectors
            vec4 off_axis = (x - slice.axis.x) * (x - slice.axis.x) + ((y - slice.axis.y) * (y - slice.axis.y) + slice.off_plane);
            vec4 fade = clamp(light.outer * fade_rate - 0.5 * fade_rate * off_axis, 0.0, 1.0);
            value *= fade * fade;
        }
        float g = fs_scalars.anisotropy;
        if (fs_glares()) { // Henyey-Greenstein; the cosine of the scattering angle is -y
            vec4 root = inversesqrt(1.0 + g * g + 2.0 * g * y);
            value *= (1.0 - g * g) * root * root * root;
        }
        if (fs_hazy()) value *= exp(-extinction * max(middle + miss * (rising - falling), 0.0));
        sum += dot(value, weights);
    }
    return max(sum * ln_2 * width / miss, 0.0);
}

// The share of its colour that a light adds to a ray.
float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    vec2 chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    // The closed form cancels when the source is about as wide as the range.
    bool closed_form = !fs_glares() && !fs_hazy() && light.source_squared < 0.25;

    float sum = 0.0;
    vec2 core = chord; // the part at full strength
    if (fs_is_spot(light) || !closed_form) {
        FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, light.axis));
        if (fs_is_spot(light)) {
            chord = fs_clip_to_cone(chord, slice, light.outer);
            core = fs_clip_to_cone(chord, slice, light.inner);
            if (core.y <= core.x) core = chord.yy;
        }
        // The fade into the core, the fade out of it, and the core itself.
        uint pieces = uint(core.x > chord.x) | uint(chord.y > core.y) << 1 | uint(!closed_form && core.y > core.x) << 2;
        for (; pieces != 0u; pieces &= pieces - 1u) {
            vec2 part = (pieces & 1u) != 0u ? vec2(chord.x, core.x) : (pieces & 2u) != 0u ? vec2(core.y, chord.y) : core;
            sum += fs_weighted_integral(part, slice, light, center.z, pieces != 4u);
        }
    }
    if (closed_form && core.y > core.x) sum += fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    return sum;
}

// Whether any ray of a bundle may pass through a spot's cone: whether the middle ray passes through
// the cone grown by the bundle's width. The first round shortens the ray, and so narrows the second.
bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    vec2 span = vec2(max(bundle.start.x * light.inverse_radius, passage.entry.x),
                     min(bundle.end.y * light.inverse_radius, passage.exit.y));
    for (int round = 0; round < 2 && span.y > span.x; ++round) {
        float width = length(bundle.spread) * (fs_orthographic() ? light.inverse_radius : span.y);
        span = fs_clip_chord(span, axis.z, width - dot(axis, passage.center));
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(span - apex.z, fs_slice(apex, axis), light.outer) + apex.z;
    }
    return span.y > span.x;
}
