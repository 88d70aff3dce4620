// The pass that builds the masks.
#pragma once

#include "bindings.hpp"

namespace fog_spheres::detail {

inline Result reserve_records(Renderer& renderer) {
    Objects& objects = renderer.objects;
    const int records = glm::max(record_count(objects.scene), renderer.gl.dialect.uniform_records);
    return reserve(renderer.gl, objects.records,
                   static_cast<std::size_t>(records) * sizeof(glsl::Shader::Record));
}

inline Result reserve_masks(Renderer& renderer, const Plan& plan) {
    if (plan.uniforms.fs_lattice.is_used != 0) FOG_SPHERES_TRY(reserve_records(renderer));
    const Rectangle& pixels = plan.pixels;
    const int lines =
        tiles_between(pixels.x_begin, pixels.x_end) + tiles_between(pixels.y_begin, pixels.y_end);
    const int vectors = lines * plan.uniforms.fs_scene.mask_batches;
    constexpr auto most_vectors = static_cast<int>(max_buffer_bytes / sizeof(glsl::ivec4));
    if (vectors > most_vectors)
        return failure(Code::limit_exceeded,
                       {"Frame::viewport is too large for this many spheres, lights and mists: its "
                        "width plus its height may be ",
                        most_vectors / plan.uniforms.fs_scene.mask_batches * glsl::FS_TILE,
                        " pixels, in whole tiles. Draw it in parts, or upload fewer."});
    return reserve(renderer.gl, renderer.objects.masks,
                   static_cast<std::size_t>(vectors) * sizeof(glsl::ivec4));
}

inline void build_masks(Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    use_pass(renderer, plan, Pass::build_masks);
    // The last view's draws may still be reading.
    if (!overlaps_tables_and_masks(plan)) gl.memory_barrier(gl::shader_storage_barrier_bit);
    gl.dispatch_compute(static_cast<gl::Uint>(plan.uniforms.fs_scene.mask_batches), 1, 1);
    gl.memory_barrier(gl::shader_storage_barrier_bit |
                      (overlaps_tables_and_masks(plan) ? gl::texture_fetch_barrier_bit : 0));
    renderer.has_masks = true;
}

} // namespace fog_spheres::detail
