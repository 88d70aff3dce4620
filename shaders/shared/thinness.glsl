// Measures what of a light is thinner than a pixel. This file is also C++.
//
// Sampled at pixel centres, anything so thin would flicker. So its picture is spread over a few
// pixels, with its energy kept and its extent along each ray unchanged. Placement decides here
// which rays that concerns, and emitters/widening.glsl moves them.

#include "shared/glow.glsl"

struct FsThinness {
    vec3 sight;          // the unit direction in which the light is seen
    vec3 aside;          // the part of a spot's axis that lies across that
    float magnification; // of the light's whole picture; the next two are lengths before it
    float least;         // the least radius of a feature
    float core;          // the radius of the finest feature that the bulb leaves in the picture
    float
        wedge; // the sine of half the angle that a beam's picture spans; over 1 if seen from within
};

// Glare gathers a light's picture into about this share of its radius.
float fs_glare_spread() {
    return min(FS_GLARE_SPREAD * (1.0f - abs(fs_lighting.anisotropy)), 1.0f);
}

FsThinness fs_thinness(FsGlow light) {
    float remoteness = length(light.center);
    FsThinness thin;
    thin.sight =
        fs_orthographic() ? vec3(0.0f, 0.0f, 1.0f) : light.center / max(remoteness, 1e-30f);
    thin.aside = light.axis - thin.sight * dot(light.axis, thin.sight);
    float versine = min(light.outer, 1.0f);
    float cone_sine = sqrt(versine * (2.0f - versine));
    float tilt_sine = length(thin.aside);
    thin.wedge = cone_sine / max(tilt_sine, 1e-20f);

    // The part of the light that is nearest the eye looks largest.
    float pixel = fs_pixel_at(light);
    float nearest_pixel = fs_orthographic() ? pixel : pixel - fs_camera.pixel_size;
    // Most of a beam lies within half its angle of its axis.
    float extent = min(sqrt(0.5f * light.outer) + tilt_sine, 1.0f) * fs_glare_spread();
    thin.magnification = max(FS_LEAST_LIGHT_RADIUS * nearest_pixel / extent, 1.0f);
    thin.least = FS_LEAST_CORE_RADIUS * pixel / thin.magnification;
    thin.core = sqrt(light.source_squared) * min(cone_sine, 1.0f - abs(fs_lighting.anisotropy));
    return thin;
}

// The square of the width that the bulb does not give already. 0 or less if it gives enough.
float fs_lacking_squared(FsThinness thin) {
    return thin.least * thin.least - thin.core * thin.core;
}

// The value of FsGlow::thin_within. It is FS_ENDLESS for a light that is magnified.
float fs_thin_within(FsGlow light) {
    FsThinness thin = fs_thinness(light);
    float wedge = min(thin.wedge, 1.0f);
    return thin.magnification > 1.0f
               ? FS_ENDLESS
               : clamp(fs_lacking_squared(thin) / (wedge * wedge), 0.0f, 0.5f * FS_ENDLESS);
}

// How far beyond its true shape a glow may show, as an angle; orthographic: as a length.
float fs_widening(FsGlow glow) {
    if (!fs_is_light(glow) || glow.thin_within == 0.0f) return 0.0f;
    float pixels = fs_is_spot(glow) ? FS_LEAST_CORE_RADIUS : 0.0f;
    if (glow.thin_within >= FS_ENDLESS)
        pixels = (fs_is_spot(glow) ? 2.0f : 1.0f) * FS_LEAST_LIGHT_RADIUS / fs_glare_spread();
    return pixels * fs_camera.pixel_size;
}

// A spot's cone is its own picture to an eye within the bulb, so there the cone itself is widened.
FsGlow fs_with_least_cone(FsGlow spot) {
    float within = 1.0f - length(spot.center) / sqrt(spot.source_squared);
    float angle = fs_orthographic() ? 0.0f : FS_LEAST_CORE_RADIUS * fs_camera.pixel_size * within;
    float growth = max(0.5f * angle * abs(angle) / spot.outer, 1.0f);
    growth = min(growth, max(0.5f / spot.outer, 1.0f)); // a tiny viewport has vast pixels
    spot.outer *= growth;
    spot.inner *= growth;
    spot.color /= growth;
    return spot;
}
