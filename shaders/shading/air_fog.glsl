// What the air and the sun give a ray that is not marched. It is all in closed form.

#include "emitters/sun.glsl"
#include "shading/fog.glsl"

bool fs_sunny() { return bool(FS_SUN) && fs_sun.shines != 0; }

// Also sets the air of fs_stretch.
FsFog fs_air_and_sun(FsRay ray) {
    fs_stretch.air = fs_air_on(ray);
    float end = fs_stretch.air.span.end;
    float depth = fs_air_depth(fs_stretch.air, vec3(end)).x;
    FsFog fog = FsFog(fs_air.color.rgb * (depth * fs_mean_decay(vec3(depth)).x), exp(-depth));
    if (fs_sunny()) {
        FsSunlight sunlight = fs_begin_sunlight(ray);
        fog.light += fs_end_sunlight(sunlight, ray, fs_lit_measure(sunlight, end));
    }
    return fog;
}
