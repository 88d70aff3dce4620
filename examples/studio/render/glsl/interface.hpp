// What the studio's shaders are given: each layout in C++, then the same in GLSL.
#pragma once

#include <fog_spheres/types.hpp>
#include <glm/glm.hpp>

namespace studio::glsl {

enum UniformBinding : unsigned { view_binding, material_binding, fog_binding };
enum StorageBinding : unsigned { lamps_binding, grid_binding, first_fog_storage_binding };
enum TextureUnit : unsigned { color_unit, emission_unit, shadow_unit, reflection_unit };

inline constexpr fog_spheres::TransparencyBindings fog_bindings{fog_binding,
                                                                first_fog_storage_binding};

struct ViewBlock {
    glm::mat4 world_to_clip;
    glm::mat4 world_to_shadow;
    glm::mat4 view_to_world;
    glm::vec2 view_half_size;
    glm::vec2 target_size;
    glm::vec3 towards_moon;
    float sky_brightness;
    glm::vec3 moonlight;
    float exposure;
    float extinction;
    float time;
    std::uint32_t orthographic;
    std::uint32_t multisampled;
    std::uint32_t backdrop;
    glm::vec3 padding;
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
};

struct GridHeader {
    glm::vec2 origin;
    float cells_per_unit;
    std::int32_t side;
};

inline constexpr const char* interface_source = R"(
layout(std140, binding = 0) uniform ViewBlock {
    mat4 world_to_clip;
    mat4 world_to_shadow;
    mat4 view_to_world;
    vec2 view_half_size; // one unit in front of the eye
    vec2 target_size;
    vec3 towards_moon;
    float sky_brightness;
    vec3 moonlight;
    float exposure;
    float extinction;
    float time;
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
layout(binding = 2) uniform sampler2DShadow moon_shadow;
layout(binding = 3) uniform sampler2D reflection;
)";

inline constexpr const char* lamps_source = R"(
struct Lamp {
    vec4 position; // w: 1 / range^2
    vec4 radiance; // w: source_radius^2
    vec4 cone;     // its dot product with (ray, 1) runs from 0 to 1 across the beam's edge
};
layout(std430, binding = 0) readonly buffer Lamps { Lamp lamps[]; };

// Cell c lists the lamps entries[entries[c]] up to entries[entries[c + 1]].
layout(std430, binding = 1) readonly buffer Grid {
    vec2 origin;
    float cells_per_unit;
    int side;
    uint entries[];
} grid;
)";

} // namespace studio::glsl
