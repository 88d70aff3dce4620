// The parts of the panel that edit the set-up.
#pragma once

#include "ui/workspace.hpp"

namespace studio {

void draw_items(Workspace& workspace);
void draw_atmosphere(Workspace& workspace);
void draw_air(Workspace& workspace);
void draw_sun(Workspace& workspace);
void draw_noise(Workspace& workspace);
void draw_camera(Workspace& workspace);

} // namespace studio
