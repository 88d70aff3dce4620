// What the user tunes and saves. Where the library takes a matrix, these hold what it is made from.
#pragma once

#include "setup/camera.hpp"

#include <fog_spheres/types.hpp>

#include <optional>
#include <string>
#include <vector>

namespace studio {

using fog_spheres::Air;
using fog_spheres::Shape;
using fog_spheres::Sphere;

struct Box {
    glm::vec3 position{0.0f};
    /// From side to side.
    glm::vec3 size{2.0f};
    /// Degrees about X, then about Y, then about Z.
    glm::vec3 rotation{0.0f};

    /// Of the cube from -1 to 1.
    [[nodiscard]] glm::mat4 transform() const;
};

struct Light : fog_spheres::Light {
    std::string name;
    bool shadows = false;
    /// Stands for `bounds`, which stays empty until `for_library`.
    std::optional<Box> room;
};

/// A `fog_spheres::Mist` that fills a box, or the ellipsoid inside it.
struct Mist : Box {
    Shape shape = fog_spheres::Mist().shape;
    float density = fog_spheres::Mist().density;
    float fade = fog_spheres::Mist().fade;
    glm::vec3 color = fog_spheres::Mist().color;
    float albedo = fog_spheres::Mist().albedo;
    float noise = fog_spheres::Mist().noise;
};

struct Sun : fog_spheres::Sun {
    bool shadows = true;
};

struct Noise {
    float size = fog_spheres::Noise().size;
    /// World units a second.
    glm::vec3 wind{0.0f};
};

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
    Air air;
    Noise noise;
    /// With none, the scene's own sun or moon lights the surfaces, and not the fog.
    std::optional<Sun> sun;
    std::vector<Sphere> spheres;
    std::vector<Light> lights;
    std::vector<Mist> mists;
};

inline bool is_spot(const Light& light) {
    return light.outer_cone_angle != fog_spheres::point_light_angle;
}

fog_spheres::Light for_library(const Light& light);
fog_spheres::Mist for_library(const Mist& mist);

/// A frame with the set-up's settings, when the wind has blown for this long. It has no matrices,
/// and takes no account of the exposure.
fog_spheres::Frame frame_settings(const Setup& setup, float seconds);

} // namespace studio
