// What a line of sight meets.
#pragma once

#include "scene/scene.hpp"

namespace studio {

struct Ray {
    glm::vec3 origin{0.0f};
    /// Of length 1.
    glm::vec3 direction{0.0f, 0.0f, -1.0f};

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + distance * direction; }
};

struct Hit {
    float distance;
    /// On the side that the ray comes from.
    glm::vec3 normal;
};

/// The nearest surface that is drawn there: rays pass glass, holes and culled faces.
std::optional<Hit> first_hit(const Scene& scene, const Ray& ray);

} // namespace studio
