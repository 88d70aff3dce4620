// Drawing shadow maps, as an engine does, and describing them to fog_spheres.
#pragma once

#include "common/mesh.hpp"

#include <fog_spheres/types.hpp>

#include <functional>

namespace example {

/// A square depth texture. `target` is 2D, cube, or an array of either; `layers` counts the maps or
/// cubes of an array.
GlObject create_shadow_texture(GLenum target, int side, int layers = 1);

/// What casts the shadows: a mesh, or a function that draws with a program of its own.
struct Casters {
    using Draw = std::function<void(const glm::mat4& world_to_clip)>;

    Casters(const GpuMesh& mesh) : draw([&mesh](const glm::mat4&) { mesh.draw(); }) {}
    explicit Casters(Draw draw_them) : draw(std::move(draw_them)) {}

    Draw draw;
};

/// Each function draws both faces of `casters` into a texture from `create_shadow_texture`, and
/// returns the map to pass to `use_shadow_maps`. They need GL's default depth convention. They keep
/// the framebuffer and the viewport, turn the depth test on, and change the program and the vertex
/// array.
class ShadowPainter {
  public:
    /// Nothing nearer to a light than this casts a shadow.
    explicit ShadowPainter(float near_distance = 0.05f);

    /// `index` is the light's place in `upload_lights`. It needs a range, and a cone under 180°.
    [[nodiscard]] fog_spheres::ShadowMap draw_spot(const Casters& casters,
                                                   const fog_spheres::Light& light,
                                                   std::size_t index, GLuint texture,
                                                   int layer = 0) const;

    /// The same for a point light, into a cube.
    [[nodiscard]] fog_spheres::ShadowMap draw_cube(const Casters& casters,
                                                   const fog_spheres::Light& light,
                                                   std::size_t index, GLuint texture,
                                                   int layer = 0) const;

    /// Covers the ball of `radius` round `centre`, and as far again towards the sun and away.
    [[nodiscard]] fog_spheres::ShadowMap draw_sun(const Casters& casters,
                                                  const fog_spheres::Sun& sun,
                                                  const glm::vec3& centre, float radius,
                                                  GLuint texture, int layer = 0) const;

  private:
    void draw(const Casters& casters, const glm::mat4& world_to_clip, GLuint texture,
              int layer_or_face) const;

    float near_distance_;
    GlObject program_;
    GlObject framebuffer_ = create_framebuffer();
};

} // namespace example
