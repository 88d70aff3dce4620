// Finds the pixels that a frame may touch.
#pragma once

#include "../base/rectangle.hpp"
#include "../shared/shader.generated.hpp"
#include "target.hpp"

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
                        ". Resize it, set Frame::viewport, or scissor to it."});
    pixels = intersection(pixels, depth);
    return {};
}

} // namespace fog_spheres::detail
