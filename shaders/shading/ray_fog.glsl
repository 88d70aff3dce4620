// All the fog along one ray, stretch by stretch: the air, the mists, the sun and the glows.

#include "emitters/shadowed_light.glsl"
#include "emitters/sphere.glsl"
#include "medium/march.glsl"
#include "shading/air_fog.glsl"

// What shading a ray finds out, besides its fog.
struct FsDetail {
    int evaluated; // glows and mists, and one for the air or the sun
    int grain;     // an FS_GRAIN_ value
};

// The glows of one ray, as they are summed.
struct FsGlowSum {
    vec3 light;
    float resume; // no glow lies between the end of the last stretch and this distance
    FsDetail detail;
};

// Each program says which glows a ray can meet, by calling `fs_add_glow` for each from this.
void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel);

int fs_grain_of(FsGlow glow, vec3 center) {
    float scale = fs_pixel_at(glow) / fs_camera.pixel_size;
    float cell = fs_lattice.cell_size * scale;
    float miss_squared = dot(center.xy, center.xy);
    float reach = 1.0 + FS_CELL_REACH * cell + fs_widening(glow) * scale;
    bool is_small = cell > 1.0 / FS_FINE_GLOW_RADIUS && miss_squared < reach * reach;
    // A cone is at least its sine times the miss wide, where the ray passes it.
    float width_squared = fs_is_spot(glow) ? miss_squared * min(2.0 * glow.outer, 1.0)
                                           : miss_squared + glow.source_squared;
    float cells_squared = fs_is_light(glow) ? width_squared / (cell * cell) : FS_ENDLESS;
    bool is_fine = is_small || cells_squared < FS_FINE_CORE * FS_FINE_CORE;
    // Among very many lights every ray is near one, and their errors average out.
    bool is_steep = cells_squared < FS_STEEP_CORE * FS_STEEP_CORE && fs_lattice.has_pool == 0;
    return is_fine ? FS_GRAIN_FINE : is_steep ? FS_GRAIN_STEEP : FS_GRAIN_SMOOTH;
}

// Adds what a glow gives within fs_stretch, on one turn of `fs_widen`. Returns the next.
int fs_add_turn(inout FsGlowSum sum, FsRay ray, FsGlow glow, int turn) {
    vec3 center = fs_center_from_ray(ray, glow);
    sum.detail.grain = max(sum.detail.grain, fs_grain_of(glow, center));
    turn = fs_widen(ray, center, glow, turn);
    float h = sqrt(fs_half_chord_squared(center));
    FsSpan span =
        FsSpan((center.z - h) / glow.inverse_radius, (center.z + h) / glow.inverse_radius);
    if (h > 0.0 && span.end > fs_stretch.span.end) sum.resume = min(sum.resume, span.begin);
    if (h > 0.0 && span.end >= fs_stretch.span.begin && span.begin <= fs_stretch.span.end) {
        FsRay part = FsRay(ray.yaw, ray.pitch, fs_stretch.span);
        float share;
        if (bool(FS_SHADOWED_LIGHTS) &&
            (!bool(FS_LIGHTS) || (fs_is_light(glow) && glow.table >= 0)))
            share = fs_shadowed_light(ray, center, glow);
        else
            share = fs_is_light(glow) ? fs_light(part, center, glow) : fs_cut_sphere(part, glow);
        sum.light += glow.color * share;
    }
    return turn;
}

void fs_add_glow(inout FsGlowSum sum, FsRay ray, FsGlow glow) {
    ++sum.detail.evaluated;
    int turn = 0;
    do turn = fs_add_turn(sum, ray, glow, turn);
    while (turn != 0);
}

// Where the stretch that begins at t ends, on a ray that is not marched. Quadrature must not cross
// the end of the air, but tables can.
float fs_air_stretch_end(FsRay ray, float t) {
    FsSpan air = fs_stretch.air.span;
    float edge = t < air.begin ? air.begin : air.end;
    return bool(FS_LIGHTS) && fs_foggy() && t < edge ? min(edge, ray.span.end) : ray.span.end;
}

FsFog fs_fog_along(FsRay ray, ivec2 pixel, out FsDetail detail) {
    FsGlowSum glows = FsGlowSum(vec3(0.0), -2.0 * FS_ENDLESS, FsDetail(0, FS_GRAIN_SMOOTH));
    FsFog fog = fs_glowing(vec3(0.0));
    FsMarch march;
    FsSunlight sunlight;
    if (fs_marched()) {
        fs_stretch.air = fs_air_on(ray);
        bool is_fine = false;
        march = fs_begin_march(ray, fs_tile_of(pixel), is_fine);
        if (is_fine) glows.detail.grain = FS_GRAIN_FINE;
        if (fs_sunny()) sunlight = FsSunlight(fs_look_up_sun(ray), 0.0);
    } else if (bool(FS_FOG) && fs_air.is_everywhere != 0) {
        fog = fs_air_and_sun(ray);
    }

    float sun = 0.0;
    float depth = 0.0; // of a marched ray, so far
    for (float t = ray.span.begin; t < ray.span.end && depth < FS_OPAQUE_DEPTH;
         t = fs_stretch.span.end) {
        if (fs_marched()) {
            fog.light += fs_march_on(march, t, depth);
            if (fs_sunny() && fs_in_air(t)) sun += fs_sunlight_in_stretch(sunlight);
        } else {
            fs_stretch.span = FsSpan(t, fs_air_stretch_end(ray, t));
        }
        if (fs_stretch.span.end > glows.resume) {
            glows.resume = FS_ENDLESS;
            glows.detail.evaluated = 0;
            fs_add_glows(glows, ray, pixel);
        }
    }

    detail = glows.detail;
    if (bool(FS_FOG)) detail.evaluated += fs_air.is_everywhere;
    if (fs_marched()) {
        detail.evaluated += march.met;
        fog.transmittance = exp(-depth);
        if (fs_sunny()) fog.light += fs_end_sunlight(sunlight.lookup, ray, sun);
    }
    if (fs_scene.slice_begin > 0) fog = fs_glowing(vec3(0.0));
    return FsFog(fog.light + glows.light, fog.transmittance);
}
