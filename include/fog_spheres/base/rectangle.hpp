// Rectangles of pixels.
#pragma once

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

namespace fog_spheres::detail {

/// The pixels from (x_begin, y_begin) up to, but not including, (x_end, y_end).
struct Rectangle {
    int x_begin = 0;
    int y_begin = 0;
    int x_end = 0;
    int y_end = 0;
};

inline bool is_empty(const Rectangle& r) { return r.x_end <= r.x_begin || r.y_end <= r.y_begin; }

inline std::int64_t area(const Rectangle& r) {
    return std::int64_t{r.x_end - r.x_begin} * (r.y_end - r.y_begin);
}

inline bool contains(const Rectangle& outer, const Rectangle& r) {
    return r.x_begin >= outer.x_begin && r.y_begin >= outer.y_begin && r.x_end <= outer.x_end &&
           r.y_end <= outer.y_end;
}

inline Rectangle intersection(const Rectangle& a, const Rectangle& b) {
    return {glm::max(a.x_begin, b.x_begin), glm::max(a.y_begin, b.y_begin),
            glm::min(a.x_end, b.x_end), glm::min(a.y_end, b.y_end)};
}

inline Rectangle enclosure(const Rectangle& a, const Rectangle& b) {
    if (is_empty(a)) return b;
    if (is_empty(b)) return a;
    return {glm::min(a.x_begin, b.x_begin), glm::min(a.y_begin, b.y_begin),
            glm::max(a.x_end, b.x_end), glm::max(a.y_end, b.y_end)};
}

/// The pixels whose centres lie in a box (x, y, width, height) that may be fractional, cut to the
/// coordinates that a framebuffer can have.
inline Rectangle pixels_of(const glm::dvec4& box) {
    const auto edge = [](double at) {
        return static_cast<int>(glm::clamp(glm::ceil(at - 0.5), 0.0, 1048576.0));
    };
    return {edge(box.x), edge(box.y), edge(box.x + box.z), edge(box.y + box.w)};
}

} // namespace fog_spheres::detail
