// Widens what is thin in a light: see shared/thinness.glsl.
//
// The light itself never changes. Instead a pixel takes the light of a nearby ray, with its own
// start and end, so nothing comes nearer the eye than it is. Take polar coordinates round the
// light's picture: the ray's miss, and its bearing from a spot's beam. Four steps change them,
// and each keeps the sum over the picture.
//
//   A small light   The miss shrinks by the magnification, and the light by its square.
//   A thin beam     The bearing shrinks until the beam has the least width, and the light with it.
//   A spot's apex   Within the core, where a pixel spans every bearing, it takes their mean.
//   A sharp core    The miss is changed so that the peak becomes a dome of the same volume.

#include "geometry/angle.glsl"
#include "geometry/ray.glsl"

// Near its middle a light's picture goes as 1 / sqrt(miss^2 + core^2). Within the lacking width,
// this gives the miss at which that is linear in the true miss squared instead, with the same value
// at the rim and the same integral over the disc.
float fs_blunted_miss(float miss, FsThinness thin) {
    float sum = thin.least + thin.core;
    float root = thin.least / (1.0 + 2.0 * (fs_lacking_squared(thin) - miss * miss) / (sum * sum));
    return sqrt(max(root * root - thin.core * thin.core, 0.0));
}

// The unit vector across the line of sight at an angle of up to pi from `along`, which is another.
vec3 fs_bearing_at(float angle, vec3 along, vec3 across) {
    // The series of the sine, because the built-in one may have no precision at small angles.
    float x2 = 0.25 * angle * angle;
    float sine = 0.5 * angle * (1.0 - x2 / 6.0 * (1.0 - x2 / 20.0 * (1.0 - x2 / 42.0)));
    float cosine = sqrt(max(1.0 - sine * sine, 0.0));
    return (1.0 - 2.0 * sine * sine) * along + 2.0 * sine * cosine * across;
}

// Turns the bearing of a ray that passes a spot, and returns the share of its light that counts.
// Turn 0 is the pixel's own bearing, and the rest are spread evenly over its half of the beam's
// wedge. `widths` is the miss in lacking widths.
float fs_turn_bearing(inout vec3 bearing, FsThinness thin, float widths, int turn) {
    vec3 along = normalize(thin.aside);
    vec3 across = cross(thin.sight, along);
    float side = dot(bearing, across);
    // A beam that holds the eye is no wedge, so it is squeezed less as the eye enters it.
    float squeeze = min(max(thin.wedge * widths, FS_WEDGE_FADE * (thin.wedge - 1.0)), 1.0);
    float mean_share = clamp(2.0 - 2.0 * widths, 0.0, 1.0);
    float share = squeeze * (1.0 - mean_share);
    vec2 towards = vec2(dot(bearing, along), abs(side));
    if (turn > 0) {
        towards = thin.wedge < 1.0 ? vec2(sqrt(1.0 - thin.wedge * thin.wedge), thin.wedge)
                                   : vec2(-1.0, 0.0);
        squeeze = (float(turn) - 0.5) / float(FS_APEX_BEARINGS);
    }
    float angle = fs_angle(towards.y, towards.x);
    bearing = fs_bearing_at((side < 0.0 ? -squeeze : squeeze) * angle, along, across);
    return turn > 0 ? mean_share * angle / (FS_PI * float(FS_APEX_BEARINGS)) : share;
}

// Moves a ray so that it misses a light by `miss`, on the side `bearing`. `center` is as
// fs_center_from_ray gives it, and is worked out from the miss so that it stays precise.
void fs_move_ray(inout FsRay ray, inout vec3 center, FsGlow light, vec3 bearing, float miss) {
    if (fs_orthographic()) {
        center.xy = -miss * bearing.xy;
        ray.yaw.y = (light.center.x - center.x) / light.inverse_radius;
        ray.pitch.y = (light.center.y - center.y) / light.inverse_radius;
    } else {
        float inverse_remoteness = inversesqrt(dot(light.center, light.center));
        vec3 sight = light.center * inverse_remoteness;
        float sine = min(miss * inverse_remoteness, 1.0);
        float cosine = (center.z < 0.0 ? -1.0 : 1.0) * sqrt(1.0 - sine * sine);
        vec3 direction = cosine * sight + sine * bearing;
        float level = max(length(direction.xz), 1e-9);
        ray.yaw = direction.zx / level;
        ray.pitch = vec2(level, direction.y);
        center = vec3(fs_turn_to_ray(ray, miss * (sine * sight - cosine * bearing)).xy,
                      cosine / inverse_remoteness);
    }
}

// Replaces a pixel's ray, and the light's centre as seen from it, by those to integrate, and dims
// the light to match. A few pixels add up several such rays: start with turn 0, and call this again
// on the original arguments with the turn that it returns, until that is 0.
int fs_widen(inout FsRay ray, inout vec3 center, inout FsGlow light, int turn) {
    int next_turn = 0;
    if (fs_is_light(light) && dot(center.xy, center.xy) < light.thin_within) {
        FsThinness thin = fs_thinness(light);
        vec2 offset = vec2(abs(center.x) < FS_TINY ? FS_TINY : center.x, center.y); // never zero
        float miss = length(offset);
        vec3 bearing = vec3(-offset / miss, 0.0);
        if (!fs_orthographic())
            bearing = fs_turn_from_ray(ray, normalize(vec3(bearing.xy * center.z, miss)));

        float shrink = 1.0 / thin.magnification;
        float share = shrink * shrink;
        miss *= shrink;
        float widths = miss * inversesqrt(max(fs_lacking_squared(thin), 1e-36));
        if (thin.wedge < FS_ROUND_WEDGE) {
            share *= fs_turn_bearing(bearing, thin, widths, turn);
            if (widths < 1.0 && turn < FS_APEX_BEARINGS) next_turn = turn + 1;
        }
        if (widths < 1.0 && (fs_orthographic() || center.z > 0.0))
            miss = fs_blunted_miss(miss, thin);
        fs_move_ray(ray, center, light, bearing, miss);
        light.color *= share;
    }
    return next_turn;
}
