// A pixel's ray, and the bundle of rays through a square of pixels.

// A ray is the z axis turned by a yaw and then a pitch. The yaw depends on the pixel's column
// alone, so the pixels of a column share half of the work on each glow.
struct FsRay {
    vec2 yaw;   // (cos, sin); orthographic: (1, the ray's x)
    vec2 pitch; // (cos, sin); orthographic: (1, the ray's y)
    vec2 span;  // the distances between which it is visible
};

vec2 fs_slope(vec2 window) {
    return vec2(fs_camera.slope_x.x * window.x + fs_camera.slope_x.z,
                fs_camera.slope_y.y * window.y + (fs_camera.slope_y.x * window.x + fs_camera.slope_y.z));
}

vec2 fs_turn(float slope) {
    return vec2(1.0, slope) * (fs_orthographic() ? 1.0 : inversesqrt(1.0 + slope * slope));
}

float fs_far_reach(vec2 window) {
    return fs_camera.far_reach.y * window.y + (fs_camera.far_reach.x * window.x + fs_camera.far_reach.z);
}

// The distance along a ray with this cosine to the z axis. A reach of 0 or less is never met.
float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_EXTRAS) && fs_integers.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    if (fs_unclipped()) return fs_orthographic() ? -FS_ENDLESS : 0.0;
    return fs_distance(far_reach + fs_scalars.near_step, cosine);
}

float fs_end_distance(float far_reach, float cosine, float depth) {
    // Measured from the far value: the subtraction is exact where depths crowd together.
    float nearness = clamp((depth - fs_scalars.far_depth) * fs_scalars.depth_scale, 0.0, 1.0);
    if (fs_unclipped() && nearness == 0.0) return FS_ENDLESS;
    if (bool(FS_EXTRAS) && fs_scalars.log_unit > 0.0)
        return (exp2(depth * fs_scalars.log_exponent) - 1.0) * fs_scalars.log_unit / cosine;
    return fs_distance(far_reach + nearness * fs_scalars.near_step, cosine);
}

// The ray through a point of the window, from the near plane to a stored depth.
FsRay fs_ray(vec2 window, float depth) {
    vec2 slope = fs_slope(window);
    FsRay ray;
    ray.yaw = fs_turn(slope.x);
    ray.pitch = fs_turn(slope.y * ray.yaw.x);
    float far_reach = fs_far_reach(window);
    float cosine = ray.yaw.x * ray.pitch.x;
    ray.span = vec2(fs_start_distance(far_reach, cosine), fs_end_distance(far_reach, cosine, depth));
    return ray;
}

// A direction in ray space: xy across the ray, z along it.
vec3 fs_rotate_to_ray(FsRay ray, vec3 v) {
    if (fs_orthographic()) return v;
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}

// A glow's centre in ray space, in radii. The length of xy is the ray's closest distance: unlike
// the discriminant of the ray-sphere quadratic, it does not cancel for small, distant spheres.
vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    if (fs_orthographic()) return glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius;
    return fs_rotate_to_ray(ray, glow.center);
}

// The visible part of a chord, in radii from its middle. Empty if y <= x.
vec2 fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    vec2 span = ray.span * glow.inverse_radius - middle;
    return vec2(max(span.x, -half_chord), min(span.y, half_chord));
}

bool fs_hazy() { return bool(FS_EXTRAS) && fs_scalars.extinction > 0.0; }

// The haze's extinction per radius of a glow.
float fs_extinction(FsGlow glow) { return min(fs_scalars.extinction / glow.inverse_radius, 1e15); }

struct FsBundle {
    FsRay middle;
    vec2 spread; // the most that yaw and pitch differ from the middle's; orthographic: x and y
    vec2 start;  // the range of the distances at which the rays start
    vec2 end;    // and end
};

// The rays through the pixels of a square, with no end yet.
FsBundle fs_bundle(ivec2 corner, int size) {
    vec2 window = vec2(corner) + 0.5 * float(size);
    float half_size = 0.5 * float(size) - 0.45; // to the outer pixel centres, and a little slack
    vec2 slope = abs(fs_slope(window));
    vec2 change = half_size * vec2(fs_camera.slope_x.x, abs(fs_camera.slope_y.x) + fs_camera.slope_y.y);
    vec2 least = max(slope - change, 0.0);
    vec2 most = slope + change;

    FsBundle bundle;
    bundle.middle = fs_ray(window, 0.0);
    bundle.spread = change;
    if (!fs_orthographic()) {
        // yaw = atan(x) and pitch = atan(y cos(yaw)): bound their derivatives over the square.
        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        bundle.spread.x = change.x * cos_yaw * cos_yaw;
        bundle.spread.y = cos_yaw * (change.y + most.y * most.x * bundle.spread.x) / (1.0 + tan_pitch_squared);
    }

    float tilt = half_size * (abs(fs_camera.far_reach.x) + abs(fs_camera.far_reach.y));
    if (fs_orthographic()) tilt = -tilt;
    float far_reach = fs_far_reach(window);
    bundle.start = vec2(fs_start_distance(far_reach + tilt, inversesqrt(1.0 + dot(least, least))),
                        fs_start_distance(far_reach - tilt, inversesqrt(1.0 + dot(most, most))));
    bundle.end = vec2(FS_ENDLESS);
    return bundle;
}
