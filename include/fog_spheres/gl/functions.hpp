// The GL functions that the library calls. It loads its own, because most engines' loaders are
// hidden, or were generated for an older GL.
#pragma once

#include "../base/errors.hpp"
#include "constants.hpp"
#include "windows.hpp"

#ifdef _WIN32
#define FOG_SPHERES_GL_CALL __stdcall
#else
#define FOG_SPHERES_GL_CALL
#endif

// clang-format off
#define FOG_SPHERES_GL_FUNCTIONS(X) \
    X(get_string, "glGetString", const char*, (Enum)) \
    X(get_stringi, "glGetStringi", const char*, (Enum, Uint)) \
    X(get_integerv, "glGetIntegerv", void, (Enum, Int*)) \
    X(get_integeri_v, "glGetIntegeri_v", void, (Enum, Uint, Int*)) \
    X(get_integer64v, "glGetInteger64v", void, (Enum, Int64*)) \
    X(get_integer64i_v, "glGetInteger64i_v", void, (Enum, Uint, Int64*)) \
    X(get_booleani_v, "glGetBooleani_v", void, (Enum, Uint, Boolean*)) \
    X(get_floatv, "glGetFloatv", void, (Enum, float*)) \
    X(get_floati_v, "glGetFloati_v", void, (Enum, Uint, float*)) \
    X(get_doublei_v, "glGetDoublei_v", void, (Enum, Uint, double*)) \
    X(is_enabled, "glIsEnabled", Boolean, (Enum)) \
    X(is_enabledi, "glIsEnabledi", Boolean, (Enum, Uint)) \
    X(enable, "glEnable", void, (Enum)) \
    X(disable, "glDisable", void, (Enum)) \
    X(enablei, "glEnablei", void, (Enum, Uint)) \
    X(disablei, "glDisablei", void, (Enum, Uint)) \
    X(object_label, "glObjectLabel", void, (Enum, Uint, Int, const char*)) \
    X(get_object_label, "glGetObjectLabel", void, (Enum, Uint, Int, Int*, char*)) \
    X(create_shader, "glCreateShader", Uint, (Enum)) \
    X(shader_source, "glShaderSource", void, (Uint, Int, const char* const*, const Int*)) \
    X(compile_shader, "glCompileShader", void, (Uint)) \
    X(get_shaderiv, "glGetShaderiv", void, (Uint, Enum, Int*)) \
    X(get_shader_info_log, "glGetShaderInfoLog", void, (Uint, Int, Int*, char*)) \
    X(delete_shader, "glDeleteShader", void, (Uint)) \
    X(create_program, "glCreateProgram", Uint, ()) \
    X(attach_shader, "glAttachShader", void, (Uint, Uint)) \
    X(link_program, "glLinkProgram", void, (Uint)) \
    X(get_programiv, "glGetProgramiv", void, (Uint, Enum, Int*)) \
    X(get_program_info_log, "glGetProgramInfoLog", void, (Uint, Int, Int*, char*)) \
    X(delete_program, "glDeleteProgram", void, (Uint)) \
    X(is_program, "glIsProgram", Boolean, (Uint)) \
    X(use_program, "glUseProgram", void, (Uint)) \
    X(get_uniform_location, "glGetUniformLocation", Int, (Uint, const char*)) \
    X(uniform4fv, "glUniform4fv", void, (Int, Int, const float*)) \
    X(uniform4iv, "glUniform4iv", void, (Int, Int, const Int*)) \
    X(get_program_stageiv, "glGetProgramStageiv", void, (Uint, Enum, Enum, Int*)) \
    X(get_uniform_subroutineuiv, "glGetUniformSubroutineuiv", void, (Enum, Int, Uint*)) \
    X(uniform_subroutinesuiv, "glUniformSubroutinesuiv", void, (Enum, Int, const Uint*)) \
    X(get_program_pipelineiv, "glGetProgramPipelineiv", void, (Uint, Enum, Int*)) \
    X(create_program_pipelines, "glCreateProgramPipelines", void, (Int, Uint*)) \
    X(active_shader_program, "glActiveShaderProgram", void, (Uint, Uint)) \
    X(delete_program_pipelines, "glDeleteProgramPipelines", void, (Int, const Uint*)) \
    X(pause_transform_feedback, "glPauseTransformFeedback", void, ()) \
    X(resume_transform_feedback, "glResumeTransformFeedback", void, ()) \
    X(gen_buffers, "glGenBuffers", void, (Int, Uint*)) \
    X(delete_buffers, "glDeleteBuffers", void, (Int, const Uint*)) \
    X(is_buffer, "glIsBuffer", Boolean, (Uint)) \
    X(buffer_data, "glBufferData", void, (Enum, Size, const void*, Enum)) \
    X(buffer_sub_data, "glBufferSubData", void, (Enum, Size, Size, const void*)) \
    X(copy_buffer_sub_data, "glCopyBufferSubData", void, (Enum, Enum, Size, Size, Size)) \
    X(clear_buffer_sub_data, "glClearBufferSubData", void, (Enum, Enum, Size, Size, Enum, Enum, const void*)) \
    X(get_named_buffer_parameteri64v, "glGetNamedBufferParameteri64v", void, (Uint, Enum, Int64*)) \
    X(get_named_buffer_sub_data, "glGetNamedBufferSubData", void, (Uint, Size, Size, void*)) \
    X(bind_buffer, "glBindBuffer", void, (Enum, Uint)) \
    X(bind_buffer_base, "glBindBufferBase", void, (Enum, Uint, Uint)) \
    X(bind_buffer_range, "glBindBufferRange", void, (Enum, Uint, Uint, Size, Size)) \
    X(gen_vertex_arrays, "glGenVertexArrays", void, (Int, Uint*)) \
    X(delete_vertex_arrays, "glDeleteVertexArrays", void, (Int, const Uint*)) \
    X(is_vertex_array, "glIsVertexArray", Boolean, (Uint)) \
    X(bind_vertex_array, "glBindVertexArray", void, (Uint)) \
    X(enable_vertex_attrib_array, "glEnableVertexAttribArray", void, (Uint)) \
    X(vertex_attrib_i_format, "glVertexAttribIFormat", void, (Uint, Int, Enum, Uint)) \
    X(vertex_binding_divisor, "glVertexBindingDivisor", void, (Uint, Uint)) \
    X(bind_vertex_buffer, "glBindVertexBuffer", void, (Uint, Uint, Size, Int)) \
    X(create_textures, "glCreateTextures", void, (Enum, Int, Uint*)) \
    X(delete_textures, "glDeleteTextures", void, (Int, const Uint*)) \
    X(is_texture, "glIsTexture", Boolean, (Uint)) \
    X(texture_storage_2d, "glTextureStorage2D", void, (Uint, Int, Enum, Int, Int)) \
    X(texture_storage_2d_multisample, "glTextureStorage2DMultisample", void, (Uint, Int, Enum, Int, Int, Boolean)) \
    X(texture_storage_3d, "glTextureStorage3D", void, (Uint, Int, Enum, Int, Int, Int)) \
    X(get_texture_parameteriv, "glGetTextureParameteriv", void, (Uint, Enum, Int*)) \
    X(get_texture_level_parameteriv, "glGetTextureLevelParameteriv", void, (Uint, Int, Enum, Int*)) \
    X(texture_parameteri, "glTextureParameteri", void, (Uint, Enum, Int)) \
    X(active_texture, "glActiveTexture", void, (Enum)) \
    X(bind_texture, "glBindTexture", void, (Enum, Uint)) \
    X(bind_texture_unit, "glBindTextureUnit", void, (Uint, Uint)) \
    X(bind_image_texture, "glBindImageTexture", void, (Uint, Uint, Int, Boolean, Int, Enum, Enum)) \
    X(clear_tex_image, "glClearTexImage", void, (Uint, Int, Enum, Enum, const void*)) \
    X(get_texture_sub_image, "glGetTextureSubImage", void, (Uint, Int, Int, Int, Int, Int, Int, Int, Enum, Enum, Int, void*)) \
    X(pixel_storei, "glPixelStorei", void, (Enum, Int)) \
    X(create_samplers, "glCreateSamplers", void, (Int, Uint*)) \
    X(delete_samplers, "glDeleteSamplers", void, (Int, const Uint*)) \
    X(sampler_parameteri, "glSamplerParameteri", void, (Uint, Enum, Int)) \
    X(bind_sampler, "glBindSampler", void, (Uint, Uint)) \
    X(create_framebuffers, "glCreateFramebuffers", void, (Int, Uint*)) \
    X(delete_framebuffers, "glDeleteFramebuffers", void, (Int, const Uint*)) \
    X(bind_framebuffer, "glBindFramebuffer", void, (Enum, Uint)) \
    X(read_buffer, "glReadBuffer", void, (Enum)) \
    X(read_pixels, "glReadPixels", void, (Int, Int, Int, Int, Enum, Enum, void*)) \
    X(named_framebuffer_texture, "glNamedFramebufferTexture", void, (Uint, Enum, Uint, Int)) \
    X(named_framebuffer_draw_buffer, "glNamedFramebufferDrawBuffer", void, (Uint, Enum)) \
    X(named_framebuffer_read_buffer, "glNamedFramebufferReadBuffer", void, (Uint, Enum)) \
    X(blit_named_framebuffer, "glBlitNamedFramebuffer", void, (Uint, Uint, Int, Int, Int, Int, Int, Int, Int, Int, Uint, Enum)) \
    X(check_framebuffer_status, "glCheckFramebufferStatus", Enum, (Enum)) \
    X(get_framebuffer_attachment_parameteriv, "glGetFramebufferAttachmentParameteriv", void, (Enum, Enum, Enum, Int*)) \
    X(is_renderbuffer, "glIsRenderbuffer", Boolean, (Uint)) \
    X(get_named_renderbuffer_parameteriv, "glGetNamedRenderbufferParameteriv", void, (Uint, Enum, Int*)) \
    X(viewport_indexedfv, "glViewportIndexedfv", void, (Uint, const float*)) \
    X(polygon_mode, "glPolygonMode", void, (Enum, Enum)) \
    X(blend_equationi, "glBlendEquationi", void, (Uint, Enum)) \
    X(blend_equation_separatei, "glBlendEquationSeparatei", void, (Uint, Enum, Enum)) \
    X(blend_func_separatei, "glBlendFuncSeparatei", void, (Uint, Enum, Enum, Enum, Enum)) \
    X(color_maski, "glColorMaski", void, (Uint, Boolean, Boolean, Boolean, Boolean)) \
    X(min_sample_shading, "glMinSampleShading", void, (float)) \
    X(stencil_mask_separate, "glStencilMaskSeparate", void, (Enum, Uint)) \
    X(front_face, "glFrontFace", void, (Enum)) \
    X(clamp_color, "glClampColor", void, (Enum, Enum)) \
    X(memory_barrier, "glMemoryBarrier", void, (Uint)) \
    X(texture_barrier, "glTextureBarrier", void, ()) \
    X(dispatch_compute, "glDispatchCompute", void, (Uint, Uint, Uint)) \
    X(dispatch_compute_indirect, "glDispatchComputeIndirect", void, (Size)) \
    X(draw_arrays_instanced, "glDrawArraysInstanced", void, (Enum, Int, Int, Int)) \
    X(draw_arrays_indirect, "glDrawArraysIndirect", void, (Enum, const void*))
