// A transparent surface that fills the screen, to time what fog costs such surfaces.
#pragma once

#include "common/gl_objects.hpp"

#include <fog_spheres/types.hpp>

namespace bench {

inline constexpr fog_spheres::TransparencyBindings glass_bindings{1, 3, 1};

class Glass {
  public:
    /// With `fogged`, it reads the fog that `bind_transparency` binds to `glass_bindings`.
    explicit Glass(bool fogged);

    /// Blends one pane over the bound framebuffer, with no depth test. Most of every scene's
    /// glows are in front of it.
    void draw(const fog_spheres::Frame& frame) const;

  private:
    example::GlObject program_;
    example::GlObject no_attributes_ = example::create_vertex_array();
};

} // namespace bench
