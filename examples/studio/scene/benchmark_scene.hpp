// The benchmark's scenes, in the studio's terms.
#pragma once

#include "scene/scene.hpp"

namespace studio {

/// `name` is one of `bench::scene_names`.
Scene benchmark_scene(const std::string& name);

} // namespace studio
