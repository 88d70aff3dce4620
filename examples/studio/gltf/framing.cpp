#include "gltf/framing.hpp"

#include <algorithm>

namespace studio::gltf {
namespace {

/// The whole scene, less whatever lies far from every lamp: a ground plane or a sky dome.
Bounds subject_of(const Scene& scene, float lamp_throw) {
    Bounds lamps;
    Bounds all = bounds_of(scene);
    for (const Light& light : scene.initial_setup.lights) {
        lamps.include(light.position);
        all.include(light.position);
    }
    if (lamps.empty()) return all;
    return {glm::max(all.low, lamps.low - 2.0f * lamp_throw),
            glm::min(all.high, lamps.high + 2.0f * lamp_throw)};
}

bool is_blocked(const Scene& scene, glm::vec3 from, glm::vec3 to) {
    bool blocked = false;
    for_each_triangle(scene, [&](glm::vec3 corner, glm::vec3 a, glm::vec3 b) {
        // Solves corner + x a + y b = from + z (to - from).
        const glm::mat3 edges(a, b, from - to);
        if (blocked || glm::determinant(edges) == 0.0f) return;
        const glm::vec3 hit = glm::inverse(edges) * (from - corner);
        blocked = hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0 && hit.z < 1;
    });
    return blocked;
}

/// Tries a sample of the lamps, and stops short of each so as to miss its own shade.
bool hides_every_lamp(const Scene& scene, glm::vec3 eye, float lamp_throw) {
    const std::vector<Light>& lights = scene.initial_setup.lights;
    for (std::size_t i = 0; i < lights.size(); i += lights.size() / 32 + 1) {
        const glm::vec3 lamp = lights[i].position;
        if (!is_blocked(scene, eye, lamp + glm::normalize(eye - lamp) * 0.15f * lamp_throw))
            return false;
    }
    return !lights.empty();
}

Camera camera_facing(const Scene& scene, const Bounds& subject, float radius, float lamp_throw) {
    Camera outside{{}, -25.0f, -15.0f, 45.0f};
    outside.position = subject.centre() - outside.forward() * 1.8f * radius;
    if (!hides_every_lamp(scene, outside.position, lamp_throw)) return outside;

    Camera inside{glm::mix(subject.low, subject.high, glm::vec3(0.7f, 0.45f, 0.88f))};
    inside.look_along((subject.centre() - inside.position) * glm::vec3(1, 0, 1));
    return inside;
}

} // namespace

void place_camera(Scene& scene, float lamp_throw, const std::optional<Camera>& given) {
    const Bounds subject = subject_of(scene, lamp_throw);
    const float radius = subject.radius() > 1e-6f ? subject.radius() : 3.0f;
    Camera& camera = scene.initial_setup.camera;
    camera = given ? *given : camera_facing(scene, subject, radius, lamp_throw);
    scene.focus_distance =
        std::max(glm::distance(camera.position, subject.centre()), radius / 2.0f);
}

} // namespace studio::gltf
