#include "scene/ray_cast.hpp"

namespace studio {
namespace {

bool is_hole(const Scene& scene, const Material& material, glm::vec2 uv) {
    if (material.surface != Surface::cutout || !material.color_image) return false;
    const Image& image = scene.images[*material.color_image];
    const glm::uvec2 size(image.width, image.height);
    const glm::uvec2 texel = glm::min(glm::uvec2(glm::fract(uv) * glm::vec2(size)), size - 1U);
    const float alpha = static_cast<float>(image.texels[texel.y * size.x + texel.x].a) / 255.0f;
    return alpha < material.alpha_cutoff;
}

} // namespace

std::optional<Hit> first_hit(const Scene& scene, const Ray& ray) {
    std::optional<Hit> nearest;
    for (const auto& [material, mesh] : scene.parts) {
        if (material.surface == Surface::glass) continue;
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const Vertex& a = mesh.vertices[mesh.indices[i]];
            const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
            const glm::vec3 ab = b.position - a.position;
            const glm::vec3 ac = c.position - a.position;
            const glm::vec3 front = glm::cross(ab, ac);
            const float facing = -glm::dot(front, ray.direction);
            if (facing == 0.0f || (facing < 0.0f && !material.double_sided)) continue;

            // Cramer's rule for a + u ab + v ac = ray.at(distance).
            const glm::vec3 offset = ray.origin - a.position;
            const float distance = glm::dot(offset, front) / facing;
            if (!(distance > 0.0f) || (nearest && distance >= nearest->distance)) continue;
            const glm::vec3 swept = glm::cross(offset, ray.direction) / facing;
            const float u = glm::dot(ac, swept);
            const float v = -glm::dot(ab, swept);
            if (!(u >= 0.0f && v >= 0.0f && u + v <= 1.0f)) continue;
            if (is_hole(scene, material, a.uv + u * (b.uv - a.uv) + v * (c.uv - a.uv))) continue;
            nearest = Hit{distance, glm::sign(facing) * glm::normalize(front)};
        }
    }
    return nearest;
}

} // namespace studio
