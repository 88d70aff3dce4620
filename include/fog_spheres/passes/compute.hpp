// The passes of the compute back end.
#pragma once

#include "bindings.hpp"

namespace fog_spheres::detail {

inline void shade_image(const Renderer& renderer, const Plan& plan, Pass pass) {
    const Driver& gl = renderer.gl;
    const Texture& color = plan.target.texture;
    const ScopedImage image(gl, {color.name, color.format, plan.target.layer});
    use_pass(renderer, plan, pass);
    dispatch_tiles(gl, plan);
    // Every way in which the host may use the texture next.
    gl.memory_barrier(gl::shader_image_access_barrier_bit | gl::texture_fetch_barrier_bit |
                      gl::framebuffer_barrier_bit | gl::texture_update_barrier_bit |
                      gl::pixel_buffer_barrier_bit);
}

} // namespace fog_spheres::detail
