// The texture that the light tables share, whose size is bounded, and the part of it that each
// takes.
#pragma once

#include "../gl/own_texture.hpp"
#include "../scene/scene.hpp"
#include "table_shapes.hpp"

#include <algorithm>
#include <vector>

namespace fog_spheres::detail {

/// Seen along the planes, the texture is a grid of lanes, in blocks of two by two. A table takes
/// some planes of 1, 2, 4 or 8 lanes, which give it 64x32, 64x64, 128x64 or 128x128 rays and steps.
inline constexpr int lane_rays = glsl::FS_MOST_RAYS / 2;
inline constexpr int lane_steps = glsl::FS_MOST_STEPS / 4;
/// The texture has two lanes, 16 MiB, for each this many lights, and more only for one wide
/// table. Building takes time in proportion to its size, so this bounds both.
inline constexpr std::size_t lights_per_growth = 32;
inline constexpr int most_lanes = 16;
static_assert(glsl::FS_SUN_LANES > 2, "the shaders take the sun's table to have the most rays");

/// The rays and steps that so many lanes span together.
inline glm::ivec2 size_of_lanes(int lanes) {
    const int across = lanes > 2 ? 2 : 1;
    return {across * lane_rays, lanes / across * lane_steps};
}

/// Of each lamp's table: see FS_LAMP_LANES.
inline int choose_lamp_lanes(const Scene& scene, std::size_t lamps, bool marched) {
    if (lamps > glsl::FS_FEW_LAMPS) return 1;
    const std::vector<ShadowedLight>& lights = scene.shadows.lights;
    const bool has_spot =
        std::any_of(lights.begin(), lights.end(), [&](const ShadowedLight& light) {
            return light.light < scene.lights.packed.size() &&
                   scene.lights.packed[light.light].traits.x < glsl::FS_POINT_LIGHT;
        });
    const bool reads_parts = marched || scene.lights.needs_weights;
    const int lanes = glsl::FS_LAMP_LANES * (has_spot ? 2 : 1) * (reads_parts ? 2 : 1);
    return lights.size() > 1 ? glm::min(lanes, glsl::FS_SUN_LANES / 2) : lanes;
}

/// Its size follows the number of lights and not the view, so that a moving camera never allocates.
/// Its depth is a power of two, so that a dawn is read from exactly the middle of its texel.
inline Texture table_texture(std::size_t lamps, int lamp_lanes, bool has_sun) {
    const int sun_lanes = has_sun ? glsl::FS_SUN_LANES : 0;
    const int shared_lanes =
        2 * static_cast<int>((lamps + lights_per_growth - 1) / lights_per_growth);
    int lanes = 2;
    while (lanes < glm::min(glm::max(sun_lanes, glm::max(lamp_lanes, shared_lanes)), most_lanes))
        lanes *= 2;
    // The sun's table holds only shares. A lamp's holds weights of any size.
    return {0,
            volume_textures,
            lamps > 0 ? gl::r32f : gl::r16,
            size_of_lanes(lanes).x,
            glsl::FS_MOST_PLANES,
            size_of_lanes(lanes).y};
}

/// Gives a table its place in the texture, and with that its numbers of planes, rays and steps.
inline glsl::FsTable placed(const TableShape& shape, int first_lane, int lanes, int first_plane,
                            int planes) {
    // They are whole strides, beside the dawn and the start.
    const int steps = (size_of_lanes(lanes).y - 2) / glsl::FS_STRIDE * glsl::FS_STRIDE;
    const int last_ray = size_of_lanes(lanes).x - 1;
    const int first_ray = first_lane / 2 % 2 * lane_rays;
    const int first_step = (first_lane / 4 * 2 + first_lane % 2) * lane_steps;
    glsl::FsTable table = shape.table;
    table.spacing = glsl::vec4((planes - 1) / (2.0 * shape.half_width),
                               lanes > 1 ? glsl::FS_FEW_LAMP_PIECE : glsl::FS_LAMP_PIECE, 0.0, 0.0);
    table.place = glm::ivec4(first_plane, planes, first_step, steps);
    table.rays =
        glsl::vec4(first_ray, last_ray, table.rays.z, table.rays.w * static_cast<float>(last_ray));
    table.steps.z *= static_cast<float>(steps);
    return table;
}

} // namespace fog_spheres::detail
