#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>

namespace studio {

Bounds bounds_of(const Scene& scene) {
    Bounds bounds;
    for (const Part& part : scene.parts) bounds.include(part.mesh);
    return bounds;
}

Sphere firefly_at(const Sphere& firefly, double time) {
    const glm::dvec3 phase = glm::dvec3(firefly.position) * 37.0;
    const glm::dvec3 drift = glm::sin(phase + time * glm::dvec3(0.31, 0.43, 0.23)) +
                             0.3 * glm::sin(2.0 * phase + time * glm::dvec3(0.9, 1.3, 1.1));
    Sphere moved = firefly;
    moved.position += glm::vec3(drift * glm::dvec3(0.6, 0.2, 0.6));
    moved.intensity *= static_cast<float>(0.55 + 0.45 * std::sin(phase.x + phase.z + 1.4 * time));
    return moved;
}

float reach_of(const Light& light) {
    if (light.range > 0.0f) return light.range;
    const float brightest = std::max({light.color.r, light.color.g, light.color.b});
    return std::sqrt(brightest * light.intensity / 0.01f);
}

} // namespace studio
