#include "common/headless_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace example {
namespace {

/// The display of every EGL device. They are never terminated: a process has only one per device,
/// which other contexts may be using.
std::vector<EGLDisplay> device_displays() {
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (query_devices == nullptr ||
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    std::vector<EGLDisplay> displays(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < displays.size(); ++i) {
        displays[i] = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
    }
    return displays;
}

/// Null if the display has no such configuration.
EGLConfig choose_config(EGLDisplay display, const DefaultFramebuffer& framebuffer) {
    // clang-format off
    const std::array<EGLint, 19> attributes = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
        EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, framebuffer.depth_bits,
        EGL_STENCIL_SIZE, framebuffer.stencil_bits,
        EGL_SAMPLES, framebuffer.samples,
        EGL_NONE};
    // clang-format on
    std::array<EGLConfig, 256> configs{};
    EGLint count = 0;
    eglChooseConfig(display, attributes.data(), configs.data(), static_cast<EGLint>(configs.size()),
                    &count);
    // The sizes above are minimums, and deeper colour sorts first.
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        EGLint red_bits = 0;
        eglGetConfigAttrib(display, configs[i], EGL_RED_SIZE, &red_bits);
        if (red_bits == 8) return configs[i];
    }
    return nullptr;
}

} // namespace

struct HeadlessContext::Handles {
    EGLDisplay display;
    EGLContext context = EGL_NO_CONTEXT;
    EGLSurface surface = EGL_NO_SURFACE;

    explicit Handles(EGLDisplay device_display) : display(device_display) {}
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        if (context == EGL_NO_CONTEXT) return;
        if (eglGetCurrentContext() == context) release();
        if (surface != EGL_NO_SURFACE) eglDestroySurface(display, surface);
        eglDestroyContext(display, context);
    }

    [[nodiscard]] bool make_current() const {
        return eglMakeCurrent(display, surface, surface, context) == EGL_TRUE;
    }
    void release() const {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    [[nodiscard]] bool create(const ContextOptions& options) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
            eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
            return false;
        }
        const auto framebuffer = options.default_framebuffer.value_or(DefaultFramebuffer{});
        EGLConfig config = choose_config(display, framebuffer);
        if (config == nullptr) return false;

        // clang-format off
        const std::array<EGLint, 9> attributes = {
            EGL_CONTEXT_MAJOR_VERSION, 4,
            EGL_CONTEXT_MINOR_VERSION, 5,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, options.compatibility_profile
                ? EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT : EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_CONTEXT_OPENGL_DEBUG, options.debug ? EGL_TRUE : EGL_FALSE,
            EGL_NONE};
        // clang-format on
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, attributes.data());
        if (context == EGL_NO_CONTEXT) return false;

        if (options.default_framebuffer) {
            const std::array<EGLint, 5> size = {EGL_WIDTH, framebuffer.width, EGL_HEIGHT,
                                                framebuffer.height, EGL_NONE};
            surface = eglCreatePbufferSurface(display, config, size.data());
            if (surface == EGL_NO_SURFACE) return false;
        }
        return make_current();
    }
};

HeadlessContext::HeadlessContext(const ContextOptions& options) {
    for (EGLDisplay display : device_displays()) {
        handles_ = std::make_unique<Handles>(display);
        if (handles_->create(options) && gladLoadGL(get_proc_address) != 0) return;
    }
    throw std::runtime_error(
        "no EGL device gives an OpenGL 4.5 context with these options; install "
        "a GPU driver, or Mesa (libegl-mesa0 and libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() = default;

void HeadlessContext::make_current() const {
    if (!handles_->make_current()) throw std::runtime_error("eglMakeCurrent failed");
}

void HeadlessContext::release() const { handles_->release(); }

GLADapiproc HeadlessContext::get_proc_address(const char* name) { return eglGetProcAddress(name); }

} // namespace example
