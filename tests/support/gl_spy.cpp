#include "support/gl_spy.hpp"

#include "common/headless_context.hpp"

#include <algorithm>
#include <map>
#include <type_traits>

namespace fog_test {
namespace {

GlSpy* current_spy = nullptr;

template <class Argument>
std::int64_t to_integer(Argument argument) {
    if constexpr (std::is_pointer_v<Argument>) {
        return reinterpret_cast<std::intptr_t>(argument);
    } else {
        return static_cast<std::int64_t>(argument);
    }
}

/// Stands in for the function that glad keeps in `*Real`.
template <auto* Real, class = std::remove_pointer_t<decltype(Real)>>
struct Wrapper;

template <auto* Real, class Return, class... Arguments>
struct Wrapper<Real, Return(GLAD_API_PTR*)(Arguments...)> {
    static inline std::string_view name;

    static Return GLAD_API_PTR call(Arguments... arguments) {
        const Call record{name, {to_integer(arguments)...}};
        current_spy->calls.push_back(record);
        if (current_spy->before && !current_spy->before(record)) return Return();
        if constexpr (std::is_void_v<Return>) {
            (*Real)(arguments...);
            if (current_spy->after) current_spy->after(record);
        } else {
            return (*Real)(arguments...);
        }
    }
};

template <auto* Real>
std::pair<std::string_view, GLADapiproc> wrap(std::string_view name) {
    Wrapper<Real>::name = name;
    return {name, reinterpret_cast<GLADapiproc>(Wrapper<Real>::call)};
}

} // namespace

bool Call::is(std::initializer_list<std::string_view> prefixes) const {
    return std::any_of(prefixes.begin(), prefixes.end(), [&](std::string_view prefix) {
        return name.substr(0, prefix.size()) == prefix;
    });
}

GlSpy::GlSpy() { current_spy = this; }

GlSpy::~GlSpy() { current_spy = nullptr; }

GLADapiproc GlSpy::load(const char* name) {
    // clang-format off
#define WATCHED(function) (wrap<&glad_##function>(#function))
    static const std::map<std::string_view, GLADapiproc> wrappers{
        WATCHED(glActiveShaderProgram), WATCHED(glActiveTexture), WATCHED(glAttachShader),
        WATCHED(glBindBuffer), WATCHED(glBindBufferBase), WATCHED(glBindBufferRange),
        WATCHED(glBindBuffersBase), WATCHED(glBindBuffersRange), WATCHED(glBindFramebuffer),
        WATCHED(glBindImageTexture), WATCHED(glBindSampler), WATCHED(glBindTexture),
        WATCHED(glBindTextureUnit), WATCHED(glBindVertexArray), WATCHED(glBindVertexBuffer),
        WATCHED(glBlendEquationSeparatei), WATCHED(glBlendEquationi),
        WATCHED(glBlendFuncSeparatei), WATCHED(glBlitFramebuffer),
        WATCHED(glBlitNamedFramebuffer), WATCHED(glBufferData), WATCHED(glBufferSubData),
        WATCHED(glCheckFramebufferStatus), WATCHED(glClampColor), WATCHED(glClearBufferSubData),
        WATCHED(glClearNamedBufferData), WATCHED(glClearNamedBufferSubData),
        WATCHED(glClearTexImage), WATCHED(glClientWaitSync), WATCHED(glColorMaski),
        WATCHED(glCompileShader), WATCHED(glCopyBufferSubData), WATCHED(glCopyImageSubData),
        WATCHED(glCopyNamedBufferSubData), WATCHED(glCopyTextureSubImage2D),
        WATCHED(glCreateBuffers), WATCHED(glCreateFramebuffers), WATCHED(glCreateProgram),
        WATCHED(glCreateProgramPipelines), WATCHED(glCreateSamplers), WATCHED(glCreateShader),
        WATCHED(glCreateShaderProgramv), WATCHED(glCreateTextures), WATCHED(glDeleteBuffers),
        WATCHED(glDeleteFramebuffers), WATCHED(glDeleteProgram),
        WATCHED(glDeleteProgramPipelines), WATCHED(glDeleteSamplers), WATCHED(glDeleteShader),
        WATCHED(glDeleteTextures), WATCHED(glDeleteVertexArrays), WATCHED(glDisable),
        WATCHED(glDisablei), WATCHED(glDispatchCompute), WATCHED(glDispatchComputeIndirect),
        WATCHED(glDrawArrays), WATCHED(glDrawArraysIndirect), WATCHED(glDrawArraysInstanced),
        WATCHED(glDrawArraysInstancedBaseInstance), WATCHED(glDrawElements),
        WATCHED(glDrawElementsInstanced), WATCHED(glEnable), WATCHED(glEnableVertexAttribArray),
        WATCHED(glEnablei), WATCHED(glFinish), WATCHED(glFrontFace), WATCHED(glGenBuffers),
        WATCHED(glGenVertexArrays), WATCHED(glGetBooleani_v), WATCHED(glGetBufferSubData),
        WATCHED(glGetDoublei_v), WATCHED(glGetError), WATCHED(glGetFloati_v),
        WATCHED(glGetFloatv), WATCHED(glGetFramebufferAttachmentParameteriv),
        WATCHED(glGetInteger64i_v), WATCHED(glGetInteger64v), WATCHED(glGetIntegeri_v),
        WATCHED(glGetIntegerv), WATCHED(glGetNamedBufferParameteri64v),
        WATCHED(glGetNamedBufferSubData), WATCHED(glGetNamedRenderbufferParameteriv),
        WATCHED(glGetObjectLabel), WATCHED(glGetProgramInfoLog), WATCHED(glGetProgramPipelineiv),
        WATCHED(glGetProgramStageiv), WATCHED(glGetProgramiv), WATCHED(glGetQueryObjectuiv),
        WATCHED(glGetShaderInfoLog), WATCHED(glGetShaderiv), WATCHED(glGetString),
        WATCHED(glGetStringi), WATCHED(glGetTextureImage), WATCHED(glGetTextureLevelParameteriv),
        WATCHED(glGetTextureParameteriv), WATCHED(glGetTextureSubImage),
        WATCHED(glGetUniformLocation), WATCHED(glGetUniformSubroutineuiv), WATCHED(glIsBuffer),
        WATCHED(glIsEnabled), WATCHED(glIsEnabledi), WATCHED(glIsProgram),
        WATCHED(glIsRenderbuffer), WATCHED(glIsTexture), WATCHED(glIsVertexArray),
        WATCHED(glLinkProgram), WATCHED(glMapBufferRange), WATCHED(glMapNamedBuffer),
        WATCHED(glMapNamedBufferRange), WATCHED(glMemoryBarrier), WATCHED(glMinSampleShading),
        WATCHED(glMultiDrawArraysIndirect), WATCHED(glNamedBufferData),
        WATCHED(glNamedBufferStorage), WATCHED(glNamedBufferSubData),
        WATCHED(glNamedFramebufferDrawBuffer), WATCHED(glNamedFramebufferReadBuffer),
        WATCHED(glNamedFramebufferTexture), WATCHED(glObjectLabel),
        WATCHED(glPauseTransformFeedback), WATCHED(glPixelStorei), WATCHED(glPolygonMode),
        WATCHED(glReadBuffer), WATCHED(glReadPixels), WATCHED(glResumeTransformFeedback),
        WATCHED(glSamplerParameteri), WATCHED(glShaderSource), WATCHED(glStencilMaskSeparate),
        WATCHED(glTextureBarrier), WATCHED(glTextureParameteri), WATCHED(glTextureStorage2D),
        WATCHED(glTextureStorage2DMultisample), WATCHED(glTextureStorage3D),
        WATCHED(glUniform4fv), WATCHED(glUniform4iv), WATCHED(glUniformSubroutinesuiv),
        WATCHED(glUseProgram), WATCHED(glVertexAttribIFormat), WATCHED(glVertexBindingDivisor),
        WATCHED(glViewportIndexedfv)};
#undef WATCHED
    // clang-format on
    const auto found = wrappers.find(name);
    return found != wrappers.end() ? found->second
                                   : example::HeadlessContext::get_proc_address(name);
}

std::string GlSpy::names(std::initializer_list<std::string_view> prefixes) const {
    std::string found;
    for (const Call& call : calls) {
        if (call.is(prefixes)) found += std::string(call.name) + " ";
    }
    return found;
}

} // namespace fog_test
