// A pixel's ray.

// A ray is the z axis turned by a yaw and then a pitch. The yaw depends on the pixel's column
// alone, so the pixels of a column share half of the work on each glow.
struct FsRay {
    vec2 yaw;   // (cos, sin); orthographic: (1, the ray's x)
    vec2 pitch; // (cos, sin); orthographic: (1, the ray's y)
    vec2 span;  // the distances between which it is visible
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

// Only an oblique projection tilts it.
float fs_far_reach(vec2 window) {
    vec3 plane = fs_camera.far_reach.xyz;
    return bool(FS_EXTRAS) ? plane.y * window.y + (plane.x * window.x + plane.z) : plane.z;
}

// The distance along a ray with this cosine to the z axis. A reach of 0 or less is never met.
float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_EXTRAS) && fs_integers.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    float reach = far_reach + fs_scalars.near_step;
    // Only an oblique near plane can be missed.
    float start = bool(FS_EXTRAS) ? fs_distance(reach, cosine) : 1.0 / (reach * cosine);
    return fs_unclipped() ? (fs_orthographic() ? -FS_ENDLESS : 0.0) : start;
}

// 1 at the near plane and 0 at the far one. Measured from the far value, because that subtraction
// is exact where depths crowd together.
float fs_nearness(float depth) {
    return clamp((depth - fs_scalars.far_depth) * fs_scalars.depth_scale, 0.0, 1.0);
}

float fs_end_distance(float far_reach, float cosine, float nearness) {
    float end = fs_distance(far_reach + nearness * fs_scalars.near_step, cosine);
    if (bool(FS_EXTRAS) && fs_scalars.log_unit > 0.0)
        end =
            (exp2((1.0 - nearness) * fs_scalars.log_exponent) - 1.0) * fs_scalars.log_unit / cosine;
    return fs_unclipped() && nearness == 0.0 ? FS_ENDLESS : end;
}

// From the near plane to a stored depth.
vec2 fs_span(vec2 window, float cosine, float depth) {
    float far_reach = fs_far_reach(window);
    return vec2(fs_start_distance(far_reach, cosine),
                fs_end_distance(far_reach, cosine, fs_nearness(depth)));
}

FsRay fs_ray(vec2 window, float depth) {
    vec2 yaw = fs_yaw(window);
    vec2 pitch = fs_pitch(window, yaw);
    return FsRay(yaw, pitch, fs_span(window, yaw.x * pitch.x, depth));
}

vec3 fs_turn_to_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}

// A direction in ray space: xy across the ray, z along it.
vec3 fs_direction_from_ray(FsRay ray, vec3 v) {
    return fs_orthographic() ? v : fs_turn_to_ray(ray, v);
}

// A glow's centre in ray space, in radii. The length of xy is the ray's closest distance: unlike
// the discriminant of the ray-sphere quadratic, it does not cancel for small, distant spheres.
vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    return fs_orthographic() ? glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius
                             : fs_turn_to_ray(ray, glow.center);
}

// The visible part of a chord, in radii from its middle. Empty if y <= x.
vec2 fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    vec2 span = ray.span * glow.inverse_radius - middle;
    return vec2(max(span.x, -half_chord), min(span.y, half_chord));
}

bool fs_hazy() { return bool(FS_EXTRAS) && fs_scalars.extinction > 0.0; }

// The haze's extinction per radius of a glow.
float fs_extinction(FsGlow glow) {
    return clamp(fs_scalars.extinction / glow.inverse_radius, 1e-15, 1e15);
}
