// The pointer and the keys over the picture: flying, selecting, moving and aiming.
#pragma once

#include "editor/picking.hpp"
#include "ui/gui.hpp"
#include "ui/workspace.hpp"

#include <set>

namespace studio {

class Viewport {
  public:
    explicit Viewport(Workspace& workspace) : workspace_(workspace), session_(workspace.session) {}

    Rectangle area{{0.0f, 0.0f}, {1.0f, 1.0f}};

    void on_pointer(glm::vec2 position);
    void on_press(int button);
    void on_release();
    void on_wheel(float steps);
    /// The arrow keys, Page Up and Page Down nudge the selection. Others are held for flying.
    void on_key_down(int key);
    void on_key_up(int key) { held_keys_.erase(key); }
    void fly(float seconds);

    [[nodiscard]] bool is_dragging() const { return drag_ != Drag::none; }
    /// Through the pointer; or through the middle of the picture, if the pointer is not over it.
    [[nodiscard]] Ray pointing() const;
    void draw_markers() const;

  private:
    enum class Drag { none, look, move, aim };

    [[nodiscard]] Projector projector() const;
    [[nodiscard]] bool is_on_aiming_handle() const;
    [[nodiscard]] float focus_distance() const {
        return session_.document().scene()->focus_distance;
    }

    Workspace& workspace_;
    Session& session_;
    Drag drag_ = Drag::none;
    std::set<int> held_keys_;
    glm::vec2 pointer_{0.0f};
    /// Set from a left press until the pointer has moved far enough for it to be a drag.
    std::optional<glm::vec2> click_start_;
};

} // namespace studio
