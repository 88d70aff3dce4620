// Stretches of a ray, and the shapes that cut them out.
#pragma once

#include "camera.hpp"

#include <algorithm>

namespace fog_reference {

/// Moves every rim, face and cone by about what single precision cannot resolve.
enum class Hair { thinner = -1, exact = 0, thicker = 1 };

/// A hair is some eight float roundings of a length, relative to the lengths that it comes from.
inline constexpr double relative_hair = 1e-6;

/// The points of a ray with `begin <= t <= end`.
struct Span {
    double begin = 0.0;
    double end = 0.0;

    [[nodiscard]] bool empty() const { return !(begin < end); }
    [[nodiscard]] double length() const { return end - begin; }
};

inline Span overlap(Span a, Span b) { return {std::max(a.begin, b.begin), std::min(a.end, b.end)}; }
inline Span visible_span(const Ray& ray) { return {ray.begin, ray.end}; }
inline Ray cut_to(const Ray& ray, Span span) {
    return {ray.origin, ray.direction, span.begin, span.end};
}

/// The part of `span` where `at_origin + t * slope >= 0`.
Span where_positive(Span span, double at_origin, double slope);

/// The points `origin + t * step`: a ray after an affine transform, with the same t.
struct Line {
    glm::dvec3 origin{0.0};
    glm::dvec3 step{0.0};

    [[nodiscard]] glm::dvec3 at(double t) const { return origin + t * step; }
};

Line transformed(const Ray& ray, const glm::dmat4& transform);

/// Where a line is within `radius` of the origin.
Span inside_ball(const Line& line, double radius, Hair hair = Hair::exact);

/// Where a line is in the cube from -1 to 1.
Span inside_cube(const Line& line, Hair hair = Hair::exact);

} // namespace fog_reference
