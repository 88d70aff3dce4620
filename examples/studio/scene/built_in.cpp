#include "scene/built_in.hpp"

#include "benchmark/scenes.hpp"
#include "garden/garden.hpp"
#include "hall/hall.hpp"
#include "scene/benchmark_scene.hpp"
#include "setup/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace studio {
namespace {

constexpr std::string_view benchmark_prefix = "benchmark/";

} // namespace

const std::vector<std::string>& built_in_scene_names() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names = bench::scene_names();
        for (std::string& name : names) name.insert(0, benchmark_prefix);
        names.insert(names.begin(), {"garden", "hall"});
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
    if (name == "garden") return garden_scene();
    if (name == "hall") return hall_scene();
    return benchmark_scene(name.substr(benchmark_prefix.size()));
}

} // namespace studio
