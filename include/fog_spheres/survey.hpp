// With few glows, the CPU finds where they fall on the screen, so that the GPU can be spared work.
#pragma once

#include "glows.hpp"

namespace fog_spheres::detail {

inline int tiles_between(int begin, int end) {
    return (end - 1) / glsl::FS_TILE - begin / glsl::FS_TILE + 1;
}

inline int tile_count(const Rectangle& r) {
    return tiles_between(r.x_begin, r.x_end) * tiles_between(r.y_begin, r.y_end);
}

inline constexpr float wide_radius_in_pixels = 500.0f;

/// What is in view.
struct Survey {
    Rectangle bounds;
    int sphere_count = 0;
    int glow_count = 0;
    /// The tiles in the bounds of each sphere that is wide enough for a smooth sum, added up.
    std::int64_t wide_tile_visits = 0;
    /// The body and the cone of each of the first glows.
    std::array<glsl::Shader::Record, std::size_t{2} * glsl::FS_DIRECT_GLOWS> records{};
};

/// Whether enough wide spheres overlap for smooth sums to pay.
inline bool is_deep(const Survey& survey) {
    return survey.sphere_count >= 4 &&
           survey.wide_tile_visits >= std::int64_t{2} * tile_count(survey.bounds);
}

/// Surveys the shader's region. Empty if the glows are too many, or live on the GPU.
inline std::optional<Survey> survey_view(const Glows& glows, glsl::Shader& shader) {
    if (glows.borrowed_buffer != 0 || glow_count(glows) > few_glows) return std::nullopt;
    Survey survey;
    const auto add = [&](const glsl::Shader::FsGlow& glow) {
        const glsl::ivec4 sides = shader.fs_screen_bounds(glow);
        const Rectangle bounds{sides.x, sides.y, sides.z, sides.w};
        if (is_empty(bounds)) return;
        survey.bounds = enclosure(survey.bounds, bounds);
        const float distance =
            shader.fs_orthographic() ? glow.inverse_radius : glm::length(glow.center);
        if (!shader.fs_is_light(glow) &&
            distance * shader.fs_scalars.min_radius < 1.5f / wide_radius_in_pixels)
            survey.wide_tile_visits += tile_count(bounds);
        if (const auto body = 2 * static_cast<std::size_t>(survey.glow_count++);
            body < survey.records.size()) {
            survey.records[body] = shader.pack_body(glow);
            survey.records[body + 1] = shader.pack_cone(glow);
        }
    };
    for (std::size_t i = 0; i < glows.sphere_count; ++i) {
        const Sphere& sphere = glows.few_spheres[i];
        add(shader.fs_place_sphere(glsl::vec4(sphere.position, sphere.radius),
                                   glsl::vec4(sphere.color, sphere.intensity)));
    }
    survey.sphere_count = survey.glow_count;
    for (const glsl::FsLight& light : glows.lights) add(shader.fs_place_light(light));
    return survey;
}

} // namespace fog_spheres::detail
