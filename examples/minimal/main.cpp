// The least that a program does to get fog: draw the opaque things, then call render_fog_spheres.
#include "common/headless_context.hpp"
#include "common/mesh.hpp"
#include "common/png.hpp"
#include "common/render_target.hpp"

#include <CLI/CLI.hpp>
#include <GLFW/glfw3.h>
#include <fog_spheres.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>
#include <iostream>
#include <stdexcept>

namespace {

constexpr int initial_width = 1280;
constexpr int initial_height = 720;

// Position, radius, linear colour, intensity.
const std::vector<fog_spheres::Sphere> spheres = {
    {{-3.0f, 1.5f, 0.5f}, 3.0f, {1.0f, 0.45f, 0.12f}, 0.7f},
    {{3.2f, 1.2f, 0.0f}, 2.6f, {0.15f, 0.45f, 1.0f}, 0.7f},
    {{0.3f, 3.0f, -3.5f}, 2.2f, {0.35f, 1.0f, 0.45f}, 0.4f},
};

constexpr const char* vertex_glsl = R"(#version 450
layout(location = 0) uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
layout(location = 1) in vec3 normal;
out float moonlight;
void main() {
    moonlight = max(dot(normal, vec3(0.48, 0.6, 0.64)), 0.0);
    gl_Position = world_to_clip * position;
})";

constexpr const char* fragment_glsl = R"(#version 450
in float moonlight;
out vec4 color;
void main() { color = vec4(vec3(0.012, 0.016, 0.026) * (0.3 + moonlight), 1.0); })";

example::Mesh ground_and_pillars() {
    example::Mesh mesh = example::box_mesh({-60.0f, -1.0f, -60.0f}, {60.0f, 0.0f, 60.0f});
    for (const float x : {-4.5f, -1.5f, 1.5f, 4.5f}) {
        for (const float z : {-2.0f, 1.5f}) {
            example::add_mesh(mesh, example::box_mesh({-0.3f, 0.0f, -0.3f}, {0.3f, 3.5f, 0.3f}),
                              glm::translate(glm::mat4(1.0f), {x, 0.0f, z}));
        }
    }
    return mesh;
}

void check(const fog_spheres::Result& result) {
    if (!result) throw std::runtime_error(result.message());
}

class Demo {
  public:
    explicit Demo(GLADloadfunc load_gl_function) : fog_(load_gl_function) {
        check(upload_spheres(fog_, spheres.data(), spheres.size())); // again whenever they change
    }
    ~Demo() { destroy(fog_); } // while the GL context is still current

    void draw(int width, int height, float seconds) {
        if (width == 0 || height == 0) return; // minimised
        const float angle = 0.35f + 0.15f * seconds;
        const glm::vec3 eye(10.0f * std::sin(angle), 2.2f, 10.0f * std::cos(angle));
        const glm::mat4 view = glm::lookAt(eye, {0.0f, 1.8f, 0.0f}, {0.0f, 1.0f, 0.0f});
        const glm::mat4 projection =
            glm::perspective(glm::radians(45.0f),
                             static_cast<float>(width) / static_cast<float>(height), 0.1f, 200.0f);

        // The opaque pass.
        glViewport(0, 0, width, height);
        glEnable(GL_FRAMEBUFFER_SRGB); // so that colours add up linearly
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.002f, 0.003f, 0.008f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUseProgram(program_);
        glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(projection * view));
        scenery_.draw();

        // The fog. It finds the depth in the bound framebuffer, and leaves GL's state as it was.
        fog_spheres::Frame frame;
        frame.view = view;
        frame.projection = projection;
        check(render_fog_spheres(fog_, frame));
    }

  private:
    example::GlObject program_ = example::create_program(vertex_glsl, fragment_glsl);
    example::GpuMesh scenery_{ground_and_pillars()};
    fog_spheres::Context fog_;
};

/// Null if there is no display.
GLFWwindow* open_window() {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
    return glfwCreateWindow(initial_width, initial_height, "fog_spheres", nullptr, nullptr);
}

void show_in(GLFWwindow* window) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gladLoadGL(glfwGetProcAddress);
    Demo demo(glfwGetProcAddress);
    while (glfwWindowShouldClose(window) == GLFW_FALSE &&
           glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        demo.draw(width, height, static_cast<float>(glfwGetTime()));
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

void write_screenshot(const std::string& path) {
    const example::HeadlessContext context;
    const example::RenderTarget target(initial_width, initial_height, {GL_SRGB8_ALPHA8});
    target.bind();
    Demo(example::HeadlessContext::get_proc_address).draw(target.width, target.height, 0.0f);
    example::write_framebuffer_png(path, target.width, target.height);
    std::cout << "Wrote " << path << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    CLI::App app("Three fog spheres among pillars. With no display, it writes a PNG instead.");
    std::string path = "fog_minimal.png";
    const CLI::Option* screenshot =
        app.add_option("--screenshot", path, "Write this PNG, and open no window");
    CLI11_PARSE(app, argc, argv);

    if (GLFWwindow* window = screenshot->empty() ? open_window() : nullptr) {
        show_in(window);
    } else {
        write_screenshot(path);
    }
    glfwTerminate();
} catch (const std::exception& error) {
    std::cerr << "fog_minimal: " << error.what() << '\n';
    return 1;
}
