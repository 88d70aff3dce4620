// A ray is shaded one stretch at a time: a part of it within which the fog has a simple form. Each
// glow then weights itself by that form. There are three:
//
//   clear     no fog dims anything, and the ray is one stretch;
//   air       the air's closed form, in one stretch out to Air::distance and one beyond;
//   marched   parabolas, in as many stretches as medium/march.glsl cuts.

#include "medium/air.glsl"

#ifndef FS_ONLY_MARCHES // a program that has the march may be for marched frames alone
#define FS_ONLY_MARCHES 0
#endif

bool fs_marched() {
    return bool(FS_MARCH) && (bool(FS_ONLY_MARCHES) || fs_air.form == FS_FORM_MARCHED);
}
bool fs_foggy() { return fs_marched() || (bool(FS_FOG) && fs_air.form != FS_FORM_CLEAR); }

struct FsStretch {
    FsSpan span;
    FsAirOnRay air;
    // The rest is for a marched stretch. Its polynomials are in x, which runs from 0 to 1 over it.
    bool in_mist;
    float inverse_length;
    vec4 depth;      // the cubic of the optical depth from the start of the ray
    vec3 scattering; // the parabola of `scattering` plus the sum of density times albedo
};

// The stretch that is being shaded. Without a first value, Mesa warns of every use.
FsStretch fs_stretch = FsStretch(FsSpan(0.0, 0.0), FsAirOnRay(FsSpan(0.0, 0.0), 0.0, 0.0, 0.0, 0.0),
                                 false, 0.0, vec4(0.0), vec3(0.0));

vec3 fs_stretch_x(vec3 t) { return (t - fs_stretch.span.begin) * fs_stretch.inverse_length; }

vec3 fs_optical_depth(vec3 t) {
    vec3 x = fs_stretch_x(t);
    vec4 c = fs_stretch.depth;
    return fs_marched() ? max(c.x + x * (c.y + x * (c.z + x * c.w)), 0.0)
                        : fs_air_depth(fs_stretch.air, t);
}

// The share of the light at three distances that the fog scatters, per unit, and lets through.
vec3 fs_fog_weights(vec3 t) {
    vec3 scattering;
    if (fs_marched()) {
        vec3 x = fs_stretch_x(t);
        vec3 c = fs_stretch.scattering;
        scattering = max(c.x + x * (c.y + x * c.z), 0.0);
    } else {
        scattering = fs_air.scattering + fs_air.albedo * fs_air_density(fs_stretch.air, t) *
                                             step(abs(t), vec3(fs_air.reach));
    }
    return scattering * exp(-fs_optical_depth(t));
}

// About how fast those weights change over a part of the stretch, as a share of themselves per
// unit.
float fs_fog_rate(FsSpan part) {
    FsAirOnRay air = fs_stretch.air;
    return fs_marched() ? (dot(fs_stretch.depth.yzw, vec3(1.0)) + FS_PARABOLA_RATE) *
                              fs_stretch.inverse_length
                        : fs_air_density(air, vec3(air.growth > 0.0 ? part.end : part.begin)).x +
                              abs(air.growth);
}
