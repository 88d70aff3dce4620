// Finds the view rays that a light's table must cover. shaders/shadows/table.glsl has the terms.
#pragma once

#include "../base/rectangle.hpp"
#include "../shared/shader.generated.hpp"

#include <array>
#include <cmath>

namespace fog_spheres::detail {

inline constexpr double pi = 3.141592653589793;

/// A rectangle of pixels as the directions of its corners, in order round it.
using Quad = std::array<glm::dvec3, 4>;

/// The slopes of a rectangle's corners, grown to take in the lattice's nodes beyond it.
inline std::array<glm::dvec2, 4> corner_slopes(const glsl::FsCamera& camera, const Rectangle& r) {
    const auto slope = [&](int x, int y) {
        const glm::dvec3 window(x, y, 1.0);
        return glm::dvec2(glm::dot(glm::dvec3(camera.slope_x), window),
                          glm::dot(glm::dvec3(camera.slope_y), window));
    };
    constexpr int more = glsl::FS_BLOCK;
    return {slope(r.x_begin - more, r.y_begin - more), slope(r.x_end + more, r.y_begin - more),
            slope(r.x_end + more, r.y_end + more), slope(r.x_begin - more, r.y_end + more)};
}

inline double angle_between(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// The unit normal, inwards, of the side that begins at a corner.
inline glm::dvec3 side_of(const Quad& quad, std::size_t corner) {
    return glm::normalize(glm::cross(quad[corner], quad[(corner + 1) % quad.size()]));
}

/// The least angle from a unit vector to any direction within the quad.
inline double angle_to_quad(const glm::dvec3& from, const Quad& quad) {
    double least = pi;
    bool inside = true;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const glm::dvec3& a = quad[i];
        const glm::dvec3& b = quad[(i + 1) % quad.size()];
        const glm::dvec3 inward = side_of(quad, i);
        const double sine = glm::dot(from, inward);
        inside = inside && sine >= 0.0;
        const bool beside_edge = glm::dot(glm::cross(a, from), inward) > 0.0 &&
                                 glm::dot(glm::cross(from, b), inward) > 0.0;
        least = glm::min(least, beside_edge ? std::asin(glm::min(glm::abs(sine), 1.0))
                                            : angle_between(from, a));
    }
    return inside ? 0.0 : least;
}

/// Some unit vector across a unit vector, as near to `wanted` as can be.
inline glm::dvec3 across(const glm::dvec3& axis, const glm::dvec3& wanted) {
    const glm::dvec3 part = wanted - axis * glm::dot(wanted, axis);
    if (glm::length(part) > 1e-9) return glm::normalize(part);
    return glm::normalize(
        glm::cross(axis, glm::abs(axis.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0)));
}

/// The rays within `half_turn` of the plane through `axis` and `u`, between two angles from the
/// axis.
struct Fan {
    glm::dvec3 axis;
    glm::dvec3 u;
    double half_turn = pi;
    double least = 0.0;
    double most = pi;
};

/// Of the angle between the axis and the ray that is most nearly across it.
inline double widest_sine(const Fan& fan) {
    return std::sin(glm::clamp(0.5 * pi, fan.least, fan.most));
}

/// Keeps the planes between two turns from the middle one.
inline void keep_turns(Fan& fan, double first, double last) {
    const double middle = 0.5 * (first + last);
    fan.u = std::cos(middle) * fan.u + std::sin(middle) * glm::cross(fan.axis, fan.u);
    fan.half_turn = glm::max(0.5 * (last - first), 0.0);
}

inline Fan fan_over(const glm::dvec3& axis, const Quad& quad) {
    // A whole turn starts from a direction that does not move as the light does, to hold it steady.
    Fan fan{axis, across(axis, {0.0, 1.0, 0.0}), pi, angle_to_quad(axis, quad),
            pi - angle_to_quad(-axis, quad)};
    if (fan.least == 0.0 || fan.most == pi) return fan;

    // The quad lies to one side of the axis, and its corners bound its planes.
    fan.u = across(axis, quad[0]);
    const glm::dvec3 v = glm::cross(axis, fan.u);
    double first = 0.0;
    double last = 0.0;
    for (const glm::dvec3& corner : quad) {
        const double turn = std::atan2(glm::dot(corner, v), glm::dot(corner, fan.u));
        first = glm::min(first, turn);
        last = glm::max(last, turn);
    }
    keep_turns(fan, first, last);
    return fan;
}

/// Narrows a fan round the axis to a spot, to the rays that can meet its cone.
inline void narrow_to_cone(Fan& fan, const glm::dvec3& cone_axis, double cone_angle) {
    const double tilt = angle_between(fan.axis, cone_axis);
    fan.most = glm::min(fan.most, tilt + cone_angle); // where the cone vanishes in the distance
    if (tilt <= cone_angle || pi - tilt <= cone_angle) return;
    // The outer planes stay just inside the cone, so that their rays have chords to measure.
    const double half_turn =
        glsl::FS_TAP_CONE * std::asin(glm::min(std::sin(cone_angle) / std::sin(tilt), 1.0));
    const glm::dvec3 v = glm::cross(fan.axis, fan.u);
    const double middle = std::atan2(glm::dot(cone_axis, v), glm::dot(cone_axis, fan.u));
    const double reach = fan.half_turn < pi ? fan.half_turn : 2.0 * pi;
    keep_turns(fan, glm::max(middle - half_turn, -reach), glm::min(middle + half_turn, reach));
}

} // namespace fog_spheres::detail
