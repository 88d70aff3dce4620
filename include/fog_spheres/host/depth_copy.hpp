// Copies a depth that shaders cannot sample: a renderbuffer's, or the window's.
#pragma once

#include "../gl/own_texture.hpp"
#include "../gl/scoped_raster_state.hpp"

namespace fog_spheres::detail {

/// Our copy of a depth that shaders cannot sample.
struct DepthCopy {
    Texture texture;
    gl::Uint framebuffer = 0;
};

FOG_SPHERES_COLD inline void release(const Driver& gl, DepthCopy& copy) {
    gl.delete_framebuffers(1, &copy.framebuffer);
    release(gl, copy.texture);
    copy = {};
}

/// Makes `copy` like `wanted` and big enough for `pixels`.
inline Result reserve(const Driver& gl, DepthCopy& copy, Texture wanted, const Rectangle& pixels) {
    wanted.width = pixels.x_end;
    wanted.height = pixels.y_end;
    if (is_enough(copy.texture, wanted)) return {};
    gl.delete_framebuffers(1, &copy.framebuffer);
    copy.framebuffer = 0;
    FOG_SPHERES_TRY(reserve(gl, copy.texture, wanted, "fog_spheres depth copy"));
    gl.create_framebuffers(1, &copy.framebuffer);
    gl.named_framebuffer_texture(copy.framebuffer, gl::depth_attachment, copy.texture.name, 0);
    gl.named_framebuffer_draw_buffer(copy.framebuffer, gl::none);
    gl.named_framebuffer_read_buffer(copy.framebuffer, gl::none);
    return {};
}

/// Copies a region of the bound draw framebuffer's depth.
inline void copy_depth(const Driver& gl, const DepthCopy& copy, const Rectangle& r) {
    ScopedCapabilities capabilities(gl);
    capabilities.set(gl::rasterizer_discard, false);
    const bool scissored = gl.is_enabledi(gl::scissor_test, 0) != 0;
    if (scissored) gl.disablei(gl::scissor_test, 0);
    gl.blit_named_framebuffer(gl.symbol(gl::draw_framebuffer_binding), copy.framebuffer, r.x_begin,
                              r.y_begin, r.x_end, r.y_end, r.x_begin, r.y_begin, r.x_end, r.y_end,
                              gl::depth_buffer_bit, gl::nearest);
    if (scissored) gl.enablei(gl::scissor_test, 0);
}

} // namespace fog_spheres::detail
