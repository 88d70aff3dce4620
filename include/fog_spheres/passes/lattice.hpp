// The dispatches that shade a frame with fog: see shaders/shading/lattice.glsl.
#pragma once

#include "compute.hpp"
#include "raster.hpp"

namespace fog_spheres::detail {

/// The fog image holds whole tiles, from the first of the region.
inline Result reserve_fog_image(Renderer& renderer, const Plan& plan) {
    if (uses_compute(plan.frame)) return {};
    const Rectangle& r = plan.pixels;
    FOG_SPHERES_TRY(reserve_pool_words(renderer, pool_head_words(r)));
    return reserve(renderer.gl, renderer.objects.fog_image,
                   {0, flat_textures, image_format_for(plan.target)->format,
                    tiles_between(r.x_begin, r.x_end) * glsl::FS_TILE,
                    tiles_between(r.y_begin, r.y_end) * glsl::FS_TILE},
                   "fog_spheres fog image");
}

static_assert(max_viewport_size / glsl::FS_TILE < 1024 && glsl::FS_TILE * glsl::FS_TILE <= 1024,
              "tiles and their pixels are counted in ten bits");

inline int nodes_along(const Plan& plan, int tiles) {
    return (tiles * glsl::FS_TILE >> plan.uniforms.fs_lattice.cell_bits) + 1;
}

/// Makes room for every pixel to be an edge, so that the queue cannot overflow.
inline Result reserve_lattice(Renderer& renderer, Plan& plan) {
    FOG_SPHERES_TRY(reserve_fog_image(renderer, plan));
    const Rectangle& r = plan.pixels;
    const int nodes = nodes_along(plan, tiles_between(r.x_begin, r.x_end)) *
                      nodes_along(plan, tiles_between(r.y_begin, r.y_end));
    const int first_chunk_word = 4 * (glsl::FS_LATTICE_NODES + nodes);
    constexpr int tile_words =
        glsl::FS_TILE * glsl::FS_TILE / glsl::FS_CHUNK_EDGES * glsl::FS_CHUNK_WORDS;
    plan.uniforms.fs_lattice.first_chunk_word = first_chunk_word;
    return reserve(renderer.gl, renderer.objects.lattice,
                   4 * static_cast<std::size_t>(first_chunk_word + tile_count(r) * tile_words));
}

/// Every way in which the image, and the tiles' heads, may be used next.
inline constexpr gl::Enum uses_of_fog =
    uses_of_a_texture | gl::vertex_attrib_array_barrier_bit | gl::buffer_update_barrier_bit;

inline void shade_air(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    use_pass(renderer, plan, Pass::shade_air);
    // The last view's draw may still be reading.
    if (!uses_compute(plan.frame))
        gl.memory_barrier(gl::shader_storage_barrier_bit | gl::shader_image_access_barrier_bit);
    dispatch_tiles(gl, plan);
    gl.memory_barrier(uses_of_fog);
}

inline void shade_nodes(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    const glsl::FsRegion& region = plan.uniforms.fs_region;
    use_pass(renderer, plan, Pass::shade_nodes);
    // The last view may still be reading the lattice and the fog image.
    gl.memory_barrier(gl::shader_storage_barrier_bit | gl::shader_image_access_barrier_bit);
    const auto groups = [&](int tiles) {
        return static_cast<gl::Uint>((nodes_along(plan, tiles) - 1) / glsl::FS_NODES_ACROSS + 1);
    };
    gl.dispatch_compute(groups(region.columns), groups(region.rows), 1);
    gl.memory_barrier(gl::shader_storage_barrier_bit);
}

inline void spread_lattice(const Renderer& renderer, const Plan& plan) {
    use_pass(renderer, plan, Pass::spread_lattice);
    dispatch_tiles(renderer.gl, plan);
    renderer.gl.memory_barrier(gl::shader_storage_barrier_bit | gl::command_barrier_bit |
                               gl::shader_image_access_barrier_bit);
}

inline void shade_edges(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    glsl::Shader uniforms = plan.uniforms;
    uniforms.fs_lattice.shades_edges = 1;
    use_program(gl, renderer.objects.programs, variant_of(gl, plan, Pass::shade_edges), uniforms);
    gl.bind_buffer(gl::dispatch_indirect_buffer, renderer.objects.lattice.name);
    gl.dispatch_compute_indirect(0);
    gl.memory_barrier(uses_of_fog);
}

} // namespace fog_spheres::detail
