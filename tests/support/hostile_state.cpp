#include "support/hostile_state.hpp"

#include "support/gl_queries.hpp"
#include "support/host.hpp"

#include <array>

namespace fog_test {
namespace {

using Enums = std::initializer_list<GLenum>;

void set_enabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

} // namespace

HostileState::HostileState(Random& random)
    : random_(random), buffer_(example::create_buffer(std::vector<float>(1024, NAN))),
      vertex_array_(example::create_vertex_array()), framebuffer_(example::create_framebuffer()),
      renderbuffer_(example::create_renderbuffer()), sampler_(example::create_sampler()),
      image_(example::create_texture(GL_TEXTURE_2D_ARRAY)) {
    glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(sampler_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureStorage3D(image_, 2, GL_RGBA8, 4, 4, 3);
    for (const GLenum target : Enums{GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_RECTANGLE,
                                     GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
                                     GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BUFFER}) {
        textures_.emplace_back(target, example::create_texture(target));
    }
    set_everything();
}

HostileState::~HostileState() {
    calm_ = true;
    set_everything();
}

void HostileState::set_everything() {
    set_capabilities();
    set_fixed_functions();
    set_draw_buffers_and_viewports();
    if (is_compatibility_profile()) set_compatibility_state();
    set_unpacking();
    bind_buffers();
    bind_textures();
    glUseProgram(choose<GLuint>(
        {0, host().program(example::fullscreen_vertex_glsl, "#version 450\nvoid main() {}")}));
    glBindVertexArray(choose<GLuint>({0, vertex_array_}));
    glBindRenderbuffer(GL_RENDERBUFFER, choose<GLuint>({0, renderbuffer_}));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, choose<GLuint>({0, framebuffer_}));
}

void HostileState::set_capabilities() {
    for (const GLenum capability : Enums{
             GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP,
             GL_POLYGON_SMOOTH, GL_POLYGON_OFFSET_FILL, GL_DEPTH_CLAMP, GL_SAMPLE_ALPHA_TO_COVERAGE,
             GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK, GL_SAMPLE_SHADING,
             GL_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_FIXED_INDEX, GL_PROGRAM_POINT_SIZE}) {
        set_enabled(capability, choose({false, true}));
    }
    for (GLenum plane = 0; plane < 8; ++plane) {
        set_enabled(GL_CLIP_DISTANCE0 + plane, choose({false, true}));
    }
    set_enabled(GL_MULTISAMPLE, choose({true, false}));
    set_enabled(GL_DITHER, choose({true, false}));
}

void HostileState::set_fixed_functions() {
    glDepthFunc(choose<GLenum>({GL_LESS, GL_NEVER, GL_ALWAYS, GL_GREATER}));
    glDepthMask(choose<GLboolean>({GL_TRUE, GL_FALSE}));
    glStencilFunc(choose<GLenum>({GL_ALWAYS, GL_NEVER}), choose({0, 9}), ~0U);
    const auto stencil_operation = choose<GLenum>({GL_KEEP, GL_INVERT});
    glStencilOp(stencil_operation, stencil_operation, stencil_operation);
    glStencilMask(choose({~0U, 0x0FU}));
    glCullFace(choose<GLenum>({GL_BACK, GL_FRONT, GL_FRONT_AND_BACK}));
    glFrontFace(choose<GLenum>({GL_CCW, GL_CW}));
    glPolygonMode(GL_FRONT_AND_BACK, choose<GLenum>({GL_FILL, GL_LINE, GL_POINT}));
    glPolygonOffset(choose({0.0f, 50.0f}), choose({0.0f, 1e6f}));
    glProvokingVertex(choose<GLenum>({GL_LAST_VERTEX_CONVENTION, GL_FIRST_VERTEX_CONVENTION}));
    glPrimitiveRestartIndex(choose({0U, 1U}));
    glLogicOp(choose<GLenum>({GL_COPY, GL_XOR, GL_CLEAR}));
    glSampleCoverage(choose({1.0f, 0.25f}), GL_FALSE);
    glSampleMaski(0, choose({~0U, 0U, 5U}));
    glMinSampleShading(choose({0.0f, 1.0f}));
    glBlendColor(choose({0.0f, 0.5f}), 0.0f, 0.0f, 0.0f);
}

void HostileState::set_unpacking() {
    glPixelStorei(GL_UNPACK_ALIGNMENT, choose({4, 8}));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, choose({0, 77}));
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, choose({0, 3}));
    glPixelStorei(GL_UNPACK_SWAP_BYTES, choose({0, 1}));
}

