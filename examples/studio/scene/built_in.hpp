// The scenes that need no file: the garden, the hall, and the benchmark's.
#pragma once

#include "scene/scene.hpp"

namespace studio {

const std::vector<std::string>& built_in_scene_names();

/// Throws `std::runtime_error` for any other name.
Scene built_in_scene(const std::string& name);

} // namespace studio
