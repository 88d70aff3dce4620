// The air along one ray. Its density is the exponential of a linear function, so its optical depth
// has a closed form. Only the exponent is kept, which neither overflows deep in a valley nor
// underflows far above it.

#include "geometry/ray.glsl"

struct FsAirOnRay {
    FsSpan span;    // the visible part of the ray within Air::distance
    float exponent; // the density is exp(exponent + growth * s), at s from where the span begins
    float growth;
    float first_density;
    float inverse_growth;
};

FsAirOnRay fs_air_on(FsRay ray) {
    FsSpan span = fs_overlap(ray.span, FsSpan(-fs_air.reach, fs_air.reach));
    float growth = dot(fs_air.exponent.xyz, fs_direction(ray));
    float exponent = fs_air.exponent.w + dot(fs_air.exponent.xyz, fs_origin(ray));
    // Air of e^30 per unit is opaque at any scale.
    exponent = min(exponent + growth * min(span.begin, fs_air.reach), 30.0);
    return FsAirOnRay(span, exponent, growth, exp(exponent),
                      1.0 / (abs(growth) < 1e-20 ? 1e-20 : growth));
}

// The way through the air to three distances.
vec3 fs_way_in_air(FsAirOnRay air, vec3 t) {
    return max(min(t, air.span.end) - air.span.begin, 0.0);
}

// Before and after the span it is as at the span's ends.
vec3 fs_air_density(FsAirOnRay air, vec3 t) {
    return exp(min(air.exponent + air.growth * fs_way_in_air(air, t), 35.0));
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
    return mix((fs_air_density(air, t) - air.first_density) * air.inverse_growth,
               air.first_density * way * (1.0 + x * (0.5 + x / 6.0)), lessThan(abs(x), vec3(0.1)));
}

// The integral of what the air scatters of an even light, up to t. It is exact if the air is
// uniform, or if there is neither haze nor `scattering`; the CPU has other frames marched instead.
float fs_air_scatter_sum(FsAirOnRay air, float t) {
    float size = fs_way_in_air(air, vec3(t)).x;
    float depth = fs_air_depth(air, vec3(t)).x;
    return (fs_air.scattering * size + fs_air.albedo * depth) *
           fs_mean_decay(vec3(depth + fs_lighting.extinction * size)).x *
           exp(-fs_lighting.extinction * max(air.span.begin, 0.0));
}