void HostileState::set_draw_buffers_and_viewports() {
    const auto factor = [&](GLenum usual) {
        return choose<GLenum>({usual, GL_DST_COLOR, GL_CONSTANT_COLOR, GL_SRC1_COLOR});
    };
    const auto equation = [&] {
        return choose<GLenum>({GL_FUNC_ADD, GL_FUNC_REVERSE_SUBTRACT, GL_MIN});
    };
    const auto writes = [&] { return choose<GLboolean>({GL_TRUE, GL_FALSE}); };
    for (GLuint index = 0; index < 8; ++index) {
        (choose({false, true}) ? glEnablei : glDisablei)(GL_BLEND, index);
        glBlendFuncSeparatei(index, factor(GL_ONE), factor(GL_ZERO), factor(GL_ONE),
                             factor(GL_ZERO));
        glBlendEquationSeparatei(index, equation(), equation());
        glColorMaski(index, writes(), writes(), writes(), writes());
        if (index == 0) continue;
        (choose({false, true}) ? glEnablei : glDisablei)(GL_SCISSOR_TEST, index);
        glViewportIndexedf(index, 0.0f, choose({0.0f, 2.5f}), 7.0f, 7.0f);
        glScissorIndexed(index, choose({0, 3}), 0, 1, 1);
        glDepthRangeIndexed(index, choose({0.0, 0.5}), 1.0);
    }
}

void HostileState::set_compatibility_state() {
    for (const GLenum capability :
         Enums{GL_ALPHA_TEST, GL_POLYGON_STIPPLE, GL_FOG, GL_LIGHTING, GL_COLOR_SUM}) {
        set_enabled(capability, choose({false, true}));
    }
    glAlphaFunc(choose<GLenum>({GL_ALWAYS, GL_NEVER}), 0.0f);
    std::array<GLubyte, 4096> stipple{}; // with room for any unpack settings
    stipple.fill(choose<GLubyte>({0xFF, 0x55}));
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0); // or Mesa writes past its copy of the pattern
    glPolygonStipple(stipple.data());
    glPolygonMode(GL_BACK, choose<GLenum>({GL_FILL, GL_LINE, GL_POINT}));
    glClampColor(GL_CLAMP_FRAGMENT_COLOR, choose<GLenum>({GL_FIXED_ONLY, GL_TRUE, GL_FALSE}));
    glClampColor(GL_CLAMP_VERTEX_COLOR, choose<GLenum>({GL_TRUE, GL_FALSE}));
    glShadeModel(choose<GLenum>({GL_SMOOTH, GL_FLAT}));
    glPixelTransferf(GL_DEPTH_SCALE, choose({1.0f, 0.5f}));
}

void HostileState::bind_buffers() {
    for (const GLenum target : Enums{GL_UNIFORM_BUFFER, GL_SHADER_STORAGE_BUFFER}) {
        for (GLuint index = 0; index < 8; ++index) {
            glBindBufferBase(target, index, choose<GLuint>({0, buffer_}));
            if (choose({false, true})) {
                glBindBufferRange(target, index, buffer_, choose({0, 256, 1024}), 512);
            }
        }
    }
    for (const GLenum target :
         Enums{GL_ARRAY_BUFFER, GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, GL_PIXEL_PACK_BUFFER,
               GL_PIXEL_UNPACK_BUFFER, GL_DRAW_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER,
               GL_QUERY_BUFFER, GL_TEXTURE_BUFFER, GL_UNIFORM_BUFFER, GL_SHADER_STORAGE_BUFFER,
               GL_ATOMIC_COUNTER_BUFFER}) {
        glBindBuffer(target, choose<GLuint>({0, buffer_}));
    }
}

void HostileState::bind_textures() {
    for (GLuint unit = 0; unit < 16; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const auto& [target, texture] : textures_) {
            glBindTexture(target, choose<GLuint>({0, texture}));
        }
        glBindSampler(unit, choose<GLuint>({0, sampler_, sampler_}));
    }
    glActiveTexture(GL_TEXTURE0 + choose({0U, 1U, 11U}));
    for (GLuint unit = 0; unit < 8; ++unit) {
        glBindImageTexture(unit, choose<GLuint>({0, image_}), choose({0, 1}),
                           choose<GLboolean>({GL_FALSE, GL_TRUE}), choose({0, 2}),
                           choose<GLenum>({GL_READ_ONLY, GL_WRITE_ONLY}),
                           choose<GLenum>({GL_R8, GL_R32UI}));
    }
}

} // namespace fog_test
