// Editing spheres and lights alike.
#pragma once

#include "setup/setup.hpp"

#include <optional>

namespace studio {

/// Names one sphere or light of a set-up.
struct Glow {
    enum class Type { sphere, light };
    Type type;
    std::size_t index;
};

/// Calls `action` with the set-up's list of that type.
template <class AnySetup, class Action>
decltype(auto) with_list(AnySetup& setup, Glow::Type type, Action action) {
    return type == Glow::Type::sphere ? action(setup.spheres) : action(setup.lights);
}

std::size_t count_of(const Setup& setup, Glow::Type type);
glm::vec3 position_of(const Setup& setup, Glow glow);
void move(Setup& setup, Glow glow, glm::vec3 offset);
void remove(Setup& setup, Glow glow);

// These three throw `std::runtime_error` at the library's limits. A new glow stands `distance` in
// front of the camera, and is sized and lit to show well from there.

Glow add_sphere(Setup& setup, float distance);
Glow add_light(Setup& setup, float distance);
Glow duplicate(Setup& setup, Glow glow, glm::vec3 offset);

/// Turns a point light into a downward spot, or a spot into a point light.
void toggle_spot(Light& light);

} // namespace studio
