// Where to look at a scene from.
#pragma once

#include "scene/scene.hpp"

namespace studio::gltf {

/// Sets the scene's first camera and its focus distance. Unless one is `given`, the camera faces
/// what the lamps light, from outside; or from inside, if walls would hide them all.
void place_camera(Scene& scene, float lamp_throw, const std::optional<Camera>& given);

} // namespace studio::gltf
