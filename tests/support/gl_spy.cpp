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
        WATCHED(glDispatchCompute), WATCHED(glDispatchComputeIndirect), WATCHED(glDrawArrays),
        WATCHED(glDrawArraysInstanced), WATCHED(glDrawArraysInstancedBaseInstance),
        WATCHED(glDrawArraysIndirect), WATCHED(glMultiDrawArraysIndirect), WATCHED(glDrawElements),
        WATCHED(glDrawElementsInstanced), WATCHED(glMemoryBarrier), WATCHED(glTextureBarrier),
        WATCHED(glBlitFramebuffer), WATCHED(glBlitNamedFramebuffer), WATCHED(glCopyImageSubData),
        WATCHED(glCopyTextureSubImage2D), WATCHED(glCopyNamedBufferSubData),
        WATCHED(glClearNamedBufferData), WATCHED(glClearNamedBufferSubData),
        WATCHED(glNamedBufferSubData), WATCHED(glFinish), WATCHED(glClientWaitSync),
        WATCHED(glReadPixels), WATCHED(glGetTextureImage), WATCHED(glGetTextureSubImage),
        WATCHED(glGetBufferSubData), WATCHED(glGetNamedBufferSubData), WATCHED(glMapBufferRange),
        WATCHED(glMapNamedBuffer), WATCHED(glMapNamedBufferRange), WATCHED(glGetQueryObjectuiv),
        WATCHED(glGetError), WATCHED(glShaderSource), WATCHED(glCompileShader),
        WATCHED(glLinkProgram), WATCHED(glCreateShaderProgramv), WATCHED(glCreateBuffers),
        WATCHED(glCreateTextures), WATCHED(glCreateFramebuffers), WATCHED(glNamedBufferData),
        WATCHED(glNamedBufferStorage), WATCHED(glTextureStorage2D),
        WATCHED(glTextureStorage2DMultisample), WATCHED(glBindBufferBase),
        WATCHED(glBindBufferRange), WATCHED(glBindBuffersBase), WATCHED(glBindBuffersRange),
        WATCHED(glBindImageTexture), WATCHED(glGetIntegerv)};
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
