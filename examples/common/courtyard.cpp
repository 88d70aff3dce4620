#include "common/courtyard.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace example {
namespace {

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

Mesh ground_and_pillars() {
    Mesh mesh = box_mesh({-60.0f, -1.0f, -60.0f}, {60.0f, 0.0f, 60.0f});
    for (const float x : {-4.5f, -1.5f, 1.5f, 4.5f}) {
        for (const float z : {-2.0f, 1.5f}) {
            add_mesh(mesh, box_mesh({-0.3f, 0.0f, -0.3f}, {0.3f, 3.5f, 0.3f}),
                     glm::translate(glm::mat4(1.0f), {x, 0.0f, z}));
        }
    }
    return mesh;
}

} // namespace

Courtyard::Courtyard()
    : program_(create_program(vertex_glsl, fragment_glsl)), mesh_(ground_and_pillars()) {}

CameraMatrices Courtyard::draw(int width, int height, float seconds) const {
    const float angle = 0.35f + 0.15f * seconds;
    const glm::vec3 eye(10.0f * std::sin(angle), 2.2f, 10.0f * std::cos(angle));
    const glm::mat4 view = glm::lookAt(eye, {0.0f, 1.8f, 0.0f}, {0.0f, 1.0f, 0.0f});
    const glm::mat4 projection = glm::perspective(
        glm::radians(45.0f), static_cast<float>(width) / static_cast<float>(height), 0.1f, 200.0f);

    glViewport(0, 0, width, height);
    glEnable(GL_FRAMEBUFFER_SRGB); // so that colours add up linearly
    glEnable(GL_DEPTH_TEST);
    glClearColor(0.002f, 0.003f, 0.008f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program_);
    glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(projection * view));
    mesh_.draw();
    return {view, projection};
}

} // namespace example
