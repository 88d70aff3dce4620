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
    if (sine_squared <= 0.0) return vec2(chord.x);
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(sine_squared);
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

// The same integral, weighted by the cone's fade (if `fading`), the phase function and the haze.
// In the hyperbolic angle u, where t = miss * sinh(u), all of those change over about one unit
// however close the ray comes to the light, so four Gauss points serve for every two units of u.
float fs_weighted_integral(vec2 chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    const vec4 nodes = vec4(0.06943184, 0.33000948, 0.66999052, 0.93056816);
    const vec4 weights = vec4(0.17392742, 0.32607258, 0.32607258, 0.17392742);

    float scale = max(slice.miss, 0.01 * sqrt(light.source_squared));
    vec2 sinh_u = abs(chord) / scale;
    vec2 u = sign(chord) * log(sinh_u + sqrt(sinh_u * sinh_u + 1.0));
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    float panels = clamp(ceil(0.5 * (u.y - u.x + extinction * (chord.y - chord.x))), 1.0, 16.0);
    float width = (u.y - u.x) / panels;

    vec4 sum = vec4(0.0);
    for (float panel = 0.0; panel < panels; ++panel) {
        vec4 rising = exp(u.x + (panel + nodes) * width);
        vec4 falling = 1.0 / rising;
        vec4 t = 0.5 * scale * (rising - falling);
        vec4 r2 = max(slice.miss * slice.miss + t * t, 1e-30);
        vec4 inverse_r = inversesqrt(r2);
        vec4 value = (rising + falling) * (1.0 - r2 * r2) / (r2 + light.source_squared);
        if (fading) {
            // 1 - cos is half the squared distance between two unit vectors.
            vec4 x = slice.miss * inverse_r - slice.axis.x;
            vec4 y = t * inverse_r - slice.axis.y;
            vec4 versine = 0.5 * (x * x + y * y + slice.off_plane);
            vec4 fade = clamp((light.outer - versine) / max(light.outer - light.inner, 1e-15), 0.0, 1.0);
            value *= fade * fade;
        }
        float g = fs_scalars.anisotropy;
        if (g != 0.0) { // Henyey-Greenstein; the cosine of the scattering angle is -t / r
            vec4 root = inversesqrt(1.0 + g * g + 2.0 * g * t * inverse_r);
            value *= (1.0 - g * g) * root * root * root;
        }
        if (fs_hazy()) value *= exp(-extinction * max(middle + t, 0.0));
        sum += value;
    }
    return max(0.5 * scale * width * dot(sum, weights), 0.0);
}

// The share of its colour that a light adds to a ray.
float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    vec2 chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    if (chord.y <= chord.x) return 0.0;

    // The closed form cancels when the source is about as wide as the range.
    bool plain = fs_scalars.anisotropy == 0.0 && !fs_hazy() && light.source_squared < 0.25;
    bool spot = light.outer < FS_POINT_LIGHT;
    vec2 core = chord; // the part at full strength
    FsSlice slice = FsSlice(length(center.xy), vec2(0.0), 0.0);
    if (spot) {
        slice = fs_slice(center, fs_rotate_to_ray(ray, light.axis));
        chord = fs_clip_to_cone(chord, slice, light.outer);
        if (chord.y <= chord.x) return 0.0;
        core = fs_clip_to_cone(chord, slice, light.inner);
        if (core.y <= core.x) core = chord.yy;
    }

    float sum = 0.0;
    if (plain && core.y > core.x)
        sum = fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    // What is left: the fade into the core, the fade out of it, and the core itself.
    for (int piece = spot ? 0 : 2; piece < (plain ? 2 : 3); ++piece) {
        vec2 part = piece == 0 ? vec2(chord.x, core.x) : piece == 1 ? vec2(core.y, chord.y) : core;
        if (part.y > part.x) sum += fs_weighted_integral(part, slice, light, center.z, piece < 2);
    }
    return sum;
}

// Whether any ray of a bundle may pass through a spot's cone: whether the middle ray passes through
// the cone grown by the bundle's width. The first round shortens the ray, and so narrows the second.
bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    vec3 axis = fs_rotate_to_ray(bundle.middle, light.axis);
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
