// An OpenGL context that needs no display: EGL's device platform, or a hidden window on Windows.
#pragma once

#include <glad/gl.h>

#include <memory>
#include <optional>

namespace example {

/// A default framebuffer, as a window would have: RGBA8, with these extras.
struct DefaultFramebuffer {
    int width = 256;
    int height = 256;
    int samples = 0;
    int depth_bits = 24;
    int stencil_bits = 8;
};

struct ContextOptions {
    bool compatibility_profile = false;
    bool debug = false;
    std::optional<DefaultFramebuffer> default_framebuffer;
};

/// OpenGL 4.5 or later on the first device that offers it. Several can exist at once.
class HeadlessContext {
  public:
    /// Makes the new context current and loads glad. Throws `std::runtime_error` if there is none.
    explicit HeadlessContext(const ContextOptions& options = {});
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    void make_current() const;
    /// Leaves this thread with no current context.
    void release() const;

    /// The loader to give to `fog_spheres::Context`.
    static GLADapiproc get_proc_address(const char* name);

  private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace example
