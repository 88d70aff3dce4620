#include "gltf/staging.hpp"

#include "gltf/framing.hpp"
#include "setup/fields.hpp"

#include <fog_spheres.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

namespace studio::gltf {
namespace {

struct Patch {
    glm::vec3 position;
    glm::vec3 normal;
};

/// About `count` patches, spread evenly over all surfaces.
std::vector<Patch> sample_surfaces(const Scene& scene, std::size_t count) {
    const auto area_of = [](glm::dvec3 a, glm::dvec3 b) {
        return glm::length(glm::cross(a, b)) / 2;
    };
    double total_area = 0.0;
    for_each_triangle(scene,
                      [&](glm::vec3, glm::vec3 a, glm::vec3 b) { total_area += area_of(a, b); });
    const double spacing = total_area / static_cast<double>(count);

    std::vector<Patch> patches;
    double area_so_far = 0.0;
    for_each_triangle(scene, [&](glm::vec3 origin, glm::vec3 a, glm::vec3 b) {
        area_so_far += area_of(a, b);
        while (static_cast<double>(patches.size()) * spacing < area_so_far) {
            // A low-discrepancy point of the unit square, folded into the triangle.
            glm::vec2 at = glm::fract(glm::vec2(0.754878f, 0.56984f) * float(patches.size()));
            if (at.x + at.y > 1.0f) at = 1.0f - at;
            patches.push_back({origin + at.x * a + at.y * b, glm::normalize(glm::cross(a, b))});
        }
    });
    return patches;
}

float strength_of(const Light& light) { return light.intensity * glm::compMax(light.color); }

float illuminance_on(const Patch& patch, const Light& light) {
    const float distance = glm::distance(patch.position, light.position);
    if (distance <= 0.0f || (light.range > 0.0f && distance >= light.range)) return 0.0f;
    const glm::vec3 ray = (patch.position - light.position) / distance;
    if (is_spot(light) && glm::dot(ray, light.direction) < std::cos(light.outer_cone_angle))
        return 0.0f;
    return strength_of(light) * std::abs(glm::dot(ray, patch.normal)) / (distance * distance);
}

/// How brightly the lamps light the surfaces; 0 if they light none.
struct Illuminance {
    float mean = 0.0f;
    /// The level below which 40% of the light lands. Weighting by light rather than by area ignores
    /// dark outskirts, and a low percentile ignores the lamps' own shades.
    float typical = 0.0f;
};

Illuminance measure_illuminance(const Scene& scene) {
    const std::vector<Light>& lights = scene.initial_setup.lights;
    const std::size_t patch_count = std::min<std::size_t>(50'000, 20'000'000 / (lights.size() + 1));
    std::vector<float> levels;
    double total = 0.0;
    for (const Patch& patch : sample_surfaces(scene, patch_count)) {
        float level = 0.0f;
        for (const Light& light : lights) level += illuminance_on(patch, light);
        if (!std::isfinite(level)) continue;
        levels.push_back(level);
        total += level;
    }
    std::sort(levels.begin(), levels.end());
    double landed = 0.0;
    for (const float level : levels) {
        landed += level;
        if (landed > 0.4 * total) return {static_cast<float>(total / double(levels.size())), level};
    }
    return {};
}

float mean_strength(const std::vector<Light>& lights) {
    float mean = 0.0f;
    for (const Light& light : lights)
        mean += strength_of(light) / static_cast<float>(lights.size());
    return mean;
}

void fill_with_fog(Scene& scene, float lamp_throw, float mean_illuminance) {
    Setup& setup = scene.initial_setup;
    setup.atmosphere.scattering = fog_spheres::suggest_scattering(
        lamp_throw, mean_illuminance * setup.exposure, scene.focus_distance);
    setup.atmosphere.anisotropy = 0.3f;
    // This air only hides what is far away. With no albedo, it leaves the glow to `scattering`.
    setup.air.density = 0.2f / scene.focus_distance;
    setup.air.albedo = 0.0f;
    setup.air.color = glm::vec3(0.012f, 0.024f, 0.048f) / setup.exposure;
    setup.air.distance = 3.0f * scene.focus_distance;
    setup.noise.size = scene.focus_distance / 4.0f;
    for (Light& light : setup.lights) light.source_radius = 0.02f * lamp_throw;
}

/// In glTF a light with no range has no limit, while the library would end it at a fixed level,
/// however dim the scene. These end where they fall to a thousandth of white.
void extend_unlimited_lights(Setup& setup) {
    for (Light& light : setup.lights) {
        if (light.range > 0.0f) continue;
        light.range =
            std::min(std::sqrt(1000.0f * strength_of(light) * setup.exposure), largest_value);
    }
}

void set_surroundings(Scene& scene, const std::optional<Sun>& sun) {
    const float exposure = scene.initial_setup.exposure;
    Environment& environment = scene.environment;
    environment.night_brightness = 0.7f / exposure;
    environment.sun.direction = {-0.3f, -0.75f, -0.6f};
    environment.sun.intensity = (scene.initial_setup.lights.empty() ? 2.0f : 0.4f) / exposure;
    if (sun) environment.sun = *sun;
    // Exporters write an emission of about 1 for "glowing", whatever the lights' units.
    for (Part& part : scene.parts) part.material.emission /= exposure;
}

} // namespace

void stage(Scene& scene, const Staging& staging) {
    Setup& setup = scene.initial_setup;
    const Illuminance lamps = measure_illuminance(scene);
    const float strength = mean_strength(setup.lights);
    // The throw is how far from a lamp the typical level lies.
    const float lamp_throw = lamps.typical > 0.0f ? std::sqrt(strength / lamps.typical) : 3.0f;
    const float sun_level =
        staging.sun ? staging.sun->intensity * glm::compMax(staging.sun->color) : 0.0f;
    const float level = std::max(strength / (lamp_throw * lamp_throw), sun_level / 2.0f);
    if (level > 0.0f) setup.exposure = std::clamp(0.9f / level, lowest_exposure, largest_value);

    extend_unlimited_lights(setup);
    place_camera(scene, lamp_throw, staging.camera);
    fill_with_fog(scene, lamp_throw, lamps.mean + sun_level);
    setup.sun = staging.sun;
    set_surroundings(scene, staging.sun);
}

} // namespace studio::gltf
