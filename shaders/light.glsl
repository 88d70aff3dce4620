// The maths of a point or spot light: the integral of its light along a ray, and whether its cone
// reaches a bundle of rays. Lengths are in units of its range.

const float FS_LN_2 = 0.69314718;

// The plane through a light and a ray. With the light at the origin, the ray is the line (miss, t).
struct FsSlice {
    float miss;
    float inverse_miss;
    vec2 axis;       // the part of the cone's axis that lies in the plane
    float off_plane; // the square of the rest
};

FsSlice fs_slice(vec3 center, vec3 axis) {
    FsSlice slice;
    vec2 to_ray = -vec2(abs(center.x) < FS_TINY ? FS_TINY : center.x, center.y); // never zero
    slice.inverse_miss = inversesqrt(dot(to_ray, to_ray));
    slice.miss = dot(to_ray, to_ray) * slice.inverse_miss;
    to_ray *= slice.inverse_miss;
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}

// Keeps the part of a chord inside a cone. The plane cuts the cone in a wedge of under 180°, whose
// edges cross the ray unless they point away from it: no quadratic, and no mirror cone to reject.
vec2 fs_clip_to_cone(vec2 chord, FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(max(sine_squared, 0.0));
    vec2 low = along - aside;
    vec2 high = along + aside;
    if (low.x > 1e-20) chord.x = max(chord.x, slice.miss * low.y / low.x);
    if (high.x > 1e-20) chord.y = min(chord.y, slice.miss * high.y / high.x);
    if (min(sine_squared, max(low.x, high.x)) <= 1e-20) chord.y = -FS_ENDLESS;
    return chord;
}

// atan(y, x) for y >= 0, within 0.003% of itself, in half the instructions of the built-in one.
float fs_angle(float y, float x) {
    float ratio = min(y, abs(x)) / max(y, abs(x));
    float r2 = ratio * ratio;
    float angle =
        ratio * (0.99997007 +
                 r2 * (-0.33170128 + r2 * (0.18521728 + r2 * (-0.09192872 + r2 * 0.02386436))));
    if (y > abs(x)) angle = 1.57079633 - angle;
    return x < 0.0 ? 3.14159265 - angle : angle;
}

