// A pixel's ray: its direction, where it starts and ends, and where things lie as seen along it.

#include "geometry/span.glsl"
#include "shared/placement.glsl"

// A ray is the z axis turned by a yaw and then a pitch. The yaw depends on the pixel's x alone, so
// the pixels of a strip share half of the work on each glow.
struct FsRay {
    vec2 yaw;    // (cos, sin); orthographic: (1, the ray's x)
    vec2 pitch;  // (cos, sin); orthographic: (1, the ray's y)
    FsSpan span; // where it is visible
};

vec2 fs_slope(vec2 window) {
    return vec2(fs_camera.slope_x.x * window.x + fs_camera.slope_x.z,
                fs_camera.slope_y.y * window.y +
                    (fs_camera.slope_y.x * window.x + fs_camera.slope_y.z));
}

vec2 fs_turn(float slope) {
    return vec2(1.0, slope) * (fs_orthographic() ? 1.0 : inversesqrt(1.0 + slope * slope));
}

vec2 fs_yaw(vec2 window) { return fs_turn(fs_slope(window).x); }
vec2 fs_pitch(vec2 window, vec2 yaw) { return fs_turn(fs_slope(window).y * yaw.x); }

float fs_far_reach(vec2 window) {
    vec3 plane = fs_depth.far_reach.xyz;
    return bool(FS_ANY_CAMERA) ? plane.y * window.y + (plane.x * window.x + plane.z) : plane.z;
}

// The distance along a ray with this cosine to the z axis. A reach of 0 or less is never met.
float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_ANY_CAMERA) && fs_depth.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    float reach = far_reach + fs_depth.near_step;
    // Only an oblique near plane can be missed.
    float start = bool(FS_ANY_CAMERA) ? fs_distance(reach, cosine) : 1.0 / (reach * cosine);
    return fs_unclipped() ? (fs_orthographic() ? -FS_ENDLESS : 0.0) : start;
}

// It is measured from the far value, because that subtraction is exact where depths crowd together.
float fs_nearness(float depth) {
    return clamp((depth - fs_depth.far_value) * fs_depth.to_nearness, 0.0, 1.0);
}

float fs_end_distance(float far_reach, float cosine, float nearness) {
    float end = fs_distance(far_reach + nearness * fs_depth.near_step, cosine);
    if (bool(FS_ANY_CAMERA) && fs_depth.log_unit > 0.0)
        end = (exp2((1.0 - nearness) * fs_depth.log_exponent) - 1.0) * fs_depth.log_unit / cosine;
    return fs_unclipped() && nearness == 0.0 ? FS_ENDLESS : end;
}

// The length that tolerances at a distance are shares of. Without perspective a distance means
// nothing, so it is that from which a usual camera would have pixels of this size.
float fs_depth_scale(float t) { return fs_orthographic() ? 1000.0 * fs_camera.pixel_size : t; }

// The change of nearness that moves a surface by a small share of that length.
float fs_nearness_tolerance(vec2 window, float nearness, float share) {
    float reach = fs_far_reach(window) + nearness * fs_depth.near_step;
    bool is_logarithmic = bool(FS_ANY_CAMERA) && fs_depth.log_unit > 0.0;
    return share * (is_logarithmic ? log2(exp(1.0)) / fs_depth.log_exponent
                                   : abs(fs_depth_scale(reach) / fs_depth.near_step));
}

FsSpan fs_orthographic_span(vec2 window, float depth) {
    float tilt = dot(fs_depth.far_reach.xy, window);
    float near = tilt + fs_depth.linear.w;
    float end = tilt + fs_depth.linear.y + (depth - fs_depth.linear.x) * fs_depth.linear.z;
    bool is_endless = fs_unclipped() && fs_nearness(depth) == 0.0;
    return FsSpan(fs_unclipped() ? -FS_ENDLESS : near,
                  is_endless ? FS_ENDLESS : clamp(end, near, max(fs_far_reach(window), near)));
}

// From the near plane to a stored depth.
FsSpan fs_span(vec2 window, float cosine, float depth) {
    float far_reach = fs_far_reach(window);
    return fs_orthographic() ? fs_orthographic_span(window, depth)
                             : FsSpan(fs_start_distance(far_reach, cosine),
                                      fs_end_distance(far_reach, cosine, fs_nearness(depth)));
}

FsRay fs_ray(vec2 window, float depth) {
    vec2 yaw = fs_yaw(window);
    vec2 pitch = fs_pitch(window, yaw);
    return FsRay(yaw, pitch, fs_span(window, yaw.x * pitch.x, depth));
}

// Undoes the ray's yaw and then its pitch, which takes camera space to ray space: there the ray is
// the z axis, and x and y lie across it.
vec3 fs_turn_to_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}

// And back.
vec3 fs_turn_from_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.pitch.x - v.y * ray.pitch.y;
    return fs_orthographic()
               ? v
               : vec3(v.x * ray.yaw.x + ahead * ray.yaw.y, v.y * ray.pitch.x + v.z * ray.pitch.y,
                      ahead * ray.yaw.x - v.x * ray.yaw.y);
}

// The ray itself, in camera space.
vec3 fs_origin(FsRay ray) {
    return fs_orthographic() ? vec3(ray.yaw.y, ray.pitch.y, 0.0) : vec3(0.0);
}

vec3 fs_direction(FsRay ray) {
    return fs_orthographic() ? vec3(0.0, 0.0, 1.0)
                             : vec3(ray.pitch.x * ray.yaw.y, ray.pitch.y, ray.pitch.x * ray.yaw.x);
}

vec3 fs_direction_from_ray(FsRay ray, vec3 v) {
    return fs_orthographic() ? v : fs_turn_to_ray(ray, v);
}

// A glow's centre in ray space, in the glow's radii. The length of xy is how far the ray misses the
// centre, and z is the distance at which it comes closest. The textbook discriminant b^2 - c gives
// the same, but cancels in single precision for small, distant spheres: see Haines, Guenther and
// Akenine-Moeller, "Precision Improvements for Ray/Sphere Intersection", Ray Tracing Gems, 2019.
vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    return fs_orthographic() ? glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius
                             : fs_turn_to_ray(ray, glow.center);
}

// h^2, where h is half the chord that the ray cuts from the unit sphere round that centre.
float fs_half_chord_squared(vec3 center) {
    return clamp(fma(-center.y, center.y, fma(-center.x, center.x, 1.0)), 0.0, 1.0);
}

// The visible part of a glow's chord, in radii from the chord's middle.
FsSpan fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    return FsSpan(max(ray.span.begin * glow.inverse_radius - middle, -half_chord),
                  min(ray.span.end * glow.inverse_radius - middle, half_chord));
}
