// From HDR to the sRGB values that a screen shows.
#pragma once

#include "common/render_target.hpp"

namespace studio {

class ToneMapper {
  public:
    ToneMapper();

    /// Fills the bound framebuffer, which has the size of `hdr`. Without `filmic`, colours are only
    /// encoded, so that they can be read against a legend.
    void draw(const example::RenderTarget& hdr, bool filmic) const;

  private:
    example::GlObject plain_program_;
    example::GlObject multisample_program_;
    example::GlObject no_attributes_ = example::create_vertex_array();
};

} // namespace studio
