// The loader that a Windows programmer reaches for first. Elsewhere this file holds no test.
#ifdef _WIN32
#include "support/canvas.hpp"

#include <windows.h>

namespace fog_test {

TEST_SUITE_BEGIN("Windows");

TEST_CASE("wglGetProcAddress is enough, though it lacks OpenGL 1.1") {
    REQUIRE((wglGetProcAddress("glGetIntegerv") == nullptr));
    ScopedContext fog(wglGetProcAddress, {});
    check_visible_shot(courtyard(), fog);
}

TEST_CASE("a driver may answer 1, 2, 3 or -1 for a function that it lacks") {
    for (const std::intptr_t refusal : {1, 2, 3, -1}) {
        CAPTURE(refusal);
        const auto load_all_but = [=](std::string_view lacking) {
            return [=](const char* name) {
                const PROC function = name == lacking ? nullptr : wglGetProcAddress(name);
                return function != nullptr ? function : reinterpret_cast<PROC>(refusal);
            };
        };
        ScopedContext whole(load_all_but(""), {});
        check_ok(create_buffers(whole));
        ScopedContext partial(load_all_but("glDispatchCompute"), {});
        check_error(create_buffers(partial), Code::unsupported_gl, "glDispatchCompute");
    }
}

TEST_SUITE_END();

} // namespace fog_test
#endif
