// All that was uploaded.
#pragma once

#include "lights.hpp"
#include "mists.hpp"
#include "shadows.hpp"
#include "spheres.hpp"

#include <algorithm>
#include <vector>

namespace fog_spheres::detail {

struct Scene {
    Spheres spheres;
    SceneBuffer buffer;
    Lights lights;
    Mists mists;
    ShadowSet shadows;
    ShadowSet staged_shadows; ///< kept so that a new set does not allocate
};

/// Gives each light the index of its table, and uploads them.
inline void write_lights(const Driver& gl, Scene& scene) {
    std::vector<glsl::FsLight>& lights = scene.lights.packed;
    for (glsl::FsLight& light : lights) light.traits.w = -1.0f;
    float table = 0.0f;
    for (const ShadowedLight& shadowed : scene.shadows.lights) {
        if (shadowed.light < lights.size()) lights[shadowed.light].traits.w = table;
        ++table;
    }
    scene.buffer.write(gl, Part::lights, lights);
}

inline Result set_lights(const Driver& gl, Scene& scene, const Light* lights, std::size_t count) {
    FOG_SPHERES_TRY(stage_lights(gl, scene.buffer, scene.lights, lights, count));
    write_lights(gl, scene);
    return report_faults(lights, count, light_fault, Code::invalid_light, "Light");
}

inline Result set_shadow_maps(const Driver& gl, Scene& scene, const ShadowMap* maps,
                              std::size_t count) {
    FOG_SPHERES_TRY(make_shadow_set(gl, scene.lights, maps, count, scene.staged_shadows));
    const auto same_light = [](const ShadowedLight& a, const ShadowedLight& b) {
        return a.light == b.light;
    };
    const std::vector<ShadowedLight>& before = scene.shadows.lights;
    const std::vector<ShadowedLight>& after = scene.staged_shadows.lights;
    const bool same_tables =
        std::equal(before.begin(), before.end(), after.begin(), after.end(), same_light);
    FOG_SPHERES_TRY(make_room(scene.shadows.maps, count));
    FOG_SPHERES_TRY(make_room(scene.shadows.lights, after.size()));
    FOG_SPHERES_TRY(make_room(scene.shadows.groups, scene.staged_shadows.groups.size()));
    scene.shadows = scene.staged_shadows;
    if (!same_tables) write_lights(gl, scene);
    return {};
}

inline int batches_of(int count) { return (count + glsl::FS_BATCH - 1) / glsl::FS_BATCH; }

/// Fills in where the parts of the scene buffer are, which changes whenever one of them grows.
inline void locate_parts(const SceneBuffer& buffer, glsl::FsScene& counts) {
    counts.first_bounds_vector = buffer.first_vector(Part::bounds);
    counts.first_mist_vector = buffer.first_vector(Part::mists);
    counts.first_table_vector = buffer.first_vector(Part::tables);
    counts.first_map_vector = buffer.first_vector(Part::maps);
}

inline std::size_t glow_count(const Scene& scene) {
    return scene.spheres.count + scene.lights.packed.size();
}

inline std::size_t shadowed_lamp_count(const Scene& scene) {
    std::size_t count = 0;
    for (const ShadowedLight& shadowed : scene.shadows.lights)
        if (shadowed.light < scene.lights.packed.size()) ++count;
    return count;
}

/// A body for each glow, and room for a cone for each light.
inline int record_count(const Scene& scene) {
    return static_cast<int>(glow_count(scene) + scene.lights.packed.size());
}

inline glsl::FsScene describe_scene(const Scene& scene) {
    glsl::FsScene counts{};
    counts.sphere_count = static_cast<int>(scene.spheres.count);
    counts.glow_count = static_cast<int>(glow_count(scene));
    counts.slice_end = counts.glow_count;
    counts.first_sphere_vector =
        static_cast<int>(scene.spheres.borrowed_offset % storage_alignment / sizeof(glsl::vec4));
    counts.mist_count = static_cast<int>(scene.mists.packed.size());
    counts.glow_batches = batches_of(counts.glow_count);
    counts.mask_batches = counts.glow_batches + batches_of(counts.mist_count);
    locate_parts(scene.buffer, counts);
    return counts;
}

} // namespace fog_spheres::detail
