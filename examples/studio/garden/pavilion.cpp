// The six-sided pavilion, with two tiled roofs that turn up at the corners.
#include "garden/lanterns.hpp"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace studio::garden {
namespace {

constexpr int sides = 6;
constexpr float floor_level = 0.75f;
constexpr float column_circle = 2.7f;
constexpr float lintel_level = 3.5f;
constexpr vec3 slate{0.07f, 0.085f, 0.1f};
constexpr vec3 gilt{0.6f, 0.4f, 0.12f};

/// A point on the first side of a hexagon, from its corner at u = 0 to the next at u = 1.
vec3 on_side(float u, float radius, float height) {
    return glm::mix(around(0.0f), around(share(1, sides)), u) * radius + vec3(0.0f, height, 0.0f);
}

struct Roof {
    float eave_radius;
    float eave_height;
    float top_radius;
    float top_height;

    /// One face, from the eave at v = 0 to the top at v = 1.
    [[nodiscard]] vec3 at(float u, float v) const {
        const float upturn = std::pow(std::abs(2.0f * u - 1.0f), 3.0f) * std::pow(1.0f - v, 3.0f);
        const float climb = 0.35f * v + 0.65f * v * v;
        return on_side(u, glm::mix(eave_radius, top_radius, v) + 0.3f * upturn,
                       glm::mix(eave_height, top_height, climb) + 0.55f * upturn);
    }
};

constexpr Roof lower_roof{4.1f, 3.55f, 1.65f, 4.8f};
constexpr Roof upper_roof{2.9f, 5.6f, 0.08f, 7.6f};

void add_roof_face(Works& works, const glm::mat4& where, const Roof& roof) {
    const Mesh face = sheet(10, 6, [&](float u, float v) { return roof.at(u, v); });
    const glm::mat4 underside = where * place({0.0f, -0.1f, 0.0f});
    works.tiles.add(face, where, 0.6f * slate);
    works.wood.add(face, underside, {0.2f, 0.09f, 0.04f});
    works.wood.add(tube(10, 0.07f, 0.07f, [&](float u) { return roof.at(u, 0.0f); }),
                   where * place({0.0f, -0.06f, 0.0f}), dark_timber);
    works.tiles.add(tube(8, 0.09f, 0.12f, [&](float t) { return roof.at(0.0f, 1.1f * t - 0.1f); }),
                    where * place({0.0f, 0.06f, 0.0f}), slate);

    const int courses = static_cast<int>(roof.eave_radius * 4.0f);
    for (int course = 1; course < courses; ++course) {
        const auto slope = [&](float v) { return roof.at(share(course, courses), v); };
        works.tiles.add(tube(6, 0.065f, 0.03f, slope), where, slate);
        works.wood.add(tube(4, 0.05f, 0.03f, slope), underside, red_lacquer);
    }
}

/// A frame of upright and level bars across one side.
void add_lattice(Works& works, const glm::mat4& where, float radius, vec2 heights, glm::ivec2 cells,
                 float bar_radius, vec3 color) {
    for (int column = 0; column <= cells.x; ++column) {
        const float u = share(column, cells.x);
        works.wood.add(
            rod(on_side(u, radius, heights.x), on_side(u, radius, heights.y), bar_radius), where,
            color);
    }
    for (int row = 0; row <= cells.y; ++row) {
        const float height = glm::mix(heights.x, heights.y, share(row, cells.y));
        works.wood.add(
            rod(on_side(0, radius, height), on_side(1, radius, height), 1.4f * bar_radius), where,
            color);
    }
}

Mesh panel(float radius, vec2 heights) {
    return sheet(1, 1, [&](float u, float v) {
        return on_side(u, radius, glm::mix(heights.x, heights.y, v));
    });
}

void add_side(Works& works, const glm::mat4& where, bool glazed, bool railed) {
    const vec3 foot = on_side(0.0f, column_circle, floor_level);
    const vec3 head = on_side(0.0f, column_circle, lintel_level);
    works.wood.add(rod(foot, head + vec3(0.0f, 0.55f, 0.0f), 0.13f), where, red_lacquer);
    works.stone.add(lathe(8, {{0.23f, 0.0f}, {0.2f, 0.14f}, {0.1f, 0.18f}}), where * place(foot),
                    granite);
    works.wood.add(rod(head, on_side(1.0f, column_circle, lintel_level), 0.12f), where,
                   red_lacquer);

    const vec2 railing(floor_level + 0.12f, floor_level + 0.75f);
    const vec2 frieze(lintel_level - 0.45f, lintel_level - 0.1f);
    add_lattice(works, where, column_circle, frieze, {14, 2}, 0.018f, dark_timber);
    if (railed) add_lattice(works, where, column_circle, railing, {9, 2}, 0.026f, red_lacquer);
    const vec2 window(railing.y, frieze.x);
    // The bars are broad, so as to cut the lantern's light into rays.
    if (railed) add_lattice(works, where, column_circle, window, {7, 3}, 0.07f, dark_timber);
    if (glazed) works.glass.add(panel(column_circle, window), where, {0.5f, 0.7f, 0.7f});

    const vec2 clerestory(lower_roof.top_height - 0.1f, upper_roof.eave_height + 0.35f);
    works.paper.add(panel(1.6f, clerestory), where, cream_paper);
    add_lattice(works, where, 1.63f, clerestory, {6, 3}, 0.028f, dark_timber);
    add_roof_face(works, where, lower_roof);
    add_roof_face(works, where, upper_roof);

    const vec3 hook(where * glm::vec4(lower_roof.at(0.0f, 0.1f) - vec3(0.0f, 0.25f, 0.0f), 1.0f));
    hang_lantern(works, hook, 0.24f, red_paper, 7.0f);
}

} // namespace

void build_pavilion(Works& works) {
    const vec3 centre = at_height(pavilion_site, 0.0f);
    constexpr float yaw = 0.08f;
    const std::vector<vec2> terrace = {{3.9f, -0.3f},      {3.9f, 0.33f}, {3.55f, 0.33f},
                                       {3.55f, 0.54f},     {3.2f, 0.54f}, {3.2f, floor_level},
                                       {0.0f, floor_level}};
    works.stone.add(faceted(lathe(sides, terrace)), place(centre, yaw), granite);
    const std::vector<vec2> finial = {{0.3f, -0.25f}, {0.2f, 0.1f},  {0.08f, 0.2f}, {0.2f, 0.36f},
                                      {0.17f, 0.5f},  {0.05f, 0.6f}, {0.0f, 1.1f}};
    works.tiles.add(lathe(10, finial), place(at_height(pavilion_site, upper_roof.top_height)),
                    gilt);

    // Side 4 faces the pond, and side 5 the bridge.
    for (int side = 0; side < sides; ++side) {
        const glm::mat4 where = place(centre, yaw + glm::two_pi<float>() * share(side, sides));
        add_side(works, where, side < 4, side != 5);
    }
    const vec3 hook = at_height(pavilion_site, 3.3f);
    works.wood.add(rod(hook, at_height(pavilion_site, 7.0f), 0.012f), glm::mat4(1.0f), dark_timber);
    hang_lantern(works, hook, 0.36f, cream_paper, 120.0f);
    Light& lantern = works.lights.back();
    lantern.name = "Pavilion lantern";
    lantern.range = 13.0f;
    lantern.shadows = true;
    hang_lantern(works, at_height(pavilion_site, 5.7f), 0.25f, cream_paper, 12.0f);
}

} // namespace studio::garden
