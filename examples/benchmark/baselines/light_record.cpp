#include "benchmark/baselines/light_record.hpp"

#include "benchmark/scenes.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace bench {

LightRecord record_of(const fog_spheres::Light& light) {
    const glm::vec3 color = light.color * light.intensity;
    const float range =
        light.range > 0.0f ? light.range : std::sqrt(std::max({color.r, color.g, color.b}) / 0.01f);
    const float cos_outer = std::cos(light.outer_cone_angle);
    const float cos_inner = std::cos(light.inner_cone_angle);
    const float slope = 1.0f / std::max(cos_inner - cos_outer, 1e-6f);
    return {{light.position, range},
            {color, light.source_radius * light.source_radius},
            {glm::normalize(light.direction), cos_outer},
            is_spot(light) ? glm::vec4(slope, -cos_outer * slope, cos_inner, 0.0f)
                           : glm::vec4(0.0f, 1.0f, -1.0f, 0.0f)};
}

glm::mat3x4 inverse_rows(const glm::mat4& transform) {
    return {glm::transpose(glm::inverse(transform))};
}

const char* const light_glsl = R"(
struct Light {
    vec4 position_range;
    vec4 color_source_radius2;
    vec4 axis_cos_outer;
    vec4 cone_ramp;
};

vec2 clip_to_range(vec2 span, Light light, vec3 start, vec3 direction) {
    float b = dot(start, direction);
    float range = light.position_range.w;
    float half_chord = sqrt(max(b * b - dot(start, start) + range * range, 0.0));
    return vec2(max(span.x, -half_chord - b), min(span.y, half_chord - b));
}

// The quadratic gives a double cone. A ray that meets both halves keeps the forward one, and a span
// that lies in the backward one is emptied.
vec2 clip_to_cone(vec2 span, vec3 axis, float cosine, vec3 start, vec3 direction) {
    float closest = -dot(start, direction);
    vec3 miss = start + closest * direction; // from here the terms do not cancel
    float cos2 = cosine * cosine;
    float miss_along = dot(miss, axis);
    float direction_along = dot(direction, axis);
    float a = direction_along * direction_along - cos2;
    float b = direction_along * miss_along;
    float discriminant = b * b - a * (miss_along * miss_along - cos2 * dot(miss, miss));
    vec2 roots = closest + (-b + vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0))) / a;
    if (a >= 0.0) {
        return direction_along > 0.0 ? vec2(max(span.x, roots.y), span.y)
                                     : vec2(span.x, min(span.y, roots.x));
    }
    if (miss_along < 0.0) return span.xx;
    return vec2(max(span.x, roots.y), min(span.y, roots.x));
}

vec4 phase(float g, vec4 cosine) {
    vec4 root = inversesqrt(1.0 + g * g - 2.0 * g * cosine);
    return (1.0 - g * g) * root * root * root;
}
)";

} // namespace bench
