// What the baselines have in common: running GLSL once per pixel, and adding its result.
#pragma once

#include "common/gl_objects.hpp"

#include <fog_spheres/types.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <string>

namespace bench {

/// The textbook ray-sphere quadratic, in world space:
///
///     vec3 sphere_fog(vec4 centre_radius, vec4 color_intensity, Ray ray);
extern const char* const sphere_fog_glsl;

/// From window coordinates (pixels, and depth from 0 to 1) to homogeneous world space.
glm::mat4 window_to_world(const fog_spheres::Frame& frame, const glm::ivec2& size);

/// The entry point of a compute pass: its local size, and a `main` that adds `encoded` fog
/// to `color_image`. A work group covers a square of pixels.
struct ComputeMain {
    const char* glsl;
    int pixels_across;
};

extern const ComputeMain thread_per_pixel;
/// Eight pixels to a thread, all of which it writes. It also applies `transmittance`.
extern const ComputeMain thread_per_column;

/// The declaration of a GLSL constant.
std::string glsl_constant(const std::string& name, bool value);
std::string glsl_constant(const std::string& name, int value);

/// A program round the GLSL function `bool shade(ivec2 pixel, out vec3 fog)`, which returns false
/// to leave the pixel alone. It can use:
///
///     float scene_depth(ivec2 pixel);
///     Ray ray_from_eye(ivec2 pixel), ray_from_near_plane(ivec2 pixel);   // to the scene point
///     uniform float anisotropy, extinction;
///     const bool glare, haze;   // whether those two are not 0
///     float transmittance;      // set it to dim what the target holds
///
/// The vertex shader is given the uniforms `mat4 world_to_clip` and `ivec2 target_size`, if it
/// declares them.
class ShadingPass {
  public:
    /// Shades in a fragment shader, after `vertex_glsl`.
    ShadingPass(std::string vertex_glsl, std::string shade_glsl);
    /// Shades in a compute shader.
    ShadingPass(const ComputeMain& compute, std::string shade_glsl);

    /// Takes the size and format of the frame's textures, and compiles if those or its features are
    /// new.
    void prepare(const fog_spheres::Frame& frame);

    /// Calls `draw_geometry` with the program bound and additive blending on.
    template <class Draw>
    void draw(const fog_spheres::Frame& frame, float intensity, Draw draw_geometry) const {
        bind(frame, intensity);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
        draw_geometry();
        glDisable(GL_BLEND);
    }

    /// Shades every pixel, after `example::fullscreen_vertex_glsl` or in compute.
    void cover_target(const fog_spheres::Frame& frame, float intensity) const;
    void cover_target(const fog_spheres::Frame& frame) const {
        cover_target(frame, frame.intensity);
    }

    [[nodiscard]] GLuint program() const { return program_; }
    [[nodiscard]] glm::ivec2 target_size() const { return size_; }

  private:
    void compile();
    void bind(const fog_spheres::Frame& frame, float intensity) const;

    std::string vertex_glsl_;
    std::optional<ComputeMain> compute_;
    std::string shade_glsl_;
    std::string features_;
    example::GlObject program_;
    example::GlObject no_attributes_ = example::create_vertex_array();
    glm::ivec2 size_{0};
    GLenum color_format_ = GL_NONE;
    bool multisampled_ = false;
    /// Uniform locations, -1 for those that the shaders do not use.
    struct {
        GLint world_to_clip, window_to_world, eye, target_size, intensity, anisotropy, extinction,
            inverse_gamma;
    } locations_{};
};

} // namespace bench
