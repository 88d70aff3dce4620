#include "support/shot.hpp"

#include "support/image.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ostream>

namespace fog_test {
namespace {

double round_to_format(double depth, GLenum format) {
    if (format == GL_DEPTH_COMPONENT32F || format == GL_DEPTH32F_STENCIL8) return depth;
    const double steps = format == GL_DEPTH_COMPONENT16 ? 65535.0 : 16777215.0;
    return std::round(depth * steps) / steps;
}

} // namespace

glm::dmat4 perspective(double degrees, double aspect, double near_plane, double far_plane) {
    return far_plane == infinity
               ? glm::infinitePerspective(glm::radians(degrees), aspect, near_plane)
               : glm::perspective(glm::radians(degrees), aspect, near_plane, far_plane);
}

glm::dmat4 orthographic(double half_size, double near_plane, double far_plane) {
    return glm::ortho(-half_size, half_size, -half_size, half_size, near_plane, far_plane);
}

glm::dmat4 with_oblique_near_plane(glm::dmat4 lens, glm::dvec3 point, glm::dvec3 normal) {
    const glm::dvec4 plane(normal, -glm::dot(normal, point));
    const glm::dvec4 clip_plane = plane * glm::inverse(lens);
    const double at_far_corner =
        std::abs(clip_plane.x) + std::abs(clip_plane.y) + clip_plane.z + clip_plane.w;
    return glm::row(lens, 2, plane * (2.0 / at_far_corner) - glm::row(lens, 3));
}

void Convention::apply() const {
    glClipControl(clip_origin == ClipOrigin::upper_left ? GL_UPPER_LEFT : GL_LOWER_LEFT,
                  clip_depth == ClipDepth::zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    glDepthRange(range.near_value, range.far_value);
    glDepthFunc(nearer_is_greater() ? GL_GREATER : GL_LESS);
}

std::vector<Convention> all_conventions() {
    std::vector<Convention> conventions;
    for (const ClipDepth depth : {ClipDepth::negative_one_to_one, ClipDepth::zero_to_one}) {
        for (const ClipOrigin origin : {ClipOrigin::lower_left, ClipOrigin::upper_left}) {
            for (const bool reversed : {false, true}) {
                conventions.push_back({depth, origin, reversed, {}});
            }
        }
    }
    return conventions;
}

std::ostream& operator<<(std::ostream& out, const Convention& convention) {
    return out << (convention.clip_depth == ClipDepth::zero_to_one ? "0..1" : "-1..1")
               << (convention.clip_origin == ClipOrigin::upper_left ? ", upper left" : "")
               << (convention.reversed_projection ? ", reversed" : "") << ", range "
               << convention.range.near_value << " to " << convention.range.far_value;
}

Surface wall(glm::dvec3 point, glm::dvec3 normal) {
    return [=](const Probe& probe) {
        const double t =
            glm::dot(point - probe.ray.origin, normal) / glm::dot(probe.ray.direction, normal);
        return t > probe.ray.begin ? t : infinity;
    };
}

Surface nearest_of(Surface first, Surface second) {
    return [first = std::move(first), second = std::move(second)](const Probe& probe) {
        return std::min(first(probe), second(probe));
    };
}

Surface where(std::function<bool(const Probe&)> covers, Surface surface) {
    return [covers = std::move(covers), surface = std::move(surface)](const Probe& probe) {
        return covers(probe) ? surface(probe) : infinity;
    };
}

Frame Shot::frame() const {
    const glm::dvec4 z = glm::row(lens, 2) * (convention.reversed_projection ? -1.0 : 1.0);
    const bool halved = convention.clip_depth == ClipDepth::zero_to_one;
    Frame frame = settings;
    frame.view = view;
    frame.projection = glm::row(lens, 2, halved ? 0.5 * (z + glm::row(lens, 3)) : z);
    return frame;
}

Frame Shot::explicit_frame() const {
    Frame frame = this->frame();
    frame.viewport = area();
    frame.depth_convention = {convention.clip_depth, convention.clip_origin, convention.range,
                              convention.nearer_is_greater()};
    return frame;
}

std::vector<float> Shot::depth(int sample) const {
    const fog_reference::Camera eye = camera();
    const double cleared = convention.nearer_is_greater() ? 0.0 : 1.0;
    const auto stored_at = [&](glm::ivec2 pixel) {
        if (!surface) return cleared;
        const fog_reference::Ray ray = eye.ray(pixel, cleared);
        const double t = surface({ray, pixel, sample});
        if (t <= ray.begin) return eye.near_depth();
        if (t >= ray.end) return cleared;
        return std::clamp(eye.depth_of(ray.origin + t * ray.direction), 0.0, 1.0);
    };

    std::vector<float> depth(static_cast<std::size_t>(size.x * size.y),
                             static_cast<float>(1.0 - cleared));
    const Viewport box = area();
    for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, size.y); ++y) {
        for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, size.x); ++x) {
            depth[index_of(x, y, size)] =
                static_cast<float>(round_to_format(stored_at({x, y}), format.depth));
        }
    }
    return depth;
}

Shot courtyard() {
    Shot shot;
    shot.size = {100, 70};
    shot.lens = perspective(60.0, 100.0 / 70.0);
    shot.spheres = {{{0.0f, 0.0f, -5.0f}, 1.5f, {1.0f, 0.7f, 0.3f}, 0.4f},
                    {{1.5f, -0.5f, -6.0f}, 2.0f, {0.2f, 0.5f, 1.0f}, 0.3f},
                    {{-2.5f, 1.5f, -4.5f}, 0.8f, {0.3f, 1.0f, 0.4f}, 0.5f},
                    {{-1.0f, -0.8f, -3.0f}, 0.5f, {1.0f, 0.2f, 0.6f}, 0.3f},
                    {{3.0f, 4.0f, -12.0f}, 0.05f, {1.0f, 1.0f, 1.0f}, 4.0f}};
    shot.lights = {
        {{-2.0f, -0.4f, -5.0f}, 1.0f, {1.0f, 0.9f, 0.8f}, 8.0f},
        {{2.0f, 1.8f, -4.5f}, 3.5f, {0.6f, 0.8f, 1.0f}, 30.0f, {-0.3f, -1.0f, 0.0f}, 0.2f, 0.4f}};
    const auto pillar = [](const Probe& probe) {
        return std::abs(probe.ray.direction.x + 0.05 * probe.ray.direction.y - 0.1) < 0.04;
    };
    shot.surface =
        nearest_of(wall({0.0, -1.0, 0.0}, {0.0, 1.0, 0.0}), where(pillar, wall({0.0, 0.0, -4.0})));
    return shot;
}

} // namespace fog_test
