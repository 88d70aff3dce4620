#include "editor/items.hpp"

#include "setup/fields.hpp"

#include <stdexcept>

namespace studio {
namespace {

constexpr glm::vec3 amber{1.0f, 0.55f, 0.2f};

template <class Record>
std::size_t append(std::vector<Record>& list, const Record& record) {
    constexpr std::size_t limit = most_of<Record>;
    if (list.size() >= limit) throw std::runtime_error("The limit is " + std::to_string(limit));
    if (const auto fault = find_fault(record)) throw std::runtime_error(*fault);
    list.push_back(record);
    return list.size() - 1;
}

Light new_light(const Setup& setup, glm::vec3 position, float scale) {
    Light light;
    light.position = position;
    light.range = scale / 2.0f;
    light.color = amber;
    light.intensity = 0.06f * scale * scale / setup.exposure;
    light.source_radius = scale / 100.0f;
    return light;
}

Mist new_mist(const Setup& setup, glm::vec3 position, float scale) {
    Mist mist;
    mist.position = position;
    mist.size = scale * glm::vec3(0.6f, 0.2f, 0.6f);
    mist.density = 3.0f / scale;
    mist.fade = 0.3f;
    mist.color = glm::vec3(0.08f, 0.1f, 0.13f) / setup.exposure;
    mist.noise = 0.5f;
    return mist;
}

} // namespace

std::size_t count_of(const Setup& setup, Item::Type type) {
    return with_list(setup, type, [](const auto& list) { return list.size(); });
}

std::size_t item_count(const Setup& setup) {
    return setup.lights.size() + setup.mists.size() + setup.spheres.size();
}

Item item_in_row(const Setup& setup, std::size_t row) {
    for (const Item::Type type : item_types) {
        if (row < count_of(setup, type)) return {type, row};
        row -= count_of(setup, type);
    }
    throw std::out_of_range("The row is past the last item");
}

std::size_t row_of(const Setup& setup, Item item) {
    std::size_t row = item.index;
    for (const Item::Type type : item_types) row += type < item.type ? count_of(setup, type) : 0;
    return row;
}

std::string label_of(const Setup& setup, Item item) {
    const std::string number = std::to_string(item.index + 1);
    if (item.type == Item::Type::mist) return "Mist " + number;
    if (item.type == Item::Type::sphere) return "Sphere " + number;
    const std::string& name = setup.lights[item.index].name;
    return "Light " + number + (name.empty() ? "" : ": " + name);
}

glm::vec3 position_of(const Setup& setup, Item item) {
    return with_list(setup, item.type, [&](const auto& list) { return list[item.index].position; });
}

void move(Setup& setup, Item item, glm::vec3 offset) {
    with_list(setup, item.type, [&](auto& list) {
        auto& position = list[item.index].position;
        position = glm::clamp(position + offset, -largest_value, largest_value);
    });
}

void remove(Setup& setup, Item item) {
    with_list(setup, item.type, [&](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index));
    });
}

Item add_item(Setup& setup, Item::Type type, const Scene& scene, const Ray& ray) {
    const Hit hit = first_hit(scene, ray).value_or(Hit{0.4f * scene.focus_distance, {}});
    const glm::vec3 point = ray.at(hit.distance);
    const float scale = std::min(hit.distance, scene.focus_distance);
    if (type == Item::Type::mist) return {type, append(setup.mists, new_mist(setup, point, scale))};
    if (type == Item::Type::sphere)
        return {type, append(setup.spheres, {point, scale / 6, amber, 0.5f / setup.exposure})};
    // A light in the surface itself would not shine on it.
    return {type,
            append(setup.lights, new_light(setup, point + hit.normal * scale / 20.0f, scale))};
}

Item duplicate(Setup& setup, Item item, glm::vec3 offset) {
    return with_list(setup, item.type, [&](auto& list) {
        auto copy = list[item.index];
        copy.position += offset;
        return Item{item.type, append(list, copy)};
    });
}

void toggle_spot(Light& light) {
    const Light point;
    const bool to_spot = !is_spot(light);
    light.direction = to_spot ? glm::vec3(0.0f, -1.0f, 0.0f) : point.direction;
    light.inner_cone_angle = to_spot ? glm::radians(18.0f) : point.inner_cone_angle;
    light.outer_cone_angle = to_spot ? glm::radians(28.0f) : point.outer_cone_angle;
}

void aim(Light& spot, const Scene& scene, const Ray& ray) {
    const std::optional<Hit> hit = first_hit(scene, ray);
    const glm::vec3 towards = hit ? ray.at(hit->distance) - spot.position : ray.direction;
    if (glm::length(towards) > 0.0f) spot.direction = glm::normalize(towards);
}

} // namespace studio
