// The plot of GPU time per pass.
#pragma once

#include "render/pass_timer.hpp"

namespace studio {

/// A stacked bar for each frame, and a key with the latest times.
void draw_time_plot(const std::deque<FrameTimes>& history);

} // namespace studio
