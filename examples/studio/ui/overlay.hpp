// What is written over the picture.
#pragma once

#include "editor/session.hpp"
#include "render/view_settings.hpp"
#include "ui/gui.hpp"

namespace studio {

inline bool has_captions(Show show) { return show == Show::split || show == Show::heatmap; }

/// The split screen's labels, or the heatmap's legend.
void draw_captions(Show show, const Rectangle& picture);

void draw_message(const Message& message, const Rectangle& picture);

} // namespace studio
