#include "benchmark/glass.hpp"

#include <fog_spheres.hpp>

namespace bench {
namespace {

constexpr float pane_distance = 30.0f;

constexpr const char* fragment_glsl = R"(
layout(location = 0) uniform float depth;
out vec4 color;
void main() { color = vec4(vec3(0.1) + fog_spheres_in_front(vec3(gl_FragCoord.xy, depth)), 0.25); }
)";

constexpr const char* no_fog_glsl = "vec3 fog_spheres_in_front(vec3 point) { return point.zzz; }";

} // namespace

Glass::Glass(bool fogged)
    : program_(example::create_program(
          example::fullscreen_vertex_glsl,
          "#version 450\n" + (fogged ? transparency_glsl(glass_bindings) : no_fog_glsl) +
              fragment_glsl)) {}

void Glass::draw(const fog_spheres::Frame& frame) const {
    const glm::vec4 clip = frame.projection * glm::vec4(0.0f, 0.0f, -pane_distance, 1.0f);
    glUseProgram(program_);
    glUniform1f(0, 0.5f + 0.5f * clip.z / clip.w);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

} // namespace bench
