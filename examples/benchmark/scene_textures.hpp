// The shadow maps and the noise that a scene's frames read. Making them is not timed.
#pragma once

#include "benchmark/scenes.hpp"

namespace bench {

class SceneTextures {
  public:
    /// Makes what the scene asks for, with `casters` casting the shadows, and names it in
    /// `scene.glows.shadow_maps` and `scene.settings.noise`.
    SceneTextures(Scene& scene, const example::GpuMesh& casters, std::uint32_t seed);

  private:
    void draw_shadow_maps(Scene& scene, const example::GpuMesh& casters);

    example::GlObject spot_maps_;
    example::GlObject cube_maps_;
    example::GlObject sun_map_;
    example::GlObject noise_;
};

} // namespace bench
