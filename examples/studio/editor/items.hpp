// Editing lights, mists and spheres alike.
#pragma once

#include "scene/ray_cast.hpp"
#include "setup/setup.hpp"

#include <array>

namespace studio {

/// Names one light, mist or sphere of a set-up.
struct Item {
    enum class Type { light, mist, sphere };
    Type type;
    std::size_t index;

    bool operator==(const Item& other) const { return type == other.type && index == other.index; }
};

inline constexpr std::array item_types = {Item::Type::light, Item::Type::mist, Item::Type::sphere};

/// Calls `action` with the set-up's list of that type.
template <class AnySetup, class Action>
decltype(auto) with_list(AnySetup& setup, Item::Type type, Action action) {
    if (type == Item::Type::light) return action(setup.lights);
    return type == Item::Type::mist ? action(setup.mists) : action(setup.spheres);
}

std::size_t count_of(const Setup& setup, Item::Type type);

// The items of all types, as one list in the order of `item_types`.

std::size_t item_count(const Setup& setup);
Item item_in_row(const Setup& setup, std::size_t row);
std::size_t row_of(const Setup& setup, Item item);

/// "Mist 2", or "Light 3: Porch" for one with a name.
std::string label_of(const Setup& setup, Item item);
glm::vec3 position_of(const Setup& setup, Item item);
void move(Setup& setup, Item item, glm::vec3 offset);
void remove(Setup& setup, Item item);

// These two throw `std::runtime_error` at the library's limits.

/// Puts a new item on the surface that the ray meets, or in the air if there is none. It is sized
/// and lit to show well from the ray's origin.
Item add_item(Setup& setup, Item::Type type, const Scene& scene, const Ray& ray);
Item duplicate(Setup& setup, Item item, glm::vec3 offset);

/// Turns a point light into a downward spot, or a spot into a point light.
void toggle_spot(Light& light);

/// Points a spot at the surface that the ray meets, or at the far end of the ray.
void aim(Light& spot, const Scene& scene, const Ray& ray);

} // namespace studio
