// Plans a frame's light tables: fits each to the view, and finds room for it.
#pragma once

#include "fog.hpp"
#include "lanes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace fog_spheres::detail {

/// What the scene buffer holds of a frame's shadows. It is kept so that frames do not allocate.
struct Tables {
    std::vector<TableShape> shapes;
    std::vector<glsl::FsTable> tables;
    std::vector<glsl::FsMap> maps;
    int lamp_lanes = 1;
    Texture texture; ///< the size that they need
};

inline int lanes_for(const Tables& tables, const ShadowedLight& light) {
    return light.light == sun_light ? glsl::FS_SUN_LANES : tables.lamp_lanes;
}

/// Places the tables, each with this share of the planes that it wants. False if they do not fit.
inline bool try_layout(const ShadowSet& set, double share, Tables& out) {
    std::array<int, most_lanes> used{};
    const int lane_count = out.texture.width / lane_rays * (out.texture.layers / lane_steps);
    // The sun goes first, so that the lanes of a wider table are always equally full.
    for (const bool sun : {true, false}) {
        for (std::size_t i = 0; i < set.lights.size(); ++i) {
            const TableShape& shape = out.shapes[i];
            if ((set.lights[i].light == sun_light) != sun || shape.planes == 0.0) continue;
            const int lanes = lanes_for(out, set.lights[i]);
            const double wanted = glm::clamp(shape.planes, double{glsl::FS_LEAST_PLANES},
                                             static_cast<double>(out.texture.height));
            const int planes =
                2 * glm::max(static_cast<int>(std::lround(0.5 * wanted * share)), 1); // in pairs
            const auto lane = std::min_element(used.begin(), used.begin() + lane_count);
            if (*lane + planes > out.texture.height) return false;
            out.tables[i] =
                placed(shape, static_cast<int>(lane - used.begin()), lanes, *lane, planes);
            std::fill_n(lane, lanes, *lane + planes);
        }
    }
    return true;
}

/// A map for the shaders, which measure from its light or, for the sun, from the eye.
inline glsl::FsMap pack_map(const CheckedMap& map, const glsl::FsCamera& camera) {
    glm::dmat4 rows = map.rows;
    if (!is_cube(map.texture)) {
        const bool sun = map.light == sun_light;
        const glm::dvec4 origin(sun ? eye_of(camera) : map.viewpoint, 1.0);
        for (glm::length_t row = 0; row < 4; ++row)
            rows[row].w = sun || row == 2 ? glm::dot(rows[row], origin) : 0.0;
    }
    glsl::FsMap packed = map.packed;
    packed.x = glsl::vec4(rows[0]);
    packed.y = glsl::vec4(rows[1]);
    packed.nearness = glsl::vec4(rows[2]);
    packed.w = glsl::vec4(rows[3]);
    return packed;
}

/// Fits a light's table, once its maps are found to look from where the light is now.
inline Result fit_table(const Scene& scene, const ShadowedLight& shadowed, const TableView& view,
                        TableShape& shape) {
    const CheckedMap* first = &scene.shadows.maps[shadowed.first_map];
    const CheckedMap* end = first + shadowed.map_count;
    const glsl::Shader& shader = view.shader;
    if (shadowed.light < scene.lights.packed.size()) {
        const glsl::FsLight& light = scene.lights.packed[shadowed.light];
        for (const CheckedMap* map = first; map != end; ++map)
            if (!is_cube(map->texture) && !looks_from(map->viewpoint, light))
                return map_error(map->index,
                                 "view_projection does not look from where its light is now. Call "
                                 "use_shadow_maps again after moving a light.");
        shape = lamp_shape(light, view);
    } else if (shadowed.light == sun_light && shader.fs_sun.shines != 0) {
        // Two degrees, for engines that turn their maps in steps.
        constexpr double most_angle = 0.035;
        SunCover cover;
        for (const CheckedMap* map = first; map != end; ++map) {
            if (angle_between(rotation_of(shader.fs_camera) * map->viewpoint,
                              glm::dvec3(shader.fs_sun.direction)) > most_angle)
                return map_error(
                    map->index,
                    "view_projection does not look along Frame::sun's direction, which is the way "
                    "that the light travels. Check that, and depth_convention.reversed.");
            add_to_cover(cover, *map, shader.fs_camera);
        }
        shape = sun_shape(first->viewpoint, cover, view);
        shape.planes *=
            is_marched(shader) ? glsl::FS_MARCHED_SUN_CRISPNESS : glsl::FS_SUN_CRISPNESS;
    }
    shape.table.source =
        glsl::vec4(shadowed.light == sun_light ? -1.0f : static_cast<float>(shadowed.light),
                   shadowed.first_map, shadowed.map_count, 0.0f);
    return {};
}

inline void copy_to_uniforms(const glsl::FsTable& table, const Quad& region, glsl::Shader& shader) {
    glsl::FsShadows& sides = shader.fs_shadows;
    sides.bottom = glsl::vec4(side_of(region, 0), 0.0);
    sides.right = glsl::vec4(side_of(region, 1), 0.0);
    sides.top = glsl::vec4(side_of(region, 2), 0.0);
    sides.left = glsl::vec4(side_of(region, 3), 0.0);
    glsl::FsSun& sun = shader.fs_sun;
    sun.u = table.u;
    sun.v = table.v;
    sun.axis = table.axis;
    sun.spacing = table.spacing;
    sun.place = table.place;
    sun.rays = table.rays;
    sun.steps = table.steps;
    sun.source = table.source;
}

/// `pixels` are all that the frame may touch, and `region` is not empty.
inline Result plan_tables(const Scene& scene, const Rectangle& pixels, const Rectangle& region,
                          glsl::Shader& shader, Tables& out) {
    const ShadowSet& set = scene.shadows;
    const int width = pixels.x_end - pixels.x_begin;
    const int height = pixels.y_end - pixels.y_begin;
    const double spacing =
        glm::max(static_cast<float>(glm::min(width, height)) * glsl::FS_PLANE_SPACING,
                 glsl::FS_LEAST_PLANE_SPACING);
    const TableView view{shader, region, spacing * shader.fs_camera.pixel_size};

    FOG_SPHERES_TRY(make_room(out.shapes, set.lights.size()));
    FOG_SPHERES_TRY(make_room(out.tables, set.lights.size()));
    FOG_SPHERES_TRY(make_room(out.maps, set.maps.size()));
    out.shapes.assign(set.lights.size(), {});
    out.tables.resize(set.lights.size());
    out.maps.resize(set.maps.size());
    const bool has_sun = has_sun_maps(set);
    for (std::size_t i = 0; i < set.lights.size(); ++i) {
        FOG_SPHERES_TRY(fit_table(scene, set.lights[i], view, out.shapes[i]));
        out.tables[i] = out.shapes[i].table;
    }
    for (std::size_t i = 0; i < set.maps.size(); ++i)
        out.maps[i] = pack_map(set.maps[i], shader.fs_camera);

    const std::size_t lamps = shadowed_lamp_count(scene);
    out.lamp_lanes = choose_lamp_lanes(scene, lamps, is_marched(shader));
    out.texture = table_texture(lamps, out.lamp_lanes, has_sun);
    for (double share = 1.0; !try_layout(set, share, out);) share *= 0.93;
    if (has_sun)
        copy_to_uniforms(out.tables.back(), quad_of(view, region, glm::dvec2(0.0), 1.0), shader);
    return {};
}

} // namespace fog_spheres::detail
