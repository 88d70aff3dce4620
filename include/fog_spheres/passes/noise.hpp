// The pass that fills the built-in noise, once.
#pragma once

#include "bindings.hpp"

namespace fog_spheres::detail {

inline Result reserve_noise(Renderer& renderer) {
    constexpr int side = glsl::FS_NOISE_TEXELS;
    return reserve(renderer.gl, renderer.objects.noise,
                   {0, volume_textures, gl::r16f, side, side, side}, "fog_spheres noise");
}

inline void make_noise(Renderer& renderer, const Plan& plan) {
    if (renderer.objects.has_noise) return;
    const Driver& gl = renderer.gl;
    bind_image(gl, {renderer.objects.noise.name, gl::r16f, 0, true});
    use_pass(renderer, plan, Pass::make_noise);
    gl.dispatch_compute(1, glsl::FS_NOISE_TEXELS, glsl::FS_NOISE_TEXELS);
    gl.memory_barrier(gl::texture_fetch_barrier_bit | gl::texture_update_barrier_bit);
    renderer.objects.has_noise = true;
}

} // namespace fog_spheres::detail
