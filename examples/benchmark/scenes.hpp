// The benchmark's scenes: what glows, what hides it, and where it is seen from.
#pragma once

#include "common/mesh.hpp"

#include <fog_spheres/types.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

/// What is uploaded to a renderer.
struct Glows {
    std::vector<fog_spheres::Sphere> spheres;
    std::vector<fog_spheres::Light> lights;
    std::vector<fog_spheres::Mist> mists = {};
    std::vector<fog_spheres::ShadowMap> shadow_maps = {};
};

inline bool is_spot(const fog_spheres::Light& light) {
    return light.outer_cone_angle < fog_spheres::point_light_angle;
}

struct Camera {
    glm::vec3 position{0.0f, 1.7f, 0.0f};
    glm::vec3 forward{0.0f, 0.0f, -1.0f};
    glm::vec3 up{0.0f, 1.0f, 0.0f};
    float vertical_fov_degrees = 60.0f;
    float near_distance = 0.1f;
    float far_distance = 500.0f;

    [[nodiscard]] glm::mat4 view() const;
    [[nodiscard]] glm::mat4 projection(float aspect) const;
};

struct Scene {
    /// Spheres or lights, never both.
    Glows glows;
    Camera camera;
    /// The air, the sun, glare and haze. Its matrices and textures are not set.
    fog_spheres::Frame settings;
    /// Opaque geometry besides the landscape.
    example::Mesh props;
    /// Whether every light and the sun have a shadow map, and whether there is a noise texture.
    /// `SceneTextures` makes them.
    bool casts_shadows = false;
    bool has_noise = false;

    /// Whether it holds more than spheres and plain lights.
    [[nodiscard]] bool has_fog_or_shadows() const {
        return settings.air.density != 0.0f || settings.sun || !glows.mists.empty() ||
               casts_shadows;
    }
};

std::vector<std::string> scene_names();

/// Pose 0 is the standard camera; any other number seeds one nearby. Throws `std::invalid_argument`
/// for a name that is not among `scene_names`.
Scene make_scene(const std::string& name, std::uint32_t seed, std::uint32_t pose = 0);

/// The opaque geometry of every scene: flat ground, pillars, sheds, and trees of small leaves, for
/// a depth buffer with flats, edges and noise. Leaves are single triangles, so draw both faces.
example::Mesh make_landscape(std::uint32_t seed);

} // namespace bench
