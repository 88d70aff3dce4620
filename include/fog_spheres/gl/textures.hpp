// Asks about the host's textures, without raising a GL error.
#pragma once

#include "../base/rectangle.hpp"
#include "driver.hpp"

#include <array>

namespace fog_spheres::detail {

/// A texture target, and the query for what is bound to it.
struct TextureTarget {
    gl::Enum target = gl::none;
    gl::Enum binding = gl::none;
};

inline constexpr TextureTarget flat_textures{gl::texture_2d, gl::texture_binding_2d};
inline constexpr TextureTarget array_textures{gl::texture_2d_array, gl::texture_binding_2d_array};
inline constexpr TextureTarget multisample_textures{gl::texture_2d_multisample,
                                                    gl::texture_binding_2d_multisample};
inline constexpr TextureTarget rectangle_textures{gl::texture_rectangle,
                                                  gl::texture_binding_rectangle};
inline constexpr TextureTarget volume_textures{gl::texture_3d, gl::texture_binding_3d};
inline constexpr TextureTarget cube_textures{gl::texture_cube_map, gl::texture_binding_cube_map};
inline constexpr TextureTarget cube_array_textures{gl::texture_cube_map_array,
                                                   gl::texture_binding_cube_map_array};

/// Level 0 of a texture. Its target is gl::none if the name is not a texture's.
struct Texture {
    gl::Uint name = 0;
    TextureTarget kind;
    gl::Enum format = gl::none;
    int width = 0;
    int height = 0;
    int layers = 0;
    int samples = 0; ///< 0 unless it is multisampled
    bool has_depth = false;
};

inline gl::Enum texture_parameter(const Driver& gl, gl::Uint texture, gl::Enum name) {
    gl::Int value = 0;
    gl.get_texture_parameteriv(texture, name, &value);
    return static_cast<gl::Enum>(value);
}

inline TextureTarget find_target(const Driver& gl, gl::Uint texture) {
    static constexpr std::array<TextureTarget, 11> kinds = {{
        flat_textures,
        array_textures,
        multisample_textures,
        {gl::texture_2d_multisample_array, gl::texture_binding_2d_multisample_array},
        rectangle_textures,
        {gl::texture_1d, gl::texture_binding_1d},
        {gl::texture_1d_array, gl::texture_binding_1d_array},
        volume_textures,
        cube_textures,
        cube_array_textures,
        {gl::texture_buffer, gl::texture_binding_buffer},
    }};
    if (gl.answers_about_textures) {
        const gl::Enum target = texture_parameter(gl, texture, gl::texture_target);
        for (const TextureTarget& kind : kinds)
            if (kind.target == target) return kind;
    }

    // Without that query, bind the texture and see where it lands.
    const gl::Enum active_unit = gl.symbol(gl::active_texture);
    gl.active_texture(gl::texture0);
    std::array<gl::Uint, kinds.size()> before{};
    for (std::size_t i = 0; i < kinds.size(); ++i) before[i] = gl.symbol(kinds[i].binding);

    gl.bind_texture_unit(0, texture);
    std::size_t found = 0;
    while (found + 1 < kinds.size() && gl.symbol(kinds[found].binding) != texture) ++found;
    gl.bind_texture(kinds[found].target, before[found]);
    gl.active_texture(active_unit);
    return kinds[found];
}

inline int level_parameter(const Driver& gl, gl::Uint texture, gl::Enum name, int level = 0) {
    gl::Int value = 0;
    gl.get_texture_level_parameteriv(texture, level, name, &value);
    return value;
}

inline Texture inspect_texture(const Driver& gl, gl::Uint name) {
    Texture texture;
    texture.name = name;
    if (gl.is_texture(name) == 0) return texture;
    texture.kind = find_target(gl, name);
    texture.format = static_cast<gl::Enum>(level_parameter(gl, name, gl::texture_internal_format));
    texture.width = level_parameter(gl, name, gl::texture_width);
    texture.height = level_parameter(gl, name, gl::texture_height);
    texture.layers = level_parameter(gl, name, gl::texture_depth);
    texture.samples = level_parameter(gl, name, gl::texture_samples);
    texture.has_depth = level_parameter(gl, name, gl::texture_depth_size) > 0;
    return texture;
}

/// Whether a texture is still as it was when it was inspected.
inline bool is_unchanged(const Driver& gl, const Texture& before) {
    if (before.name == 0) return true;
    const Texture now = inspect_texture(gl, before.name);
    return now.kind.target == before.kind.target && now.width == before.width &&
           now.height == before.height && now.layers == before.layers &&
           (now.has_depth ? before.has_depth : now.format == before.format);
}

/// Whether a sampler of floats can read it.
inline bool holds_floats(const Driver& gl, const Texture& texture) {
    if (texture.has_depth) return true;
    const auto type =
        static_cast<gl::Enum>(level_parameter(gl, texture.name, gl::texture_red_type));
    return type != gl::none && type != gl::int_type && type != gl::unsigned_int_type;
}

inline Rectangle extent_of(const Texture& texture) { return {0, 0, texture.width, texture.height}; }

} // namespace fog_spheres::detail
