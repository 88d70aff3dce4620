// An off-screen framebuffer with a colour and a depth texture.
#pragma once

#include "common/gl_objects.hpp"

namespace example {

struct TargetFormat {
    GLenum color = GL_RGBA16F;
    GLenum depth = GL_DEPTH_COMPONENT32F;
    int samples = 1;
};

struct RenderTarget {
    /// Throws `std::runtime_error` if the driver cannot render to this size and format.
    RenderTarget(int target_width, int target_height, const TargetFormat& target_format = {});

    /// Binds the framebuffer for drawing and reading, and sets the viewport to all of it.
    void bind() const;

    int width;
    int height;
    TargetFormat format;
    GlObject color;
    GlObject depth;
    GlObject framebuffer;
};

} // namespace example
