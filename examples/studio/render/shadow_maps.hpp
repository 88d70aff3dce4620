// The shadow maps that the surfaces and the fog both read.
#pragma once

#include "common/shadow_painter.hpp"
#include "scene/scene.hpp"

#include <tuple>

namespace studio {

/// The library takes far more. Each costs the studio 4 to 6 MiB.
inline constexpr std::size_t max_shadowed_lights = 64;

/// Whether the light's map is a cube, and not a layer of a 2D array. A flat map would be too
/// coarse in the middle of a very wide beam.
inline bool needs_cube(const Light& light) { return light.outer_cone_angle > glm::radians(70.0f); }

class ShadowMaps {
  public:
    explicit ShadowMaps(const Scene& scene);

    /// Draws the maps again if a light that casts shadows has moved. Needs GL's default depth
    /// convention. Throws `std::runtime_error` past `max_shadowed_lights`.
    void update(const Sun& sun, const std::vector<Light>& lights, const example::Casters& casters);

    /// It covers the surroundings of what the scene's first camera looks at.
    [[nodiscard]] const std::optional<fog_spheres::ShadowMap>& of_sun() const { return sun_map_; }
    [[nodiscard]] const std::vector<fog_spheres::ShadowMap>& of_lights() const {
        return light_maps_;
    }

    /// For the surfaces' shaders.
    void bind() const;

  private:
    /// All that a light's map depends on: its index, position, direction, cone and reach.
    using Pose = std::tuple<std::size_t, glm::vec3, glm::vec3, float, float>;

    void update_sun(const Sun& sun, const example::Casters& casters);
    void update_lights(const std::vector<Light>& lights, const example::Casters& casters);

    glm::vec3 subject_;
    float sunlit_radius_;
    float near_distance_;
    example::ShadowPainter painter_{near_distance_};

    example::GlObject sun_texture_;
    glm::vec3 sun_direction_{0.0f};
    std::optional<fog_spheres::ShadowMap> sun_map_;

    example::GlObject spot_textures_;
    example::GlObject cube_textures_;
    std::vector<Pose> poses_;
    std::vector<fog_spheres::ShadowMap> light_maps_;
};

} // namespace studio
