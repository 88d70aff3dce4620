// Fits one light's table to the view. Its place in the texture comes later.
#pragma once

#include "../host/shadow_map.hpp"
#include "fan.hpp"
#include "survey.hpp"
#include "view.hpp"

#include <cmath>

namespace fog_spheres::detail {

/// A table, and the number of planes that would make its shafts crisp. None if it is out of view.
struct TableShape {
    glsl::FsTable table{};
    double half_width = 0.0; ///< of the range of its planes
    double planes = 0.0;
};

/// What all the tables of a frame are fitted to.
struct TableView {
    const glsl::Shader& shader;
    Rectangle region;
    double plane_spacing; ///< in slopes: an angle under perspective, and a length otherwise
};

/// An orthographic camera is treated as an eye this many times the width of its view away.
inline constexpr double orthographic_remoteness = 1e4;

/// Like the steps, they are spaced as if there were one gap in all, until their number is known.
inline void set_rays(TableShape& shape, double least, double most) {
    shape.table.rays = glsl::vec4(0.0, 0.0, least, 1.0 / glm::max(most - least, 1e-12));
}

/// `unit` turns the fan's angles from the axis into places: it is 1 under perspective.
inline TableShape shape_of(const Fan& fan, const glm::dvec3& origin, double unit,
                           const TableView& view) {
    if (fan.most <= fan.least) return {};
    TableShape shape;
    const glm::dvec3 v = glm::cross(fan.axis, fan.u);
    shape.table.u = glsl::vec4(fan.u, -glm::dot(fan.u, origin));
    shape.table.v = glsl::vec4(v, -glm::dot(v, origin));
    shape.table.axis = glsl::vec4(fan.axis, 0.0);
    set_rays(shape, std::sqrt(fan.least * unit), std::sqrt(fan.most * unit));
    shape.half_width = glm::max(fan.half_turn, 1e-6);
    const double widest = unit * widest_sine(fan);
    shape.planes = 1.0 + 2.0 * fan.half_turn * widest / view.plane_spacing;
    return shape;
}

inline Quad quad_of(const TableView& view, const Rectangle& pixels, const glm::dvec2& origin,
                    double unit) {
    const auto slopes = corner_slopes(view.shader.fs_camera, pixels);
    Quad quad;
    for (std::size_t i = 0; i < quad.size(); ++i)
        quad[i] = glm::normalize(glm::dvec3(slopes[i] - origin, unit));
    return quad;
}

inline TableShape lamp_shape(const glsl::FsLight& light, const TableView& view) {
    glsl::Shader shader = view.shader;
    const glsl::Shader::FsGlow lamp = shader.fs_place_light(light);
    const Rectangle pixels = bounds_of(shader, lamp);
    if (is_empty(pixels)) return {};

    const double range = 1.0 / lamp.inverse_radius;
    const glm::dvec3 center = glm::dvec3(lamp.center) * range;
    const bool orthographic = shader.fs_orthographic();
    const double distance = orthographic ? center.z : glm::length(center);
    const glm::dvec3 origin(orthographic ? glm::dvec2(center) : glm::dvec2(0.0), 0.0);
    const double width = glm::length(origin) + shader.fs_camera.pixel_size * max_viewport_size;
    const double unit = orthographic ? orthographic_remoteness * width : 1.0;
    // Any axis will do for a lamp at the eye, and one across the view wastes no planes.
    const glm::dvec3 axis = orthographic       ? glm::dvec3(0.0, 0.0, 1.0)
                            : distance > 1e-20 ? center / distance
                                               : glm::dvec3(1.0, 0.0, 0.0);

    Fan fan = fan_over(axis, quad_of(view, pixels, glm::dvec2(origin), unit));
    const double remoteness = orthographic ? unit : distance;
    if (remoteness > range) fan.most = glm::min(fan.most, std::asin(range / remoteness));
    double first_angle = 0.0;
    double last_angle = orthographic ? pi : pi - fan.least; // where the rays vanish in the distance
    if (lamp.is_spot) {
        const double angle = 2.0 * std::asin(std::sqrt(0.5 * lamp.outer));
        const double from_eye = angle_between(-axis, glm::dvec3(lamp.axis));
        narrow_to_cone(fan, glm::dvec3(lamp.axis), angle);
        first_angle = glm::max(from_eye - angle, 0.0);
        last_angle = glm::min(from_eye + angle, last_angle);
    }
    TableShape shape = shape_of(fan, origin, unit, view);
    shape.table.axis.w = static_cast<float>(distance);
    const glm::dvec2 roots = glm::sqrt(glm::dvec2(first_angle, glm::max(last_angle, first_angle)) +
                                       double{glsl::FS_STEP_OFFSET});
    shape.table.steps = glsl::vec4(roots.x, 0.0, 1.0 / glm::max(roots.y - roots.x, 1e-6), 0.0);
    return shape;
}

/// As fs_sun_step takes it, for one step in all.
inline glsl::vec4 log_scale(double begin, double end, double turn) {
    return glsl::vec4(begin, 1.0 / turn, 1.0 / glm::log2(1.0 + (end - begin) / turn), end);
}

struct Interval {
    double least = 1e300;
    double most = -1e300;

