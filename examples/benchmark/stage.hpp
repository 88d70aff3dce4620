// A scene's opaque pass, drawn into a target and ready for fog.
#pragma once

#include "benchmark/scenes.hpp"
#include "common/render_target.hpp"

namespace bench {

class Stage {
  public:
    Stage(const example::Mesh& landscape, const glm::ivec2& size,
          const example::TargetFormat& format);

    /// Draws the landscape, dimly lit, and leaves the target bound. Returns the frame to add fog
    /// to.
    fog_spheres::Frame draw_opaque(const Camera& camera) const;

    /// Makes the target black, and keeps its depth.
    void clear_color() const;

    /// Writes the target, tone-mapped.
    void write_png(const std::string& path) const;

    [[nodiscard]] const example::RenderTarget& target() const { return target_; }

  private:
    example::RenderTarget target_;
    example::GpuMesh landscape_;
    example::GlObject program_;
};

} // namespace bench
