#include "benchmark/stage.hpp"

#include "common/png.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace bench {
namespace {

constexpr const char* vertex_glsl = R"(#version 450
layout(location = 0) uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
layout(location = 1) in vec3 normal;
out float moonlight;
void main() {
    moonlight = abs(dot(normal, vec3(0.64, 0.6, 0.48)));
    gl_Position = world_to_clip * position;
}
)";

constexpr const char* fragment_glsl = R"(#version 450
in float moonlight;
out vec4 color;
void main() { color = vec4(vec3(0.015, 0.02, 0.03) * (0.3 + moonlight), 1.0); }
)";

} // namespace

const char* depth_storage_name(DepthStorage storage) {
    return storage == DepthStorage::texture ? "texture" : "renderbuffer";
}

Stage::Stage(const glm::ivec2& size, const example::TargetFormat& format, DepthStorage storage)
    : target_(size.x, size.y, format),
      program_(example::create_program(vertex_glsl, fragment_glsl)) {
    if (storage == DepthStorage::texture) return;
    renderbuffer_ = example::create_renderbuffer();
    glNamedRenderbufferStorageMultisample(renderbuffer_, format.samples > 1 ? format.samples : 0,
                                          format.depth, size.x, size.y);
    framebuffer_ = example::create_framebuffer();
    glNamedFramebufferTexture(framebuffer_, GL_COLOR_ATTACHMENT0, target_.color, 0);
    glNamedFramebufferRenderbuffer(framebuffer_, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                   renderbuffer_);
}

fog_spheres::Frame Stage::draw_opaque(const Scene& scene, const example::GpuMesh& geometry) const {
    const Camera& camera = scene.camera;
    fog_spheres::Frame frame = scene.settings;
    frame.view = camera.view();
    frame.projection =
        camera.projection(static_cast<float>(target_.width) / static_cast<float>(target_.height));
    frame.depth_texture = target_.depth;
    frame.color_texture = target_.color;

    target_.bind();
    if (framebuffer_ != 0) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(program_);
    glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(frame.projection * frame.view));
    geometry.draw();
    copy_depth_to_texture();
    return frame;
}

void Stage::copy_depth_to_texture() const {
    if (framebuffer_ == 0) return;
    glBlitNamedFramebuffer(framebuffer_, target_.framebuffer, 0, 0, target_.width, target_.height,
                           0, 0, target_.width, target_.height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void Stage::clear_color(float grey) const {
    glClearTexImage(target_.color, 0, GL_RGBA, GL_FLOAT, glm::value_ptr(glm::vec4(grey)));
}

void Stage::write_png(const std::string& path, bool encoded) const {
    const int width = target_.width;
    const int height = target_.height;
    const example::RenderTarget resolved(width, height, {target_.format.color});
    glBlitNamedFramebuffer(target_.framebuffer, resolved.framebuffer, 0, 0, width, height, 0, 0,
                           width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    std::vector<glm::vec3> colors(static_cast<std::size_t>(width) *
                                  static_cast<std::size_t>(height));
    glGetTextureImage(resolved.color, 0, GL_RGB, GL_FLOAT,
                      static_cast<GLsizei>(colors.size() * sizeof(glm::vec3)), colors.data());

    std::vector<std::uint8_t> rgb;
    for (const glm::vec3& color : colors) {
        const glm::vec3 shown = encoded ? color : glm::convertLinearToSRGB(color / (1.0f + color));
        const glm::u8vec3 bytes(shown * 255.0f + 0.5f);
        rgb.insert(rgb.end(), {bytes.r, bytes.g, bytes.b});
    }
    example::write_png(path, width, height, rgb);
}

} // namespace bench
