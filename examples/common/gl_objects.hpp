// GL objects that delete themselves. Their context must still be current when they do.
#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace example {

/// Whether the GL runs on the CPU, as llvmpipe and lavapipe do.
bool is_software_gl();

/// Owns one GL name, and converts to it so that it can be passed to GL calls.
class GlObject {
  public:
    using Deleter = void (*)(GLuint);

    GlObject() = default;
    GlObject(GLuint name, Deleter deleter) : name_(name), deleter_(deleter) {}
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~GlObject() {
        if (name_ != 0) deleter_(name_);
    }

    operator GLuint() const { return name_; }

  private:
    GLuint name_ = 0;
    Deleter deleter_ = nullptr;
};

GlObject create_framebuffer();
GlObject create_renderbuffer();
GlObject create_sampler();
GlObject create_vertex_array();
GlObject create_query(GLenum target);

/// A texture with no storage yet.
GlObject create_texture(GLenum target);

/// One level of immutable storage, clamped and unfiltered; multisampled if `samples` is above 1.
GlObject create_texture_2d(GLenum format, int width, int height, int samples = 1);

/// A buffer that `glNamedBufferData` can resize.
GlObject create_buffer(std::size_t bytes = 0, const void* data = nullptr,
                       GLenum usage = GL_STATIC_DRAW);

template <class Element>
GlObject create_buffer(const std::vector<Element>& elements) {
    return create_buffer(elements.size() * sizeof(Element), elements.data());
}

/// Waits for the first `count` elements of a buffer, which shaders may have written.
template <class Element>
std::vector<Element> read_buffer(GLuint buffer, std::size_t count) {
    // Through a copy, because drivers move a buffer that is read into slower, host memory.
    const GlObject copy = create_buffer(count * sizeof(Element), nullptr, GL_STREAM_READ);
    const auto bytes = static_cast<GLsizeiptr>(count * sizeof(Element));
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glCopyNamedBufferSubData(buffer, copy, 0, 0, bytes);
    std::vector<Element> elements(count);
    glGetNamedBufferSubData(copy, 0, bytes, elements.data());
    return elements;
}

struct ShaderSource {
    GLenum stage;
    std::string glsl;
};

/// Compiles and links. Throws `std::runtime_error` with the driver's log if either fails.
GlObject create_program(std::initializer_list<ShaderSource> shaders);
GlObject create_program(const std::string& vertex_glsl, const std::string& fragment_glsl);

/// A vertex shader for `glDrawArrays(GL_TRIANGLES, 0, 3)` that covers the viewport.
inline constexpr const char* fullscreen_vertex_glsl = R"(#version 450
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }
)";

} // namespace example
