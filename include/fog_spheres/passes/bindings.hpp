// The one table of what a frame's shaders read, and the guard that binds it.
#pragma once

#include "../gl/scoped_buffers.hpp"
#include "../gl/scoped_program.hpp"
#include "../gl/scoped_textures.hpp"
#include "renderer.hpp"

#include <array>

namespace fog_spheres::detail {

struct Bindings {
    std::array<BufferRange, glsl::FS_LATTICE_BINDING + 1> storage;
    gl::Uint storage_count = glsl::FS_POOL_BINDING + 1; ///< the last is for frames with fog alone
    TextureBindings textures;
};

inline Bindings bindings_of(const Objects& objects, const Plan& plan) {
    Bindings bindings;
    bindings.storage[glsl::FS_SPHERES_BINDING] = sphere_range(objects.scene.spheres);
    bindings.storage[glsl::FS_SCENE_BINDING] = {objects.scene.buffer.buffer.name};
    bindings.storage[glsl::FS_MASKS_BINDING] = {objects.masks.name};
    bindings.storage[glsl::FS_RECORDS_BINDING] = {objects.records.name};
    bindings.storage[glsl::FS_POOL_BINDING] = {objects.pool.name};
    if (contains(plan.passes, Pass::shade_nodes))
        bindings.storage[bindings.storage_count++] = {objects.lattice.name};
    const Texture& depth = plan.depth.texture;
    bindings.textures.push_back(
        {glsl::FS_DEPTH_UNIT, depth.kind, depth.name, objects.sampler, true});
    if (contains(plan.passes, Pass::build_tables))
        bindings.textures.push_back(
            {glsl::FS_TABLES_UNIT, volume_textures, objects.tables.name, objects.smooth_sampler});
    if (plan.noise.name != 0 || contains(plan.passes, Pass::make_noise))
        bindings.textures.push_back({glsl::FS_NOISE_UNIT, volume_textures,
                                     plan.noise.name != 0 ? plan.noise.name : objects.noise.name,
                                     objects.smooth_sampler, plan.noise.name != 0});
    if (contains(plan.passes, Pass::draw_fog_pixels))
        bindings.textures.push_back(
            {glsl::FS_FOG_IMAGE_UNIT, flat_textures, objects.fog_image.name, objects.sampler});
    return bindings;
}

/// Binds the table, and lets the program be changed.
class ScopedBindings {
  public:
    ScopedBindings(const Driver& gl, const Bindings& bindings)
        : program_(gl), storage_(gl, storage_buffers, bindings.storage, bindings.storage_count),
          textures_(gl, bindings.textures) {}

  private:
    ScopedProgram program_;
    ScopedBuffers<std::tuple_size_v<decltype(Bindings::storage)>> storage_;
    ScopedTextures textures_;
};

/// Makes a pass's program current. It was compiled when the frame was prepared.
inline const Program& use_pass(const Renderer& renderer, const Plan& plan, Pass pass) {
    return use_program(renderer.gl, renderer.objects.programs, variant_of(renderer.gl, plan, pass),
                       plan.uniforms);
}

/// Those two passes then share one barrier before them and one after, and so run side by side.
inline bool overlaps_tables_and_masks(const Plan& plan) {
    return contains(plan.passes, Pass::build_tables) && contains(plan.passes, Pass::build_masks);
}

inline void dispatch_tiles(const Driver& gl, const Plan& plan) {
    const glsl::FsRegion& region = plan.uniforms.fs_region;
    gl.dispatch_compute(static_cast<gl::Uint>(region.columns), static_cast<gl::Uint>(region.rows),
                        1);
}

} // namespace fog_spheres::detail
