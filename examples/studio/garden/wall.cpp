// The whitewashed wall behind the garden, and its round gate.
#include "garden/lanterns.hpp"

#include <algorithm>

namespace studio::garden {
namespace {

constexpr float bay_width = 5.0f;
constexpr float thickness = 0.4f;
constexpr vec3 whitewash{0.55f, 0.53f, 0.48f};
constexpr vec3 slate{0.06f, 0.07f, 0.085f};

void add_coping(Works& works, const glm::mat4& where, float height) {
    const vec3 ridge(bay_width / 2.0f + 0.15f, height + 0.32f, 0.0f);
    const vec3 other_end = ridge * vec3(-1, 1, 1);
    works.tiles.add(rod(other_end, ridge, 0.09f), where, slate);
    for (const float side : {-1.0f, 1.0f}) {
        const auto slope = [&](float u, float v) {
            return glm::mix(other_end, ridge, u) + vec3(0.0f, -0.38f, 0.6f * side) * v;
        };
        works.tiles.add(sheet(1, 1, slope), where, slate);
        constexpr int courses = 20;
        for (int course = 0; course <= courses; ++course) {
            const float u = share(course, courses);
            works.tiles.add(rod(slope(u, 0.0f), slope(u, 1.05f), 0.055f), where, slate);
        }
    }
}

void add_plain_bay(Works& works, const glm::mat4& where) {
    constexpr float height = 2.9f;
    works.plaster.add(box({0, height / 2, 0}, {bay_width, height, thickness}), where, whitewash);
    works.stone.add(box({0, 0.45f, 0}, {bay_width, 0.9f, thickness + 0.12f}), where,
                    0.6f * granite);
    works.wood.add(box({bay_width / 2, height / 2, 0}, {0.22f, height, thickness + 0.16f}), where,
                   dark_timber);
    add_coping(works, where, height);
}

void add_gate_bay(Works& works, const glm::mat4& where) {
    constexpr float height = 3.7f;
    constexpr float opening = 1.45f;
    const glm::mat4 at_opening = where * place({0.0f, 1.55f, 0.0f});
    const auto outward = [](float turns) { return vec3(on_plan(around(turns)), 0.0f); };

    // Each spoke runs from the opening out to the bay's rectangle.
    const Mesh face = sheet(64, 1, [&](float u, float v) {
        const vec3 point = outward(u) * glm::mix(opening, bay_width, v);
        return vec3(std::clamp(point.x, -bay_width / 2, bay_width / 2),
                    std::clamp(point.y, -1.55f, height - 1.55f), 0.0f);
    });
    for (const float side : {-0.5f, 0.5f}) {
        works.plaster.add(face, at_opening * place({0.0f, 0.0f, side * thickness}), whitewash);
    }
    const Mesh surround = sheet(32, 6, [&](float u, float v) {
        const vec3 section = around(v);
        return outward(u) * (opening + 0.13f * section.x) + vec3(0.0f, 0.0f, thickness * section.z);
    });
    works.stone.add(surround, at_opening, 0.5f * granite);
    add_coping(works, where, height);
}

} // namespace

void build_wall(Works& works) {
    const vec3 gate = at_height(gate_site, 0.0f);
    add_gate_bay(works, place(gate));
    for (int bay = -8; bay <= 2; ++bay) {
        if (bay == 0) continue;
        const vec3 centre = gate + vec3(bay_width * static_cast<float>(bay), 0.0f, 0.0f);
        add_plain_bay(works, place(centre));
        if (bay == -7 || bay == -6 || bay == -2 || bay == 1) {
            hang_lantern(works, centre + vec3(0.0f, 2.85f, 0.55f), 0.18f, cream_paper, 3.0f);
        }
    }
    hang_lantern(works, gate + vec3(1.0f, 2.6f, -3.0f), 0.25f, cream_paper, 14.0f);
    works.wood.add(
        tube(8, 0.05f, 0.02f,
             [](float t) { return vec3(1.0f - t * t * t, 2.6f * t * (2.0f - t), 0.0f); }),
        place(gate + vec3(1.0f, 0.0f, -3.0f)), dark_timber);
}

} // namespace studio::garden
