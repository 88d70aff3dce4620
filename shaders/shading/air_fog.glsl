// What the air and the sun give a ray that is not marched. It is all in closed form.

#include "emitters/sun.glsl"
#include "shading/fog.glsl"

float fs_whole_air_depth(FsAirOnRay air) { return fs_air_depth(air, vec3(air.span.end)).x; }

FsFog fs_air_alone(float depth) {
    return FsFog(fs_air.color.rgb * (depth * fs_mean_decay(vec3(depth)).x), exp(-depth));
}

// Also sets the air of fs_stretch.
FsFog fs_air_and_sun(FsRay ray) {
    fs_stretch.air = fs_air_on(ray);
    FsFog fog = fs_air_alone(fs_whole_air_depth(fs_stretch.air));
    if (fs_sunny()) {
        FsLookup lookup = fs_look_up_sun(ray);
        fog.light +=
            fs_end_sunlight(lookup, ray, fs_lit_measures(lookup, vec3(fs_stretch.air.span.end)).x);
    }
    return fog;
}
