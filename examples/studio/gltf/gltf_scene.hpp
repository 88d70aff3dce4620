// The user's own scenes.
#pragma once

#include "scene/scene.hpp"

#include <filesystem>

namespace studio {

/// Whether the name ends in .gltf or .glb, or in either and a scene's number, as "level.glb#1"
/// does.
bool is_gltf(const std::filesystem::path& path);

/// The scene that the name gives, or else the file's default one, at rest and with its lights as
/// fog lights. Its notice names what was left out. Throws `std::runtime_error`, naming the fault.
Scene gltf_scene(const std::filesystem::path& path);

} // namespace studio
