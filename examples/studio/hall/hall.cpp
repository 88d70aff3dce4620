// In metres. The hall runs along Z from its door at the far end, and has its windows on the -X
// side.
#include "hall/hall.hpp"

#include "modelling/shapes.hpp"
#include "modelling/textures.hpp"

#include <glm/gtc/constants.hpp>

#include <cmath>
#include <utility>

namespace studio {
namespace {

using namespace modelling;

constexpr int bays = 4;
/// The camera stands in the others, which are dark, so that it sees the shafts from outside.
constexpr int window_bays = 2;
constexpr float bay_width = 3.5f;
constexpr float length = bays * bay_width;
constexpr float width = 8.0f;
constexpr float height = 7.0f;
constexpr float thickness = 0.4f;
constexpr vec3 torch_flame{2.5f, 2.5f, 0.75f};

constexpr vec3 sandstone{0.42f, 0.36f, 0.29f};
constexpr vec3 oak{0.2f, 0.11f, 0.05f};
constexpr vec3 iron{0.02f};

struct Works {
    Mesh walls, floor, trim, flame;
};

Mesh block(vec3 low, vec3 high) { return box((low + high) / 2.0f, high - low); }

/// A pointed arch in the plane z = 0.
struct Opening {
    float half_width;
    float sill;
    float spring;

