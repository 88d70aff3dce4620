// Draws everything but the fog: the part that an engine would already have.
#pragma once

#include "render/glsl/interface.hpp"
#include "render/gpu_scene.hpp"
#include "render/lamp_grid.hpp"
#include "render/shadow_maps.hpp"
#include "render/view.hpp"

namespace studio {

/// Compiled once, for all scenes.
struct SceneryPrograms {
    SceneryPrograms();

    example::GlObject sky, solid_depth, cutout_depth, solid, water, clear_glass, fogged_glass;
};

class Scenery {
  public:
    /// Uploads the scene. `programs` must outlive it.
    Scenery(const Scene& scene, const SceneryPrograms& programs);

    [[nodiscard]] bool has_water() const { return parts_.has(Surface::water); }
    /// Takes the sun and the lights, and draws their shadow maps.
    void set_lights(const Setup& setup);
    [[nodiscard]] const ShadowMaps& shadow_maps() const { return shadow_maps_; }
    /// As a `backdrop`, the scene is dim and grey, so as not to tint a heatmap that is added to it.
    void set_conditions(const Setup& setup, double time, bool backdrop);

    /// Clears the view's target and draws the sky and the solid surfaces. Water is drawn if there
    /// is a texture of its reflection.
    void draw_opaque(const View& view, GLuint reflection);

    /// With `fogged`, `fog_spheres::bind_transparency` must have bound `glsl::fog_bindings`.
    void draw_glass(const View& view, bool fogged);

  private:
    void draw_casters(const glm::mat4& world_to_clip);
    void bind_uniforms() const;
    void bind(const View& view);
    void draw_depth(Purpose purpose) const;
    void draw(GLuint program, Surface surface, Purpose purpose = Purpose::picture) const;

    const SceneryPrograms& programs_;
    GpuScene parts_;
    LampGrid lamps_;
    ShadowMaps shadow_maps_;
    Sun scenes_own_sun_;
    glsl::ViewBlock uniforms_{};
    example::GlObject view_block_ = example::create_buffer();
    example::GlObject no_attributes_ = example::create_vertex_array();
};

} // namespace studio
