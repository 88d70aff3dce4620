// Copies a depth that shaders cannot sample: a renderbuffer's, or the window's.
#pragma once

#include "../gl/scoped_raster_state.hpp"
#include "../gl/textures.hpp"

#include <glm/common.hpp>

namespace fog_spheres::detail {

/// Our copy of a depth that shaders cannot sample.
struct DepthCopy {
    Texture texture;
    gl::Uint framebuffer = 0;
};

FOG_SPHERES_COLD inline void release(const Driver& gl, DepthCopy& copy) {
    gl.delete_framebuffers(1, &copy.framebuffer);
    gl.delete_textures(1, &copy.texture.name);
    copy = {};
}

inline std::size_t size_in_bytes(const DepthCopy& copy) {
    const Texture& texture = copy.texture;
    const int texel = texture.format == gl::depth_component16   ? 2
                      : texture.format == gl::depth32f_stencil8 ? 8
                                                                : 4;
    return static_cast<std::size_t>(area(extent_of(texture)) * glm::max(texture.samples, 1) *
                                    texel);
}

/// Makes `copy` like `wanted` and big enough for `pixels`. It does not shrink, so that views of
/// several sizes can take turns.
inline Result reserve(const Driver& gl, DepthCopy& copy, Texture wanted, const Rectangle& pixels) {
    const Texture& old = copy.texture;
    wanted.width = glm::max(old.width, pixels.x_end);
    wanted.height = glm::max(old.height, pixels.y_end);
    if (old.format == wanted.format && old.samples == wanted.samples && old.width == wanted.width &&
        old.height == wanted.height)
        return {};

    release(gl, copy);
    gl.create_textures(wanted.kind.target, 1, &wanted.name);
    gl.object_label(gl::texture, wanted.name, -1, "fog_spheres depth copy");
    if (wanted.samples > 0)
        gl.texture_storage_2d_multisample(wanted.name, wanted.samples, wanted.format, wanted.width,
                                          wanted.height, 1);
    else
        gl.texture_storage_2d(wanted.name, 1, wanted.format, wanted.width, wanted.height);
    copy.texture = wanted;
    if (level_parameter(gl, wanted.name, gl::texture_width) != wanted.width) {
        release(gl, copy);
        return failure(Code::out_of_memory,
                       {"GL could not allocate a ", wanted.width, "x", wanted.height,
                        " copy of the depth. Free some GPU memory, or set Frame::depth_texture."});
    }
    gl.create_framebuffers(1, &copy.framebuffer);
    gl.named_framebuffer_texture(copy.framebuffer, gl::depth_attachment, wanted.name, 0);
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
