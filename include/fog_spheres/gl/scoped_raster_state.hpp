// Guards that set the fixed-function state for our draws, and put the host's back.
#pragma once

#include "../base/rectangle.hpp"
#include "scoped.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <utility>

namespace fog_spheres::detail {

/// Switches capabilities on and off.
class ScopedCapabilities : Scoped {
  public:
    using Scoped::Scoped;

    void set(gl::Enum capability, bool enabled) {
        if (restores() && (driver().is_enabled(capability) != 0) == enabled) return;
        if (restores()) changed_[count_++] = {capability, enabled};
        (enabled ? driver().enable : driver().disable)(capability);
    }

    ~ScopedCapabilities() {
        for (std::size_t i = 0; i < count_; ++i)
            (changed_[i].second ? driver().disable : driver().enable)(changed_[i].first);
    }

  private:
    std::array<std::pair<gl::Enum, bool>, 64> changed_{};
    std::size_t count_ = 0;
};

/// Multiplies the RGB of draw buffer 0 by our alpha and adds our RGB, and leaves the other draw
/// buffers alone. Only indexed calls
/// are used, because the others overwrite every index.
class ScopedBlending : Scoped {
  public:
    explicit ScopedBlending(const Driver& gl) : Scoped(gl) {
        // With a second draw buffer, even an unused index's dual-source factor fails the draw.
        for (gl::Uint i = 1; i < gl.draw_buffer_count; ++i)
            if (gl.symbol(gl::draw_buffer0 + i) != gl::none) count_ = gl.draw_buffer_count;
        for (gl::Uint i = 0; i < count_; ++i) {
            if (restores()) saved_[i] = read(i);
            const gl::Boolean on = i == 0 ? 1 : 0;
            write(i, {on,
                      {on, on, on, 0},
                      {gl::func_add, gl::func_add},
                      {gl::one, gl::src_alpha, gl::one, gl::one}});
        }
    }

    ~ScopedBlending() {
        for (gl::Uint i = 0; restores() && i < count_; ++i) write(i, saved_[i]);
    }

  private:
    struct DrawBuffer {
        gl::Boolean blends;
        gl::Boolean mask[4];
        gl::Enum equations[2];
        gl::Enum factors[4];
    };

    [[nodiscard]] DrawBuffer read(gl::Uint i) const {
        const Driver& gl = driver();
        DrawBuffer state{
            gl.is_enabledi(gl::blend, i),
            {},
            {gl.symbol(gl::blend_equation_rgb, i), gl.symbol(gl::blend_equation_alpha, i)},
            {gl.symbol(gl::blend_src_rgb, i), gl.symbol(gl::blend_dst_rgb, i),
             gl.symbol(gl::blend_src_alpha, i), gl.symbol(gl::blend_dst_alpha, i)}};
        gl.get_booleani_v(gl::color_writemask, i, state.mask);
        return state;
    }

    void write(gl::Uint i, const DrawBuffer& state) const {
        const Driver& gl = driver();
        (state.blends != 0 ? gl.enablei : gl.disablei)(gl::blend, i);
        gl.color_maski(i, state.mask[0], state.mask[1], state.mask[2], state.mask[3]);
        gl.blend_func_separatei(i, state.factors[0], state.factors[1], state.factors[2],
                                state.factors[3]);
        // The first is the only call that takes an advanced equation.
        if (state.equations[0] == state.equations[1])
            gl.blend_equationi(i, state.equations[0]);
        else
            gl.blend_equation_separatei(i, state.equations[0], state.equations[1]);
    }

    gl::Uint count_ = 1;
    std::array<DrawBuffer, 16> saved_{}; // GL names no more than GL_DRAW_BUFFER15
};

/// Everything else between our vertex array and the target. The draw framebuffer, the scissor and
/// GL_FRAMEBUFFER_SRGB are inherited.
class ScopedRasterState : Scoped {
  public:
    ScopedRasterState(const Driver& gl, gl::Uint vertex_array, gl::Uint commands,
                      const Rectangle& region, bool multisampled)
        : Scoped(gl), capabilities_(gl), blending_(gl) {
        for (const gl::Enum capability : gl.unwanted_capabilities)
            capabilities_.set(capability, false);
        if (multisampled) capabilities_.set(gl::multisample, true);
        if (restores()) {
            saved_.vertex_array = gl.symbol(gl::vertex_array_binding);
            saved_.commands = gl.symbol(gl::draw_indirect_buffer_binding);
            gl.get_floati_v(gl::viewport, 0, saved_.viewport);
            gl.get_integerv(gl::polygon_mode, saved_.polygon_modes); // Mesa writes two, in core too
            if (gl.compatibility_profile) saved_.color_clamp = gl.symbol(gl::clamp_fragment_color);
        }
        const glm::vec4 box(region.x_begin, region.y_begin, region.x_end - region.x_begin,
                            region.y_end - region.y_begin);
        const auto fill =
            static_cast<gl::Int>(gl.fills_rectangles ? gl::fill_rectangle_nv : gl::fill);
        write({vertex_array, commands, {box.x, box.y, box.z, box.w}, {fill, fill}, 0});
    }

    ~ScopedRasterState() {
        if (restores()) write(saved_);
    }

  private:
    struct State {
        gl::Uint vertex_array;
        gl::Uint commands;
        float viewport[4];
        gl::Int polygon_modes[2];
        gl::Enum color_clamp;
    };

    void write(const State& state) const {
        const Driver& gl = driver();
        gl.bind_vertex_array(state.vertex_array);
        gl.bind_buffer(gl::draw_indirect_buffer, state.commands);
        gl.viewport_indexedfv(0, state.viewport);
        gl.polygon_mode(gl::front_and_back, static_cast<gl::Enum>(state.polygon_modes[0]));
        if (!gl.compatibility_profile) return;
        gl.polygon_mode(gl::back, static_cast<gl::Enum>(state.polygon_modes[1]));
        gl.clamp_color(gl::clamp_fragment_color, state.color_clamp);
    }

    ScopedCapabilities capabilities_;
    ScopedBlending blending_;
    State saved_{};
};

} // namespace fog_spheres::detail
