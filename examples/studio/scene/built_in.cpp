#include "scene/built_in.hpp"

#include "benchmark/scenes.hpp"
#include "garden/garden.hpp"
#include "setup/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace studio {
namespace {

constexpr std::string_view benchmark_prefix = "benchmark/";

Scene benchmark_scene(const std::string& name) {
    constexpr std::uint32_t seed = 17;
    bench::Scene source = bench::make_scene(name, seed);
    Material clay;
    clay.color = {0.15f, 0.15f, 0.15f, 1.0f};

    Scene scene;
    scene.parts.push_back({clay, indexed(bench::make_landscape(seed))});
    Setup& setup = scene.initial_setup;
    setup.camera.position = source.camera.position;
    setup.camera.field_of_view = source.camera.vertical_fov_degrees;
    setup.camera.look_along(source.camera.forward);
    setup.spheres = std::move(source.glows.spheres);
    setup.lights = std::move(source.glows.lights);
    return scene;
}

} // namespace

const std::vector<std::string>& built_in_scene_names() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names = bench::scene_names();
        for (std::string& name : names) name.insert(0, benchmark_prefix);
        names.insert(names.begin(), "garden");
        return names;
    }();
    return all;
}

Scene built_in_scene(const std::string& name) {
    const std::vector<std::string>& names = built_in_scene_names();
    if (std::find(names.begin(), names.end(), name) == names.end()) {
        throw std::runtime_error("it is not a .gltf, .glb or .json file, nor one of the scenes " +
                                 comma_separated(names));
    }
    return name == "garden" ? garden_scene()
                            : benchmark_scene(name.substr(benchmark_prefix.size()));
}

} // namespace studio
