// The user's own scenes.
#pragma once

#include "scene/scene.hpp"

#include <filesystem>

namespace studio {

/// Whether the name ends in .gltf or .glb.
bool is_gltf(const std::filesystem::path& path);

/// The file's default scene at rest, with its point and spot lights as fog lights. Throws
/// `std::runtime_error`, naming what is at fault.
Scene gltf_scene(const std::filesystem::path& path);

} // namespace studio
