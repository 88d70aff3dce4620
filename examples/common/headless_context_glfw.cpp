// Windows has no EGL, so a hidden window stands in.
#include "common/headless_context.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>

namespace example {

struct HeadlessContext::Handles {
    std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)> window{nullptr, glfwDestroyWindow};
};

HeadlessContext::HeadlessContext(const ContextOptions& options)
    : handles_(std::make_unique<Handles>()) {
    if (glfwInit() == GLFW_FALSE) throw std::runtime_error("GLFW could not start");
    const auto framebuffer = options.default_framebuffer.value_or(DefaultFramebuffer{});
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_DECORATED, GLFW_FALSE); // a title bar would impose a least width
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, options.compatibility_profile ? GLFW_OPENGL_COMPAT_PROFILE
                                                                      : GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, options.debug ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_SAMPLES, framebuffer.samples);
    glfwWindowHint(GLFW_DEPTH_BITS, framebuffer.depth_bits);
    glfwWindowHint(GLFW_STENCIL_BITS, framebuffer.stencil_bits);
    handles_->window.reset(
        glfwCreateWindow(framebuffer.width, framebuffer.height, "fog_spheres", nullptr, nullptr));
    glfwDefaultWindowHints();
    if (!handles_->window) {
        throw std::runtime_error("no OpenGL 4.5 context; update the graphics driver");
    }
    make_current();
    if (gladLoadGL(get_proc_address) == 0) throw std::runtime_error("glad could not load OpenGL");
}

HeadlessContext::~HeadlessContext() = default;

void HeadlessContext::make_current() const { glfwMakeContextCurrent(handles_->window.get()); }

void HeadlessContext::release() const {
    if (glfwGetCurrentContext() == handles_->window.get()) glfwMakeContextCurrent(nullptr);
}

GLADapiproc HeadlessContext::get_proc_address(const char* name) { return glfwGetProcAddress(name); }

} // namespace example
