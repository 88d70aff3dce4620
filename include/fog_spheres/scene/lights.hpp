// The lights: checked, packed and uploaded.
#pragma once

#include "checks.hpp"
#include "scene_buffer.hpp"
#include "transforms.hpp"

#include <cmath>
#include <vector>

namespace fog_spheres::detail {

struct Lights {
    std::vector<glsl::FsLight> packed;
    /// Whether some light has bounds, or is too soft for the closed form.
    bool needs_weights = false;
    bool darkens = false; ///< whether one has a negative colour
    /// These are kept so that uploads do not allocate.
    std::vector<glsl::FsLight> staged;
    std::vector<glsl::FsAffine> staged_bounds;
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
    if (light.bounds && !invert_transform(*light.bounds))
        return "has bounds that are not finite, or are singular, transposed or not affine";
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
                         glsl::vec4(glsl::FS_POINT_LIGHT, glsl::FS_POINT_LIGHT, -1.0f, -1.0f)};
    if (light_fault(light) != nullptr) return packed;

    const double most = glsl::FS_MAX_COLOR;
    constexpr double faintest_illuminance = 0.01;
    const glm::dvec3 color =
        glm::clamp(glm::dvec3(light.color) * double{light.intensity}, -most, most);
    const double brightest =
        glm::max(glm::max(glm::abs(color.x), glm::abs(color.y)), glm::abs(color.z));
    double range = light.range > 0.0f ? light.range : std::sqrt(brightest / faintest_illuminance);
    if (is_spot(light)) {
        packed.axis = glsl::vec4(glm::normalize(glm::dvec3(light.direction)), 0.0);
        packed.traits = glsl::vec4(versine(light.outer_cone_angle), versine(light.inner_cone_angle),
                                   -1.0f, -1.0f);
    }
    if (brightest == 0.0 || packed.traits.x < 1e-12f) range = 0.0;
    packed.position_range = glsl::vec4(light.position, range);
    packed.color_source = glsl::vec4(color, light.source_radius);
    return packed;
}

/// The bounds of a light that is drawn. Empty if it has none.
inline std::optional<glsl::FsAffine> pack_bounds(const Light& light, double range) {
    const std::optional<glm::dmat3> inverse =
        light.bounds && range > 0.0 ? invert_transform(*light.bounds) : std::nullopt;
    if (!inverse || !light.bounds) return std::nullopt;
    return pack_affine(*inverse,
                       *inverse * (glm::dvec3(light.position) - glm::dvec3((*light.bounds)[3])));
}

/// Replaces `set.packed`, and leaves uploading that to the caller, who has the tables' indices.
inline Result stage_lights(const Driver& gl, SceneBuffer& buffer, Lights& set, const Light* lights,
                           std::size_t count) {
    FOG_SPHERES_TRY(check_count(lights != nullptr, count, max_lights, "lights"));
    FOG_SPHERES_TRY(make_room(set.staged, count));
    FOG_SPHERES_TRY(make_room(set.packed, count));
    set.staged.resize(count);
    set.staged_bounds.clear();
    bool has_wide_source = false;
    bool darkens = false;
    for (std::size_t i = 0; i < count; ++i) {
        glsl::FsLight& packed = set.staged[i] = pack_light(lights[i]);
        const float range = packed.position_range.w;
        has_wide_source |= range > 0.0f && packed.color_source.w > glsl::FS_WIDE_SOURCE * range;
        darkens |= is_negative(Vec3(packed.color_source));
        if (const auto bounds = pack_bounds(lights[i], range)) {
            FOG_SPHERES_TRY(make_room(set.staged_bounds, set.staged_bounds.size() + 1));
            packed.traits.z = static_cast<float>(set.staged_bounds.size());
            set.staged_bounds.push_back(*bounds);
        }
    }
    FOG_SPHERES_TRY(buffer.reserve_for(gl, Part::lights, set.staged));
    FOG_SPHERES_TRY(buffer.reserve_for(gl, Part::bounds, set.staged_bounds));
    buffer.write(gl, Part::bounds, set.staged_bounds);
    set.packed = set.staged;
    set.darkens = darkens;
    set.needs_weights = has_wide_source || !set.staged_bounds.empty();
    return {};
}

} // namespace fog_spheres::detail
