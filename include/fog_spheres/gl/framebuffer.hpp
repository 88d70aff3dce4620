// Asks about the bound draw framebuffer without raising a GL error, and lets its colour be read.
#pragma once

#include "textures.hpp"

namespace fog_spheres::detail {

/// One attachment of the bound draw framebuffer.
class Attachment {
  public:
    Attachment(const Driver& gl, gl::Enum point) : gl_(&gl), point_(point) {}

    /// Asking anything else of an attachment that does not exist is an error.
    [[nodiscard]] bool exists() const { return symbol(gl::attachment_object_type) != gl::none; }

    [[nodiscard]] gl::Int integer(gl::Enum name) const {
        gl::Int value = 0;
        gl_->get_framebuffer_attachment_parameteriv(gl::draw_framebuffer, point_, name, &value);
        return value;
    }

    [[nodiscard]] gl::Enum symbol(gl::Enum name) const {
        return static_cast<gl::Enum>(integer(name));
    }

    [[nodiscard]] bool is_texture(gl::Uint name) const {
        return symbol(gl::attachment_object_type) == gl::texture &&
               symbol(gl::attachment_object_name) == name;
    }

    /// Its size. Where GL does not tell, as for the window, the largest that is drawn to.
    [[nodiscard]] Rectangle extent() const {
        Rectangle extent{0, 0, max_viewport_size, max_viewport_size};
        const gl::Enum type = symbol(gl::attachment_object_type);
        if (type != gl::texture && type != gl::renderbuffer) return extent;
        const gl::Uint name = symbol(gl::attachment_object_name);
        // The name may have been deleted, and the object kept alive by the framebuffer alone.
        if (type == gl::renderbuffer && gl_->is_renderbuffer(name) != 0) {
            gl_->get_named_renderbuffer_parameteriv(name, gl::renderbuffer_width, &extent.x_end);
            gl_->get_named_renderbuffer_parameteriv(name, gl::renderbuffer_height, &extent.y_end);
        } else if (type == gl::texture && gl_->is_texture(name) != 0) {
            const int level = integer(gl::attachment_texture_level);
            extent.x_end = level_parameter(*gl_, name, gl::texture_width, level);
            extent.y_end = level_parameter(*gl_, name, gl::texture_height, level);
        }
        return extent;
    }

  private:
    const Driver* gl_;
    gl::Enum point_;
};

inline bool framebuffer_is_complete(const Driver& gl) {
    return gl.check_framebuffer_status(gl::draw_framebuffer) == gl::framebuffer_complete;
}

/// Lets reads and blits take the colour that draw buffer 0 of the bound draw framebuffer writes to.
/// The host's settings are always put back.
class ScopedColorSource {
  public:
    /// A framebuffer tells its read buffer only while it is bound for reading. So this gives a
    /// command if the host reads from another than it draws to.
    explicit ScopedColorSource(const Driver& gl)
        : gl_(gl), drawn_(gl.symbol(gl::draw_framebuffer_binding)),
          read_(gl.symbol(gl::read_framebuffer_binding)),
          draw_buffer_(gl.symbol(gl::draw_buffer0)) {
        if (read_ != drawn_) gl.bind_framebuffer(gl::read_framebuffer, drawn_);
        read_buffer_ = gl.symbol(gl::read_buffer);
    }
    ScopedColorSource(const ScopedColorSource&) = delete;
    ScopedColorSource& operator=(const ScopedColorSource&) = delete;

    [[nodiscard]] gl::Uint framebuffer() const { return drawn_; }

    void apply() const {
        if (read_buffer_ != draw_buffer_) gl_.read_buffer(draw_buffer_);
    }

    ~ScopedColorSource() {
        if (read_buffer_ != draw_buffer_) gl_.read_buffer(read_buffer_);
        if (read_ != drawn_) gl_.bind_framebuffer(gl::read_framebuffer, read_);
    }

  private:
    const Driver& gl_;
    gl::Uint drawn_;
    gl::Uint read_;
    gl::Enum draw_buffer_;
    gl::Enum read_buffer_ = gl::none;
};

} // namespace fog_spheres::detail
