// The menu bar and its keyboard shortcuts.
#pragma once

#include "ui/input.hpp"
#include "ui/workspace.hpp"

namespace studio {

/// Returns its height.
float draw_menu_bar(Workspace& workspace);

/// Runs the command that has this shortcut, if there is one.
void run_shortcut(Workspace& workspace, const KeyEvent& press);

} // namespace studio