    /// The height of the arch above x.
    [[nodiscard]] float top_at(float x) const {
        const float radius = 1.6f * half_width;
        const float from_centre = std::abs(x) + radius - half_width;
        return spring + std::sqrt(std::max(radius * radius - from_centre * from_centre, 0.0f));
    }
    /// Along the arch, for t from 0 to 1.
    [[nodiscard]] vec3 at(float t) const {
        const float x = -half_width * std::cos(glm::pi<float>() * t);
        return {x, top_at(x), 0.0f};
    }
};

/// A stretch of wall round an opening. Its inner face is at z = 0, and it lies behind that.
void add_pierced_wall(Works& works, const glm::mat4& where, float wall_width,
                      const Opening& opening) {
    const float edge = opening.half_width;
    const float end = wall_width / 2.0f;
    Mesh wall = block({-end, 0, -thickness}, {-edge, height, 0});
    wall.add(block({edge, 0, -thickness}, {end, height, 0}));
    wall.add(block({-edge, -0.1f, -thickness}, {edge, opening.sill, 0}));
    for (const float z : {-thickness, 0.0f}) {
        wall.add(sheet(16, 1, [&](float u, float v) {
            return vec3(opening.at(u).x, glm::mix(opening.at(u).y, height, v), z);
        }));
    }
    wall.add(
        sheet(16, 1, [&](float u, float v) { return opening.at(u) - vec3(0, 0, v * thickness); }));
    works.walls.add(wall, where, sandstone);

    works.trim.add(tube(24, 0.09f, 0.09f, [&](float t) { return opening.at(0.02f + 0.96f * t); }),
                   where, sandstone);
    for (const float x : {-edge, edge})
        works.trim.add(rod({x, opening.sill, 0}, {x, opening.spring + 0.3f, 0}, 0.09f), where,
                       sandstone);
}

void add_window_bay(Works& works, const glm::mat4& where) {
    constexpr Opening window{0.8f, 2.2f, 4.6f};
    add_pierced_wall(works, where, bay_width, window);
    for (const float x : {-0.27f, 0.27f}) {
        works.trim.add(
            block({x - 0.06f, window.sill, -0.24f}, {x + 0.06f, window.top_at(x) + 0.1f, -0.16f}),
            where, sandstone);
    }
    for (const float y : {3.0f, 3.8f, 4.6f}) {
        works.trim.add(box({0, y, -0.2f}, {2.0f * window.half_width, 0.14f, 0.07f}), where,
                       sandstone);
    }
}

void build_shell(Works& works) {
    constexpr float side = width / 2.0f;
    constexpr float outer = side + thickness;
    const glm::mat4 in_place(1.0f);
    works.floor.add(block({-outer, -0.3f, -4.0f}, {outer, 0, length}), in_place, 0.8f * sandstone);
    works.walls.add(block({side, 0, -4.0f}, {outer, height, length}), in_place, sandstone);
    works.walls.add(block({-outer, 0, length}, {outer, height, length + thickness}), in_place,
                    sandstone);
    works.trim.add(
        block({-outer, height - 0.05f, -4.0f}, {outer, height + 0.3f, length + thickness}),
        in_place, oak);

    // The door leads to a dark passage.
    add_pierced_wall(works, in_place, 2.0f * outer, {1.0f, -0.01f, 2.3f});
    works.walls.add(block({-2.0f, 0, -4.0f}, {-1.6f, height, -thickness}), in_place,
                    0.3f * sandstone);
    works.walls.add(block({-2.0f, 0, -4.0f}, {side, height, -3.6f}), in_place, 0.3f * sandstone);

    for (int bay = 0; bay < bays; ++bay) {
        const float z = bay_width * static_cast<float>(bay);
        const glm::mat4 in_wall = place({-side, 0, z + bay_width / 2.0f}, glm::half_pi<float>());
        if (bay < window_bays) {
            add_window_bay(works, in_wall);
        } else {
            works.walls.add(block({-bay_width / 2, 0, -thickness}, {bay_width / 2, height, 0}),
                            in_wall, sandstone);
        }
        works.trim.add(box({0, height - 0.35f, z}, {width, 0.45f, 0.35f}), in_place, oak);
        for (const float x : {-side, side}) {
            works.walls.add(box({x, height / 2.0f, z}, {0.6f, height, 0.6f}), in_place, sandstone);
            works.trim.add(rod({x, height - 2.0f, z}, {0.6f * x, height - 0.4f, z}, 0.12f),
                           in_place, oak);
        }
    }
}

/// A table or a bench, along Z.
void add_trestle(Works& works, vec3 foot, vec3 size) {
    works.trim.add(box({0, size.y, 0}, {size.x, 0.07f, size.z}), place(foot), oak);
    for (const float end : {-0.38f, 0.38f}) {
        works.trim.add(box({0, size.y / 2.0f, end * size.z}, {0.7f * size.x, size.y, 0.09f}),
                       place(foot), oak);
    }
}

/// The flame stands in a basket of iron bars, which cuts its light into rays.
void add_torch(Works& works) {
    const glm::mat4 where = place(torch_flame);
    works.flame.add(
        lathe(10,
              {{0.02f, -0.16f}, {0.075f, -0.08f}, {0.07f, 0.02f}, {0.03f, 0.14f}, {0.0f, 0.28f}}),
        where);
    works.trim.add(rod({0, -0.2f, 0}, {0, -0.8f, -0.1f}, 0.03f), where, 0.5f * oak);
    works.trim.add(rod({0, -0.6f, -0.07f}, {0, -0.8f, -torch_flame.z}, 0.02f), where, iron);
    constexpr int bars = 7;
    for (int bar = 0; bar < bars; ++bar) {
        const auto course = [&](float t) {
            return around(share(bar, bars)) * (0.03f + 0.3f * t * (1.5f - t)) +
                   vec3(0, 0.45f * t - 0.27f, 0);
        };
        works.trim.add(tube(6, 0.016f, 0.012f, course), where, iron);
    }
}

Part fire(Mesh mesh) {
    Material material;
    material.color = {0.0f, 0.0f, 0.0f, 1.0f};
    material.emission = {9.0f, 3.2f, 0.6f};
    material.casts_shadows = false;
    return {material, std::move(mesh)};
}

Setup hall_setup() {
    Setup setup;
    setup.camera = {{2.6f, 2.0f, 12.6f}, -21.0f, 2.5f, 44.0f};
    setup.atmosphere = {1.0f, 0.0f, 0.45f, 0.0f};
    setup.sun = Sun{{{0.7f, -0.6f, 0.3f}, {1.0f, 0.9f, 0.74f}, 26.0f}};
    setup.air.density = 0.03f;
    setup.air.color = {0.02f, 0.022f, 0.028f};
    setup.air.noise = 0.8f;
    setup.air.distance = 25.0f;
    setup.noise = {1.6f, {0.05f, 0.12f, 0.0f}};

    Light& torch = setup.lights.emplace_back();
    torch.name = "Torch";
    torch.position = torch_flame;
    torch.color = {1.0f, 0.42f, 0.11f};
    torch.intensity = 14.0f;
    torch.range = 9.0f;
    torch.source_radius = 0.1f;
    torch.shadows = true;

    Mist& smoke = setup.mists.emplace_back();
    smoke.position = torch_flame + vec3(0.0f, 1.0f, 0.2f);
    smoke.size = {2.6f, 4.0f, 2.2f};
    smoke.density = 0.25f;
    smoke.color = vec3(0.012f);
    smoke.albedo = 0.7f;
    smoke.noise = 1.0f;
    return setup;
}

} // namespace

Scene hall_scene() {
    Works works;
    build_shell(works);
    add_trestle(works, {-0.4f, 0, 6.0f}, {1.1f, 0.78f, 3.6f});
    for (const float x : {-1.35f, 0.55f}) add_trestle(works, {x, 0, 6.0f}, {0.34f, 0.45f, 3.3f});
    add_torch(works);

    enum ImageIndex : std::size_t { grain, blocks };
    Scene scene;
    scene.images = {grain_image(), masonry_image()};
    scene.parts = {masonry(std::move(works.walls), blocks, 2.6f, 0.9f),
                   masonry(std::move(works.floor), blocks, 4.4f, 0.55f),
                   grained(std::move(works.trim), grain, 0.7f, 0.0f, 1.2f),
                   fire(std::move(works.flame))};
    scene.focus_distance = 8.0f;
    scene.initial_setup = hall_setup();
    scene.environment = {
        *scene.initial_setup.sun, 0.4f, {1.2f, 1.5f, 2.0f}, {0.06f, 0.05f, 0.045f}};
    return scene;
}

} // namespace studio
