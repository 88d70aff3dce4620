// A Context takes each windowing library's loader as it comes.
#include <fog_spheres.hpp>

#ifdef GL_VERSION_1_1
#error "fog_spheres.hpp included a GL header"
#endif

#include <functional>

#ifdef _WIN32
#include <windows.h>
#else
#include <EGL/egl.h>
#include <GL/glx.h>
#include <GLFW/glfw3.h>
#endif

using Function = void (*)();

// The signatures of SDL_GL_GetProcAddress and of QOpenGLContext::getProcAddress.
using Sdl2Loader = void* (*)(const char*);
using Sdl3Loader = Function (*)(const char*);
struct QtContext {
    virtual Function get_proc_address(const char* name) const = 0;
};

void take_every_loader(Sdl2Loader sdl2_loader, Sdl3Loader sdl3_loader, const QtContext& qt,
                       const std::function<void*(const char*)>& wrapped) {
    using fog_spheres::Context;
    const Context from_sdl2(sdl2_loader);
    const Context from_sdl3(sdl3_loader);
    const Context from_qt([&qt](const char* name) { return qt.get_proc_address(name); });
    const Context from_wrapped(wrapped);
#ifdef _WIN32
    const Context from_wgl(wglGetProcAddress);
#else
    const Context from_glfw(glfwGetProcAddress);
    const Context from_egl(eglGetProcAddress);
    const Context from_glx(
        [](const char* name) { return glXGetProcAddress(reinterpret_cast<const GLubyte*>(name)); });
#endif
}
