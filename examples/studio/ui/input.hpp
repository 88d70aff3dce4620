// The window's events, in order, for both Dear ImGui and the studio.
#pragma once

#include "ui/window.hpp"

#include <array>
#include <deque>
#include <variant>
#include <vector>

namespace studio {

struct KeyEvent {
    int key;
    int scancode;
    int action;
    int modifiers;
};
struct TextEvent {
    unsigned code_point;
};
struct ButtonEvent {
    int button;
    bool pressed;
};
struct PointerEvent {
    glm::vec2 position;
};
struct WheelEvent {
    float steps;
};
struct DropEvent {
    std::string path;
};
struct CloseEvent {};
using Event =
    std::variant<KeyEvent, TextEvent, ButtonEvent, PointerEvent, WheelEvent, DropEvent, CloseEvent>;

/// Dear ImGui 1.86 samples the keys and the pointer once a frame, so during a slow frame it would
/// lose a keystroke or misplace a click. This queues them, and hands over one press or release a
/// frame.
class Input {
  public:
    /// A `Gui` must exist for as long as this does.
    explicit Input(const Window& window);
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// Gives this frame's events to Dear ImGui, and returns them.
    std::vector<Event> begin_frame();

    [[nodiscard]] bool has_backlog() const { return !queue_.empty(); }

  private:
    static void enqueue(GLFWwindow* window, Event event);
    /// Returns whether the event is a press or a release.
    bool deliver(const Event& event);

    GLFWwindow* window_;
    std::deque<Event> queue_;
    glm::vec2 pointer_{-1.0f};
    std::array<bool, 3> buttons_{};
};

} // namespace studio
