#include "benchmark/scenes.hpp"

#include "benchmark/fog_scenes.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace bench {
namespace {

struct Box {
    glm::vec3 low;
    glm::vec3 high;
};

enum class Kind {
    spheres,
    spheres_behind_camera,
    lights,
    lights_with_glare_and_haze,
    lights_in_rooms
};

/// Centres are uniform in the box, and radii (the ranges of point lights) between the two limits.
struct Recipe {
    const char* name;
    Kind kind;
    std::size_t count;
    Box box;
    float least_radius;
    float greatest_radius;
};

const Box garden{{-12.0f, 0.6f, -40.0f}, {12.0f, 3.5f, -5.0f}};
const Box street{{-40.0f, 0.5f, -120.0f}, {40.0f, 6.0f, -4.0f}};
const Box swarm{{-30.0f, 0.2f, -70.0f}, {30.0f, 12.0f, -3.0f}};
const Box one_point{{2.0f, 2.5f, -14.0f}, {2.0f, 2.5f, -14.0f}};
const Box round_camera{{-4.0f, 0.5f, -8.0f}, {4.0f, 4.0f, 2.0f}};

const std::array<Recipe, 14> recipes = {{
    {"garden", Kind::spheres, 42, garden, 1.8f, 3.9f},
    {"away", Kind::spheres_behind_camera, 42, garden, 1.8f, 3.9f},
    {"single", Kind::spheres, 1, one_point, 1.5f, 1.5f},
    {"inside", Kind::spheres, 24, round_camera, 7.0f, 12.0f},
    {"street", Kind::spheres, 1'000, street, 1.0f, 3.0f},
    {"swarm", Kind::spheres, 10'000, swarm, 0.15f, 0.6f},
    {"sparks", Kind::spheres, 100'000, swarm, 0.03f, 0.2f},
    {"million", Kind::spheres, 1'000'000, swarm, 0.01f, 0.06f},
    {"lights42", Kind::lights, 42, garden, 1.8f, 3.9f},
    {"lights1000", Kind::lights, 1'000, street, 1.0f, 3.0f},
    {"glare42", Kind::lights_with_glare_and_haze, 42, garden, 1.8f, 3.9f},
    {"glare1000", Kind::lights_with_glare_and_haze, 1'000, street, 1.0f, 3.0f},
    {"rooms42", Kind::lights_in_rooms, 42, garden, 1.8f, 3.9f},
    {"rooms1000", Kind::lights_in_rooms, 1'000, street, 1.0f, 3.0f},
}};

fog_spheres::Sphere random_sphere(const Recipe& recipe, Random& random) {
    return {random.between(recipe.box.low, recipe.box.high),
            random.between(recipe.least_radius, recipe.greatest_radius),
            random.between({0.4f, 0.25f, 0.1f}, {1.0f, 0.8f, 0.7f}), random.between(0.1f, 0.5f)};
}

fog_spheres::Light point_light_like(const fog_spheres::Sphere& sphere) {
    fog_spheres::Light light;
    light.position = sphere.position;
    light.range = sphere.radius;
    light.color = sphere.color;
    light.intensity = 200.0f * sphere.intensity;
    return light;
}

/// Gathers the light into a longer, brighter beam that points roughly down.
void make_spot(fog_spheres::Light& light, Random& random) {
    light.range *= 2.0f;
    light.intensity *= 4.0f;
    light.direction = glm::normalize(random.between({-1.0f, -1.0f, -1.0f}, {1.0f, -0.3f, 1.0f}));
    light.outer_cone_angle = glm::radians(random.between(15.0f, 40.0f));
    light.inner_cone_angle = light.outer_cone_angle * random.between(0.5f, 0.9f);
}

/// A room that cuts into the light's reach on most sides. It takes no random numbers, so that the
/// lights are those of the scene without rooms.
glm::mat4 room_round(const fog_spheres::Light& light) {
    const glm::mat4 placed =
        glm::translate(glm::mat4(1.0f), light.position + 0.2f * light.range * light.direction);
    return glm::scale(glm::rotate(placed, light.position.x, {0.0f, 1.0f, 0.0f}),
                      light.range * glm::vec3(0.7f, 0.5f, 0.6f));
}

void fill(Scene& scene, const Recipe& recipe, Random& random) {
    const bool spheres = recipe.kind == Kind::spheres || recipe.kind == Kind::spheres_behind_camera;
    for (std::size_t i = 0; i < recipe.count; ++i) {
        const fog_spheres::Sphere sphere = random_sphere(recipe, random);
        if (spheres) {
            scene.glows.spheres.push_back(sphere);
            continue;
        }
        fog_spheres::Light& light = scene.glows.lights.emplace_back(point_light_like(sphere));
        if (i % 3 == 0) make_spot(light, random);
        if (recipe.kind == Kind::lights_in_rooms) light.bounds = room_round(light);
    }
    if (recipe.kind == Kind::spheres_behind_camera) scene.camera.forward.z = 1.0f;
    if (recipe.kind == Kind::lights_with_glare_and_haze) {
        scene.settings.anisotropy = 0.4f;
        scene.settings.extinction = 0.02f;
    }
}

/// Moves the camera along the lane that the landscape leaves clear, and turns it.
void apply_pose(Camera& camera, std::uint32_t pose) {
    Random random(pose, Random::Use::pose);
    camera.position = random.between({-1.5f, 0.8f, -6.0f}, {1.5f, 4.0f, 2.0f});
    const glm::vec3 limit = glm::radians(glm::vec3(15.0f, 35.0f, 8.0f)); // pitch, yaw, roll
    const glm::quat turn(random.between(-limit, limit));
    camera.forward = turn * camera.forward;
    camera.up = turn * camera.up;
}

} // namespace

glm::mat4 Camera::view() const { return glm::lookAt(position, position + forward, up); }

glm::mat4 Camera::projection(float aspect) const {
    return glm::perspective(glm::radians(vertical_fov_degrees), aspect, near_distance,
                            far_distance);
}

std::vector<std::string> scene_names() {
    std::vector<std::string> names;
    names.reserve(recipes.size() + fog_recipes().size());
    for (const Recipe& recipe : recipes) names.emplace_back(recipe.name);
    for (const FogRecipe& recipe : fog_recipes()) names.emplace_back(recipe.name);
    return names;
}

Scene make_scene(const std::string& name, std::uint32_t seed, std::uint32_t pose) {
    const auto has_the_name = [&](const auto& recipe) { return recipe.name == name; };
    const auto plain = std::find_if(recipes.begin(), recipes.end(), has_the_name);
    const auto foggy = std::find_if(fog_recipes().begin(), fog_recipes().end(), has_the_name);
    Scene scene;
    Random random(seed, Random::Use::glows);
    if (plain != recipes.end()) {
        fill(scene, *plain, random);
    } else if (foggy != fog_recipes().end()) {
        foggy->fill(scene, random);
    } else {
        throw std::invalid_argument("there is no scene called " + name);
    }
    if (pose != 0) apply_pose(scene.camera, pose);
    return scene;
}

} // namespace bench
