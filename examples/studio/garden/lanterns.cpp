#include "garden/lanterns.hpp"

#include <cmath>
#include <utility>

namespace studio::garden {
namespace {

constexpr vec3 flame{1.0f, 0.48f, 0.15f};
constexpr vec3 iron{0.015f};

void add_flame(Works& works, const char* name, vec3 position, float intensity, vec3 color = flame) {
    Light& light = works.lights.emplace_back();
    light.name = name;
    light.position = position;
    light.color = color;
    light.intensity = intensity;
    light.range = std::round(2.6f * std::sqrt(intensity)) / 2.0f;
    light.source_radius = 0.1f;
}

/// Walls on a regular polygon, with a bar up each corner.
void add_case(Mesh& walls, Mesh& bars, const glm::mat4& where, int sides, vec2 radius_and_height,
              float bar_radius, vec3 wall_color, vec3 bar_color) {
    const float radius = radius_and_height.x;
    walls.add(faceted(lathe(sides, {{radius, 0.0f}, radius_and_height})), where, wall_color);
    for (int side = 0; side < sides; ++side) {
        const vec3 corner = around(share(side, sides)) * radius;
        bars.add(rod(corner, corner + vec3(0, radius_and_height.y, 0), bar_radius), where,
                 bar_color);
    }
}

void stand_stone_lantern(Works& works, vec2 site, float scale) {
    const glm::mat4 where = place(on_ground(site), site.x, vec3(scale));
    const std::vector<vec2> pedestal = {{0.30f, -0.2f}, {0.30f, 0.1f}, {0.2f, 0.17f},
                                        {0.11f, 0.2f},  {0.1f, 0.42f}, {0.125f, 0.45f},
                                        {0.1f, 0.48f},  {0.11f, 0.7f}, {0.27f, 0.8f},
                                        {0.27f, 0.87f}, {0.0f, 0.87f}};
    const std::vector<vec2> cap = {{0.0f, 1.15f},  {0.25f, 1.14f}, {0.43f, 1.17f}, {0.44f, 1.21f},
                                   {0.26f, 1.26f}, {0.13f, 1.35f}, {0.05f, 1.41f}, {0.08f, 1.47f},
                                   {0.05f, 1.53f}, {0.0f, 1.58f}};
    // This lamp casts no shadows, so the pedestal is dark where it would lie in one.
    works.stone.add(faceted(lathe(6, pedestal)), where, 0.4f * granite);
    works.stone.add(faceted(lathe(6, cap)), where, 0.8f * granite);
    add_case(works.paper, works.stone, where * place({0.0f, 0.87f, 0.0f}), 6, {0.17f, 0.28f},
             0.036f, cream_paper, 0.12f * granite);
    add_flame(works, "Stone lantern", on_ground(site) + vec3(0.0f, scale, 0.0f), 5.0f * scale);
    works.lights.back().range = 4.0f; // across the path
}

void float_lantern(Works& works, vec2 site) {
    const glm::mat4 where = place(at_height(site, 0.03f), 3.0f * site.x);
    works.wood.add(faceted(lathe(4, {{0.2f, -0.04f}, {0.2f, 0.0f}, {0.0f, 0.0f}})), where, iron);
    add_case(works.paper, works.wood, where, 4, {0.15f, 0.25f}, 0.009f, cream_paper, dark_timber);
    add_flame(works, "Floating lantern", at_height(site, 0.16f), 2.2f);
    works.lights.back().range = 1.2f; // a tight halo keeps the water dark
}

void string_lanterns(Works& works, vec2 from, vec2 to, int count) {
    const vec3 pole(0.0f, 3.3f, 0.0f);
    const auto cord = [&](float t) {
        return arc(on_ground(from) + pole, on_ground(to) + pole, -0.5f, t);
    };
    works.wood.add(tube(12, 0.01f, 0.01f, cord), glm::mat4(1.0f), iron);
    for (const vec2 site : {from, to}) {
        works.wood.add(rod({}, 1.04f * pole, 0.05f), place(on_ground(site)), dark_timber);
    }
    for (int i = 1; i <= count; ++i) {
        hang_lantern(works, cord(share(i, count + 1)), 0.17f, i % 2 == 0 ? cream_paper : red_paper,
                     3.0f);
    }
}

/// A can on the ground. Its wide source keeps the beam from being all core.
void aim_spotlight(Works& works, vec2 site, vec3 direction, float degrees, vec3 color,
                   float intensity) {
    Light& light = works.lights.emplace_back();
    light.name = "Floodlight";
    light.position = on_ground(site) + vec3(0.0f, 0.25f, 0.0f);
    light.direction = direction;
    light.color = color;
    light.intensity = intensity;
    light.range = 24.0f;
    light.inner_cone_angle = glm::radians(0.55f * degrees);
    light.outer_cone_angle = glm::radians(degrees);
    light.source_radius = 2.0f;
    const vec3 barrel = 0.15f * glm::normalize(direction);
    works.wood.add(rod(-2.0f * barrel, barrel, 0.1f), place(light.position), iron);
}

} // namespace

void hang_lantern(Works& works, vec3 hook, float radius, vec3 paper, float intensity) {
    const vec3 centre = hook - vec3(0.0f, 0.15f + 1.15f * radius, 0.0f);
    const glm::mat4 where = place(centre, 0.0f, vec3(radius));
    Mesh shade = sheet(20, 16, [](float u, float v) {
        const float height = 2.0f * v - 1.0f;
        return around(u) * std::sqrt(1.0f - 0.82f * height * height) + vec3(0, 1.1f * height, 0);
    });
    for (Vertex& vertex : shade.vertices) { // the ribs
        if (std::lround(vertex.uv.y * 16.0f) % 2 == 0) vertex.color *= glm::vec4(vec3(0.6f), 1.0f);
    }
    works.paper.add(shade, where, paper);
    for (const float end : {-1.0f, 1.0f}) {
        works.wood.add(lathe(8, {{0.46f, 1.07f * end}, {0.46f, 1.25f * end}, {0.0f, 1.25f * end}}),
                       where, iron);
    }
    works.wood.add(rod(hook, hook - vec3(0.0f, 0.15f, 0.0f), 0.008f), glm::mat4(1.0f), iron);
    add_flame(works, "Paper lantern", centre, intensity, flame * glm::mix(paper, vec3(1.0f), 0.5f));
}

void stand_glass_lantern(Works& works, vec3 foot) {
    const glm::mat4 where = place(foot, 0.6f);
    add_case(works.glass, works.wood, where, 4, {0.17f, 0.34f}, 0.012f, vec3(0.05f), iron);
    works.wood.add(faceted(lathe(4, {{0.05f, -0.06f}, {0.19f, 0.0f}, {0.0f, 0.0f}})), where, iron);
    works.wood.add(faceted(lathe(4, {{0.26f, 0.33f}, {0.08f, 0.43f}, {0.0f, 0.54f}})), where, iron);
    const vec3 bulb = foot + vec3(0.0f, 0.16f, 0.0f);
    works.paper.add(ball(), place(bulb, 0.0f, {0.055f, 0.09f, 0.055f}), cream_paper);
    add_flame(works, "Glass lantern", bulb, 5.0f);
}

void light_grounds(Works& works) {
    stand_stone_lantern(works, {0.85f, 6.9f}, 0.95f);
    for (const auto& [t, side] : {std::pair(0.315f, 1.0f), {0.46f, -1.0f}, {0.62f, 1.0f}}) {
        stand_stone_lantern(works, path_point(t) + 1.4f * side * path_right(t), 1.0f);
    }
    for (const vec2 site : {vec2(-10.2f, -6.4f), vec2(-14.6f, -3.4f), vec2(6.4f, -12.4f)}) {
        stand_stone_lantern(works, site, 1.2f);
    }
    for (const vec2 site :
         {vec2(-2.4f, 6.2f), vec2(-0.7f, 3.9f), vec2(-4.6f, 3.4f), vec2(-3.0f, 0.8f),
          vec2(-0.6f, -1.4f), vec2(-7.6f, 0.2f), vec2(4.2f, -2.6f)}) {
        float_lantern(works, site);
    }
    string_lanterns(works, {6.7f, -0.9f}, {10.4f, 2.4f}, 5);
    string_lanterns(works, {10.9f, -8.0f}, {14.8f, -5.6f}, 4);

    // From the maples' boughs.
    hang_lantern(works, {5.2f, 4.35f, 5.4f}, 0.2f, cream_paper, 5.0f);
    hang_lantern(works, {-3.9f, 4.0f, 6.9f}, 0.17f, red_paper, 4.0f);

    aim_spotlight(works, {-12.6f, -5.6f}, {0.25f, 1.0f, -0.2f}, 34.0f, {1.0f, 0.6f, 0.8f}, 130.0f);
    aim_spotlight(works, {2.0f, -11.0f}, {0.3f, 1.0f, -0.2f}, 35.0f, {1.0f, 0.75f, 0.4f}, 90.0f);
}

} // namespace studio::garden
