// The compute back end's tile pass, and the image that dispatches composite into.
#pragma once

#include "bindings.hpp"

namespace fog_spheres::detail {

/// Every way in which the host may use its texture next.
inline constexpr gl::Enum uses_of_a_texture =
    gl::shader_image_access_barrier_bit | gl::texture_fetch_barrier_bit |
    gl::framebuffer_barrier_bit | gl::texture_update_barrier_bit | gl::pixel_buffer_barrier_bit;

/// What the frame's dispatches composite into: the caller's texture, or the raster back end's fog.
inline ImageBinding image_of(const Objects& objects, const Plan& plan) {
    const Texture& texture = uses_compute(plan.frame) ? plan.target.texture : objects.fog_image;
    return {texture.name, texture.format, plan.target.layer};
}

inline void shade_tiles(const Renderer& renderer, const Plan& plan) {
    use_pass(renderer, plan, Pass::shade_tiles);
    dispatch_tiles(renderer.gl, plan);
    renderer.gl.memory_barrier(uses_of_a_texture);
}

} // namespace fog_spheres::detail
