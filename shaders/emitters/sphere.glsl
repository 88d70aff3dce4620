// What a fog sphere adds to a ray, as a share of its colour. Lengths are in its radii.
//
// A ray that cuts a chord of 2h gains h^4, spread evenly along the chord. The look is that of Inigo
// Quilez's "sphere density", with a falloff that is smooth at the rim.

#include "geometry/gauss.glsl"
#include "geometry/ray.glsl"
#include "medium/haze.glsl"
#include "medium/stretch.glsl"

// For a chord that nothing cuts or dims. This needs no square root, and no depth.
float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}

// The mean of what fog and haze let through from a part of the ray, in world units.
float fs_mean_transmittance(FsSpan part) {
    float depth = (fs_fog_rate(part) + fs_lighting.extinction) * fs_length(part);
    float panels = clamp(ceil(depth / FS_SPHERE_PANEL_DEPTH), 1.0, FS_MOST_PANELS);
    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        vec3 t = part.begin + (panel + FS_GAUSS_NODES) * (fs_length(part) / panels);
        sum +=
            dot(FS_GAUSS_SHARES, exp(-fs_optical_depth(t) - fs_lighting.extinction * max(t, 0.0)));
    }
    return sum / panels;
}

// For any chord: h^4 times its visible share. Along the ray a sphere keeps its true size, so there
// this measures in true radii.
float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    float middle = center.z * sphere.magnification;
    sphere.inverse_radius *= sphere.magnification;
    FsSpan chord = fs_visible_chord(ray, sphere, middle, h);
    float half_length = clamp(0.5 * fs_length(chord), 0.0, 1.0);
#if FS_FOG // NVIDIA's compiler is slow even on code that is never run
    if (fs_foggy())
        half_length *= fs_mean_transmittance(
            FsSpan((middle + chord.begin) / sphere.inverse_radius,
                   (middle + chord.begin + 2.0 * half_length) / sphere.inverse_radius));
#endif
    if (fs_hazy() && !fs_foggy())
        half_length =
            0.5 * fs_hazed_length(middle + chord.begin, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
}
