// All that was uploaded.
#pragma once

#include "lights.hpp"
#include "spheres.hpp"

namespace fog_spheres::detail {

struct Scene {
    Spheres spheres;
    Lights lights;
};

inline std::size_t glow_count(const Scene& scene) {
    return scene.spheres.count + scene.lights.packed.size();
}

/// A body for each glow, and room for a cone for each light.
inline int record_count(const Scene& scene) {
    return static_cast<int>(glow_count(scene) + scene.lights.packed.size());
}

inline glsl::FsScene describe_scene(const Scene& scene) {
    glsl::FsScene counts{};
    counts.sphere_count = static_cast<int>(scene.spheres.count);
    counts.glow_count = static_cast<int>(glow_count(scene));
    counts.first_sphere_vector =
        static_cast<int>(scene.spheres.borrowed_offset % storage_alignment / sizeof(glsl::vec4));
    counts.mask_batches = (counts.glow_count + glsl::FS_BATCH - 1) / glsl::FS_BATCH;
    return counts;
}

} // namespace fog_spheres::detail
