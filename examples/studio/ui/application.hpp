// The interactive studio.
#pragma once

#include "editor/document.hpp"
#include "render/view_settings.hpp"

namespace studio {

/// Returns when the user quits. Throws `std::runtime_error` if there can be no window.
void run_in_window(Document document, const ViewSettings& view, glm::ivec2 size);

} // namespace studio
