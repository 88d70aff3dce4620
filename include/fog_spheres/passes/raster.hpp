// The passes of the raster back end.
#pragma once

#include "../gl/scoped_raster_state.hpp"
#include "masks.hpp"

#include <optional>

namespace fog_spheres::detail {

inline Result reserve_pool_words(Renderer& renderer, std::int64_t words) {
    return reserve(renderer.gl, renderer.objects.pool, 4 * static_cast<std::size_t>(words));
}

inline Result reserve_pool(Renderer& renderer, const Plan& plan) {
    FOG_SPHERES_TRY(reserve_records(renderer));
    return reserve_pool_words(renderer, plan.uniforms.fs_raster.pool_words);
}

inline void store_tiles(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    zero_first_bytes(gl, renderer.objects.pool, pool_header_bytes);
    use_pass(renderer, plan, Pass::store_tiles);
    gl.memory_barrier(gl::shader_storage_barrier_bit); // the last view's draws may still be reading
    dispatch_tiles(gl, plan);
    gl.memory_barrier(gl::shader_storage_barrier_bit | gl::uniform_barrier_bit |
                      gl::vertex_attrib_array_barrier_bit | gl::command_barrier_bit |
                      gl::buffer_update_barrier_bit);
}

inline RasterSettings raster_settings(const Objects& objects, const Plan& plan) {
    RasterSettings settings{objects.vertex_array, objects.pool.name, plan.region};
    settings.blends = plan.underneath.name == 0;
    // Samples at one depth can still differ in colour, as where two faces meet.
    settings.shades_every_sample = plan.underneath.samples > 0;
    settings.multisampled = plan.depth.texture.samples > 0 || settings.shades_every_sample;
    settings.keeps_stencil_test = plan.frame.keep_stencil_test;
    settings.suspends_srgb = plan.target.precision.is_srgb; // the shaders decode and encode
    return settings;
}

/// The state that all of a frame's draws share, and their copy of the target.
class ScopedDraws {
  public:
    ScopedDraws(const Renderer& renderer, const Plan& plan)
        : state_(renderer.gl, raster_settings(renderer.objects, plan)),
          records_(renderer.gl, uniform_buffers) {
        if (plan.underneath.name != 0) source_.emplace(renderer.gl);
    }

    void apply(const Renderer& renderer, const Plan& plan) const {
        const Objects& objects = renderer.objects;
        state_.apply();
        // The vertices are the tiles' heads.
        renderer.gl.bind_vertex_buffer(0, objects.pool.name, pool_header_bytes, 8);
        records_.bind({{{objects.records.name}}});
        if (!source_) return;
        source_->apply();
        blit(renderer.gl, source_->framebuffer(), objects.color_copy, plan.region);
    }

    [[nodiscard]] float clip_y_sign() const { return state_.flips_y() ? -1.0f : 1.0f; }

  private:
    ScopedRasterState state_;
    ScopedBuffers<1> records_;
    std::optional<ScopedColorSource> source_;
};

/// The FS_TILE_ value of the tiles that a draw takes.
inline int tiles_drawn_by(Pass pass) {
    switch (pass) {
    case Pass::draw_fog_samples:
    case Pass::draw_samples: return glsl::FS_TILE_PER_SAMPLE;
    case Pass::draw_from_masks: return glsl::FS_TILE_FROM_MASKS;
    case Pass::draw_fog_pixels:
    case Pass::draw_pixels: return glsl::FS_TILE_PER_PIXEL;
    default: return glsl::FS_WHOLE_REGION;
    }
}

inline void draw(const Renderer& renderer, const Plan& plan, Pass pass, const ScopedDraws& draws) {
    const Driver& gl = renderer.gl;
    glsl::Shader uniforms = plan.uniforms;
    uniforms.fs_raster.clip_y_sign = draws.clip_y_sign();
    uniforms.fs_raster.drawn_tiles = tiles_drawn_by(pass);
    const Survey* placed = pass == Pass::draw_direct && plan.survey ? &*plan.survey : nullptr;
    if (placed != nullptr) {
        uniforms.fs_scene.sphere_count = placed->sphere_count;
        uniforms.fs_scene.glow_count = placed->glow_count;
    }
    const Program& program =
        use_program(gl, renderer.objects.programs, variant_of(gl, plan, pass), uniforms);
    if (placed != nullptr)
        gl.uniform4fv(program.records, 4 * placed->glow_count,
                      reinterpret_cast<const float*>(placed->records.data()));

    const bool one_quad = uniforms.fs_raster.drawn_tiles == glsl::FS_WHOLE_REGION;
    if (pass == Pass::draw_from_masks) // no instances, unless the tile pass has set some
        gl.draw_arrays_indirect(gl::triangle_strip, nullptr);
    else
        gl.draw_arrays_instanced(gl::triangle_strip, 0, uniforms.fs_raster.quad_vertices,
                                 one_quad ? 1 : tile_count(plan.region));
}

} // namespace fog_spheres::detail
