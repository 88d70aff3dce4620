// What the sun adds to a ray.

#include "shadows/lookup.glsl"

// What a ray would gather up to t with no shadows, in the measure that the sun's table holds a
// share of. A marched ray applies its own weights, so there the measure is plain length.
float fs_sun_measure(FsAirOnRay air, float t) {
    return fs_marched() ? fs_way_in_air(air, vec3(t)).x : fs_air_scatter_sum(air, t);
}

// The sun on one ray.
struct FsSunlight {
    FsTable table;
    FsLookup lookup;
    float gathered; // the lit measure before the current stretch
};

bool fs_sun_has_table() { return fs_sun.place.y > 0.0; }

FsSunlight fs_begin_sunlight(FsRay ray) {
    FsTable table = FsTable(fs_sun.u, fs_sun.v, fs_sun.axis, fs_sun.spacing, fs_sun.place,
                            fs_sun.rays, fs_sun.steps, vec4(0.0));
    return FsSunlight(table, fs_look_up(table, ray, true), 0.0);
}

// The lit part of the measure up to t. Past the table's end there are no more shadow maps.
float fs_lit_measure(FsSunlight sunlight, float t) {
    float lit = fs_sun_measure(fs_stretch.air, t);
    if (fs_sun_has_table()) {
        FsTable table = sunlight.table;
        float distance = fs_distance_from_axis(sunlight.lookup.ray, t);
        float share = fs_read(table, sunlight.lookup, fs_sun_step(table, distance));
        if (distance > table.steps.w)
            lit -= fs_sun_measure(fs_stretch.air, fs_way_to(sunlight.lookup.ray, table.steps.w)) *
                   (1.0 - share);
        else
            lit *= share;
    }
    return lit;
}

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
        vec3 ends = begin + FS_GAUSS_ENDS * size;
        vec3 lit = vec3(fs_lit_measure(sunlight, ends.x), fs_lit_measure(sunlight, ends.y),
                        fs_lit_measure(sunlight, ends.z));
        vec3 weights = fs_fog_weights(t);
        if (fs_hazy()) weights *= exp(-fs_lighting.extinction * max(t, 0.0));
        sum += dot(lit - vec3(sunlight.gathered, lit.xy), weights);
        sunlight.gathered = lit.z;
    }
    return sum;
}

// What the sun adds to the whole ray, given the sum of that over the stretches.
vec3 fs_end_sunlight(FsSunlight sunlight, FsRay ray, float sum) {
    float distance = fs_distance_from_axis(sunlight.lookup.ray, fs_stretch.air.span.end);
    if (fs_sun_has_table() && distance <= sunlight.table.steps.w)
        sum *= fs_share_after_dawn(sunlight.table, sunlight.lookup,
                                   fs_sun_step(sunlight.table, distance));
    return fs_sun.color.rgb *
           (max(sum, 0.0) * fs_phase(vec3(-dot(fs_sun.direction.xyz, fs_direction(ray)))).x);
}
