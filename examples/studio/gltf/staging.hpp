// A first view of a scene that knows nothing of fog, and whose lights may be of any strength.
#pragma once

#include "scene/scene.hpp"

namespace studio::gltf {

/// What a file may say about how to see it.
struct Staging {
    std::optional<Camera> camera;
    std::optional<Sun> sun;
};

/// Chooses the camera, exposure, fog and surroundings to suit the scene's parts and lights.
void stage(Scene& scene, const Staging& staging);

} // namespace studio::gltf