// clang-format on

namespace fog_spheres::detail::gl {

struct Functions {
    // clang-format off
    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a declarator
#define FOG_SPHERES_DECLARE(member, name, result, parameters) result(FOG_SPHERES_GL_CALL* member) parameters = nullptr;
#define FOG_SPHERES_LOAD(member, name, result, parameters) member = reinterpret_cast<decltype(member)>(find(name));
    // NOLINTEND(bugprone-macro-parentheses)
    // clang-format on
    FOG_SPHERES_GL_FUNCTIONS(FOG_SPHERES_DECLARE)

    /// Of GL_KHR_parallel_shader_compile, so it may be null.
    void(FOG_SPHERES_GL_CALL* max_shader_compiler_threads)(Uint) = nullptr;

    /// The name of a function that the loader did not find, if any.
    const char* missing = nullptr;

    template <class Loader>
    FOG_SPHERES_COLD void load_with(Loader& loader) {
        const auto look_up = [&](const char* name) {
            return complete_lookup(reinterpret_cast<AnyFunction>(loader(name)), name);
        };
        max_shader_compiler_threads = reinterpret_cast<decltype(max_shader_compiler_threads)>(
            look_up("glMaxShaderCompilerThreadsKHR"));
        const auto find = [&](const char* name) {
            const auto function = look_up(name);
            if (function == nullptr && missing == nullptr) missing = name;
            return function;
        };
        FOG_SPHERES_GL_FUNCTIONS(FOG_SPHERES_LOAD)
    }

    [[nodiscard]] Int integer(Enum name) const {
        Int value = 0;
        get_integerv(name, &value);
        return value;
    }

    [[nodiscard]] Int integer(Enum name, Uint index) const {
        Int value = 0;
        get_integeri_v(name, index, &value);
        return value;
    }

    /// For state that is an enumerant or an object's name.
    [[nodiscard]] Uint symbol(Enum name) const { return static_cast<Uint>(integer(name)); }
    [[nodiscard]] Uint symbol(Enum name, Uint index) const {
        return static_cast<Uint>(integer(name, index));
    }
};

} // namespace fog_spheres::detail::gl

#undef FOG_SPHERES_LOAD
#undef FOG_SPHERES_DECLARE
#undef FOG_SPHERES_GL_FUNCTIONS
#undef FOG_SPHERES_GL_CALL
