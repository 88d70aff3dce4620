// The air along one ray. Its density is the exponential of a linear function, so its optical depth
// has a closed form. Only the exponent is kept, which neither overflows deep in a valley nor
// underflows far above it.

#include "geometry/ray.glsl"

struct FsAirOnRay {
    float exponent; // the density at distance t is exp(exponent + growth * t)
    float growth;
    FsSpan span; // the visible part of the ray within Air::distance
};

FsAirOnRay fs_air_on(FsRay ray) {
    vec3 gradient = fs_air.exponent.xyz;
    return FsAirOnRay(fs_air.exponent.w + dot(gradient, fs_origin(ray)),
                      dot(gradient, fs_direction(ray)),
                      fs_overlap(ray.span, FsSpan(-fs_air.reach, fs_air.reach)));
}

// Air of e^40 per unit is opaque at any scale, and sums of it stay finite.
vec3 fs_air_density(FsAirOnRay air, vec3 t) {
    return exp(min(air.exponent + air.growth * t, 40.0));
}

// The mean of exp(-u) for u from 0 to x >= 0. The series takes over where the quotient would
// cancel, which is what would draw a line along the horizon.
vec3 fs_mean_decay(vec3 x) {
    return mix((1.0 - exp(-x)) / x, 1.0 + x * (x / 6.0 - 0.5), lessThan(x, vec3(0.03)));
}

// The optical depth from where the air's span begins to three distances. It is the greatest density
// on the way, times the length, times the mean of the decay from that greatest.
vec3 fs_air_depth(FsAirOnRay air, vec3 t) {
    t = max(min(t, air.span.end), air.span.begin);
    vec3 size = t - air.span.begin;
    return fs_air_density(air, air.growth > 0.0 ? t : vec3(air.span.begin)) * size *
           fs_mean_decay(abs(air.growth) * size);
}

// The integral of what the air scatters of an even light, up to t. It is exact if the air is
// uniform, or if there is neither haze nor `scattering`; the CPU has other frames marched instead.
float fs_air_scatter_sum(FsAirOnRay air, float t) {
    float size = max(min(t, air.span.end) - air.span.begin, 0.0);
    float depth = fs_air_depth(air, vec3(t)).x;
    return (fs_air.scattering * size + fs_air.albedo * depth) *
           fs_mean_decay(vec3(depth + fs_lighting.extinction * size)).x *
           exp(-fs_lighting.extinction * max(air.span.begin, 0.0));
}
