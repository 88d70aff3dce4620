#include "benchmark/scene_textures.hpp"

#include "benchmark/random.hpp"
#include "common/shadow_painter.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace bench {
namespace {

constexpr int spot_map_side = 1024;
constexpr int cube_map_side = 512;
constexpr int sun_map_side = 4096;
/// The ball that the sun's map covers: all of the landscape's casters.
const glm::vec3 sun_map_centre(0.0f, 0.0f, -25.0f);
constexpr float sun_map_radius = 60.0f;

/// A sum of waves, each with a whole number of crests along each side, so that it repeats and its
/// mean is 0.5. Longer waves are stronger, as in clouds.
example::GlObject create_noise(std::uint32_t seed) {
    constexpr int side = 64;
    constexpr int waves = 40;
    constexpr float most_crests = 9.0f;
    constexpr float longest_wave_amplitude = 0.2f;
    Random random(seed, Random::Use::noise);
    std::vector<float> texels(std::size_t{side} * side * side, 0.5f);
    for (int wave = 0; wave < waves;) {
        const glm::vec3 crests =
            glm::round(random.between(glm::vec3(-most_crests), glm::vec3(most_crests)) *
                       random.between(0.3f, 1.0f));
        if (glm::length(crests) < 2.0f) continue;
        const float amplitude = longest_wave_amplitude / glm::length(crests);
        const float phase = random.between(0.0f, 1.0f);
        int index = 0;
        for (float& texel : texels) {
            const glm::vec3 position(glm::ivec3(index, index / side, index / (side * side)) % side);
            texel += amplitude *
                     std::sin(glm::two_pi<float>() * (phase + glm::dot(crests, position) / side));
            ++index;
        }
        ++wave;
    }
    example::GlObject texture = example::create_texture(GL_TEXTURE_3D);
    glTextureStorage3D(texture, 1, GL_R8, side, side, side);
    glTextureSubImage3D(texture, 0, 0, 0, 0, side, side, side, GL_RED, GL_FLOAT, texels.data());
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

} // namespace

SceneTextures::SceneTextures(Scene& scene, const example::GpuMesh& casters, std::uint32_t seed) {
    if (scene.casts_shadows) draw_shadow_maps(scene, casters);
    if (scene.has_noise) {
        noise_ = create_noise(seed);
        scene.settings.noise.texture = noise_;
    }
}

void SceneTextures::draw_shadow_maps(Scene& scene, const example::GpuMesh& casters) {
    using example::create_shadow_texture;
    const std::vector<fog_spheres::Light>& lights = scene.glows.lights;
    const auto spots = static_cast<int>(std::count_if(lights.begin(), lights.end(), is_spot));
    const int cubes = static_cast<int>(lights.size()) - spots;
    if (spots > 0) spot_maps_ = create_shadow_texture(GL_TEXTURE_2D_ARRAY, spot_map_side, spots);
    if (cubes > 0)
        cube_maps_ = create_shadow_texture(GL_TEXTURE_CUBE_MAP_ARRAY, cube_map_side, cubes);

    const example::ShadowPainter painter;
    std::vector<fog_spheres::ShadowMap>& maps = scene.glows.shadow_maps;
    int next_spot = 0;
    int next_cube = 0;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        maps.push_back(is_spot(lights[i])
                           ? painter.draw_spot(casters, lights[i], i, spot_maps_, next_spot++)
                           : painter.draw_cube(casters, lights[i], i, cube_maps_, next_cube++));
    }
    if (const auto& sun = scene.settings.sun) {
        sun_map_ = create_shadow_texture(GL_TEXTURE_2D, sun_map_side);
        maps.push_back(painter.draw_sun(casters, *sun, sun_map_centre, sun_map_radius, sun_map_));
    }
}

} // namespace bench
