// The air along one ray. Its density is the exponential of a linear function, so its optical depth
// has a closed form. Only the exponent is kept, which neither overflows deep in a valley nor
// underflows far above it.

#include "geometry/ray.glsl"

struct FsAirOnRay {
    FsSpan span;    // the visible part of the ray within Air::distance
    float exponent; // the density is exp(exponent + growth * s), at s from where the span begins
    float growth;
    float first_density;
    float inverse_growth; // never used where the growth is 0
};

FsAirOnRay fs_air_on(FsRay ray) {
    FsSpan span = FsSpan(fs_orthographic() ? max(ray.span.begin, -fs_air.reach) : ray.span.begin,
                         min(ray.span.end, fs_air.reach));
    float growth = fs_direction_from_ray(ray, fs_air.exponent.xyz).z;
    float exponent = fs_air.exponent.w + growth * min(span.begin, fs_air.reach);
    if (fs_orthographic()) exponent += dot(fs_air.exponent.xyz, fs_origin(ray));
    // Air of e^30 per unit is opaque at any scale.
    exponent = min(exponent, 30.0);
    return FsAirOnRay(span, exponent, growth, exp(exponent), 1.0 / growth);
}

// The way through the air to three distances.
vec3 fs_way_in_air(FsAirOnRay air, vec3 t) {
    return max(min(t, air.span.end) - air.span.begin, 0.0);
}

// Before and after the span it is as at the span's ends.
vec3 fs_air_density(FsAirOnRay air, vec3 t) {
    return air.growth == 0.0 ? vec3(air.first_density)
                             : exp(min(air.exponent + air.growth * fs_way_in_air(air, t), 35.0));
}

// The mean of exp(-u) for u from 0 to x >= 0.
vec3 fs_mean_decay(vec3 x) {
    return mix((1.0 - exp(-x)) / x, 1.0 + x * (x / 6.0 - 0.5), lessThan(x, vec3(0.03)));
}

// The optical depth from where the span begins to three distances: the change in the density over
// its rate of growth. The series takes over where that would cancel, which would draw a line along
// the horizon.
vec3 fs_air_depth(FsAirOnRay air, vec3 t) {
    vec3 way = fs_way_in_air(air, t);
    vec3 x = air.growth * way;
    vec3 depth = air.first_density * way;
    if (air.growth != 0.0)
        depth = mix((fs_air_density(air, t) - air.first_density) * air.inverse_growth,
                    depth * (1.0 + x * (0.5 + x / 6.0)), lessThan(abs(x), vec3(0.1)));
    return depth;
}

// The integral of what the air scatters of an even light, up to t. It is exact if the air is
// uniform, or if there is neither haze nor `scattering`; the CPU has other frames marched instead.
float fs_air_scatter_sum(FsAirOnRay air, float t) {
    float size = fs_way_in_air(air, vec3(t)).x;
    float depth = fs_air_depth(air, vec3(t)).x;
    float haze = bool(FS_WEIGHTS) ? fs_lighting.extinction : 0.0;
    float sum = (fs_air.scattering * size + fs_air.albedo * depth) *
                fs_mean_decay(vec3(bool(FS_WEIGHTS) ? depth + haze * size : depth)).x;
    return bool(FS_WEIGHTS) ? sum * exp(-haze * max(air.span.begin, 0.0)) : sum;
}
