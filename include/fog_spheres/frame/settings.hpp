// Checks the numbers in a Frame, and turns them into uniforms.
#pragma once

#include "../base/errors.hpp"
#include "../base/numbers.hpp"
#include "../shared/shader.generated.hpp"

namespace fog_spheres::detail {

/// A number of a Frame, and what is asked of it.
struct Setting {
    const char* rule;
    const float& value;
    float least = -3.5e37f;
    float most = 3.5e37f;
};

inline Result check_settings(std::initializer_list<Setting> settings) {
    for (const Setting& setting : settings)
        if (!all_finite(setting.value) || setting.value < setting.least ||
            setting.value > setting.most)
            return failure(Code::invalid_argument, {"Frame::", setting.rule, "."});
    return {};
}

inline constexpr double four_pi = 12.566370614359172;

inline float limit_color(double value) {
    return static_cast<float>(
        glm::clamp(value, -double{glsl::FS_MAX_COLOR}, double{glsl::FS_MAX_COLOR}));
}

inline Result describe_settings(const Frame& frame, glsl::Shader& shader) {
    const LogarithmicDepth logarithmic =
        frame.logarithmic_depth.value_or(LogarithmicDepth{1.0f, 1.0f});
    FOG_SPHERES_TRY(check_settings(
        {{"intensity must be finite", frame.intensity},
         {"scattering must be finite, and 0 or more", frame.scattering, 0.0f},
         {"anisotropy must be from -0.9 to 0.9", frame.anisotropy, -0.9f, 0.9f},
         {"extinction must be finite, and 0 or more", frame.extinction, 0.0f},
         {"gamma must be from 0.1 to 10", frame.gamma, 0.1f, 10.0f},
         {"logarithmic_depth needs a finite far_distance above 0", logarithmic.far_distance,
          1e-30f},
         {"logarithmic_depth needs a finite scale above 0", logarithmic.scale, 1e-30f}}));

    glsl::FsLighting& lighting = shader.fs_lighting;
    lighting.sphere_gain = frame.intensity;
    lighting.light_gain = limit_color(double{frame.intensity} * frame.scattering / four_pi);
    const float g = frame.anisotropy;
    lighting.phase = {1.0f + g * g, -2.0f * g, 1.0f - g * g, 0.0f};
    lighting.anisotropy = g;
    lighting.extinction = frame.extinction;
    shader.fs_target.gamma = frame.gamma;
    shader.fs_target.inverse_gamma = 1.0f / frame.gamma;
    shader.fs_target.heatmap = frame.heatmap ? 1 : 0;
    return {};
}

} // namespace fog_spheres::detail
