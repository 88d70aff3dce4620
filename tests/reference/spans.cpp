#include "spans.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace fog_reference {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double with_hair(double size, const Line& line, Hair hair) {
    return size + static_cast<int>(hair) * relative_hair * (glm::length(line.origin) + size);
}

} // namespace

Span where_positive(Span span, double at_origin, double slope) {
    if (slope > 0.0) {
        span.begin = std::max(span.begin, -at_origin / slope);
    } else if (slope < 0.0) {
        span.end = std::min(span.end, -at_origin / slope);
    } else if (at_origin < 0.0) {
        span.end = -infinity;
    }
    return span;
}

Line transformed(const Ray& ray, const glm::dmat4& transform) {
    return {transform * glm::dvec4(ray.origin, 1.0), transform * glm::dvec4(ray.direction, 0.0)};
}

Span inside_ball(const Line& line, double radius, Hair hair) {
    if (hair != Hair::exact) radius = std::max(with_hair(radius, line, hair), 0.0);
    const double speed_squared = glm::dot(line.step, line.step);
    const double closest = -glm::dot(line.origin, line.step) / speed_squared;
    const glm::dvec3 miss = line.at(closest);
    const double half =
        std::sqrt(std::max(radius * radius - glm::dot(miss, miss), 0.0) / speed_squared);
    return {closest - half, closest + half};
}

Span inside_cube(const Line& line, Hair hair) {
    const double half_side = with_hair(1.0, line, hair);
    Span span{-infinity, infinity};
    for (int axis = 0; axis < 3; ++axis) {
        span = where_positive(span, half_side + line.origin[axis], line.step[axis]);
        span = where_positive(span, half_side - line.origin[axis], -line.step[axis]);
    }
    return span;
}

} // namespace fog_reference
