#include "scene/benchmark_scene.hpp"

#include "benchmark/scenes.hpp"

#include <glm/gtc/quaternion.hpp>

#include <utility>

namespace studio {
namespace {

/// The benchmark's transforms scale, turn and move, and do not shear or mirror.
Box box_of(const glm::mat4& transform) {
    const glm::mat3 axes(transform);
    const glm::vec3 half_size(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    const glm::mat3 turn(axes[0] / half_size.x, axes[1] / half_size.y, axes[2] / half_size.z);
    return {transform[3], 2.0f * half_size, glm::degrees(glm::eulerAngles(glm::quat_cast(turn)))};
}

Setup setup_of(bench::Scene& source) {
    const fog_spheres::Frame& settings = source.settings;
    Setup setup;
    setup.camera.position = source.camera.position;
    setup.camera.field_of_view = source.camera.vertical_fov_degrees;
    setup.camera.look_along(source.camera.forward);
    setup.atmosphere = {settings.intensity, settings.scattering, settings.anisotropy,
                        settings.extinction};
    setup.air = settings.air;
    if (settings.sun) setup.sun = Sun{*settings.sun, source.casts_shadows};
    setup.spheres = std::move(source.glows.spheres);
    for (fog_spheres::Light light : source.glows.lights) {
        const std::optional<glm::mat4> bounds = std::exchange(light.bounds, std::nullopt);
        setup.lights.push_back({light,
                                {},
                                source.casts_shadows,
                                bounds ? std::optional(box_of(*bounds)) : std::nullopt});
    }
    for (const fog_spheres::Mist& mist : source.glows.mists) {
        setup.mists.push_back({box_of(mist.transform), mist.shape, mist.density, mist.fade,
                               mist.color, mist.albedo, mist.noise});
    }
    return setup;
}

} // namespace

Scene benchmark_scene(const std::string& name) {
    constexpr std::uint32_t seed = 17;
    bench::Scene source = bench::make_scene(name, seed);
    Part solids{{}, indexed(bench::make_landscape(seed))};
    solids.material.color = {0.15f, 0.15f, 0.15f, 1.0f};
    solids.mesh.add(indexed(source.props));

    Scene scene;
    scene.parts.push_back(std::move(solids));
    scene.initial_setup = setup_of(source);
    return scene;
}

} // namespace studio
