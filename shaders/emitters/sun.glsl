// What the sun adds to a ray.

#include "shadows/lookup.glsl"

// What a ray would gather up to t with no shadows, in the measure that the sun's table holds a
// share of. A marched ray applies its own weights, so there the measure is plain length.
float fs_sun_measure(FsAirOnRay air, float t) {
    return fs_marched() ? fs_way_in_air(air, vec3(t)).x : fs_air_scatter_sum(air, t);
}

// The sun on one ray.
struct FsSunlight {
    FsLookup lookup;
    float gathered; // the lit measure before the current stretch
};

bool fs_sun_has_table() { return fs_sun.table >= 0; }

FsSunlight fs_begin_sunlight(FsRay ray) {
    FsSunlight sunlight;
    sunlight.gathered = 0.0;
    if (fs_sun_has_table()) sunlight.lookup = fs_look_up(fs_load_table(fs_sun.table), ray, true);
    return sunlight;
}

// The lit part of the measure up to t. Past the table's end there are no more shadow maps.
float fs_lit_measure(FsSunlight sunlight, float t) {
    float lit = fs_sun_measure(fs_stretch.air, t);
    if (fs_sun_has_table()) {
        FsTable table = fs_load_table(fs_sun.table);
        float covered = t > table.steps.w ? fs_sun_measure(fs_stretch.air, table.steps.w) : lit;
        lit += covered *
               (fs_read(table, sunlight.lookup.texel, fs_to_log_scale(table.steps, t)) - 1.0);
    }
    return lit;
}

// The share of its colour that the sun adds over fs_stretch, but for the phase.
float fs_sunlight(inout FsSunlight sunlight) {
    FsSpan span = fs_stretch.span;
    float sum = 0.0;
    if (!fs_marched()) {
        sum = fs_lit_measure(sunlight, span.end);
    } else {
        // Each piece takes the weight of one Gauss point, and is as long as that point's share.
        float size = fs_length(span) / FS_SUN_PANELS;
        for (float panel = 0.0; panel < FS_SUN_PANELS; ++panel) {
            float begin = span.begin + panel * size;
            vec3 t = begin + FS_GAUSS_NODES * size;
            vec3 lit = vec3(fs_lit_measure(sunlight, begin + FS_GAUSS_SHARES.x * size),
                            fs_lit_measure(sunlight, begin + (1.0 - FS_GAUSS_SHARES.z) * size),
                            fs_lit_measure(sunlight, begin + size));
            sum += dot(lit - vec3(sunlight.gathered, lit.xy),
                       fs_fog_weights(t) * exp(-fs_lighting.extinction * max(t, 0.0)));
            sunlight.gathered = lit.z;
        }
    }
    if (fs_sun_has_table()) {
        FsTable table = fs_load_table(fs_sun.table);
        if (span.end <= table.steps.w && fs_is_gated(table, sunlight.lookup, span.end, true))
            sum = 0.0;
    }
    return max(sum, 0.0);
}

vec3 fs_sun_color(FsRay ray) {
    return fs_sun.color.rgb * fs_phase(vec3(-dot(fs_sun.direction.xyz, fs_direction(ray)))).x;
}
