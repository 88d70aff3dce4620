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

    void want(gl::Enum capability, bool enabled) {
        if (!restores() || (driver().is_enabled(capability) != 0) != enabled)
            changes_.push_back({capability, enabled});
    }

    void apply() const {
        for (const auto& [capability, enabled] : changes_)
            (enabled ? driver().enable : driver().disable)(capability);
    }

    ~ScopedCapabilities() {
        if (!restores()) return;
        for (const auto& [capability, enabled] : changes_)
            (enabled ? driver().disable : driver().enable)(capability);
    }

  private:
    ShortList<std::pair<gl::Enum, bool>, max_capabilities> changes_;
};

/// Lets a draw write the RGB of draw buffer 0, and nothing else. Only indexed calls are used,
/// because the others overwrite every index.
class ScopedBlending : Scoped {
  public:
    explicit ScopedBlending(const Driver& gl) : Scoped(gl) {
        // With a second draw buffer, even an unused index's dual-source factor fails the draw.
        for (gl::Uint i = 1; i < gl.draw_buffer_count; ++i)
            if (gl.symbol(gl::draw_buffer0 + i) != gl::none) count_ = gl.draw_buffer_count;
        for (gl::Uint i = 0; restores() && i < count_; ++i) saved_[i] = read(i);
    }

    /// Blending multiplies what is there by our alpha, and adds our RGB.
    void apply(bool blends) const {
        for (gl::Uint i = 0; i < count_; ++i) {
            const gl::Boolean on = i == 0 ? 1 : 0;
            write(i, {blends ? on : gl::Boolean{0},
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

/// What a frame asks of the fixed functions.
struct RasterSettings {
    gl::Uint vertex_array = 0;
    gl::Uint commands = 0;
    Rectangle region;
    bool multisampled = false;
    bool blends = true;
    bool shades_every_sample = false;
    bool keeps_stencil_test = false;
    /// Turns off GL_FRAMEBUFFER_SRGB, which the host has on, for as long as the guard lives.
    bool suspends_srgb = false;
};

/// The state that only some frames change. It is undone even when other state is not.
class ScopedSpecialState : Scoped {
  public:
    ScopedSpecialState(const Driver& gl, const RasterSettings& settings)
        : Scoped(gl), settings_(settings) {
        if (settings.shades_every_sample)
            gl.get_floatv(gl::min_sample_shading_value, &sample_share_);
        if (!settings.keeps_stencil_test) return;
        front_face_ = gl.symbol(gl::front_face);
        gl.get_integer64v(gl::stencil_writemask, &stencil_mask_);
    }

    /// GL_SAMPLE_SHADING must have been turned off.
    void apply(bool flips_y) const { write(true, 1.0f, flips_y ? gl::cw : gl::ccw, 0); }

    ~ScopedSpecialState() {
        write(false, sample_share_, front_face_, static_cast<gl::Uint>(stencil_mask_));
    }

  private:
    void write(bool ours, float sample_share, gl::Enum front_face, gl::Uint stencil_mask) const {
        const Driver& gl = driver();
        if (settings_.suspends_srgb) (ours ? gl.disable : gl.enable)(gl::framebuffer_srgb);
        if (settings_.shades_every_sample) {
            (ours ? gl.enable : gl.disable)(gl::sample_shading);
            gl.min_sample_shading(sample_share);
        }
        if (settings_.keeps_stencil_test) {
            gl.front_face(front_face);
            gl.stencil_mask_separate(gl::front, stencil_mask);
        }
    }

    RasterSettings settings_;
    float sample_share_ = 0.0f;
    gl::Enum front_face_ = gl::ccw;
    gl::Int64 stencil_mask_ = 0; ///< a 32-bit query would clamp it
};

/// Everything between our vertex array and the target. The draw framebuffer and the scissor are
/// inherited.
class ScopedRasterState : Scoped {
  public:
    ScopedRasterState(const Driver& gl, const RasterSettings& settings)
        : Scoped(gl), settings_(settings), capabilities_(gl), blending_(gl), special_(gl, settings),
          flips_y_(gl.symbol(gl::clip_origin) == gl::upper_left) {
        for (const gl::Enum capability : gl.unwanted_capabilities)
            capabilities_.want(capability, false);
        if (!settings.keeps_stencil_test) capabilities_.want(gl::stencil_test, false);
        if (settings.multisampled) capabilities_.want(gl::multisample, true);
        if (restores()) saved_ = read();
    }

    /// Whether the clip origin is the upper left, which our vertex shader must undo.
    [[nodiscard]] bool flips_y() const { return flips_y_; }

    void apply() const {
        const Driver& gl = driver();
        capabilities_.apply();
        blending_.apply(settings_.blends);
        special_.apply(flips_y_);
        const Rectangle& r = settings_.region;
        const glm::vec4 box(r.x_begin, r.y_begin, r.x_end - r.x_begin, r.y_end - r.y_begin);
        const auto fill =
            static_cast<gl::Int>(gl.fills_rectangles ? gl::fill_rectangle_nv : gl::fill);
        write({settings_.vertex_array,
               settings_.commands,
               {box.x, box.y, box.z, box.w},
               {fill, fill},
               0});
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

    [[nodiscard]] State read() const {
        const Driver& gl = driver();
        State state{};
        state.vertex_array = gl.symbol(gl::vertex_array_binding);
        state.commands = gl.symbol(gl::draw_indirect_buffer_binding);
        gl.get_floati_v(gl::viewport, 0, state.viewport);
        // Mesa writes two, in core too. Older AMD drivers write none.
        state.polygon_modes[0] = state.polygon_modes[1] = gl::fill;
        gl.get_integerv(gl::polygon_mode, state.polygon_modes);
        if (gl.compatibility_profile) state.color_clamp = gl.symbol(gl::clamp_fragment_color);
        return state;
    }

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

    RasterSettings settings_;
    ScopedCapabilities capabilities_;
    ScopedBlending blending_;
    ScopedSpecialState special_;
    bool flips_y_;
    State saved_{};
};

} // namespace fog_spheres::detail
