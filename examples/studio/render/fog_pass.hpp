// Adds the fog to a view, with the library or with one of the benchmark's baselines.
#pragma once

#include "render/pass_timer.hpp"
#include "render/shadow_maps.hpp"
#include "render/view.hpp"
#include "render/view_settings.hpp"

#include <fog_spheres.hpp>

namespace studio {

/// Failures throw `std::runtime_error` with the library's message.
class FogPass {
  public:
    FogPass(const bench::RendererKind& kind, bench::GlLoader load);
    ~FogPass();
    FogPass(const FogPass&) = delete;
    FogPass& operator=(const FogPass&) = delete;

    [[nodiscard]] const bench::RendererKind& kind() const { return kind_; }
    [[nodiscard]] std::size_t gpu_memory_bytes() const;

    /// Takes the set-up's lights and mists, and these spheres in place of its own.
    void upload(const Setup& setup, std::vector<Sphere> spheres, const ShadowMaps& shadow_maps);
    void set_conditions(const Setup& setup, const ViewSettings& view);

    /// The view must be bound. The library's fog is left bound for glass, at `glsl::fog_bindings`.
    void draw(const View& view, PassTimer& timer);
    /// The same, untimed and always with the library.
    void draw_with_library(const View& view);

  private:
    [[nodiscard]] fog_spheres::Frame frame_for(const View& view) const;

    const bench::RendererKind& kind_;
    fog_spheres::Context library_;
    std::unique_ptr<bench::Renderer> baseline_; ///< null when the library draws
    fog_spheres::Frame conditions_;
    /// How often a baseline with a history builds each frame before it draws.
    int builds_ = 1;
};

} // namespace studio
