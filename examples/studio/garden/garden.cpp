#include "garden/garden.hpp"

#include "garden/works.hpp"
#include "modelling/random.hpp"
#include "modelling/textures.hpp"

#include <utility>

namespace studio {
namespace {

using namespace garden;

enum ImageIndex : std::size_t { grain, leaves, needles, grass };

Part foliage(Mesh mesh, ImageIndex image) {
    Material material;
    material.surface = Surface::cutout;
    material.color_image = image;
    material.translucency = 0.7f;
    material.alpha_cutoff = 0.38f;
    return {material, std::move(mesh)};
}

Part paper(Mesh mesh) {
    Material material;
    material.color = glm::vec4(vec3(0.3f), 1.0f);
    material.translucency = 0.7f;
    material.casts_shadows = false;
    return {material, std::move(mesh)};
}

Part polished(Mesh mesh, Surface surface, glm::vec4 color) {
    Material material;
    material.surface = surface;
    material.color = color;
    material.roughness = 0.2f;
    return {material, std::move(mesh)};
}

std::vector<Part> into_parts(Works works) {
    std::vector<Part> parts;
    parts.push_back(grained(std::move(works.stone), grain, 0.8f, 0.015f, 1.1f));
    parts.push_back(grained(std::move(works.paving), grain, 0.42f, 0.008f, 1.6f));
    parts.push_back(grained(std::move(works.wood), grain, 0.55f, 0.0f, 1.5f));
    parts.push_back(grained(std::move(works.tiles), grain, 0.4f, 0.0f, 2.0f));
    parts.push_back(grained(std::move(works.plaster), grain, 0.9f, 0.0f, 1.5f));
    parts.push_back(grained(std::move(works.soil), grain, 1.0f, 0.06f, 1.4f));
    parts.push_back(paper(std::move(works.paper)));
    parts.push_back(foliage(std::move(works.leaves), leaves));
    parts.push_back(foliage(std::move(works.needles), needles));
    parts.push_back(foliage(std::move(works.grass), grass));
    parts.push_back(polished(std::move(works.water), Surface::water, {0.01f, 0.02f, 0.02f, 1.0f}));
    parts.push_back(polished(std::move(works.glass), Surface::glass, {1.0f, 1.0f, 1.0f, 0.14f}));
    return parts;
}

Mist bank_of_mist(vec3 position, vec3 size, float density) {
    Mist bank;
    bank.position = position;
    bank.size = size;
    bank.density = density;
    bank.color = {0.06f, 0.11f, 0.19f};
    bank.albedo = 0.6f;
    bank.noise = 1.0f;
    return bank;
}

Setup garden_setup(std::vector<Light> lights) {
    Setup setup;
    setup.camera = {{0.4f, 2.0f, 13.5f}, 0.0f, 3.0f, 45.0f};
    setup.atmosphere = {1.0f, 0.0f, 0.62f, 0.0f};
    setup.sun = Environment().sun;
    setup.sun->intensity = 1.25f;
    setup.air.density = 0.028f;
    setup.air.falloff = 0.08f;
    setup.air.color = {0.006f, 0.013f, 0.03f};
    setup.air.distance = 50.0f;
    setup.noise = {1.8f, {0.25f, 0.0f, 0.08f}};
    // These are sunk into the water, so that they lie low.
    setup.mists = {bank_of_mist({-6.0f, 0.0f, 0.0f}, {15.0f, 1.7f, 5.5f}, 0.45f),
                   bank_of_mist({-0.5f, 0.0f, 3.0f}, {6.0f, 1.0f, 4.0f}, 0.5f),
                   bank_of_mist({4.5f, 0.0f, -6.0f}, {7.0f, 2.2f, 13.0f}, 0.3f)};
    // A thin veil before the pavilion, for its lantern to cut into rays.
    Mist& veil =
        setup.mists.emplace_back(bank_of_mist({-3.8f, 1.0f, -2.0f}, {15.0f, 6.5f, 5.0f}, 0.08f));
    veil.color = setup.air.color;
    veil.albedo = 1.0f;
    veil.noise = 0.3f;
    setup.lights = std::move(lights);
    return setup;
}

std::vector<Sphere> fireflies() {
    Random random(10);
    std::vector<Sphere> swarm(150);
    for (Sphere& firefly : swarm) {
        firefly = {random.between({-12.0f, 0.6f, -10.0f}, {11.0f, 2.4f, 8.0f}),
                   random.between(0.025f, 0.045f),
                   {0.62f, 1.0f, 0.1f},
                   2.2f};
    }
    return swarm;
}

} // namespace

Scene garden_scene() {
    Works works;
    lay_grounds(works);
    plant(works);
    light_grounds(works);
    build_pavilion(works);
    build_bridge(works);
    build_wall(works);

    Scene scene;
    scene.initial_setup = garden_setup(works.lights);
    scene.environment.night_brightness = 0.6f;
    scene.fireflies = fireflies();
    scene.images = {grain_image(), leaves_image(), needles_image(), grass_image()};
    scene.parts = into_parts(std::move(works));
    return scene;
}

} // namespace studio
