// The controls beside the picture.
#pragma once

#include "render/picture.hpp"
#include "ui/gui.hpp"
#include "ui/workspace.hpp"

namespace studio {

void draw_panel(Workspace& workspace, Picture& picture, const Rectangle& area);

} // namespace studio
