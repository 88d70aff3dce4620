#include "ui/input.hpp"

#include "ui/gui.hpp"

#include <backends/imgui_impl_glfw.h>

#include <algorithm>

namespace studio {

Input::Input(const Window& window) : window_(window.handle()) {
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
        enqueue(from, KeyEvent{key, scancode, action, mods});
    });
    glfwSetCharCallback(window_,
                        [](GLFWwindow* from, unsigned code) { enqueue(from, TextEvent{code}); });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* from, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
            enqueue(from, ButtonEvent{button, action == GLFW_PRESS});
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
        enqueue(from, PointerEvent{glm::vec2(x, y)});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double, double steps) {
        enqueue(from, WheelEvent{static_cast<float>(steps)});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* from, int count, const char** paths) {
        if (count > 0) enqueue(from, DropEvent{paths[0]});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* from) { enqueue(from, CloseEvent{}); });
}

Input::~Input() {
    ImGui_ImplGlfw_Shutdown();
    glfwSetWindowUserPointer(window_, nullptr);
}

void Input::enqueue(GLFWwindow* window, Event event) {
    if (auto* input = static_cast<Input*>(glfwGetWindowUserPointer(window))) {
        input->queue_.push_back(std::move(event));
    }
}

std::vector<Event> Input::begin_frame() {
    std::vector<Event> events;
    while (!queue_.empty()) {
        // Dear ImGui must see the pointer arrive at a control before it sees the click.
        if (!events.empty() && std::holds_alternative<ButtonEvent>(queue_.front())) break;
        events.push_back(std::move(queue_.front()));
        queue_.pop_front();
        if (deliver(events.back())) break;
    }
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = to_imgui(pointer_);
    std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
    return events;
}

bool Input::deliver(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        ImGui_ImplGlfw_KeyCallback(window_, key->key, key->scancode, key->action, key->modifiers);
        return key->action != GLFW_REPEAT;
    }
    if (const auto* button = std::get_if<ButtonEvent>(&event)) {
        buttons_.at(static_cast<std::size_t>(button->button)) = button->pressed;
        return true;
    }
    if (const auto* text = std::get_if<TextEvent>(&event)) {
        ImGui_ImplGlfw_CharCallback(window_, text->code_point);
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window_, 0.0, wheel->steps);
    } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        pointer_ = pointer->position;
    }
    return false;
}

} // namespace studio
