#include "editor/glows.hpp"

#include "setup/fields.hpp"

#include <stdexcept>

namespace studio {
namespace {

constexpr glm::vec3 amber{1.0f, 0.55f, 0.2f};

template <class Record>
Glow append(std::vector<Record>& list, const Record& record) {
    constexpr bool is_sphere = std::is_same_v<Record, Sphere>;
    constexpr std::size_t limit = is_sphere ? fog_spheres::max_spheres : fog_spheres::max_lights;
    if (list.size() >= limit) throw std::runtime_error("The limit is " + std::to_string(limit));
    if (const auto fault = find_fault(record)) throw std::runtime_error(*fault);
    list.push_back(record);
    return {is_sphere ? Glow::Type::sphere : Glow::Type::light, list.size() - 1};
}

glm::vec3 ahead_of(const Camera& camera, float distance) {
    return camera.position + camera.forward() * distance;
}

} // namespace

std::size_t count_of(const Setup& setup, Glow::Type type) {
    return with_list(setup, type, [](const auto& list) { return list.size(); });
}

glm::vec3 position_of(const Setup& setup, Glow glow) {
    return with_list(setup, glow.type, [&](const auto& list) { return list[glow.index].position; });
}

void move(Setup& setup, Glow glow, glm::vec3 offset) {
    with_list(setup, glow.type, [&](auto& list) {
        auto& position = list[glow.index].position;
        position = glm::clamp(position + offset, -largest_value, largest_value);
    });
}

void remove(Setup& setup, Glow glow) {
    with_list(setup, glow.type, [&](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(glow.index));
    });
}

Glow add_sphere(Setup& setup, float distance) {
    const Sphere sphere{ahead_of(setup.camera, distance), distance / 6, amber,
                        0.5f / setup.exposure};
    return append(setup.spheres, sphere);
}

Glow add_light(Setup& setup, float distance) {
    Light light;
    light.position = ahead_of(setup.camera, distance);
    light.range = distance;
    light.color = amber;
    light.intensity = 0.2f * distance * distance / setup.exposure;
    light.source_radius = distance / 100.0f;
    return append(setup.lights, light);
}

Glow duplicate(Setup& setup, Glow glow, glm::vec3 offset) {
    return with_list(setup, glow.type, [&](auto& list) {
        auto copy = list[glow.index];
        copy.position += offset;
        return append(list, copy);
    });
}

void toggle_spot(Light& light) {
    const Light point;
    const bool to_spot = !is_spot(light);
    light.direction = to_spot ? glm::vec3(0.0f, -1.0f, 0.0f) : point.direction;
    light.inner_cone_angle = to_spot ? glm::radians(18.0f) : point.inner_cone_angle;
    light.outer_cone_angle = to_spot ? glm::radians(28.0f) : point.outer_cone_angle;
}

} // namespace studio
