#include "gltf/framing.hpp"

#include "scene/ray_cast.hpp"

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

/// Tries a sample of the lamps, and stops short of each so as to miss its own shade.
bool hides_every_lamp(const Scene& scene, glm::vec3 eye, float lamp_throw) {
    const std::vector<Light>& lights = scene.initial_setup.lights;
    for (std::size_t i = 0; i < lights.size(); i += lights.size() / 32 + 1) {
        const glm::vec3 lamp = lights[i].position;
        const std::optional<Hit> hit = first_hit(scene, {eye, glm::normalize(lamp - eye)});
        if (!hit || hit->distance > glm::distance(eye, lamp) - 0.15f * lamp_throw) return false;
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
