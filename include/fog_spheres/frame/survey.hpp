// With few glows, the CPU finds where they fall on the screen, so that the GPU can be spared work.
#pragma once

#include "../scene/scene.hpp"
#include "tiles.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace fog_spheres::detail {

/// The pixels of the shader's region that a glow may touch.
inline Rectangle bounds_of(glsl::Shader& shader, const glsl::Shader::FsGlow& glow) {
    const glsl::ivec4 sides = shader.fs_screen_bounds(glow);
    return {sides.x, sides.y, sides.z, sides.w};
}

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
    return survey.sphere_count >= glsl::FS_LEAST_WIDE_SPHERES &&
           survey.wide_tile_visits >= std::int64_t{2} * tile_count(survey.bounds);
}

/// Surveys the shader's region. Empty if the glows or the mists are too many, or live on the GPU.
inline std::optional<Survey> survey_view(const Scene& scene, glsl::Shader& shader) {
    if (scene.spheres.borrowed_buffer != 0 || glow_count(scene) > few_glows ||
        scene.mists.packed.size() > few_glows)
        return std::nullopt;
    Survey survey;
    const auto add = [&](const glsl::Shader::FsGlow& glow) {
        const Rectangle bounds = bounds_of(shader, glow);
        if (is_empty(bounds)) return;
        survey.bounds = enclosure(survey.bounds, bounds);
        const float distance =
            shader.fs_orthographic() ? glow.inverse_radius : glm::length(glow.center);
        if (!shader.fs_is_light(glow) &&
            distance * shader.fs_camera.pixel_size < 1.0f / glsl::FS_WIDE_RADIUS)
            survey.wide_tile_visits += tile_count(bounds);
        if (const auto body = 2 * static_cast<std::size_t>(survey.glow_count++);
            body < survey.records.size()) {
            survey.records[body] = shader.pack_body(glow);
            survey.records[body + 1] = shader.pack_cone(glow);
        }
    };
    for (std::size_t i = 0; i < scene.spheres.count; ++i) {
        const Sphere& sphere = scene.spheres.few[i];
        add(shader.fs_place_sphere(glsl::vec4(sphere.position, sphere.radius),
                                   glsl::vec4(sphere.color, sphere.intensity)));
    }
    survey.sphere_count = survey.glow_count;
    for (const glsl::FsLight& light : scene.lights.packed) add(shader.fs_place_light(light));
    for (const glsl::FsMist& mist : scene.mists.packed)
        survey.bounds = enclosure(survey.bounds, bounds_of(shader, shader.fs_place_mist(mist)));
    return survey;
}

} // namespace fog_spheres::detail
