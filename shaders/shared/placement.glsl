// Takes spheres and lights from world space to camera space, and from there to the screen.
// This file is also C++: with few glows, the CPU runs it to bound the frame's work.

#include "shared/thinness.glsl"

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}

vec3 fs_rotate_to_world(vec3 v) {
    return v.x * vec3(fs_camera.right) + v.y * vec3(fs_camera.up) + v.z * vec3(fs_camera.forward);
}

// Subtracts before it rotates, so that a scene far from the origin loses nothing.
vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {
    // The upper bound keeps squares finite; nothing so small for its distance can be seen.
    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color);
}

// A tiny sphere is widened across the ray, and dimmed to match, so that it does not twinkle.
FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float pixel = fs_camera.pixel_size * (fs_orthographic() ? 1.0f : center.z);
    float radius = max(position_radius.w, FS_LEAST_RADIUS * pixel);
    float ratio = position_radius.w / max(radius, 1e-30f);
    FsGlow sphere = fs_scale_to_radius(center, radius, vec3(color_intensity),
                                       ratio * ratio * color_intensity.w * fs_lighting.sphere_gain);
    sphere.magnification = 1.0f / max(ratio, 1e-6f); // a depth resolves nothing thinner
    return sphere;
}

FsGlow fs_place_light(FsLight light) {
    // Lengths are measured in ranges, so those that matter must not vanish beside the range.
    vec3 center = fs_to_camera(vec3(light.position_range));
    float scale = dot(abs(center), vec3(1.0f)) + light.color_source.w + fs_camera.near_scale;
    float range = min(light.position_range.w, FS_LONGEST_RANGE * scale);
    // Integrating 1/r^2 in those units leaves a factor of 1/range.
    FsGlow glow = fs_scale_to_radius(center, range, vec3(light.color_source),
                                     fs_lighting.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_LEAST_SOURCE, 1e9f);
    glow.is_light = true;
    glow.source_squared = source * source;
    glow.bounds = int(light.traits.z);
    glow.table = int(light.traits.w);
    glow.is_spot = light.traits.x < FS_POINT_LIGHT;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.traits.x;
    glow.inner = light.traits.y;
    if (glow.is_spot) glow = fs_with_least_cone(glow);
    glow.thin_within = fs_thin_within(glow);
    return glow;
}

// The sphere round a mist, which is all that culling knows of it.
FsGlow fs_place_mist(FsMist mist) {
    vec3 center = fs_to_camera(vec3(mist.shape.x.w, mist.shape.y.w, mist.shape.z.w));
    return fs_scale_to_radius(center, mist.traits.w, vec3(0.0f), 1.0f);
}

// The slopes x/z of the two tangents from the origin to a unit circle at (x, z). A tangent that
// points backwards leaves its side open.
vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}

// The pixels of the region that the glow may touch, as (x begin, y begin, x end, y end).
ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (fs_is_spot(glow)) { // take the smallest sphere round the cone instead
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (fs_widening(glow) > 0.0f) {
        float farthest = fs_orthographic() ? inverse_radius : length(center) + 1.0f;
        float scale = 1.0f / (1.0f + fs_widening(glow) * farthest);
        center *= scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius
                               : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius
                               : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_region.x_begin), float(fs_region.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_region.y_begin), float(fs_region.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f); // pixels count by their centres
}
