// Lets `wglGetProcAddress`, and the loaders that only wrap it, be passed as they are.
#pragma once

#include <cstdint>

// These are declared exactly as in <windows.h>, which would bring the host thousands of macros.
// NOLINTBEGIN: the names are Windows's
#ifdef _WIN32
#ifdef NO_STRICT
#define FOG_SPHERES_MODULE void*
#else
#define FOG_SPHERES_MODULE struct HINSTANCE__*
#endif
extern "C" {
__declspec(dllimport) FOG_SPHERES_MODULE __stdcall GetModuleHandleA(const char*);
__declspec(dllimport) std::intptr_t(__stdcall* __stdcall GetProcAddress(FOG_SPHERES_MODULE,
                                                                        const char*))();
}
#undef FOG_SPHERES_MODULE
#endif
// NOLINTEND

namespace fog_spheres::detail::gl {

/// The one type that converts to any other function pointer without a warning.
using AnyFunction = void (*)();

/// The function called `name`, given what the host's loader answered; null if there is none.
inline AnyFunction complete_lookup(AnyFunction answer, [[maybe_unused]] const char* name) {
#ifdef _WIN32
    // wglGetProcAddress does not know the functions of OpenGL 1.1, which opengl32.dll exports
    // instead. Some drivers say so with 1, 2, 3 or -1 rather than with null.
    const auto address = reinterpret_cast<std::intptr_t>(answer);
    if (address >= -1 && address <= 3) {
        const auto library = GetModuleHandleA("opengl32.dll");
        if (library == nullptr) return nullptr;
        return reinterpret_cast<AnyFunction>(GetProcAddress(library, name));
    }
#endif
    return answer;
}

} // namespace fog_spheres::detail::gl
