// Finds the pixels that a frame may touch.
#pragma once

#include "../base/rectangle.hpp"
#include "../shared/shader.generated.hpp"
#include "depth.hpp"
#include "target.hpp"
#include "window.hpp"

namespace fog_spheres::detail {

static_assert(max_viewport_size == glsl::FS_MAX_VIEWPORT);

inline bool uses_compute(const Frame& frame) { return frame.color_texture != 0; }

/// (x, y, width, height).
inline Result find_viewport(const Driver& gl, const Frame& frame, const Target& target,
                            glm::dvec4& viewport) {
    if (const auto& given = frame.viewport) {
        viewport = glm::dvec4(given->x, given->y, given->width, given->height);
    } else if (uses_compute(frame)) {
        viewport = glm::dvec4(0, 0, target.texture.width, target.texture.height);
    } else {
        gl.get_doublei_v(gl::viewport, 0, &viewport.x);
    }
    if (viewport.z < 0.0 || viewport.w < 0.0)
        return failure(Code::invalid_argument,
                       {"Frame::viewport must not have a negative width or height."});
    if (viewport.z > max_viewport_size || viewport.w > max_viewport_size)
        return failure(Code::limit_exceeded, {"The viewport is over ", max_viewport_size,
                                              " pixels along a side. Draw it in parts."});
    return {};
}

/// The scissor box, or everything while the test is off.
inline Rectangle scissor_rectangle(const Driver& gl) {
    glm::ivec4 box(0, 0, 1 << 20, 1 << 20);
    if (gl.is_enabledi(gl::scissor_test, 0) != 0) gl.get_integeri_v(gl::scissor_box, 0, &box.x);
    return pixels_of(glm::dvec4(box));
}

/// A draw is clipped by its framebuffer and the scissor. For an image we have to do that ourselves.
inline Rectangle drawable_pixels(const Driver& gl, const Frame& frame, const Target& target,
                                 const glm::dvec4& viewport) {
    const Rectangle pixels = pixels_of(viewport);
    if (!uses_compute(frame)) return pixels;
    return intersection(intersection(pixels, extent_of(target.texture)), scissor_rectangle(gl));
}

/// Cuts `pixels` to those with a depth. That is right only if the rest would be clipped anyway, as
/// where a viewport overhangs its framebuffer.
inline Result fit_to_depth(const Driver& gl, const Frame& frame, const Rectangle& depth,
                           Rectangle& pixels) {
    const auto has_depth = [&](const Rectangle& r) {
        return is_empty(r) || (r.x_end <= depth.x_end && r.y_end <= depth.y_end);
    };
    Rectangle drawn = pixels;
    if (!has_depth(drawn) && !uses_compute(frame)) {
        drawn = intersection(drawn, frame.depth_texture == 0 ? depth : scissor_rectangle(gl));
        const auto color = framebuffer_is_complete(gl) ? color_attachment(gl) : std::nullopt;
        if (color) drawn = intersection(drawn, color->extent());
    }
    if (!has_depth(drawn))
        return failure(Code::invalid_depth,
                       {"The depth is too small: it is ", depth.x_end, "x", depth.y_end,
                        ", and the viewport needs ", drawn.x_end, "x", drawn.y_end,
                        ". Resize, scissor, or set Frame::viewport or Frame::depth_viewport."});
    pixels = intersection(pixels, depth);
    return {};
}

/// The texels of the depth that these pixels may read.
inline Rectangle depth_texels(const Frame& frame, const Rectangle& pixels) {
    if (!frame.depth_viewport) return pixels;
    const Viewport& box = *frame.depth_viewport;
    return pixels_of(glm::dvec4(box.x, box.y, box.width, box.height));
}

/// Fills in which texel of the depth each pixel reads, and cuts `pixels` to those that are drawn.
inline Result map_depth(const Driver& gl, const Frame& frame, const Depth& depth,
                        const glm::dvec4& viewport, WindowGauge& window, Rectangle& pixels,
                        glsl::FsDepth& uniforms) {
    if (depth.is_windows && !uses_compute(frame)) pixels = window.cut(gl, pixels);
    uniforms.to_texel = glsl::vec4(0.5f, 0.5f, 1.0f, 1.0f);
    if (!frame.depth_viewport) return fit_to_depth(gl, frame, depth.extent, pixels);

    const Viewport& box = *frame.depth_viewport;
    const Rectangle texels = depth_texels(frame, pixels);
    if (box.x < 0 || box.y < 0 || is_empty(texels) || !contains(depth.extent, texels))
        return failure(Code::invalid_depth,
                       {"Frame::depth_viewport must not be empty, and must lie within the depth's ",
                        depth.extent.x_end, "x", depth.extent.y_end, "."});
    uniforms.to_texel = glsl::vec4(0.5 - viewport.x, 0.5 - viewport.y, box.width / viewport.z,
                                   box.height / viewport.w);
    uniforms.first_x = box.x;
    uniforms.first_y = box.y;
    return {};
}

/// A depth that is larger than the target may have been drawn at a finer scale, or only in part.
/// It is known to be the second if the two are attached to one framebuffer.
inline Result check_depth_scale(const Driver& gl, const Frame& frame, const Depth& depth,
                                const Target& target, const Rectangle& pixels,
                                WindowGauge& window) {
    const bool compute = uses_compute(frame);
    if (frame.depth_viewport || depth.is_windows || (!compute && frame.depth_texture == 0) ||
        contains(compute ? extent_of(target.texture) : pixels, depth.extent))
        return {};
    const bool is_window = gl.symbol(gl::draw_framebuffer_binding) == 0;
    const auto color = framebuffer_is_complete(gl) ? color_attachment(gl) : std::nullopt;
    if (color && !is_window && (!compute || color->is_texture(frame.color_texture)) &&
        (frame.depth_texture == 0 ||
         Attachment(gl, gl::depth_attachment).is_texture(frame.depth_texture)))
        return {};
    if (color && !compute &&
        (is_window ? window.holds(gl, depth.extent) : contains(color->extent(), depth.extent)))
        return {};
    return failure(Code::invalid_depth,
                   {"The depth is ", depth.extent.x_end, "x", depth.extent.y_end,
                    ", larger than the target. Set Frame::depth_viewport to the part in view."});
}

} // namespace fog_spheres::detail
