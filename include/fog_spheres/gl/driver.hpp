// What the current GL context offers.
#pragma once

#include "../base/errors.hpp"
#include "../base/short_list.hpp"
#include "functions.hpp"

#include <cstring>

namespace fog_spheres::detail {

/// What the shaders' source depends on.
struct Dialect {
    /// How many records a uniform block holds. Reading them from one is faster than from a storage
    /// block, whose every access NVIDIA checks against its size.
    int uniform_records = 512;
    /// llvmpipe runs both sides of every branch, for every eight threads. So it gets the smallest
    /// work groups, and code for smooth sums only where they are likely.
    bool never_branches = false;
    /// Zink compiles uniforms into compute shaders, and Mesa 22 then runs one with stale values.
    bool hides_uniforms = false;
    /// The turns after which the driver ends all of an invocation's loops; 0 if it never does.
    int loop_turns = 0;
    /// NVIDIA's driver 580 takes a storage buffer that has been unbound to be idle, and writes to
    /// it under frames that are still queued.
    bool overlooks_readers = false;
};

inline constexpr std::size_t max_capabilities = 64;

/// The GL functions, and what was learnt about the context on first use.
struct Driver : gl::Functions {
    Dialect dialect;
    bool restores_state = true;
    bool compatibility_profile = false;
    /// Whether it tells a texture's target, and any unit's bindings, without a change of state.
    /// OpenGL 4.5 has those queries, but Mesa's compatibility profile refuses them.
    bool answers_about_textures = false;
    bool compiles_in_parallel = false;
    /// GL_NV_fill_rectangle lets one triangle fill a tile. That saves the pixels along a quad's
    /// diagonal from being shaded twice, about an eighth of the draw.
    bool fills_rectangles = false;
    gl::Uint draw_buffer_count = 0;
    /// Every capability of this context that would spoil any of our draws.
    ShortList<gl::Enum, max_capabilities> unwanted_capabilities;
};

inline Result check_context_is_current(const Driver& driver) {
    if (driver.get_string != nullptr && driver.get_string(gl::version) == nullptr)
        return failure(Code::no_gl_context, {"No GL context is current on this thread. Make "
                                             "current the one that this Context is used with."});
    if (driver.missing != nullptr)
        return failure(Code::unsupported_gl,
                       {"The loader has no ", driver.missing,
                        ". Construct the Context while an OpenGL 4.5 context is current."});
    return {};
}

FOG_SPHERES_COLD inline bool has_extension(const Driver& driver, const char* name) {
    for (gl::Uint i = 0, count = driver.symbol(gl::num_extensions); i < count; ++i)
        if (std::strcmp(driver.get_stringi(gl::extensions, i), name) == 0) return true;
    return false;
}

FOG_SPHERES_COLD inline void list_unwanted_capabilities(Driver& driver) {
    driver.unwanted_capabilities = {};
    const auto add = [&](std::initializer_list<gl::Enum> capabilities) {
        for (const gl::Enum capability : capabilities)
            driver.unwanted_capabilities.push_back(capability);
    };
    add({gl::depth_test, gl::cull_face, gl::rasterizer_discard});
    add({gl::color_logic_op, gl::polygon_smooth, gl::dither});
    add({gl::sample_alpha_to_coverage, gl::sample_alpha_to_one, gl::sample_coverage});
    add({gl::sample_mask, gl::sample_shading});
    add({gl::primitive_restart}); // NVIDIA restarts draws that have no indices too
    for (gl::Uint i = 0; i < driver.symbol(gl::max_clip_distances) && i < 32; ++i)
        add({gl::clip_distance0 + i});
    if (driver.compatibility_profile) add({gl::alpha_test, gl::polygon_stipple});

    if (has_extension(driver, "GL_EXT_depth_bounds_test")) add({gl::depth_bounds_test_ext});
    // Conservative rasterization would blend the pixels along each quad's edges twice.
    if (has_extension(driver, "GL_NV_conservative_raster"))
        add({gl::conservative_rasterization_nv});
    if (has_extension(driver, "GL_INTEL_conservative_rasterization"))
        add({gl::conservative_rasterization_intel});
}

/// Checks the version of the current context, and fills in the rest of `driver`.
FOG_SPHERES_COLD inline Result inspect_context(Driver& driver) {
    // The version is text because asking an old context for GL_MAJOR_VERSION is an error. On the
    // desktop it starts with "major.minor"; OpenGL ES starts with a letter.
    const char* version = driver.get_string(gl::version);
    if (std::strcmp(version, "4.5") < 0 || version[0] > '9')
        return failure(Code::unsupported_gl, {"The context's version is \"", version,
                                              "\". Create a desktop OpenGL 4.5 or later context."});

    // NVIDIA sets neither bit in a context that was made without asking for a profile.
    driver.compatibility_profile =
        (driver.symbol(gl::context_profile_mask) & gl::context_core_profile_bit) == 0;
    gl::Int sampler = -1; // a driver that refuses a query leaves its answer alone
    if (!driver.compatibility_profile || std::strstr(version, "Mesa") == nullptr)
        driver.get_integeri_v(gl::sampler_binding, 0, &sampler);
    driver.answers_about_textures = sampler != -1;
    driver.compiles_in_parallel = driver.max_shader_compiler_threads != nullptr &&
                                  has_extension(driver, "GL_KHR_parallel_shader_compile");
    driver.draw_buffer_count = driver.symbol(gl::max_draw_buffers);
    const char* renderer = driver.get_string(gl::renderer);
    if (driver.integer(gl::max_uniform_block_size) >= 65536) driver.dialect.uniform_records = 2048;
    driver.dialect.never_branches = std::strstr(renderer, "llvmpipe") == renderer;
    // That is so under Zink too, which names the device further on. Mesa 26 has no such limit.
    const char* mesa = std::strstr(version, "Mesa ");
    if (std::strstr(renderer, "llvmpipe") != nullptr &&
        (mesa == nullptr || std::strcmp(mesa, "Mesa 26") < 0))
        driver.dialect.loop_turns = 65535;
    driver.dialect.hides_uniforms = std::strstr(renderer, "zink") == renderer;
    driver.dialect.overlooks_readers = std::strstr(version, "NVIDIA") != nullptr;
    driver.fills_rectangles = has_extension(driver, "GL_NV_fill_rectangle");
    list_unwanted_capabilities(driver);
    return {};
}

} // namespace fog_spheres::detail
