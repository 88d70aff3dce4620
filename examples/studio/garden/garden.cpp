#include "garden/garden.hpp"

#include "garden/random.hpp"
#include "garden/textures.hpp"
#include "garden/works.hpp"

#include <utility>

namespace studio {
namespace {

using namespace garden;

enum ImageIndex : std::size_t { grain, leaves, needles, grass };

/// The grain is cast onto the mesh at a slant, so that floors and walls take it with no seams.
Part solid(Mesh mesh, float roughness, float relief, float grain_size) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv =
            vertex.position * glm::mat2x3(0.7f, 0.0f, -0.7f, -0.4f, 0.8f, -0.4f) / grain_size;
    }
    Material material;
    material.color_image = grain;
    material.roughness = roughness;
    material.relief = relief;
    return {material, std::move(mesh)};
}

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
    parts.push_back(solid(std::move(works.stone), 0.8f, 0.015f, 1.1f));
    parts.push_back(solid(std::move(works.paving), 0.42f, 0.008f, 1.6f));
    parts.push_back(solid(std::move(works.wood), 0.55f, 0.0f, 1.5f));
    parts.push_back(solid(std::move(works.tiles), 0.4f, 0.0f, 2.0f));
    parts.push_back(solid(std::move(works.plaster), 0.9f, 0.0f, 1.5f));
    parts.push_back(solid(std::move(works.soil), 1.0f, 0.06f, 1.4f));
    parts.push_back(paper(std::move(works.paper)));
    parts.push_back(foliage(std::move(works.leaves), leaves));
    parts.push_back(foliage(std::move(works.needles), needles));
    parts.push_back(foliage(std::move(works.grass), grass));
    parts.push_back(polished(std::move(works.water), Surface::water, {0.01f, 0.02f, 0.02f, 1.0f}));
    parts.push_back(polished(std::move(works.glass), Surface::glass, {1.0f, 1.0f, 1.0f, 0.14f}));
    return parts;
}

/// Banks of moonlit mist, sunk into the ground so that they lie low.
std::vector<Sphere> mist() {
    const vec3 blue(0.3f, 0.55f, 1.0f);
    const vec3 teal(0.25f, 0.7f, 0.85f);
    return {
        {{-10.0f, -1.2f, -2.0f}, 4.5f, teal, 0.08f}, {{-15.0f, -1.0f, -9.0f}, 6.0f, blue, 0.1f},
        {{4.8f, -0.6f, -9.0f}, 3.8f, teal, 0.22f},   {{0.5f, -1.6f, -1.5f}, 3.6f, blue, 0.06f},
        {{5.0f, 0.0f, -24.0f}, 10.0f, blue, 0.22f},  {{-14.0f, 0.0f, -25.0f}, 11.0f, blue, 0.16f},
        {{20.0f, 0.0f, -24.0f}, 9.0f, blue, 0.16f}};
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
    Setup& setup = scene.initial_setup;
    setup.camera = {{0.4f, 2.0f, 13.5f}, 0.0f, 3.0f, 45.0f};
    setup.atmosphere = {1.0f, 0.038f, 0.45f, 0.022f};
    setup.spheres = mist();
    setup.lights = works.lights;
    scene.fireflies = fireflies();
    scene.images = {grain_image(), leaves_image(), needles_image(), grass_image()};
    scene.parts = into_parts(std::move(works));
    return scene;
}

} // namespace studio
