#include "render/shadow_maps.hpp"

#include "render/glsl/interface.hpp"

#include <algorithm>
#include <stdexcept>

namespace studio {
namespace {

constexpr int sun_side = 4096;
constexpr int spot_side = 1024;
constexpr int cube_side = 512;

/// A texture that shaders compare with, or none for no layers.
example::GlObject create_maps(GLenum target, int side, int layers) {
    if (layers == 0) return {};
    example::GlObject texture = example::create_shadow_texture(target, side, layers);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

/// By the time that the library is given the map, the GL state may be that of a reversed view.
fog_spheres::ShadowMap with_default_convention(fog_spheres::ShadowMap map) {
    map.depth_convention.clip_depth = fog_spheres::ClipDepth::negative_one_to_one;
    map.depth_convention.reversed = false;
    return map;
}

} // namespace

ShadowMaps::ShadowMaps(const Scene& scene)
    : subject_(scene.initial_setup.camera.position +
               scene.initial_setup.camera.forward() * scene.focus_distance),
      sunlit_radius_(3.0f * scene.focus_distance), near_distance_(scene.focus_distance / 300.0f),
      sun_texture_(create_maps(GL_TEXTURE_2D, sun_side, 1)) {}

void ShadowMaps::update(const Sun& sun, const std::vector<Light>& lights,
                        const example::Casters& casters) {
    update_sun(sun, casters);
    update_lights(lights, casters);
}

void ShadowMaps::update_sun(const Sun& sun, const example::Casters& casters) {
    if (!sun.shadows) return sun_map_.reset();
    if (sun_map_ && sun.direction == sun_direction_) return;
    sun_direction_ = sun.direction;
    sun_map_ = with_default_convention(
        painter_.draw_sun(casters, sun, subject_, sunlit_radius_, sun_texture_));
}

void ShadowMaps::update_lights(const std::vector<Light>& lights, const example::Casters& casters) {
    std::vector<Pose> poses;
    int cubes = 0;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const Light& light = lights[i];
        if (!light.shadows || light.outer_cone_angle == 0.0f) continue;
        poses.emplace_back(i, light.position, light.direction, light.outer_cone_angle,
                           reach_of(light));
        cubes += needs_cube(light) ? 1 : 0;
    }
    if (poses == poses_) return;
    if (poses.size() > max_shadowed_lights) {
        throw std::runtime_error("The studio draws the shadows of at most " +
                                 std::to_string(max_shadowed_lights) + " lights; turn some off");
    }

    poses_ = std::move(poses);
    spot_textures_ =
        create_maps(GL_TEXTURE_2D_ARRAY, spot_side, static_cast<int>(poses_.size()) - cubes);
    cube_textures_ = create_maps(GL_TEXTURE_CUBE_MAP_ARRAY, cube_side, cubes);
    light_maps_.clear();
    int next_spot = 0;
    int next_cube = 0;
    for (const Pose& pose : poses_) {
        const std::size_t index = std::get<0>(pose);
        Light light = lights[index];
        light.range = std::max(reach_of(light), 2.0f * near_distance_); // the map's far plane
        light_maps_.push_back(with_default_convention(
            needs_cube(light)
                ? painter_.draw_cube(casters, light, index, cube_textures_, next_cube++)
                : painter_.draw_spot(casters, light, index, spot_textures_, next_spot++)));
    }
}

void ShadowMaps::bind() const {
    glBindTextureUnit(glsl::sun_map_unit, sun_texture_);
    glBindTextureUnit(glsl::spot_maps_unit, spot_textures_);
    glBindTextureUnit(glsl::cube_maps_unit, cube_textures_);
}

} // namespace studio
