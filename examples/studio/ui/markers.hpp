// The rings and outlines that show where items are.
#pragma once

#include "editor/picking.hpp"
#include "ui/gui.hpp"

namespace studio {

class Markers {
  public:
    /// `origin` is the picture's corner in the window.
    Markers(const Setup& setup, const Projector& projector, glm::vec2 origin)
        : setup_(setup), projector_(projector), origin_(origin) {}

    /// A ring on its centre.
    void mark(Item item) const;
    /// Also a sphere's extent, a mist's box, or a light's bounds and the handle that aims it.
    void mark_selected(Item item) const;

  private:
    void draw_ring(glm::vec2 pixel, float radius, ImU32 color) const;
    void draw_line(glm::vec2 from, glm::vec2 to) const;
    void draw_box(const Box& box) const;

    const Setup& setup_;
    Projector projector_;
    glm::vec2 origin_;
};

} // namespace studio
