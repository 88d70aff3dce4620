#include "common/gl_objects.hpp"

#include <array>
#include <stdexcept>
#include <string_view>

namespace example {
namespace {

template <class Create, class... Target>
GLuint new_name(Create create, Target... target) {
    GLuint name = 0;
    create(target..., 1, &name);
    return name;
}

void throw_if_failed(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get,
                     PFNGLGETSHADERINFOLOGPROC get_log) {
    GLint succeeded = GL_FALSE;
    get(object, status, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::array<char, 4096> log{};
    get_log(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(std::string("a shader failed to build:\n") + log.data());
}

} // namespace

bool is_software_gl() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.find("llvmpipe") != std::string_view::npos;
}

GlObject create_framebuffer() {
    return {new_name(glCreateFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

GlObject create_renderbuffer() {
    return {new_name(glCreateRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); }};
}

GlObject create_sampler() {
    return {new_name(glCreateSamplers), [](GLuint name) { glDeleteSamplers(1, &name); }};
}

GlObject create_vertex_array() {
    return {new_name(glCreateVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

GlObject create_query(GLenum target) {
    return {new_name(glCreateQueries, target), [](GLuint name) { glDeleteQueries(1, &name); }};
}

GlObject create_texture(GLenum target) {
    return {new_name(glCreateTextures, target), [](GLuint name) { glDeleteTextures(1, &name); }};
}

GlObject create_texture_2d(GLenum format, int width, int height, int samples) {
    if (samples > 1) {
        GlObject texture = create_texture(GL_TEXTURE_2D_MULTISAMPLE);
        glTextureStorage2DMultisample(texture, samples, format, width, height, GL_TRUE);
        return texture;
    }
    GlObject texture = create_texture(GL_TEXTURE_2D);
    glTextureStorage2D(texture, 1, format, width, height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GlObject create_buffer(std::size_t bytes, const void* data, GLenum usage) {
    GlObject buffer(new_name(glCreateBuffers), [](GLuint name) { glDeleteBuffers(1, &name); });
    glNamedBufferData(buffer, static_cast<GLsizeiptr>(bytes), data, usage);
    return buffer;
}

GlObject create_program(std::initializer_list<ShaderSource> shaders) {
    GlObject program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    for (const ShaderSource& source : shaders) {
        const GlObject shader(glCreateShader(source.stage),
                              [](GLuint name) { glDeleteShader(name); });
        const char* text = source.glsl.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        throw_if_failed(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    throw_if_failed(program, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    return program;
}

GlObject create_program(const std::string& vertex_glsl, const std::string& fragment_glsl) {
    return create_program({{GL_VERTEX_SHADER, vertex_glsl}, {GL_FRAGMENT_SHADER, fragment_glsl}});
}

} // namespace example
