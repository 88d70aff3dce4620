// Decides when the picture is drawn again, and how finely, so that a slow driver stays usable.
#pragma once

#include "render/picture.hpp"
#include "ui/workspace.hpp"

#include <tuple>

namespace studio {

class Repainter {
  public:
    /// Renders if anything has changed, or a draft has stood long enough to be finished. Returns
    /// whether it did. `now` is in seconds. A failure becomes the session's message.
    bool update(Workspace& workspace, Picture& picture, glm::ivec2 size, double now);

    /// Finishing a draft blocks the window, so it waits until the user has paused.
    void note_input(double now) { busy_at_ = now; }

  private:
    /// All that the picture depends on, but for the time.
    using Subject = std::tuple<std::uint64_t, glm::mat4, float, glm::ivec2, Show,
                               const bench::RendererKind*, bool, bool, bool>;

    Subject subject_;
    double busy_at_ = 0.0;
    /// How many more still frames a renderer with a history needs.
    int frames_to_settle_ = 0;
    bool is_draft_ = false;
};

} // namespace studio
