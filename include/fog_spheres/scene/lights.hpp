// The lights: checked, packed and uploaded.
#pragma once

#include "../base/numbers.hpp"
#include "../gl/buffer.hpp"
#include "../shared/shader.generated.hpp"
#include "checks.hpp"

#include <cmath>
#include <vector>

namespace fog_spheres::detail {

struct Lights {
    Buffer buffer{"fog_spheres lights"};
    std::vector<glsl::FsLight> packed;
    bool has_wide_source = false;      ///< whether some light is too soft for the closed form
    std::vector<glsl::FsLight> staged; ///< kept so that uploads do not allocate
};

inline bool is_spot(const Light& light) {
    return glm::abs(light.outer_cone_angle - point_light_angle) > 1e-3f;
}

inline const char* light_fault(const Light& light) {
    if (!all_finite(light.position, light.range, light.color, light.intensity, light.direction,
                    light.inner_cone_angle, light.outer_cone_angle, light.source_radius))
        return "has a field that is not finite (for no range, use 0)";
    if (light.range < 0.0f || light.source_radius < 0.0f)
        return "has a negative range or source_radius";
    if (!is_spot(light)) return nullptr;
    if (light.inner_cone_angle < 0.0f || light.inner_cone_angle > light.outer_cone_angle ||
        light.outer_cone_angle > 0.5f * point_light_angle + 1e-3f)
        return "breaks 0 <= inner_cone_angle <= outer_cone_angle <= pi/2 (radians from the axis)";
    return light.direction == Vec3(0.0f) ? "is a spot with a zero direction" : nullptr;
}

/// 1 - cos, without the cancellation. The shaders need a cone just short of a half-space.
inline float versine(float angle) {
    const float sine = std::sin(0.5f * angle);
    return glm::min(2.0f * sine * sine, 1.0f - 1e-6f);
}

inline glsl::FsLight pack_light(const Light& light) {
    glsl::FsLight packed{glsl::vec4(0.0f), glsl::vec4(0.0f), glsl::vec4(0.0f),
                         glsl::vec4(glsl::FS_POINT_LIGHT)};
    if (light_fault(light) != nullptr) return packed;

    const double most = glsl::FS_MAX_COLOR;
    constexpr double faintest_illuminance = 0.01;
    const glm::dvec3 color =
        glm::clamp(glm::dvec3(light.color) * double{light.intensity}, -most, most);
    const double brightest =
        glm::max(glm::max(glm::abs(color.x), glm::abs(color.y)), glm::abs(color.z));
    double range = light.range > 0.0f ? light.range : std::sqrt(brightest / faintest_illuminance);
    // The shaders measure in ranges, so the bulb must not vanish beside the range.
    // A billion bulbs away is as good as no range at all.
    range = glm::min(range, 1e9 * glm::max(double{light.source_radius}, 0.01));
    if (is_spot(light)) {
        packed.axis = glsl::vec4(glm::normalize(glm::dvec3(light.direction)), 0.0);
        packed.versines = glsl::vec4(versine(light.outer_cone_angle),
                                     versine(light.inner_cone_angle), 0.0f, 0.0f);
    }
    if (brightest == 0.0 || packed.versines.x < 1e-12f) range = 0.0;
    packed.position_range = glsl::vec4(light.position, range);
    packed.color_source = glsl::vec4(color, light.source_radius);
    return packed;
}

inline Result set_lights(const Driver& gl, Lights& set, const Light* lights, std::size_t count) {
    FOG_SPHERES_TRY(check_count(lights != nullptr, count, max_lights, "lights"));
    set.staged.resize(count);
    for (std::size_t i = 0; i < count; ++i) set.staged[i] = pack_light(lights[i]);
    FOG_SPHERES_TRY(upload(gl, set.buffer, set.staged.data(), count * sizeof(glsl::FsLight)));
    set.packed = set.staged;
    set.has_wide_source = false;
    for (const glsl::FsLight& light : set.packed)
        set.has_wide_source |= light.color_source.w > glsl::FS_WIDE_SOURCE * light.position_range.w;
    return report_faults(lights, count, light_fault, Code::invalid_light, "Light");
}

} // namespace fog_spheres::detail
