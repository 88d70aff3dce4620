// What the menus, the panel and the viewport share.
#pragma once

#include "editor/session.hpp"
#include "render/view_settings.hpp"

namespace studio {

struct Workspace {
    Session session;
    ViewSettings view;
    bool animate = true;
    /// Draws a quick, coarse picture while anything is changing.
    bool draft_while_moving = false;
    bool mark_all_glows = false;
};

} // namespace studio
