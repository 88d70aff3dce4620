// A scene's opaque pass, drawn into a target and ready for fog.
#pragma once

#include "benchmark/scenes.hpp"
#include "common/render_target.hpp"

namespace bench {

/// Where the opaque pass leaves its depth.
enum class DepthStorage { texture, renderbuffer };

const char* depth_storage_name(DepthStorage storage);

class Stage {
  public:
    Stage(const glm::ivec2& size, const example::TargetFormat& format, DepthStorage storage);

    /// Draws `geometry`, dimly lit, and leaves its framebuffer bound. Returns the frame to add fog
    /// to, whose depth texture holds the depth whatever the storage.
    fog_spheres::Frame draw_opaque(const Scene& scene, const example::GpuMesh& geometry) const;

    /// Does nothing unless the depth is in a renderbuffer.
    void copy_depth_to_texture() const;

    /// Makes the target grey, and keeps its depth.
    void clear_color(float grey) const;

    /// Writes the target, tone-mapped unless it is `encoded` for display already.
    void write_png(const std::string& path, bool encoded) const;

    [[nodiscard]] const example::RenderTarget& target() const { return target_; }

  private:
    example::RenderTarget target_;
    /// For `DepthStorage::renderbuffer`: that, and a framebuffer of it and the target's colour.
    example::GlObject renderbuffer_;
    example::GlObject framebuffer_;
    example::GlObject program_;
};

} // namespace bench
