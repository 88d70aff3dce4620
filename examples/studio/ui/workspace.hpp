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
    bool mark_all_items = false;
    /// Where commands act: `Viewport::pointing`, as of the last event.
    Ray pointing = {};
    /// The item that the list last scrolled to.
    std::optional<Item> shown_in_list = std::nullopt;
};

} // namespace studio
