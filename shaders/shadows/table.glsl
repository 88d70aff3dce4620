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
// A table has many *planes*, because edges must be crisp, and some view *rays* in each. Light rays
// cut those into *steps*. A pixel knows a simple *measure* of the light in closed form, and a texel
// holds the mean, by that measure and up to a step, of all the other weights times the lit share.
// Such a mean changes slowly even beside a bulb. All the tables share one 3D texture, with rays
// along x and planes along y. Along z come a ray's dawn (see fs_share_after_dawn), and its steps.

#include "emitters/light.glsl"
#include "emitters/scene.glsl"

// A dawn is stored in taps over this, so that a normalised format holds it.
const float FS_DAWN_SCALE = float(FS_MOST_STEPS * FS_TAPS_PER_STEP);

FsTable fs_sun_table() {
    return FsTable(fs_sun.u, fs_sun.v, fs_sun.axis, fs_sun.spacing, fs_sun.place, fs_sun.rays,
                   fs_sun.steps, fs_sun.source);
}

float fs_plane_count(FsTable table) { return table.place.y; }
float fs_step_count(FsTable table) { return table.place.w; }
float fs_last_ray(FsTable table) { return table.rays.y; }

bool fs_has_parallel_planes(bool is_sun) { return is_sun && fs_orthographic(); }

// A ray's *place* in its plane is its angle from the axis or, with an orthographic camera, its
// offset. Rays are spaced by squares, so that they crowd towards the light.
float fs_ray_coordinate(FsTable table, float place, bool is_sun) {
    return ((fs_has_parallel_planes(is_sun) ? place : sqrt(place)) - table.rays.z) * table.rays.w;
}

float fs_place_of_ray(FsTable table, float coordinate, bool is_sun) {
    float root = table.rays.z + coordinate / table.rays.w;
    return fs_has_parallel_planes(is_sun) ? root : root * root;
}

// A view ray within its plane, where x runs along the axis towards the light, and y away from it.
struct FsTableRay {
    float place;
    vec2 origin;
    vec2 direction;
};

FsTableRay fs_orthographic_table_ray(FsTable table, float place) {
    vec2 direction = vec2(table.axis.z, -dot(table.axis.xyz, table.v.xyz));
    return FsTableRay(place, place * vec2(-direction.y, direction.x), direction);
}

float fs_distance_from_axis(FsTableRay ray, float t) {
    return fs_orthographic() ? ray.origin.y + t * ray.direction.y : t * ray.direction.y;
}

// Its inverse.
float fs_way_to(FsTableRay ray, float distance) {
    return (distance - ray.origin.y) / max(ray.direction.y, 1e-12);
}

// The sun's steps go by the distance from the axis: evenly near it, and by its logarithm further
// out. `steps` holds the first distance, the inverse of the length at which the scale turns, the
// steps per octave, and the last distance.
float fs_sun_step(FsTable table, float distance) {
    if (fs_orthographic()) distance = max(distance - table.steps.x, 0.0);
    return log2(1.0 + distance * table.steps.y) * table.steps.z;
}

float fs_distance_of_sun_step(FsTable table, float step_index) {
    return table.steps.x + (exp2(step_index / table.steps.z) - 1.0) / table.steps.y;
}

// A lamp's steps go by the angle at the lamp from the way to the eye. They are spaced by squares,
// because rays that pass near the lamp spend most of their length at small angles. `steps` holds
// the first root and, in z, the steps per unit of that.
float fs_angle_of_lamp_step(FsTable table, float step_index) {
    float root = table.steps.x + step_index / table.steps.z;
    return root * root - FS_STEP_OFFSET;
}

// The angles between three fractional steps, with those at whole steps interpolated linearly as a
// texture's would be.
vec2 fs_angles_between_steps(FsTable table, vec3 steps) {
    vec3 parts = fract(steps) * (1.0 - fract(steps));
    float size = 1.0 / table.steps.z;
    return size * ((steps.yz - steps.xy) * (2.0 * table.steps.x + size * (steps.xy + steps.yz)) +
                   size * (parts.yz - parts.xy));
}

// The angle at the lamp, plus this, is that between the light ray and the way back to the eye.
float fs_lean(FsTableRay ray) { return fs_orthographic() ? 0.0 : ray.place; }

// The step at which a ray that misses the lamp by `miss` is `t` past its closest point.
float fs_lamp_step(FsTable table, FsTableRay ray, float miss, float t) {
    return (sqrt(abs(fs_angle(miss, -t) + (FS_STEP_OFFSET - fs_lean(ray)))) - table.steps.x) *
           table.steps.z;
}

// The part of a ray that a lamp could light, from the near plane on.
FsSpan fs_lit_chord(FsRay ray, vec3 center, FsSlice slice, FsGlow lamp) {
    FsSpan chord = fs_visible_chord(ray, lamp, center.z, sqrt(fs_half_chord_squared(center)));
    return fs_is_spot(lamp) ? fs_clip_to_cone(chord, slice, lamp.outer) : chord;
}
