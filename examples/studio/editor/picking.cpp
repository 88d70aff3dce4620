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

Ray Projector::ray_through(glm::vec2 pixel) const {
    const glm::vec2 on_screen = (2.0f * pixel / size_ - 1.0f) * glm::vec2(1.0f, -1.0f);
    const glm::vec3 across(on_screen / glm::vec2(projection_[0][0], projection_[1][1]), 0.0f);
    const glm::vec3 ahead(0.0f, 0.0f, -1.0f);
    const bool orthographic = projection_[2][3] == 0.0f;
    const glm::mat4 to_world = glm::inverse(view_);
    return {to_world * glm::vec4(orthographic ? across : glm::vec3(0.0f), 1.0f),
            glm::mat3(to_world) * (orthographic ? ahead : glm::normalize(ahead + across))};
}

std::optional<glm::vec2> aiming_handle(const Setup& setup, Item item, const Projector& projector) {
    if (item.type != Item::Type::light || !is_spot(setup.lights[item.index])) return std::nullopt;
    const Light& spot = setup.lights[item.index];
    constexpr float length_in_pixels = 70.0f;
    return projector.pixel_of(spot.position + glm::normalize(spot.direction) * length_in_pixels *
                                                  projector.pixel_size_at(spot.position));
}

std::optional<Item> pick_centre(const Setup& setup, const Projector& projector, glm::vec2 pixel) {
    std::optional<Item> nearest;
    float least_miss = fingertip;
    for (const Item::Type type : item_types) {
        for (Item item{type, 0}; item.index < count_of(setup, type); ++item.index) {
            const std::optional<glm::vec2> centre = projector.pixel_of(position_of(setup, item));
            if (!centre || glm::distance(*centre, pixel) > least_miss) continue;
            nearest = item;
            least_miss = glm::distance(*centre, pixel);
        }
    }
    return nearest;
}

std::optional<Item> pick_sphere(const Setup& setup, const Projector& projector, glm::vec2 pixel) {
    std::optional<Item> smallest;
    float least_radius = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < setup.spheres.size(); ++i) {
        const Sphere& sphere = setup.spheres[i];
        const std::optional<glm::vec2> centre = projector.pixel_of(sphere.position);
        if (!centre || glm::distance(sphere.position, setup.camera.position) < sphere.radius)
            continue;
        const float radius = sphere.radius / projector.pixel_size_at(sphere.position);
        if (radius >= least_radius || glm::distance(*centre, pixel) > radius) continue;
        smallest = Item{Item::Type::sphere, i};
        least_radius = radius;
    }
    return smallest;
}

} // namespace studio
