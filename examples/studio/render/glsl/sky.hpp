// The sky, and what its shader shares with those of the surfaces.
#pragma once

namespace studio::glsl {

inline constexpr const char* shared_source = R"(
// Applied before the colour is stored, since real lamps would overflow a 16-bit float.
vec3 exposed(vec3 radiance) {
    vec3 color = min(radiance * exposure, 1000.0);
    return backdrop ? vec3(0.06 * color.g / (color.g + 0.12)) : color;
}

float value_noise(vec2 point) {
    uvec4 corners = uvec2(ivec2(floor(point))).xyxy + uvec4(0, 0, 1, 1);
    uvec4 hash = (corners.xzxz * 1597334677u) ^ (corners.yyww * 3812015801u);
    vec4 values = vec4((hash ^ hash >> 15) * 2246822519u >> 8) / 16777216.0;
    vec2 blend = smoothstep(0.0, 1.0, fract(point));
    vec2 rows = mix(values.xz, values.yw, blend.x);
    return mix(rows.x, rows.y, blend.y);
}
)";

inline constexpr const char* sky_fragment = R"(
out vec4 result;

float billows(vec2 point) {
    return 0.53 * value_noise(point) + 0.27 * value_noise(2.1 * point + 5.0) +
           0.13 * value_noise(4.3 * point) + 0.07 * value_noise(9.1 * point);
}

vec3 night_sky(vec3 ray) {
    const float moon_radius = 0.024;
    vec3 from_moon = ray - towards_sun;
    float angle = length(from_moon);
    float disc = 1.0 - smoothstep(0.94 * moon_radius, moon_radius, angle);
    float seas = smoothstep(0.3, 0.62, billows(from_moon.xy * 70.0 + 3.0));
    vec3 moon = vec3(3.0, 3.3, 3.6) * disc * (0.4 + 0.6 * seas);

    vec2 overhead = ray.xz / (abs(ray.y) + 0.12);
    float cloud = smoothstep(0.42, 0.78, billows(overhead * vec2(1.3, 2.0) + 0.006 * time));
    float halo = 0.0016 / (0.002 + angle * angle) + 0.25 * exp(-4.0 * angle);
    vec3 moonlit = vec3(0.16, 0.24, 0.36) * halo;

    vec2 star_map = ray.xz / (abs(ray.y) + 1.0) * 260.0;
    float star = smoothstep(0.985, 1.0, value_noise(floor(star_map))) *
                 max(1.0 - 3.0 * length(fract(star_map) - 0.5), 0.0);

    vec3 clear = vec3(0.002, 0.005, 0.017) + 0.3 * star + moon + moonlit;
    return mix(clear, vec3(0.012, 0.021, 0.04) + 2.2 * moonlit, 0.8 * cloud);
}

vec3 horizon(vec3 ray) {
    float towards = max(dot(ray, towards_sun), 0.0);
    return vec3(0.012, 0.024, 0.05) + vec3(0.016, 0.03, 0.046) * pow(towards, 8.0);
}

void main() {
    vec2 slope = (2.0 * gl_FragCoord.xy / target_size - 1.0) * view_half_size;
    vec3 ray = normalize(mat3(view_to_world) * vec3(slope, -1.0));
    vec3 night = mix(horizon(ray), night_sky(ray), exp(-0.2 / max(ray.y, 0.001)));
    vec3 sky = night_brightness * night + daylight;
    result = vec4(exposed(sky), 1.0);
}
)";

} // namespace studio::glsl
