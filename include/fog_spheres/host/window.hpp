// Finds how large the window is, which no GL query tells.
#pragma once

#include "../gl/readback.hpp"
#include "target.hpp"

#include <cstdint>

namespace fog_spheres::detail {

/// The part of `wanted`, which starts at the origin, that the window has. It must be bound for
/// drawing. Drivers do not write the result of reading a pixel outside it; with one that does, this
/// is all of `wanted`. It waits for the GPU.
FOG_SPHERES_COLD inline Rectangle measure_window(const Driver& gl, const Rectangle& wanted) {
    if (!framebuffer_is_complete(gl) || !color_attachment(gl)) return wanted;
    const ScopedColorSource source(gl);
    const ScopedPacking packing(gl);
    source.apply();
    const auto has_pixel = [&](int x, int y) {
        constexpr std::uint32_t unwritten = 0x7FC0F060U; // a NaN
        std::uint32_t red = unwritten;
        gl.read_pixels(x, y, 1, 1, gl::red, gl::float_type, &red);
        return red != unwritten;
    };
    if (has_pixel(wanted.x_end - 1, wanted.y_end - 1) || !has_pixel(0, 0)) return wanted;
    const auto length = [&](int most, int x_step, int y_step) {
        int least = 1;
        while (least < most) {
            const int last = (least + most) / 2;
            if (has_pixel(last * x_step, last * y_step))
                least = last + 1;
            else
                most = last;
        }
        return least;
    };
    return {0, 0, length(wanted.x_end, 1, 0), length(wanted.y_end, 0, 1)};
}

/// Remembers what measuring the window has shown, so that steady frames need not.
class WindowGauge {
  public:
    /// Cuts `pixels` to the window if that saves most of a large copy. The window may grow at any
    /// time, so it is measured on every frame that overhangs it this far.
    [[nodiscard]] Rectangle cut(const Driver& gl, const Rectangle& pixels) {
        const Rectangle copied{0, 0, pixels.x_end, pixels.y_end};
        if (area(copied) <= affordable_pixels_) return pixels;
        const Rectangle window = measure_window(gl, copied);
        if (4 * area(window) < area(copied)) return intersection(pixels, window);
        affordable_pixels_ = 4 * area(window);
        return pixels;
    }

    /// Whether the window is, or at its last measure was, at least as large as `extent`.
    [[nodiscard]] bool holds(const Driver& gl, const Rectangle& extent) {
        if (!contains(held_, extent)) held_ = measure_window(gl, extent);
        return contains(held_, extent);
    }

  private:
    std::int64_t affordable_pixels_ = std::int64_t{512} * 512;
    Rectangle held_;
};

} // namespace fog_spheres::detail