// The integral of (1 - r⁴) / (r² + s²). With k = r² + s², that is (1 - s⁴) / k + s² - r².
float fs_lamp_integral(vec2 chord, float miss_squared, float source_squared) {
    float least_k = miss_squared + source_squared;
    float inverse_root = inversesqrt(least_k);
    float size = chord.y - chord.x;
    float product = chord.x * chord.y;
    float angle = fs_angle(size, (least_k + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
                   (source_squared - mean_r2) * size,
               0.0);
}

bool fs_glares() { return bool(FS_EXTRAS) && fs_scalars.anisotropy != 0.0; }

// A chord in terms of the hyperbolic angle u, where t = miss * sinh(u) and r = miss * cosh(u), cut
// into equal panels. Roots, logarithms and divisions are what this costs, so it takes few.
struct FsPanels {
    float count;   // 1 or less means one
    float octaves; // the width of each, over ln 2
    vec2 halves;   // of r + t where the first begins and r - t where it ends: there each is least
    float shrink;  // of r - t from one panel to the next
};

FsPanels fs_panels(vec2 chord, FsSlice slice, float per_unit, float extinction) {
    // r + t = miss * e^u and r - t = miss * e^-u. Whichever would cancel comes from the other.
    vec2 larger = sqrt(slice.miss * slice.miss + chord * chord) + abs(chord);
    vec2 smaller = larger.yx * (slice.miss * slice.miss / (larger.x * larger.y));
    vec2 rising = mix(larger, smaller, lessThan(chord, vec2(0.0)));
    vec2 falling = mix(smaller, larger, lessThan(chord, vec2(0.0)));

    FsPanels panels;
    panels.octaves = log2((rising.y * slice.inverse_miss) * (falling.x * slice.inverse_miss));
    panels.count = per_unit * FS_LN_2 * panels.octaves;
    if (fs_hazy()) // it falls by e in each 1 / extinction of t, which is most per u at the ends
        panels.count += 0.4 * panels.octaves * sqrt(extinction * max(larger.x, larger.y)) +
                        0.8 * extinction * (chord.y - chord.x);
    panels.halves = 0.5 * vec2(rising.x, falling.y);
    panels.shrink = 1.0;
    if (panels.count > 1.0) {
        panels.count = min(ceil(panels.count), 64.0);
        panels.octaves /= panels.count;
        panels.shrink = exp2(-panels.octaves);
        panels.halves.y = 0.5 * falling.x * panels.shrink;
    }
    return panels;
}

// What multiplies 1 / (r² + s²) at three points of a ray: the range's window, the cone's fade (if
// `fading`), the phase function and the haze.
vec3 fs_weights_at(vec3 t, vec3 r2, vec3 inverse_r, FsSlice slice, FsGlow light, float middle,
                   bool fading) {
    vec3 value = 1.0 - r2 * r2;
    if (fading) { // 1 - cos is half the squared distance between two unit vectors
        vec3 x = slice.miss * inverse_r - slice.axis.x;
        vec3 y = t * inverse_r - slice.axis.y;
        float on_axis = light.fade_rate * (light.outer - 0.5 * slice.off_plane);
        vec3 fade = clamp(on_axis - (0.5 * light.fade_rate) * (x * x + y * y), 0.0, 1.0);
        value *= fade * fade;
    }
    if (fs_glares()) { // Henyey-Greenstein; the cosine of the scattering angle is -t / r
        float g = fs_scalars.anisotropy;
        vec3 root = inversesqrt(1.0 + g * g + 2.0 * g * t * inverse_r);
        value *= (1.0 - g * g) * root * root * root;
    }
    if (fs_hazy()) value *= exp(-fs_extinction(light) * max(middle + t, 0.0));
    return value;
}

// The lamp's integral with those weights. Each changes over about one unit of u, however close the
// ray comes to the light, so three Gauss points serve for a panel. The widths of the panels are
// fitted for a worst case of about 0.9%.
float fs_weighted_integral(vec2 chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    const vec3 nodes = vec3(0.11270167, 0.5, 0.88729833);
    const vec3 shares = vec3(5.0, 8.0, 5.0) / 18.0;
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    if (fs_hazy()) // after that it is dark
        chord.y = min(chord.y, max(chord.x, -middle) + 20.0 / extinction);

    float size = chord.y - chord.x;
    vec3 t = chord.x + nodes * size;
    vec3 r2 = slice.miss * slice.miss + t * t;
    float sum = 0.0;
    // So short that t will do for u. That takes more along the beam, where a fade goes as 1 / t².
    if (size * size < 0.18 * r2.y - 0.07 * t.y * t.y && extinction * size < 1.0) {
        vec3 weights = fs_weights_at(t, r2, inversesqrt(r2), slice, light, middle, fading);
        sum = size * dot(shares, weights / (r2 + light.source_squared));
    } else {
        FsPanels panels = fs_panels(chord, slice, fading ? 1.3 : 0.8, extinction);
        vec3 growth = exp2(nodes * panels.octaves);
        do {
            vec3 r = panels.halves.x * growth + panels.halves.y * growth.zyx;
            t = panels.halves.x * growth - panels.halves.y * growth.zyx;
            panels.halves *= vec2(growth.y * growth.y, panels.shrink);
            r2 = r * r;
            vec3 softened = r2 + light.source_squared;
            vec3 inverse = 1.0 / (r * softened); // one division serves for both
            vec3 weights = fs_weights_at(t, r2, inverse * softened, slice, light, middle, fading);
            sum += dot(shares, weights * (r2 * inverse)); // dt = r du
        } while (--panels.count > 0.0);
        sum *= FS_LN_2 * panels.octaves;
    }
    return max(sum, 0.0);
}

// The visible part of the ray within the light's range.
vec2 fs_lit_chord(FsRay ray, FsGlow light, vec3 center) {
    return fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
}

// The integral over the parts of a chord where a spot fades. Narrows the chord to the rest.
float fs_fade_integral(inout vec2 chord, FsRay ray, vec3 center, FsGlow spot) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, spot.axis));
    chord = fs_clip_to_cone(chord, slice, spot.outer);
    float integral = 0.0;
    if (chord.y > chord.x) {
        vec2 core = fs_clip_to_cone(chord, slice, spot.inner);
        if (core.y <= core.x) core = vec2(0.5 * (chord.x + chord.y)); // a rise and a fall
        if (core.x > chord.x)
            integral += fs_weighted_integral(vec2(chord.x, core.x), slice, spot, center.z, true);
        if (chord.y > core.y)
            integral += fs_weighted_integral(vec2(core.y, chord.y), slice, spot, center.z, true);
        chord = core;
    }
    return integral;
}

// The integral over a part of the ray that no cone dims.
float fs_core_integral(vec2 core, vec3 center, FsGlow light) {
    // The closed form cancels when the source is about as wide as the range.
    bool weighted = fs_glares() || fs_hazy() ||
                    (bool(FS_EXTRAS) && light.source_squared > FS_WIDE_SOURCE * FS_WIDE_SOURCE);
    float integral = 0.0;
    if (core.y > core.x) {
        if (weighted)
            integral =
                fs_weighted_integral(core, fs_slice(center, vec3(0.0)), light, center.z, false);
        else
            integral = fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    }
    return integral;
}

// The share of its colour that a light adds to a ray.
float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    vec2 chord = fs_lit_chord(ray, light, center);
    float fades = fs_is_spot(light) ? fs_fade_integral(chord, ray, center, light) : 0.0;
    return fades + fs_core_integral(chord, center, light);
}

// Whether any ray of a bundle may pass through a spot's cone: whether the middle ray passes through
// the cone grown by the bundle's width. The first pass shortens the ray, and so narrows the second.
bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    vec2 span = vec2(max(bundle.start.x * light.inverse_radius, passage.entry.x),
                     min(bundle.end.y * light.inverse_radius, passage.exit.y));
    for (int pass = 0; pass < 2 && span.y > span.x; ++pass) {
        float width = length(bundle.spread) * (fs_orthographic() ? light.inverse_radius : span.y);
        // Growing moves the apex back, far back for a narrow cone; cut that part off again.
        float behind = dot(axis, passage.center) - width;
        if (axis.z > 1e-3) span.x = max(span.x, behind / axis.z);
        if (axis.z < -1e-3) span.y = min(span.y, behind / axis.z);
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(span - apex.z, fs_slice(apex, axis), light.outer) + apex.z;
    }
    return span.y > span.x;
}
