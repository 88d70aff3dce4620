#include "benchmark/fog_scenes.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace bench {
namespace {

using fog_spheres::Light;
using fog_spheres::Mist;

const glm::vec3 low_sun_ahead(-0.25f, -0.33f, 1.0f);
const glm::vec3 sun_to_the_side(-1.0f, -0.8f, 0.1f);

glm::vec3 within(Random& random, float reach) {
    return random.between(glm::vec3(-reach), glm::vec3(reach));
}

/// Turns a shape at random about its centre, after scaling it.
glm::mat4 tumbled(Random& random, const glm::vec3& centre, const glm::vec3& scale, float tilt) {
    const glm::quat turn(random.between({-tilt, 0.0f, -tilt}, {tilt, 6.3f, tilt}));
    return glm::scale(glm::translate(glm::mat4(1.0f), centre) * glm::mat4_cast(turn), scale);
}

/// A place that the standard camera sees, between two distances along the ground and two heights.
glm::vec3 in_view(Random& random, const glm::vec2& distances, const glm::vec2& heights) {
    const glm::vec3 polar =
        random.between({-0.6f, heights.x, distances.x}, {0.6f, heights.y, distances.y});
    return {polar.z * std::sin(polar.x), polar.y, -polar.z * std::cos(polar.x)};
}

/// The air's own colour is dim, so that errors in the lights' glow are not lost in it.
void add_air(Scene& scene) {
    scene.settings.scattering = 0.0f;
    scene.settings.anisotropy = 0.4f;
    scene.settings.air.density = 0.015f;
    scene.settings.air.distance = 100.0f;
    scene.settings.air.color = {0.004f, 0.005f, 0.008f};
}

void add_height_fog(Scene& scene) {
    add_air(scene);
    scene.settings.air.height = 3.0f;
    scene.settings.air.falloff = 0.2f;
}

void add_sun(Scene& scene, const glm::vec3& direction, float intensity) {
    scene.settings.sun = fog_spheres::Sun{direction, {1.0f, 0.85f, 0.65f}, intensity};
    scene.casts_shadows = true;
}

void fill_forest(Scene& scene, Random& random, const glm::vec3& sun_direction) {
    add_air(scene);
    add_sun(scene, sun_direction, 10.0f);
    for (int i = 0; i < 5'000; ++i) {
        const glm::vec3 stalk = random.between({-22.0f, 6.0f, -50.0f}, {22.0f, 11.0f, 2.0f});
        const glm::vec3 tip = stalk + within(random, 0.9f);
        example::add_triangle(scene.props, stalk, tip, stalk + within(random, 0.9f));
    }
}

/// Adds a light, and 25 small occluders round it or in its beam.
void add_shadowed(Scene& scene, Random& random, const Light& light) {
    const bool spot = is_spot(light);
    const example::Mesh cube = example::box_mesh(glm::vec3(-1.0f), glm::vec3(1.0f));
    for (int i = 0; i < 25; ++i) {
        glm::vec3 way = within(random, 1.0f);
        if (spot) way = light.direction + way * std::tan(light.outer_cone_angle);
        const float distance = random.between(0.12f, 0.35f) * light.range;
        const glm::vec3 half_size = random.between(glm::vec3(0.03f), glm::vec3(0.12f)) *
                                    (spot ? 0.7f * light.outer_cone_angle : 1.0f) * distance;
        const glm::vec3 centre = light.position + distance * glm::normalize(way);
        example::add_mesh(scene.props, cube, tumbled(random, centre, half_size, 3.0f));
    }
    scene.glows.lights.push_back(light);
    scene.casts_shadows = true;
}

Light lamp_at(Random& random, const glm::vec3& position, float range, float intensity) {
    return {position, range, random.between({0.5f, 0.35f, 0.2f}, glm::vec3(1.0f)), intensity};
}

void aim(Light& light, const glm::vec3& direction, float outer_cone_angle) {
    light.direction = glm::normalize(direction);
    light.outer_cone_angle = outer_cone_angle;
    light.inner_cone_angle = 0.7f * outer_cone_angle;
}

void add_lamps(Scene& scene, Random& random, int count, float farthest) {
    for (int i = 0; i < count; ++i) {
        const bool spot = i % 2 == 1;
        const glm::vec3 position =
            in_view(random, {6.0f, farthest}, spot ? glm::vec2(4.0f, 7.0f) : glm::vec2(1.5f, 4.0f));
        const float range = spot ? random.between(10.0f, 16.0f) : random.between(5.0f, 9.0f);
        Light lamp = lamp_at(random, position, range, spot ? 1000.0f : 100.0f);
        if (spot) {
            const glm::vec3 direction = random.between({-1.0f, -1.0f, -1.0f}, {1.0f, -0.4f, 1.0f});
            aim(lamp, direction, random.between(0.3f, 0.7f));
        }
        add_shadowed(scene, random, lamp);
    }
}

template <int Count, int Farthest>
void fill_lamps(Scene& scene, Random& random) {
    add_air(scene);
    add_lamps(scene, random, Count, Farthest);
}

void fill_wall(Scene& scene, Random& random) {
    add_air(scene);
    scene.props = example::box_mesh({-4.2f, 0.0f, -5.05f}, {4.2f, 4.0f, -5.0f});
    scene.glows.lights = {lamp_at(random, {0.5f, 2.0f, -6.05f}, 9.0f, 120.0f)};
    scene.casts_shadows = true;
}

void fill_torch(Scene& scene, Random& random) {
    add_air(scene);
    Light torch = lamp_at(random, scene.camera.position + glm::vec3(0.32f, -0.24f, 0.0f), 30, 60);
    aim(torch, {-0.05f, 0.05f, -1.0f}, 0.45f);
    add_shadowed(scene, random, torch);
}

void add_mist(Scene& scene, Random& random, const glm::mat4& transform,
              const glm::vec2& densities) {
    Mist mist;
    mist.transform = transform;
    mist.density = random.between(densities.x, densities.y);
    mist.color = random.between(glm::vec3(0.004f), glm::vec3(0.02f));
    mist.albedo = random.between(0.5f, 1.0f);
    scene.glows.mists.push_back(mist);
}

void fill_mist(Scene& scene, Random& random) {
    add_height_fog(scene);
    add_lamps(scene, random, 8, 28.0f);
    add_sun(scene, low_sun_ahead, 1.5f);
    for (int i = 0; i < 16; ++i) {
        const glm::vec3 centre = in_view(random, {7.0f, 40.0f}, {0.0f, 3.0f});
        const glm::vec3 radii = random.between(glm::vec3(1.0f), {6.0f, 3.0f, 6.0f});
        add_mist(scene, random, tumbled(random, centre, radii, 0.2f), {0.05f, 0.4f});
    }
}

void fill_noisy_mist(Scene& scene, Random& random) {
    fill_mist(scene, random);
    scene.settings.noise.size = 24.0f;
    scene.settings.air.noise = 0.5f;
    for (Mist& mist : scene.glows.mists) mist.noise = 1.0f;
    scene.has_noise = true;
}

void fill_height_fog(Scene& scene, Random& /*random*/) {
    add_height_fog(scene);
    scene.settings.air.color = {0.3f, 0.35f, 0.45f};
}

void fill_puffs(Scene& scene, Random& random) {
    add_air(scene);
    const auto in_street = [&] {
        return random.between({-40.0f, 0.5f, -85.0f}, {40.0f, 6.0f, -4.0f});
    };
    for (int i = 0; i < 1'000; ++i) {
        const glm::vec3 position = in_street();
        scene.glows.lights.push_back(lamp_at(random, position, random.between(1.0f, 3.0f), 20.0f));
    }
    for (int i = 0; i < 2'000; ++i) {
        const glm::vec3 centre = in_street();
        const glm::vec3 radii = random.between(glm::vec3(0.3f), glm::vec3(1.0f));
        add_mist(scene, random, tumbled(random, centre, radii, 3.0f), {0.2f, 1.0f});
    }
}

} // namespace

const std::vector<FogRecipe>& fog_recipes() {
    static const std::vector<FogRecipe> recipes = {
        {"sun", [](Scene& scene, Random& random) { fill_forest(scene, random, low_sun_ahead); }},
        {"sunside",
         [](Scene& scene, Random& random) { fill_forest(scene, random, sun_to_the_side); }},
        {"lamps8", fill_lamps<8, 28>},
        {"lamps32", fill_lamps<32, 50>},
        {"wall", fill_wall},
        {"torch", fill_torch},
        {"mist", fill_mist},
        {"mist-noise", fill_noisy_mist},
        {"height-fog", fill_height_fog},
        {"puffs", fill_puffs},
    };
    return recipes;
}

} // namespace bench
