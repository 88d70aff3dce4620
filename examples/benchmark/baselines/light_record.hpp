// A light as the baselines' shaders read it.
#pragma once

#include <fog_spheres/types.hpp>

namespace bench {

struct LightRecord {
    glm::vec4 position_range;
    glm::vec4 color_source_radius2;
    glm::vec4 axis_cos_outer;
    /// The cone factor is `clamp(cos * x + y, 0, 1)²`, which is 1 for a point light. z is the
    /// cosine of the inner angle.
    glm::vec4 cone_ramp;
};

LightRecord record_of(const fog_spheres::Light& light);

/// The rows of the inverse of an affine transform. In GLSL, `vec4(point, 1) * rows` applies it.
glm::mat3x4 inverse_rows(const glm::mat4& transform);

/// `struct Light`, and these. A ray is `start + t * direction`, with the light at the origin.
///
///     vec2 clip_to_range(vec2 span, Light light, vec3 start, vec3 direction);
///     vec2 clip_to_cone(vec2 span, vec3 axis, float cosine, vec3 start, vec3 direction);
///     vec4 phase(float g, vec4 cosine);   // Henyey-Greenstein, times 4 pi
extern const char* const light_glsl;

} // namespace bench
