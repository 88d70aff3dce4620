#include "common/demo.hpp"

#include "common/headless_context.hpp"
#include "common/png.hpp"
#include "common/render_target.hpp"

#include <CLI/CLI.hpp>
#include <GLFW/glfw3.h>

#include <exception>
#include <iostream>

namespace example {
namespace {

constexpr int initial_width = 1280;
constexpr int initial_height = 720;

/// Null if there is no display.
GLFWwindow* open_window() {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
    return glfwCreateWindow(initial_width, initial_height, "fog_spheres", nullptr, nullptr);
}

void show_in(GLFWwindow* window, MakeDemo make) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gladLoadGL(glfwGetProcAddress);
    const std::unique_ptr<Demo> demo = make(glfwGetProcAddress);
    while (glfwWindowShouldClose(window) == GLFW_FALSE &&
           glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        const bool minimised = width == 0 || height == 0;
        if (!minimised) demo->draw(width, height, static_cast<float>(glfwGetTime()));
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

void write_screenshot(const std::string& path, MakeDemo make) {
    const HeadlessContext context;
    const RenderTarget target(initial_width, initial_height, {GL_SRGB8_ALPHA8});
    target.bind();
    make(HeadlessContext::get_proc_address)->draw(target.width, target.height, 0.0f);
    write_framebuffer_png(path, target.width, target.height);
    std::cout << "Wrote " << path << '\n';
}

} // namespace

int run_demo(int argc, char** argv, const std::string& name, const std::string& description,
             MakeDemo make) try {
    CLI::App app(description + " With no display, it writes a PNG instead.");
    std::string path = name + ".png";
    const CLI::Option* screenshot =
        app.add_option("--screenshot", path, "Write this PNG, and open no window");
    CLI11_PARSE(app, argc, argv);

    if (GLFWwindow* window = screenshot->empty() ? open_window() : nullptr) {
        show_in(window, make);
    } else {
        write_screenshot(path, make);
    }
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return 1;
}

} // namespace example
