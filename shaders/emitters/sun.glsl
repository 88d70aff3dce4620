// What the sun adds to a ray.

#include "shadows/lookup.glsl"

// What a ray would gather up to t with no shadows, in the measure that the sun's table holds a
// share of. A marched ray applies its own weights, so there the measure is plain length.
float fs_sun_measure(FsAirOnRay air, float t) {
    return fs_marched() ? fs_way_in_air(air, vec3(t)).x : fs_air_scatter_sum(air, t);
}

bool fs_sunny() { return bool(FS_SUN) && fs_sun.shines != 0; }
bool fs_sun_has_table() { return fs_sun.place.y > 0.0; }

float fs_sun_phase(FsRay ray) {
    return fs_phase(vec3(-fs_direction_from_ray(ray, fs_sun.direction.xyz).z)).x;
}

FsLookup fs_look_up_sun(FsRay ray) { return fs_look_up(fs_sun_table(), ray, true); }

float fs_sun_step_at(FsLookup lookup, float t) {
    return fs_sun_step(fs_sun_table(), fs_distance_from_axis(lookup.ray, t));
}

bool fs_is_past_table(FsLookup lookup, float t) {
    return fs_distance_from_axis(lookup.ray, t) > fs_sun.steps.w;
}

// The measure up to t in two parts: that of which the table holds a share, and that past the
// table's end, where there are no more shadow maps.
vec2 fs_split_sun_measure(FsAirOnRay air, FsLookup lookup, float t) {
    float whole = fs_sun_measure(air, t);
    float tabled = whole;
    if (fs_is_past_table(lookup, t))
        tabled = fs_sun_measure(air, fs_way_to(lookup.ray, fs_sun.steps.w));
    return vec2(tabled, whole - tabled);
}

float fs_tabled_share(FsLookup lookup, float t) {
    return fs_read(fs_sun_table(), lookup, fs_sun_step_at(lookup, t));
}

// The lit part of the measure up to three distances. The reads go out together.
vec3 fs_lit_measures(FsLookup lookup, vec3 t) {
    vec3 shares = vec3(1.0);
    if (fs_sun_has_table())
        shares = vec3(fs_tabled_share(lookup, t.x), fs_tabled_share(lookup, t.y),
                      fs_tabled_share(lookup, t.z));
    mat2x3 parts = transpose(mat3x2(fs_split_sun_measure(fs_stretch.air, lookup, t.x),
                                    fs_split_sun_measure(fs_stretch.air, lookup, t.y),
                                    fs_split_sun_measure(fs_stretch.air, lookup, t.z)));
    return parts[0] * shares + parts[1];
}

// The sun on one ray.
struct FsSunlight {
    FsLookup lookup;
    float gathered; // the lit measure before the current stretch
};

// What the sun adds over a marched stretch, but for its colour and phase. Each piece takes the
// weight of one Gauss point, and is as long as that point's share.
float fs_sunlight_in_stretch(inout FsSunlight sunlight) {
    FsSpan span = fs_stretch.span;
    float panels = fs_sun_has_table() && fs_stretch.in_mist ? FS_SUN_PANELS : 1.0;
    float size = fs_length(span) / panels;
    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        float begin = span.begin + panel * size;
        vec3 t = begin + FS_GAUSS_NODES * size;
        vec3 lit = fs_lit_measures(sunlight.lookup, begin + FS_GAUSS_ENDS * size);
        vec3 weights = fs_fog_weights(t);
        if (fs_hazy()) weights *= exp(-fs_lighting.extinction * max(t, 0.0));
        sum += dot(lit - vec3(sunlight.gathered, lit.xy), weights);
        sunlight.gathered = lit.z;
    }
    return sum;
}

// What the sun adds to the whole ray, given the sum of that over the stretches.
vec3 fs_end_sunlight(FsLookup lookup, FsRay ray, float sum) {
    float end = fs_stretch.air.span.end;
    if (fs_sun_has_table() && !fs_is_past_table(lookup, end))
        sum *= fs_share_after_dawn(fs_dawn(fs_sun_table(), lookup), fs_sun_step_at(lookup, end));
    return fs_sun.color.rgb * (max(sum, 0.0) * fs_sun_phase(ray));
}
