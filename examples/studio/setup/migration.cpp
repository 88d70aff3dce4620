#include "setup/migration.hpp"

#include "setup/text.hpp"

#include <map>
#include <tuple>

namespace studio {
namespace {

/// A light that has not been moved is still where the scene put it.
void name_lights(std::vector<Light>& lights, const std::vector<Light>& named) {
    const auto place_of = [](const Light& light) {
        return std::tuple(light.position.x, light.position.y, light.position.z);
    };
    std::map<std::tuple<float, float, float>, std::string> names;
    for (const Light& light : named) names.emplace(place_of(light), light.name);
    for (Light& light : lights) {
        if (light.name.empty()) light.name = names[place_of(light)];
    }
}

} // namespace

std::string migrate_from_version_1(Setup& setup, const Setup& scenes_own) {
    name_lights(setup.lights, scenes_own.lights);
    if (setup.air.density > 0.0f) return {};

    setup.air = scenes_own.air;
    setup.air.density = 0.0f;
    if (setup.mists.empty()) setup.noise = scenes_own.noise;
    if (setup.atmosphere.extinction == 0.0f) return {};
    return "This version 1 set-up keeps all its values, but extinction now dims only the glows. "
           "For haze on the surfaces too, set it to 0, the air's density to " +
           shortest_decimal(setup.atmosphere.extinction) + " and the air's albedo to 0.";
}

} // namespace studio
