#include "common/shadow_painter.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace example {
namespace {

using fog_spheres::Light;
using fog_spheres::ShadowMap;

constexpr int cube_faces = 6;

constexpr const char* vertex_glsl = R"(#version 450
layout(location = 0) uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
void main() { gl_Position = world_to_clip * position; })";

glm::mat4 looking_along(const glm::vec3& from, const glm::vec3& direction) {
    const bool upright = std::abs(glm::normalize(direction).y) > 0.99f;
    return glm::lookAt(from, from + direction, upright ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0));
}

/// The view of a face of a cube map, in GL's order.
glm::mat4 looking_at_face(const glm::vec3& from, int face) {
    glm::vec3 direction(0.0f);
    direction[face / 2] = face % 2 == 0 ? 1.0f : -1.0f;
    const glm::vec3 up = face / 2 == 1 ? glm::vec3(0.0f, 0.0f, direction.y) : glm::vec3(0, -1, 0);
    return glm::lookAt(from, from + direction, up);
}

} // namespace

GlObject create_shadow_texture(GLenum target, int side, int layers) {
    GlObject texture = create_texture(target);
    if (target == GL_TEXTURE_2D || target == GL_TEXTURE_CUBE_MAP) {
        glTextureStorage2D(texture, 1, GL_DEPTH_COMPONENT32F, side, side);
    } else {
        const int images = target == GL_TEXTURE_CUBE_MAP_ARRAY ? cube_faces * layers : layers;
        glTextureStorage3D(texture, 1, GL_DEPTH_COMPONENT32F, side, side, images);
    }
    return texture;
}

ShadowPainter::ShadowPainter(float near_distance)
    : near_distance_(near_distance),
      program_(create_program(vertex_glsl, "#version 450\nvoid main() {}")) {
    glNamedFramebufferDrawBuffer(framebuffer_, GL_NONE);
}

ShadowMap ShadowPainter::draw_spot(const Casters& casters, const Light& light, std::size_t index,
                                   GLuint texture, int layer) const {
    ShadowMap map{index, texture, layer};
    map.view_projection =
        glm::perspective(2.0f * light.outer_cone_angle, 1.0f, near_distance_, light.range) *
        looking_along(light.position, light.direction);
    draw(casters, map.view_projection, texture, layer);
    return map;
}

ShadowMap ShadowPainter::draw_cube(const Casters& casters, const Light& light, std::size_t index,
                                   GLuint texture, int layer) const {
    ShadowMap map{index, texture, layer};
    // A cube's map holds the projection alone: GL fixes the views of its faces.
    map.view_projection =
        glm::perspective(glm::half_pi<float>(), 1.0f, near_distance_, light.range);
    for (int face = 0; face < cube_faces; ++face) {
        draw(casters, map.view_projection * looking_at_face(light.position, face), texture,
             cube_faces * layer + face);
    }
    return map;
}

ShadowMap ShadowPainter::draw_sun(const Casters& casters, const fog_spheres::Sun& sun,
                                  const glm::vec3& centre, float radius, GLuint texture,
                                  int layer) const {
    ShadowMap map{fog_spheres::sun_light, texture, layer};
    map.view_projection =
        glm::ortho(-radius, radius, -radius, radius, -2.0f * radius, 2.0f * radius) *
        looking_along(centre, sun.direction);
    map.depth_convention.reversed = false; // an orthographic matrix does not tell
    draw(casters, map.view_projection, texture, layer);
    return map;
}

void ShadowPainter::draw(const Casters& casters, const glm::mat4& world_to_clip, GLuint texture,
                         int layer_or_face) const {
    GLint outer_framebuffer = 0;
    std::array<GLint, 4> outer_viewport{};
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer_framebuffer);
    glGetIntegerv(GL_VIEWPORT, outer_viewport.data());

    GLint target = 0;
    GLint side = 0;
    glGetTextureParameteriv(texture, GL_TEXTURE_TARGET, &target);
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_WIDTH, &side);
    if (target == GL_TEXTURE_2D) {
        glNamedFramebufferTexture(framebuffer_, GL_DEPTH_ATTACHMENT, texture, 0);
    } else {
        glNamedFramebufferTextureLayer(framebuffer_, GL_DEPTH_ATTACHMENT, texture, 0,
                                       layer_or_face);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, side, side);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glUseProgram(program_);
    glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(world_to_clip));
    casters.draw(world_to_clip);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(outer_framebuffer));
    glViewport(outer_viewport[0], outer_viewport[1], outer_viewport[2], outer_viewport[3]);
}

} // namespace example
