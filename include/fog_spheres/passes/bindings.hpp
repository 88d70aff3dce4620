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

/// Whether one of the plan's draws has the samplers of shading/fragment.glsl.
inline bool declares_underneath(const Plan& plan) {
    for (const Pass pass : plan.passes) {
        const PassTraits& traits = traits_of(pass);
        if (traits.is_draw && ((plan.features | traits.least_features) & rare_features) != 0)
            return true;
    }
    return false;
}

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
    // The programs for fog declare these, whether or not they read them.
    if ((plan.features & with_fog) != 0) {
        const bool hosts_noise = plan.noise.name != 0;
        bindings.textures.push_back(
            {glsl::FS_TABLES_UNIT, volume_textures, objects.tables.name, objects.smooth_sampler});
        bindings.textures.push_back({glsl::FS_NOISE_UNIT, volume_textures,
                                     hosts_noise ? plan.noise.name : objects.noise.name,
                                     objects.smooth_sampler, hosts_noise});
    }
    if (contains(plan.passes, Pass::draw_fog_pixels))
        bindings.textures.push_back(
            {glsl::FS_FOG_IMAGE_UNIT, flat_textures, objects.fog_image.name, objects.sampler});
    if (declares_underneath(plan)) {
        const auto add = [&](gl::Uint unit, const Texture& blank) {
            const Texture& copy = plan.underneath;
            bindings.textures.push_back(
                {unit, blank.kind, copy.kind.target == blank.kind.target ? copy.name : blank.name,
                 objects.sampler});
        };
        add(glsl::FS_UNDERNEATH_UNIT, objects.blank);
        add(glsl::FS_UNDERNEATH_SAMPLES_UNIT, objects.blank_samples);
    }
    return bindings;
}

/// Lets the program be changed, and the table be bound.
class ScopedBindings {
  public:
    ScopedBindings(const Driver& gl, const Bindings& bindings)
        : gl_(gl), bindings_(bindings), storage_(gl, storage_buffers, bindings.storage_count),
          units_(gl), parameters_(gl), program_(gl) {
        units_.save(bindings.textures);
        for (const TextureBinding& texture : bindings.textures)
            if (texture.is_hosts) parameters_.make_readable(texture.name);
    }

    /// For a pass that binds other textures.
    void borrow_units(const TextureBindings& textures) { units_.save(textures); }
    void borrow_as_image(gl::Uint hosts_texture) { parameters_.make_complete(hosts_texture); }

    void apply() const {
        storage_.bind(bindings_.storage);
        bind_textures(gl_, bindings_.textures);
    }

  private:
    const Driver& gl_;
    Bindings bindings_;
    ScopedBuffers<std::tuple_size_v<decltype(Bindings::storage)>> storage_;
    ScopedTextureUnits units_;
    ScopedTextureParameters parameters_;
    ScopedProgram program_;
};

/// Makes a pass's program current. It was compiled when the frame was prepared.
inline const Program& use_pass(const Renderer& renderer, const Plan& plan, Pass pass) {
    return use_program(renderer.gl, renderer.objects.programs, variant_of(renderer.gl, plan, pass),
                       plan.uniforms);
}

/// Whether both are built. They then share one barrier before and one after, and run side by side.
inline bool overlaps_tables_and_masks(const Plan& plan) {
    return contains(plan.passes, Pass::build_tables) && contains(plan.passes, Pass::build_masks);
}

inline void dispatch_tiles(const Driver& gl, const Plan& plan) {
    const glsl::FsRegion& region = plan.uniforms.fs_region;
    gl.dispatch_compute(static_cast<gl::Uint>(region.columns), static_cast<gl::Uint>(region.rows),
                        1);
}

} // namespace fog_spheres::detail
