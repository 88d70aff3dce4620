// Checks a Frame's air, sun and noise, and turns them into uniforms.
#pragma once

#include "../gl/textures.hpp"
#include "../scene/mists.hpp"
#include "settings.hpp"
#include "view.hpp"

#include <cmath>

namespace fog_spheres::detail {

inline Result check_fog(const Frame& frame) {
    const Air& air = frame.air;
    const Sun sun = frame.sun.value_or(Sun{});
    FOG_SPHERES_TRY(check_settings(
        {{"air.density must be finite, and 0 or more", air.density, 0.0f},
         {"air.height must be finite", air.height},
         {"air.falloff must be from -1e9 to 1e9", air.falloff, -most_fog, most_fog},
         {"air.albedo must be finite, and 0 or more", air.albedo, 0.0f},
         {"air.noise must be from 0 to 1", air.noise, 0.0f, 1.0f},
         {"air.distance must be finite, and 0 or more", air.distance, 0.0f, 3.402823466e38f},
         {"noise.size must be finite, and above 0", frame.noise.size, 1e-12f},
         {"sun.intensity must be finite", sun.intensity}}));
    const auto is_direction = [](const Vec3& v) { return all_finite(v) && v != Vec3(0.0f); };
    const char* fault = !is_direction(air.up) ? "air.up must be finite, and not zero."
                        : !is_direction(sun.direction)
                            ? "sun.direction must be finite, and not zero."
                        : !all_finite(air.color)          ? "air.color must be finite."
                        : !all_finite(sun.color)          ? "sun.color must be finite."
                        : !all_finite(frame.noise.offset) ? "noise.offset must be finite."
                                                          : nullptr;
    return fault == nullptr ? Result{} : failure(Code::invalid_argument, {"Frame::", fault});
}

inline bool has_air(const Frame& frame) {
    return frame.air.density > 0.0f && frame.air.distance > 0.0f;
}

inline bool has_noise(const Frame& frame, const Mists& mists) {
    return mists.has_noise || (has_air(frame) && frame.air.noise > 0.0f);
}

/// An FS_FORM_ value: the cheapest that is right.
inline int form_of(const Frame& frame, const Mists& mists, bool orthographic) {
    // The sun's closed form is for weights that are one exponential along the ray.
    const bool hazy = frame.extinction > 0.0f;
    const bool uneven =
        has_air(frame) && frame.air.falloff != 0.0f && (frame.scattering > 0.0f || hazy);
    if (!mists.packed.empty() || has_noise(frame, mists) ||
        (frame.sun && (uneven || (hazy && orthographic))))
        return glsl::FS_FORM_MARCHED;
    return has_air(frame) ? glsl::FS_FORM_AIR : glsl::FS_FORM_CLEAR;
}

inline bool is_marched(const glsl::Shader& shader) {
    return shader.fs_air.form == glsl::FS_FORM_MARCHED;
}

/// Follows `describe_settings` and `describe_view`.
inline void describe_air_and_sun(const Frame& frame, const Mists& mists, glsl::Shader& shader) {
    const glm::dmat3 rotation = rotation_of(shader.fs_camera);
    const Air& given = frame.air;
    glsl::FsAir& air = shader.fs_air;
    air.exponent = glsl::vec4(0.0f, 0.0f, 0.0f, -1000.0f); // which gives a density of exactly 0
    if (has_air(frame)) {
        const glm::dvec3 up = glm::normalize(glm::dvec3(given.up));
        const double above = glm::dot(eye_of(shader.fs_camera), up) - given.height;
        air.exponent =
            glsl::vec4(rotation * up * -double{given.falloff},
                       limit_color(std::log(double{given.density}) - given.falloff * above));
        air.noise = given.noise;
    }
    air.color = glm::clamp(glsl::vec4(given.color, 0.0f), -most_fog, most_fog);
    air.albedo = glm::min(given.albedo, most_fog);
    air.reach = glm::min(given.distance, 1e10f);
    air.scattering = glm::min(frame.scattering, most_fog);
    air.form = form_of(frame, mists, shader.fs_orthographic());
    air.is_everywhere = has_air(frame) || frame.sun ? 1 : 0;

    const double gain = frame.intensity / four_pi;
    if (air.form != glsl::FS_FORM_CLEAR) shader.fs_lighting.light_gain = limit_color(gain);
    if (const auto& sun = frame.sun) {
        const glm::dvec3 color = glm::dvec3(sun->color) * (gain * sun->intensity);
        shader.fs_sun.color = {limit_color(color.x), limit_color(color.y), limit_color(color.z),
                               0.0f};
        shader.fs_sun.direction =
            glsl::vec4(rotation * glm::normalize(glm::dvec3(sun->direction)), 0.0);
        shader.fs_sun.shines = 1;
    }
}

/// Sets `texture` to the caller's, or leaves it named 0 for the built-in one.
inline Result describe_noise(const Driver& gl, const Noise& noise, Texture& texture,
                             glsl::Shader& shader) {
    // The built-in pattern is turned, so that it does not repeat along the ground or any axis.
    glm::dmat3 to_texture =
        glm::dmat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6) *
        glm::dmat3(0.92106, 0.0, 0.38942, 0.0, 1.0, 0.0, -0.38942, 0.0, 0.92106) /
        (double{noise.size} * glsl::FS_NOISE_PERIOD);
    shader.fs_noise.stretch = glsl::FS_NOISE_STRETCH * noise.size;
    if (noise.texture != 0) {
        texture = inspect_texture(gl, noise.texture);
        if (texture.kind.target != gl::texture_3d || is_empty(extent_of(texture)) ||
            !holds_floats(gl, texture))
            return failure(Code::invalid_argument,
                           {"Frame::noise.texture must be a live 3D texture with storage, of a "
                            "normalised or float format. Or leave it 0, for the built-in one."});
        const int texels = glm::max(texture.width, glm::max(texture.height, texture.layers));
        to_texture = glm::dmat3(1.0 / noise.size);
        shader.fs_noise.stretch =
            3.0f * noise.size / static_cast<float>(glm::min(texels, glsl::FS_NOISE_SAMPLES));
    }
    // Whole repeats are dropped here, so that a wind may blow for ever with no loss of precision.
    const glm::dvec3 at_eye =
        to_texture * (glm::dvec3(shader.fs_camera.eye) - glm::dvec3(noise.offset));
    const glsl::FsAffine rows = pack_affine(to_texture, glm::fract(at_eye));
    shader.fs_noise.u = rows.x;
    shader.fs_noise.v = rows.y;
    shader.fs_noise.w = rows.z;
    return {};
}

} // namespace fog_spheres::detail
