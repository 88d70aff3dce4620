// What the studio's shaders are given: each layout in C++, then the same in GLSL.
#pragma once

#include <fog_spheres/types.hpp>
#include <glm/glm.hpp>

namespace studio::glsl {

enum UniformBinding : unsigned { view_binding, material_binding, fog_binding };
enum StorageBinding : unsigned { lamps_binding, grid_binding, first_fog_storage_binding };
enum TextureUnit : unsigned {
    color_unit,
    emission_unit,
    reflection_unit,
    sun_map_unit,
    spot_maps_unit,
    cube_maps_unit,
    first_fog_unit
};

inline constexpr fog_spheres::TransparencyBindings fog_bindings{
    fog_binding, first_fog_storage_binding, first_fog_unit};

struct ViewBlock {
    glm::mat4 world_to_clip;
    glm::mat4 world_to_sun_map;
    glm::mat4 view_to_world;
    glm::vec2 view_half_size;
    glm::vec2 target_size;
    glm::vec3 towards_sun;
    float night_brightness;
    glm::vec3 sunlight;
    float exposure;
    glm::vec3 daylight;
    float time;
    glm::vec3 bounced_light;
    std::uint32_t sun_has_map;
    std::uint32_t orthographic;
    std::uint32_t multisampled;
    std::uint32_t backdrop;
    std::uint32_t padding;
};

struct MaterialBlock {
    glm::vec4 color;
    glm::vec4 emission;
    float roughness;
    float translucency;
    float relief;
    float alpha_cutoff;
};

struct Lamp {
    glm::vec3 position;
    float inverse_range_squared;
    glm::vec3 radiance;
    float source_radius_squared;
    glm::vec4 cone;
    glm::mat4 world_to_room{0.0f};
    glm::mat4 map_matrix{0.0f};
    float spot_layer = -1.0f;
    float cube_layer = -1.0f;
    glm::vec2 padding{0.0f};
};

struct GridHeader {
    glm::vec2 origin;
    float cells_per_unit;
    std::int32_t side;
};

inline constexpr const char* interface_source = R"(
layout(std140, binding = 0) uniform ViewBlock {
    mat4 world_to_clip;
    mat4 world_to_sun_map;
    mat4 view_to_world;
    vec2 view_half_size; // one unit in front of the eye
    vec2 target_size;
    vec3 towards_sun;
    float night_brightness;
    vec3 sunlight;
    float exposure;
    vec3 daylight;
    float time;
    vec3 bounced_light;
    bool sun_has_map;
    bool orthographic;
    bool multisampled;
    bool backdrop;
};

layout(std140, binding = 1) uniform MaterialBlock {
    vec4 color;
    vec4 emission;
    float roughness;
    float translucency;
    float relief;
    float alpha_cutoff;
} material;

layout(binding = 0) uniform sampler2D color_image;
layout(binding = 1) uniform sampler2D emission_image;
layout(binding = 2) uniform sampler2D reflection;
layout(binding = 3) uniform sampler2DShadow sun_map;
layout(binding = 4) uniform sampler2DArrayShadow spot_maps;
layout(binding = 5) uniform samplerCubeArrayShadow cube_maps;
)";

inline constexpr const char* lamps_source = R"(
struct Lamp {
    vec4 position; // w: 1 / range^2
    vec4 radiance; // w: source_radius^2
    vec4 cone;     // its dot product with (ray, 1) runs from 0 to 1 across the beam's edge
    mat4 world_to_room; // all zero if it has no bounds
    mat4 map_matrix;    // fog_spheres::ShadowMap::view_projection
    float spot_layer;   // negative if it has no map of this kind
    float cube_layer;
};
layout(std430, binding = 0) readonly buffer Lamps { Lamp lamps[]; };

// List i holds the lamps entries[entries[i]] up to entries[entries[i + 1]]. Each cell has two lists:
// its plain lamps, then those with bounds or shadows.
layout(std430, binding = 1) readonly buffer Grid {
    vec2 origin;
    float cells_per_unit;
    int side;
    uint entries[];
} grid;
)";

} // namespace studio::glsl
