#include "editor/picking.hpp"

#include <limits>

namespace studio {

Projector::Projector(const Camera& camera, const Lens& lens, glm::vec2 picture_size)
    : view_(camera.view()), projection_(projection(camera, lens)), size_(picture_size) {}

std::optional<glm::vec2> Projector::pixel_of(glm::vec3 point) const {
    const glm::vec4 seen = view_ * glm::vec4(point, 1.0f);
    if (seen.z >= 0.0f) return std::nullopt;
    const glm::vec4 clip = projection_ * seen;
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) * size_ / 2.0f;
}

float Projector::pixel_size_at(glm::vec3 point) const {
    const glm::vec4 clip = projection_ * (view_ * glm::vec4(point, 1.0f));
    return 2.0f * clip.w / (projection_[1][1] * size_.y);
}

glm::vec3 Projector::offset_for(glm::vec3 point, glm::vec2 pixels) const {
    return glm::transpose(glm::mat3(view_)) * glm::vec3(pixels.x, -pixels.y, 0.0f) *
           pixel_size_at(point);
}

std::optional<Glow> pick_centre(const Setup& setup, const Projector& projector, glm::vec2 pixel) {
    constexpr float fingertip = 16.0f;
    std::optional<Glow> nearest;
    float least_miss = fingertip;
    for (const Glow::Type type : {Glow::Type::sphere, Glow::Type::light}) {
        for (Glow glow{type, 0}; glow.index < count_of(setup, type); ++glow.index) {
            const std::optional<glm::vec2> centre = projector.pixel_of(position_of(setup, glow));
            if (!centre || glm::distance(*centre, pixel) > least_miss) continue;
            nearest = glow;
            least_miss = glm::distance(*centre, pixel);
        }
    }
    return nearest;
}

std::optional<Glow> pick_sphere(const Setup& setup, const Projector& projector, glm::vec2 pixel) {
    std::optional<Glow> smallest;
    float least_radius = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < setup.spheres.size(); ++i) {
        const Sphere& sphere = setup.spheres[i];
        const std::optional<glm::vec2> centre = projector.pixel_of(sphere.position);
        if (!centre || glm::distance(sphere.position, setup.camera.position) < sphere.radius)
            continue;
        const float radius = sphere.radius / projector.pixel_size_at(sphere.position);
        if (radius >= least_radius || glm::distance(*centre, pixel) > radius) continue;
        smallest = Glow{Glow::Type::sphere, i};
        least_radius = radius;
    }
    return smallest;
}

} // namespace studio
