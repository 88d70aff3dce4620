// What the user tunes and saves.
#pragma once

#include "setup/camera.hpp"

#include <fog_spheres/types.hpp>

#include <string>
#include <vector>

namespace studio {

using fog_spheres::Light;
using fog_spheres::Sphere;

/// The frame-wide settings of the fog, as in `fog_spheres::Frame`.
struct Atmosphere {
    float intensity = 1.0f;
    float scattering = 0.01f;
    float anisotropy = 0.0f;
    float extinction = 0.0f;
};

struct Setup {
    /// The name of a built-in scene, or the path of a glTF file.
    std::string scene;
    Camera camera;
    /// Scales the whole picture before tone mapping.
    float exposure = 1.0f;
    Atmosphere atmosphere;
    std::vector<Sphere> spheres;
    std::vector<Light> lights;
};

inline bool is_spot(const Light& light) {
    return light.outer_cone_angle != fog_spheres::point_light_angle;
}

} // namespace studio