    void include(double value) {
        least = glm::min(least, value);
        most = glm::max(most, value);
    }
    [[nodiscard]] double size() const { return most - least; }
};

/// What the sun's maps cover.
struct SunCover {
    Interval distances; ///< of their corners: from the eye, or along an orthographic camera's z
    double least_width = 1e300;
};

inline void add_to_cover(SunCover& cover, const CheckedMap& map, const glsl::FsCamera& camera) {
    const glm::dmat3 to_world = glm::inverse(glm::transpose(glm::dmat3(map.rows))) * map.rows[3].w;
    const glm::dvec3 first =
        to_world * glm::dvec3(map.rows[0].w, map.rows[1].w, map.rows[2].w) / -map.rows[3].w;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::dvec3 offset =
            first + to_world * glm::dvec3(corner & 1U, corner >> 1U & 1U, corner >> 2U) -
            eye_of(camera);
        cover.distances.include(camera.orthographic != 0
                                    ? glm::dot(offset, glm::dvec3(camera.forward))
                                    : glm::length(offset));
    }
    cover.least_width = glm::min(cover.least_width, glm::length(to_world[0]));
}

/// With an orthographic camera the planes are parallel, and everything is spaced evenly.
inline TableShape parallel_shape(const glm::dvec3& axis, const Interval& depths,
                                 const TableView& view) {
    const glm::dvec3 z(0.0, 0.0, 1.0);
    const glm::dvec3 v = -across(z, axis);
    const glm::dvec3 u = glm::cross(v, z);
    const glm::dvec3 away = glm::cross(axis, u);
    Interval planes;
    Interval places;
    Interval distances;
    for (const glm::dvec2& corner : corner_slopes(view.shader.fs_camera, view.region)) {
        planes.include(glm::dot(glm::dvec2(u), corner));
        places.include(glm::dot(glm::dvec2(v), corner));
        for (const double depth : {depths.least, depths.most})
            distances.include(glm::dot(away, glm::dvec3(corner, depth)));
    }
    TableShape shape{{}, 0.5 * planes.size(), 1.0 + planes.size() / view.plane_spacing};
    shape.table.u = glsl::vec4(u, -0.5 * (planes.least + planes.most));
    shape.table.v = glsl::vec4(v, 0.0);
    shape.table.axis = glsl::vec4(axis, 0.0);
    set_rays(shape, places.least, places.most);
    shape.table.steps = log_scale(distances.least, distances.most, 10.0 * distances.size());
    return shape;
}

/// `direction` is the way that the maps look, in the world.
inline TableShape sun_shape(const glm::dvec3& direction, const SunCover& cover,
                            const TableView& view) {
    const glsl::Shader& shader = view.shader;
    const glm::dvec3 axis = rotation_of(shader.fs_camera) * -direction;
    const glsl::FsDepth& depth = shader.fs_depth;
    const bool clipped = depth.ignore_clip_planes == 0 && depth.far_reach.x == 0.0f &&
                         depth.far_reach.y == 0.0f && depth.log_unit == 0.0f;
    Interval seen{glm::max(cover.distances.least, -double{shader.fs_air.reach}),
                  glm::min(cover.distances.most, double{shader.fs_air.reach})};

    if (shader.fs_camera.orthographic != 0) {
        if (clipped)
            seen = {glm::max(seen.least, double{depth.far_reach.z} + depth.near_step),
                    glm::min(seen.most, double{depth.far_reach.z})};
        return seen.size() > 0.0 ? parallel_shape(axis, seen, view) : TableShape{};
    }

    const Quad quad = quad_of(view, view.region, glm::dvec2(0.0), 1.0);
    double least_cosine = 1.0;
    for (const glm::dvec3& corner : quad) least_cosine = glm::min(least_cosine, corner.z);
    if (clipped && depth.far_reach.z > 0.0f)
        seen.most = glm::min(seen.most, 1.0 / (depth.far_reach.z * least_cosine));
    if (seen.most <= 0.0) return {};
    const Fan fan = fan_over(axis, quad);
    TableShape shape = shape_of(fan, glm::dvec3(0.0), 1.0, view);
    const double turn =
        glm::clamp(cover.least_width * glsl::FS_SUN_NEAR, seen.most / 4096.0, seen.most / 8.0);
    shape.table.steps = log_scale(0.0, seen.most * widest_sine(fan), turn * widest_sine(fan));
    return shape;
}

} // namespace fog_spheres::detail
