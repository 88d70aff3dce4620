#include "ui/repainter.hpp"

namespace studio {

bool Repainter::update(Workspace& workspace, Picture& picture, glm::ivec2 size, double now) {
    const Document& document = workspace.session.document();
    const Camera& camera = document.setup().camera;
    ViewSettings view = workspace.view;
    const Subject subject{
        document.revision(), camera.view(),     camera.field_of_view, size,     view.show,
        view.renderer,       view.orthographic, view.reversed_depth,  view.msaa};
    const bool changed = subject != subject_;
    subject_ = subject;
    if (changed) {
        busy_at_ = now;
        frames_to_settle_ = view.renderer->settling_frames;
    }

    constexpr double seconds_to_settle = 0.7;
    const bool needed = changed || (is_draft_ ? now > busy_at_ + seconds_to_settle
                                              : workspace.animate || frames_to_settle_ > 0);
    if (!needed) return false;

    is_draft_ = changed && workspace.draft_while_moving;
    if (is_draft_) view.msaa = false;
    if (!changed && frames_to_settle_ > 0) --frames_to_settle_;
    try {
        picture.render(document, view, is_draft_ ? (size + 2) / 3 : size);
        if (!is_draft_) picture.timer().end_frame();
    } catch (const std::exception& error) {
        workspace.session.message = {error.what(), true};
    }
    return true;
}

} // namespace studio
