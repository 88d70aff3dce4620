// The arched bridge over the pond's neck.
#include "garden/lanterns.hpp"

namespace studio::garden {
namespace {

constexpr float half_width = 0.85f;

/// A point above the deck. `side` runs from -1 to 1 across it.
vec3 on_bridge(float t, float side, float height) {
    const vec3 west = at_height(bridge_west_end, lawn_level);
    const vec3 east = at_height(bridge_east_end, lawn_level);
    const vec3 across = glm::normalize(glm::cross(east - west, vec3(0, 1, 0))) * half_width;
    return arc(west, east, 1.15f, t) + across * side + vec3(0.0f, height, 0.0f);
}

void add_railing(Works& works, float side) {
    const auto add_rail = [&](float height, float radius) {
        works.wood.add(
            tube(16, radius, radius, [&](float t) { return on_bridge(t, side, height); }),
            glm::mat4(1.0f), red_lacquer);
    };
    add_rail(-0.08f, 0.15f);
    add_rail(0.3f, 0.035f);
    add_rail(0.55f, 0.035f);
    add_rail(0.82f, 0.055f);

    constexpr int bays = 8;
    for (int post = 0; post <= bays; ++post) {
        const float t = share(post, bays);
        const bool at_end = post == 0 || post == bays;
        const bool is_pier = post == 2 || post == bays - 2;
        const vec3 top = on_bridge(t, side, at_end ? 1.3f : 0.92f);
        const vec3 foot = on_bridge(t, side, is_pier ? -1.5f : -0.2f);
        works.wood.add(rod(foot, top, at_end || is_pier ? 0.085f : 0.055f), glm::mat4(1.0f),
                       red_lacquer);
        if (at_end) stand_glass_lantern(works, top + vec3(0.0f, 0.05f, 0.0f));
    }
}

} // namespace

void build_bridge(Works& works) {
    constexpr int planks = 30;
    for (int plank = 0; plank < planks; ++plank) {
        const auto point = [&](float u, float v) {
            return on_bridge(share(plank, planks) + 0.93f * u / planks, 1.0f - 2.0f * v, 0.0f);
        };
        works.wood.add(sheet(1, 1, point), glm::mat4(1.0f), {0.2f, 0.12f, 0.07f});
    }
    add_railing(works, -1.0f);
    add_railing(works, 1.0f);
}

} // namespace studio::garden
