// The pass that builds the light tables.
#pragma once

#include "bindings.hpp"

namespace fog_spheres::detail {

inline Variant variant_for(const Driver& gl, const Plan& plan, const MapGroup& group) {
    const unsigned features = (plan.features & ~with_sun) | (group.is_suns ? with_sun : 0) |
                              (group.has_cascades ? with_cascades : 0);
    return settle({Pass::build_tables, features, find_depth_sampler(plan.depth.texture.kind.target),
                   nullptr, group.layout},
                  gl.dialect);
}

/// Fits the tables to the frame, and makes room for them.
inline Result prepare_tables(Renderer& renderer, Plan& plan) {
    const Driver& gl = renderer.gl;
    Scene& scene = renderer.objects.scene;
    Tables& tables = renderer.tables;
    FOG_SPHERES_TRY(check_maps_are_live(gl, scene.shadows));
    FOG_SPHERES_TRY(plan_tables(scene, plan.pixels, plan.region, plan.uniforms, tables));
    FOG_SPHERES_TRY(scene.buffer.reserve_for(gl, Part::tables, tables.tables));
    FOG_SPHERES_TRY(scene.buffer.reserve_for(gl, Part::maps, tables.maps));
    locate_parts(scene.buffer, plan.uniforms.fs_scene);
    Texture& texture = renderer.objects.tables;
    FOG_SPHERES_TRY(reserve(gl, texture, tables.texture, "fog_spheres light tables"));
    plan.uniforms.fs_shadows.inverse_size =
        1.0f / glsl::vec4(texture.width, texture.height, texture.layers, 1);
    for (const MapGroup& group : scene.shadows.groups)
        FOG_SPHERES_TRY(
            require_program(gl, renderer.objects.programs, variant_for(gl, plan, group)));
    return {};
}

/// Free units are bound too, because a shadow sampler that the host left on one would make the
/// dispatch undefined.
inline TextureBindings bindings_of(const Objects& objects, const MapGroup& group) {
    TextureBindings bindings;
    gl::Uint slot = 0;
    for (std::size_t kind = 0; kind < map_targets.size(); ++kind) {
        for (int left = map_layouts[group.layout][kind]; left > 0; --left, ++slot) {
            const gl::Uint name = group.textures[slot].name;
            bindings.push_back({glsl::FS_FIRST_MAP_UNIT + slot, map_targets[kind], name,
                                objects.sampler, name != 0});
        }
    }
    return bindings;
}

/// Borrows the units of all the maps. Returns whether the maps can be read with the parameters that
/// they have, which nearly all can. Otherwise each dispatch must ask again, and set them.
inline bool borrow_maps(const Renderer& renderer, ScopedBindings& bindings) {
    bool readable = true;
    for (const MapGroup& group : renderer.objects.scene.shadows.groups) {
        const TextureBindings maps = bindings_of(renderer.objects, group);
        bindings.borrow_units(maps);
        for (const TextureBinding& map : maps)
            if (map.is_hosts)
                readable = readable && changes_for_reading(renderer.gl, map.name).empty();
    }
    return readable;
}

inline void build_group(const Renderer& renderer, const Plan& plan, const MapGroup& group,
                        int first, bool maps_are_readable) {
    const Driver& gl = renderer.gl;
    int most_rays = 0; // a thread for each, in all the planes of one table
    for (int i = first; i < first + group.light_count; ++i) {
        const glsl::FsTable& table = renderer.tables.tables[static_cast<std::size_t>(i)];
        most_rays = glm::max(most_rays, static_cast<int>(table.place.y * (table.rays.y + 1.0f)));
    }
    if (most_rays == 0) return;

    const TextureBindings maps = bindings_of(renderer.objects, group);
    ScopedTextureParameters parameters(gl);
    for (const TextureBinding& map : maps)
        if (!maps_are_readable && map.is_hosts) parameters.make_readable(map.name);
    bind_textures(gl, maps);
    glsl::Shader uniforms = plan.uniforms;
    uniforms.fs_shadows.first_built = first;
    use_program(gl, renderer.objects.programs, variant_for(gl, plan, group), uniforms);
    gl.dispatch_compute(static_cast<gl::Uint>((most_rays - 1) / glsl::FS_TABLE_THREADS + 1),
                        static_cast<gl::Uint>(group.light_count), 1);
}

inline void build_tables(const Renderer& renderer, const Plan& plan, bool maps_are_readable) {
    const Driver& gl = renderer.gl;
    const Scene& scene = renderer.objects.scene;
    scene.buffer.write(gl, Part::tables, renderer.tables.tables);
    scene.buffer.write(gl, Part::maps, renderer.tables.maps);
    bind_image(gl, {renderer.objects.tables.name, renderer.objects.tables.format, 0, true});
    // The last view may still be reading.
    gl.memory_barrier(gl::shader_image_access_barrier_bit | gl::shader_storage_barrier_bit);
    int first = 0;
    for (const MapGroup& group : scene.shadows.groups) {
        build_group(renderer, plan, group, first, maps_are_readable);
        first += group.light_count;
    }
    if (!overlaps_tables_and_masks(plan)) gl.memory_barrier(gl::texture_fetch_barrier_bit);
    bind_textures(gl, bindings_of(renderer.objects, plan).textures); // the maps took their units
}

} // namespace fog_spheres::detail
