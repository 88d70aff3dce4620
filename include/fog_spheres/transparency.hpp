// Lends a frame's masks, and the GLSL that reads them, to the host's transparent surfaces.
#pragma once

#include "programs/sources.hpp"
#include "stages.hpp"

#include <string>

namespace fog_spheres::detail {

/// The host's unit for one of ours.
inline gl::Uint lent_unit(const TransparencyBindings& bindings, gl::Uint unit) {
    return bindings.first_texture_unit.value_or(0) + unit - glsl::FS_TABLES_UNIT;
}

FOG_SPHERES_COLD inline std::string transparency_source(const TransparencyBindings& bindings) {
    std::string source = "\n";
    define_features(source, all_features);
    const auto first = static_cast<int>(bindings.first_storage_buffer);
    // GLSL 4.30 takes only literal bindings.
    define(source, "FS_SPHERES_AT", first + glsl::FS_SPHERES_BINDING);
    define(source, "FS_SCENE_AT", first + glsl::FS_SCENE_BINDING);
    define(source, "FS_MASKS_AT", first + glsl::FS_MASKS_BINDING);
    // A sampler on a unit that the host uses for another type would fail its draws, even unused.
    define(source, "FS_TEXTURES", bindings.first_texture_unit.has_value());
    define(source, "FS_TABLES_AT", lent_unit(bindings, glsl::FS_TABLES_UNIT));
    define(source, "FS_NOISE_AT", lent_unit(bindings, glsl::FS_NOISE_UNIT));
    std::string uniforms;
    append(uniforms, {"layout(std140, binding = ", bindings.uniform_buffer,
                      ") uniform FsUniforms {\n", sources::uniform_members, "};\n"});
    append_entry(source, sources::transparency_glsl, uniforms, false);
    return source;
}

/// The host's draws cannot be cut into slices, so what does not fit one is refused.
inline Result check_loops_fit(const Renderer& renderer, const Plan& plan) {
    if (renderer.gl.dialect.loop_turns == 0 || plan.passes.empty()) return {};
    Slicer slicer(renderer.gl, renderer.objects.scene, plan,
                  ray_workload(plan, glsl::FS_USUAL_STRETCHES));
    if (slicer.end_of_slice(0) == plan.uniforms.fs_scene.glow_count) return {};
    return failure(Code::limit_exceeded,
                   {"So many glows overlap that this software driver would cut a transparent "
                    "surface's loops short. Draw fewer, or use Mesa 26 or a GPU."});
}

inline Result lend_frame(Renderer& renderer, const TransparencyBindings& bindings) {
    const Driver& gl = renderer.gl;
    Objects& objects = renderer.objects;
    constexpr gl::Uint lent_buffers = glsl::FS_MASKS_BINDING + 1;
    if (bindings.uniform_buffer >= gl.symbol(gl::max_uniform_buffer_bindings) ||
        bindings.first_storage_buffer >
            gl.symbol(gl::max_shader_storage_buffer_bindings) - lent_buffers ||
        bindings.first_texture_unit.value_or(0) >
            gl.symbol(gl::max_combined_texture_image_units) - 2)
        return failure(
            Code::invalid_argument,
            {"TransparencyBindings are past this GL's last binding point. Choose lower "
             "ones; the storage buffers take three in a row, and the texture units two."});
    FOG_SPHERES_TRY(check_frame_is_built(renderer, "bind_transparency"));

    const Plan& plan = *renderer.plan;
    FOG_SPHERES_TRY(check_loops_fit(renderer, plan));
    TextureBindings textures;
    for (const TextureBinding& texture : bindings_of(objects, plan).textures)
        if (bindings.first_texture_unit &&
            (texture.unit == glsl::FS_TABLES_UNIT || texture.unit == glsl::FS_NOISE_UNIT))
            textures.push_back(texture);
    const bool reads_textures = contains(plan.passes, Pass::build_tables) ||
                                contains(plan.passes, Pass::make_noise) || plan.noise.name != 0;
    if (reads_textures && !bindings.first_texture_unit)
        return failure(
            Code::invalid_argument,
            {"This frame has shadows or noise, which need two texture units. Set "
             "TransparencyBindings::first_texture_unit, here and for transparency_glsl."});
    // Our own passes change those for a moment, but the host's draws come after we return.
    if (plan.noise.name != 0 && !changes_for_reading(gl, plan.noise.name).empty())
        return failure(Code::invalid_argument,
                       {"Transparent surfaces read Frame::noise.texture as it is. Set its "
                        "GL_TEXTURE_BASE_LEVEL to 0, and its GL_TEXTURE_SWIZZLE_R to GL_RED."});
    const ScopedBinding hosts_uniforms(gl, uniform_buffers);
    const ScopedBinding hosts_storage(gl, storage_buffers);
    if (!plan.passes.empty() && !renderer.has_masks) { // a frame of few glows did without
        FOG_SPHERES_TRY(reserve_masks(renderer, plan));
        FOG_SPHERES_TRY(
            require_program(gl, objects.programs, variant_of(gl, plan, Pass::build_masks)));
        Bindings buffers = bindings_of(objects, plan);
        buffers.textures = {};
        const ScopedBindings bound(gl, buffers);
        bound.apply();
        build_masks(renderer, plan);
    }
    FOG_SPHERES_TRY(upload(gl, objects.uniforms, &plan.uniforms, sizeof(plan.uniforms)));
    const BufferRange uniforms{objects.uniforms.name};
    bind_ranges(gl, uniform_buffers, bindings.uniform_buffer, &uniforms, 1);
    bind_ranges(gl, storage_buffers, bindings.first_storage_buffer,
                bindings_of(objects, plan).storage.data(), lent_buffers);
    for (const TextureBinding& texture : textures) {
        gl.bind_texture_unit(lent_unit(bindings, texture.unit), texture.name);
        gl.bind_sampler(lent_unit(bindings, texture.unit), texture.sampler);
    }
    return {};
}

} // namespace fog_spheres::detail
