#include "common/render_target.hpp"

#include <stdexcept>

namespace example {

RenderTarget::RenderTarget(int target_width, int target_height, const TargetFormat& target_format)
    : width(target_width), height(target_height), format(target_format),
      color(create_texture_2d(format.color, width, height, format.samples)),
      depth(create_texture_2d(format.depth, width, height, format.samples)),
      framebuffer(create_framebuffer()) {
    const bool has_stencil =
        format.depth == GL_DEPTH24_STENCIL8 || format.depth == GL_DEPTH32F_STENCIL8;
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, color, 0);
    glNamedFramebufferTexture(
        framebuffer, has_stencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, depth, 0);
    if (glCheckNamedFramebufferStatus(framebuffer, GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the driver cannot render to " + std::to_string(width) + "x" +
                                 std::to_string(height) + " in this format");
    }
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
}

} // namespace example
