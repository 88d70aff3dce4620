#include "ui/window.hpp"

#include <stdexcept>

namespace studio {
namespace {

[[noreturn]] void give_up() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    const std::string message = std::string("Cannot open an OpenGL 4.5 window (") +
                                (reason != nullptr ? reason : "no reason given") +
                                "). With no display, use --screenshot FILE.png";
    glfwTerminate();
    throw std::runtime_error(message);
}

} // namespace

Window::Window(glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE) give_up();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    handle_ = glfwCreateWindow(size.x, size.y, "fog_spheres", nullptr, nullptr);
    if (handle_ == nullptr) give_up();
    glfwMakeContextCurrent(handle_);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(1);
}

Window::~Window() { glfwTerminate(); }

float Window::text_scale() const {
    float content_scale = 1.0f;
    int units = 1;
    int pixels = 1;
    glfwGetWindowContentScale(handle_, &content_scale, nullptr);
    glfwGetWindowSize(handle_, &units, nullptr);
    glfwGetFramebufferSize(handle_, &pixels, nullptr);
    return content_scale * static_cast<float>(units) / static_cast<float>(pixels);
}

void Window::set_title(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(handle_, title.c_str());
    title_ = title;
}

} // namespace studio
