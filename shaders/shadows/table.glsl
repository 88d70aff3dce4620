// The coordinates of a light table, which the pass that builds it and the pixels that read it
// share.
//
// Take the axis through the eye and a light. Each plane through that axis holds a fan of view rays
// and a fan of light rays, so all the view rays of one plane meet the same line of the shadow map,
// and a shadow's edge on the screen runs along such a plane. This is the epipolar rectification of
// Baran, Chen, Ragan-Kelley, Durand and Lehtinen, "A Hierarchical Volumetric Shadow Algorithm for
// Single Scattering", 2010. The sun is a light at infinity. An orthographic camera is an eye at
// infinity, and with both the planes are parallel.
//
// A table has many *planes*, because edges must be crisp; FS_TABLE_RAYS view *rays* in each; and
// *steps* along each ray, which hold the light gathered so far. All the tables share one 3D
// texture, with rays along x, planes along y and steps along z.

#include "emitters/light.glsl"
#include "emitters/scene.glsl"

float fs_plane_count(FsTable table) { return table.place.y; }
float fs_last_step(FsTable table) { return table.place.w; }

// A ray's plane and its place within that are both angles, or with an orthographic camera, offsets.
struct FsTableRay {
    float plane;
    float place;
    vec2 origin; // in the plane: x along the axis towards the light, y away from it
    vec2 direction;
};

bool fs_has_parallel_planes(bool is_sun) { return is_sun && fs_orthographic(); }

FsTableRay fs_table_ray(FsTable table, FsRay ray, bool is_sun) {
    vec4 across = vec4(fs_orthographic() ? fs_origin(ray) : fs_direction(ray), 1.0);
    vec2 uv = vec2(dot(table.u, across), dot(table.v, across));
    if (fs_has_parallel_planes(is_sun)) return FsTableRay(uv.x, uv.y, vec2(0.0), vec2(0.0));

    uv.x = abs(uv.x) < 1e-18 ? 1e-18 : uv.x;
    float plane = (uv.y < 0.0 ? -1.0 : 1.0) * fs_angle(abs(uv.y), uv.x);
    if (fs_orthographic())
        return FsTableRay(plane, length(uv), vec2(0.0, length(uv)), vec2(1.0, 0.0));
    vec2 direction = vec2(dot(table.axis.xyz, across.xyz), length(uv));
    return FsTableRay(plane, fs_angle(direction.y, direction.x), vec2(0.0), direction);
}

// Rays are spaced by squares, so that they crowd towards the light.
float fs_ray_coordinate(FsTable table, float place, bool is_sun) {
    return ((fs_has_parallel_planes(is_sun) ? place : sqrt(place)) - table.spacing.y) *
           table.spacing.z;
}

float fs_place_of_ray(FsTable table, float coordinate, bool is_sun) {
    float root = table.spacing.y + coordinate / table.spacing.z;
    return fs_has_parallel_planes(is_sun) ? root : root * root;
}

// A scale from 0 to 1 that is even near its start and logarithmic far from it. `scale` holds the
// start, the inverse of the length at which it turns, and the inverse of its octaves.
float fs_to_log_scale(vec4 scale, float x) {
    return log2(1.0 + max(x - scale.x, 0.0) * scale.y) * scale.z;
}

float fs_from_log_scale(vec4 scale, float share) {
    return scale.x + (exp2(share / scale.z) - 1.0) / scale.y;
}

// Which light ray passes through a point of a plane, from 0 to 1. For the sun that goes by the
// distance from the axis, and for a lamp by the angle at the lamp from the way to the eye.
float fs_tap_coordinate(FsTable table, vec2 point, bool is_sun) {
    if (is_sun) return fs_to_log_scale(table.taps, point.y);
    return (fs_angle(max(point.y, 1e-30), table.axis.w - point.x) - table.taps.x) * table.taps.z;
}

// A lamp's steps are even in the hyperbolic angle, softened by the bulb, over the whole of each
// ray's own chord. So they follow the light, even where the lamp is at the eye or dead ahead.
struct FsLampChord {
    vec3 center;
    FsSlice slice;
    FsSpan chord;   // in ranges from the closest point, as if nothing ended the ray
    float root;     // of the miss squared plus the bulb's radius squared
    FsSpan octaves; // the chord in hyperbolic angles, over ln 2
};

// asinh(t / root) / ln 2.
float fs_octaves_of(float t, float root) {
    float x = abs(t) / root;
    return (t < 0.0 ? -1.0 : 1.0) * log2(x + sqrt(1.0 + x * x));
}

// Its inverse.
vec3 fs_from_octaves(vec3 octaves, float root) {
    return 0.5 * root * (exp2(octaves) - exp2(-octaves));
}

FsLampChord fs_lamp_chord(FsRay ray, FsGlow lamp) {
    FsLampChord result;
    result.center = fs_center_from_ray(ray, lamp);
    result.slice = fs_slice(result.center, fs_direction_from_ray(ray, lamp.axis));
    ray.span.end = FS_ENDLESS;
    FsSpan chord =
        fs_visible_chord(ray, lamp, result.center.z, sqrt(fs_half_chord_squared(result.center)));
    if (fs_is_spot(lamp)) chord = fs_clip_to_cone(chord, result.slice, lamp.outer);
    result.chord = FsSpan(chord.begin, max(chord.begin, chord.end));
    result.root = sqrt(result.slice.miss * result.slice.miss + lamp.source_squared);
    result.octaves = FsSpan(fs_octaves_of(result.chord.begin, result.root),
                            fs_octaves_of(result.chord.end, result.root));
    return result;
}
