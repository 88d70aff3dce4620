// Draws a frame again, or a variation of it, into textures of its own and reads the fog back.
// The compute back end does the drawing, so what is measured is what the library really draws.
#pragma once

#include "../gl/own_texture.hpp"
#include "../gl/readback.hpp"
#include "../stages.hpp"

#include <utility>
#include <vector>

namespace fog_spheres::detail {

/// One number for each pixel of the probe, row by row.
using PixelValues = std::vector<float>;

class Probe {
  public:
    /// `pixels` are those of `plan` that are to be looked at, and must not be empty.
    Probe(Renderer& renderer, const Plan& plan, const Rectangle& pixels)
        : renderer_(renderer), plan_(plan), pixels_(pixels) {}
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe() {
        release(renderer_.gl, depth_);
        release(renderer_.gl, color_);
    }

    /// Takes a copy of the frame's depth. This must succeed before any other call.
    Result start() {
        const Driver& gl = renderer_.gl;
        Texture wanted{0, flat_textures, gl::r32f, pixels_.x_end, pixels_.y_end, 1};
        FOG_SPHERES_TRY(allocate(gl, depth_, wanted, "fog_spheres probe depth"));
        wanted.format = gl::rgba32f;
        FOG_SPHERES_TRY(allocate(gl, color_, wanted, "fog_spheres probe colour"));
        glm::dvec4 box(0.0);
        FOG_SPHERES_TRY(find_viewport(gl, plan_.frame, plan_.target, box));
        const glm::ivec4 rounded(glm::round(box));
        viewport_ = {rounded.x, rounded.y, rounded.z, rounded.w};
        return copy_frame_depth();
    }

    [[nodiscard]] PixelValues depths() const {
        return read_texels<float>(renderer_.gl, depth_, pixels_);
    }

    /// Replaces the copy of the depth, for all later draws.
    void clear_depth(float value) const {
        renderer_.gl.clear_tex_image(depth_.name, 0, gl::red, gl::float_type, &value);
    }

    /// The size of what `frame` adds to black, in each pixel's strongest channel.
    Result measure_light(const Frame& frame, PixelValues& light) {
        std::vector<glm::vec4> colors;
        FOG_SPHERES_TRY(draw(frame, 0.0f, colors));
        light.resize(colors.size());
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const glm::vec4 size = glm::abs(colors[i]);
            light[i] = glm::max(size.x, glm::max(size.y, size.z));
        }
        return {};
    }

    /// The share of what is behind it that the frame's fog hides.
    Result measure_opacity(Frame frame, PixelValues& opacity) {
        frame.intensity = 0.0f; // a bright glow would round the difference away
        std::vector<glm::vec4> over_black;
        std::vector<glm::vec4> over_white;
        FOG_SPHERES_TRY(draw(frame, 0.0f, over_black));
        FOG_SPHERES_TRY(draw(frame, 1.0f, over_white));
        opacity.resize(over_black.size());
        for (std::size_t i = 0; i < opacity.size(); ++i)
            opacity[i] = 1.0f - (over_white[i].x - over_black[i].x);
        return {};
    }

  private:
    /// Any kind of depth becomes a plain R32F texture. Of several samples, it keeps the first.
    Result copy_frame_depth() {
        const Driver& gl = renderer_.gl;
        Objects& objects = renderer_.objects;
        Plan plan = plan_;
        plan.passes = {};
        plan.noise = {};
        plan.underneath = {};
        set_region(plan, pixels_);
        // The frame copied at most the region that can have fog, so look at the source again.
        FOG_SPHERES_TRY(inspect_depth(gl, plan.frame, plan.depth));
        const bool needs_blit = plan.depth.texture.name == 0;
        FOG_SPHERES_TRY(reserve_copies(renderer_, plan));
        FOG_SPHERES_TRY(
            require_program(gl, objects.programs, variant_of(gl, plan, Pass::read_depth)));

        const ScopedBindings bindings(gl, bindings_of(objects, plan));
        const ScopedImageUnit image(gl);
        bindings.apply();
        bind_image(gl, {depth_.name, depth_.format});
        gl.texture_barrier();
        if (needs_blit)
            DepthSource(gl).copy_to(objects.depth_copy, depth_texels(plan.frame, pixels_));
        use_pass(renderer_, plan, Pass::read_depth);
        dispatch_tiles(gl, plan);
        gl.memory_barrier(gl::texture_fetch_barrier_bit | gl::texture_update_barrier_bit);
        return {};
    }

    Result draw(Frame frame, float background, std::vector<glm::vec4>& colors) {
        const Driver& gl = renderer_.gl;
        frame.depth_texture = depth_.name;
        frame.color_texture = color_.name;
        frame.depth_layer = frame.color_layer = 0;
        frame.viewport = viewport_;
        frame.depth_viewport.reset();
        frame.keep_stencil_test = false;
        frame.gamma = 1.0f;
        frame.heatmap = false;
        const glm::vec4 clear_color(background);
        gl.clear_tex_image(color_.name, 0, gl::rgba, gl::float_type, &clear_color);
        FOG_SPHERES_TRY(begin_frame(renderer_, frame, Stage::draw));
        colors = read_texels<glm::vec4>(gl, color_, pixels_);
        return {};
    }

    Renderer& renderer_;
    Plan plan_;
    Rectangle pixels_;
    Viewport viewport_;
    Texture depth_;
    Texture color_;
};

/// While this lives, no light has a shadow map.
class ScopedNoShadows {
  public:
    explicit ScopedNoShadows(Renderer& renderer) : renderer_(renderer) { swap_sets(); }
    ScopedNoShadows(const ScopedNoShadows&) = delete;
    ScopedNoShadows& operator=(const ScopedNoShadows&) = delete;
    ~ScopedNoShadows() { swap_sets(); }

  private:
    void swap_sets() {
        std::swap(renderer_.objects.scene.shadows, other_);
        write_lights(renderer_.gl, renderer_.objects.scene);
    }

    Renderer& renderer_;
    ShadowSet other_;
};

} // namespace fog_spheres::detail
