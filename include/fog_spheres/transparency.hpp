// Lends a frame's coarse buckets, and the GLSL that reads them, to the host's transparent surfaces.
#pragma once

#include "stages.hpp"

namespace fog_spheres::detail {

FOG_SPHERES_COLD inline std::string transparency_source(const TransparencyBindings& bindings) {
    Source source;
    const char* members = "{ FsCamera fs_camera; FsScalars fs_scalars; FsIntegers fs_integers; };";
    source.add({"\n", sources::layout_glsl, "layout(std140, binding = ", bindings.uniform_buffer,
                ") uniform FsUniforms ", members, "\n"});
    add_fog_maths(source, all_features, bindings.first_storage_buffer, false);
    return source.add({sources::walk_glsl, sources::transparency_glsl}).text();
}

inline Result lend_frame(Renderer& renderer, const TransparencyBindings& bindings) {
    const Driver& gl = renderer.gl;
    Objects& objects = renderer.objects;
    constexpr gl::Uint lent_buffers = glsl::FS_MASKS_BINDING + 1;
    if (bindings.uniform_buffer >= gl.symbol(gl::max_uniform_buffer_bindings) ||
        bindings.first_storage_buffer >
            gl.symbol(gl::max_shader_storage_buffer_bindings) - lent_buffers)
        return failure(Code::invalid_argument,
                       {"TransparencyBindings are past this GL's last binding point. Choose lower "
                        "ones; the storage buffers take three in a row."});
    FOG_SPHERES_TRY(check_frame_is_built(renderer, "bind_transparency"));

    const Plan& plan = *renderer.plan;
    if (plan.route != Route::nothing && !renderer.has_masks) { // a frame of few glows did without
        FOG_SPHERES_TRY(reserve_masks(renderer, plan));
        FOG_SPHERES_TRY(require_program(gl, objects.programs, variant_of(gl, plan, Pass::bin)));
        const ScopedPasses passes(renderer);
        build_masks(renderer, plan);
    }
    FOG_SPHERES_TRY(upload(gl, objects.uniforms, &plan.uniforms, sizeof(plan.uniforms)));
    const BufferRange uniforms{objects.uniforms.name};
    bind_ranges(gl, uniform_buffers, bindings.uniform_buffer, &uniforms, 1);
    bind_ranges(gl, storage_buffers, bindings.first_storage_buffer,
                storage_bindings(objects).data(), lent_buffers);
    return {};
}

} // namespace fog_spheres::detail
