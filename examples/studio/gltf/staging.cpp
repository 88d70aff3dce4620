#include "gltf/staging.hpp"

#include "setup/fields.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

namespace studio::gltf {
namespace {

struct Patch {
    glm::vec3 position;
    glm::vec3 normal;
};

template <class Visit>
void for_each_triangle(const Scene& scene, Visit visit) {
    for (const Part& part : scene.parts) {
        const Mesh& mesh = part.mesh;
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[i]].position; };
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            visit(corner(i), corner(i + 1) - corner(i), corner(i + 2) - corner(i));
        }
    }
}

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
    if (distance <= 0.0f || distance >= reach_of(light)) return 0.0f;
    const glm::vec3 ray = (patch.position - light.position) / distance;
    if (is_spot(light) && glm::dot(ray, light.direction) < std::cos(light.outer_cone_angle))
        return 0.0f;
    return strength_of(light) * std::abs(glm::dot(ray, patch.normal)) / (distance * distance);
}

/// The level below which 40% of the light lands. Weighting by light rather than by area ignores
/// dark outskirts, and a low percentile ignores the lamps' own shades. 0 if nothing is lit.
float typical_illuminance(const Scene& scene) {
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
        if (landed > 0.4 * total) return level;
    }
    return 0.0f;
}

float mean_strength(const std::vector<Light>& lights) {
    float mean = 0.0f;
    for (const Light& light : lights)
        mean += strength_of(light) / static_cast<float>(lights.size());
    return mean;
}

Camera camera_framing(glm::vec3 centre, float radius) {
    Camera camera{{}, -25.0f, -18.0f, 45.0f};
    const float distance = 0.8f * radius / std::sin(glm::radians(camera.field_of_view) / 2.0f);
    camera.position = centre - camera.forward() * distance;
    return camera;
}

} // namespace

void stage(Scene& scene, const Staging& staging) {
    Setup& setup = scene.initial_setup;
    Bounds bounds = bounds_of(scene);
    for (const Light& light : setup.lights) bounds.include(light.position);
    const float radius = bounds.radius() > 1e-6f ? bounds.radius() : 3.0f;
    setup.camera = staging.camera.value_or(camera_framing(bounds.centre(), radius));
    scene.focus_distance =
        std::max(glm::distance(setup.camera.position, bounds.centre()), radius / 4.0f);

    // The lamps' throw is how far from one the typical level lies. Thickness of fog in inverse
    // proportion to it gives the same glow at any scale.
    const float strength = mean_strength(setup.lights);
    float lamp_level = typical_illuminance(scene);
    if (lamp_level == 0.0f) lamp_level = 4.0f * strength / (radius * radius);
    const float lamp_throw = lamp_level > 0.0f ? std::sqrt(strength / lamp_level) : radius;
    setup.atmosphere.scattering = 0.15f / lamp_throw;
    setup.atmosphere.extinction = 0.2f / scene.focus_distance;
    setup.atmosphere.anisotropy = 0.2f;
    for (Light& light : setup.lights) light.source_radius = 0.02f * lamp_throw;

    const float sun_level = staging.sun ? glm::compMax(staging.sun->illuminance) : 0.0f;
    const float level = std::max(lamp_level, sun_level / 2.0f);
    if (level > 0.0f) setup.exposure = std::clamp(0.5f / level, lowest_exposure, largest_value);

    Environment& environment = scene.environment;
    environment.brightness = 1.0f / setup.exposure;
    environment.moonlight /= setup.exposure;
    environment.towards_moon = {0.3f, 0.75f, 0.6f};
    if (staging.sun) {
        environment.towards_moon = staging.sun->towards;
        environment.moonlight = staging.sun->illuminance;
    }
    // Exporters write emission of about 1 for "glowing", whatever the lights' units.
    for (Part& part : scene.parts) part.material.emission /= setup.exposure;
}

} // namespace studio::gltf
