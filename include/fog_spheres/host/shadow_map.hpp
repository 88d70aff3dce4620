// Checks one of the host's shadow maps, and reduces it to a matrix and a few numbers.
#pragma once

#include "../base/lens.hpp"
#include "../base/numbers.hpp"
#include "../gl/textures.hpp"
#include "../shared/shader.generated.hpp"
#include "convention.hpp"

#include <array>
#include <optional>

namespace fog_spheres::detail {

/// The kinds of texture that a shadow map can be, in the order of their units in shadows/maps.glsl.
inline constexpr std::array<TextureTarget, 5> map_targets = {
    flat_textures, rectangle_textures, array_textures, cube_textures, cube_array_textures};

/// How many textures of each of `map_targets` one dispatch can read. The depth takes one more unit.
using MapLayout = std::array<int, map_targets.size()>;
/// The first suits nearly every engine. A light whose maps do not fit it takes the second.
inline constexpr std::array<MapLayout, 2> map_layouts = {{{8, 0, 1, 5, 1}, {1, 6, 6, 1, 1}}};

/// Its index in `map_targets`, or the list's size.
inline std::size_t map_kind(const Texture& texture) {
    std::size_t kind = 0;
    while (kind < map_targets.size() && map_targets[kind].target != texture.kind.target) ++kind;
    return kind;
}

inline bool is_cube(const Texture& texture) {
    return texture.kind.target == gl::texture_cube_map ||
           texture.kind.target == gl::texture_cube_map_array;
}

struct CheckedMap {
    std::size_t index = 0; ///< among those that the host gave
    std::size_t light = 0;
    Texture texture;
    /// The rows of FsMap, but from world space. A cube's have only the nearness of its major axis.
    glm::dmat4 rows{0.0};
    /// Where a flat map looks from or, for the sun, which way.
    glm::dvec3 viewpoint{0.0};
    glsl::FsMap packed{}; ///< all but the rows
};

FOG_SPHERES_COLD inline Result map_error(std::size_t index, const char* fault) {
    return failure(Code::invalid_shadow_map, {"Shadow map ", index, ": ShadowMap::", fault});
}

/// What is wrong with the map's texture and its place in it, or null.
inline const char* texture_fault(const Driver& gl, const ShadowMap& map, const Texture& texture) {
    if (texture.kind.target == gl::none)
        return "texture is not a texture: it was deleted, or never created.";
    if (map_kind(texture) == map_targets.size())
        return "texture must be a 2D, rectangle, 2D array, cube or cube array texture.";
    if (is_empty(extent_of(texture)))
        return "texture has no storage at level 0. Allocate it first.";
    if (!holds_floats(gl, texture)) return "texture must have a depth or float format.";
    const int layers = texture.kind.target == gl::texture_2d_array         ? texture.layers
                       : texture.kind.target == gl::texture_cube_map_array ? texture.layers / 6
                                                                           : 1;
    if (map.layer < 0 || map.layer >= layers)
        return "layer is past the texture's layers. In a cube array it counts whole cubes.";
    if (is_cube(texture) && map.light == sun_light)
        return "texture is a cube, which the sun cannot use.";
    if (!map.viewport) return nullptr;
    const Viewport& box = *map.viewport;
    const bool fits = box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0 &&
                      box.width <= texture.width - box.x && box.height <= texture.height - box.y;
    if (is_cube(texture) && (box.width != texture.width || box.height != texture.height))
        return "viewport must be empty for a cube.";
    return fits ? nullptr : "viewport must lie within the texture, and not be empty.";
}

/// Whether a map that looks from `viewpoint` looks from this light. The tolerance lets a flickering
/// flame keep one map.
inline bool looks_from(const glm::dvec3& viewpoint, const glsl::FsLight& light) {
    const glm::dvec3 position(light.position_range);
    const double range = light.position_range.w;
    const double tolerance =
        0.02 * glm::min(range, 500.0 * glm::max(double{light.color_source.w}, 0.05));
    return range == 0.0 ||
           glm::distance(viewpoint, position) <= tolerance + 1e-5 * glm::length(position);
}

/// The lens of a map's matrix, if that is of the kind that its light needs.
inline std::optional<Lens> map_lens(const glm::dmat4& rows, bool is_sun, bool near_is_high) {
    if (is_sun != (glm::dvec3(rows[3]) == glm::dvec3(0.0))) return std::nullopt;
    return is_sun ? orthographic_lens(rows, glm::dvec3(0.0), near_is_high) : perspective_lens(rows);
}

/// Sets `lens`, or returns what is wrong with the matrix. `light` is null for the sun.
inline const char* matrix_fault(const ShadowMap& map, bool cube, const glsl::FsLight* light,
                                bool near_is_high, Lens& lens) {
    if (!all_finite(map.view_projection)) return "view_projection is not finite.";
    const glm::dmat4 columns(map.view_projection);
    if (columns == glm::dmat4(0.0))
        return "view_projection is unset. Set it to the matrix that drew the map.";
    const auto fits = [&](const glm::dmat4& rows) {
        const std::optional<Lens> found = map_lens(rows, light == nullptr, near_is_high);
        if (found) lens = *found;
        if (!found || light == nullptr) return found.has_value();
        if (!cube) return looks_from(lens.eye, *light);
        // A bare projection has its eye at the origin, and w = z or -z.
        return glm::length(lens.eye) < 1e-6 && glm::abs(glm::abs(rows[3].z) - 1.0) < 1e-6;
    };
    if (fits(glm::transpose(columns))) return nullptr;
    if (fits(columns))
        return "view_projection is transposed (stored by rows). Pass glm::transpose of it.";
    if (cube)
        return "view_projection of a cube must be the perspective projection of a face, with no "
               "view.";
    return light == nullptr
               ? "view_projection must be orthographic for the sun, and not singular."
               : "view_projection does not look from its light. It must be a perspective from the "
                 "position given to upload_lights, which comes first.";
}

/// `convention` is the map's own, completed. `light` is null for the sun.
inline Result check_map(const Driver& gl, const ShadowMap& map, const DepthConvention& convention,
                        const glsl::FsLight* light, CheckedMap& checked) {
    const Texture& texture = checked.texture;
    if (const char* fault = texture_fault(gl, map, texture)) return map_error(checked.index, fault);
    if (!all_finite(map.radial_range) || map.radial_range < 0.0f ||
        (light == nullptr && map.radial_range > 0.0f))
        return map_error(checked.index,
                         "radial_range must be finite and 0 or more, and 0 for the sun.");
    const Viewport box = map.viewport.value_or(Viewport{0, 0, texture.width, texture.height});
    checked.packed.viewport = glsl::vec4(box.x, box.y, box.width, box.height);
    checked.packed.source.y = static_cast<float>(map.layer);
    checked.packed.decoding.z = map.radial_range;
    if (is_cube(texture) && map.radial_range > 0.0f) return {};

    const DepthRange range = convention.range.value_or(DepthRange{});
    if (!is_usable(range))
        return map_error(checked.index, "depth_convention.range is empty or not finite.");
    if (light == nullptr && !convention.reversed)
        return map_error(checked.index, "depth_convention.reversed must be set for the sun, unless "
                                        "the depth function is less or greater.");
    Lens lens;
    if (const char* fault =
            matrix_fault(map, is_cube(texture), light, near_is_high(convention), lens))
        return map_error(checked.index, fault);
    if (!map.depth_convention.clip_depth && contradicts(convention, lens))
        return map_error(checked.index,
                         "depth_convention.clip_depth must be set: the projection is "
                         "reversed for 0..1 clipping, but GL now clips to -1..1.");

    const DepthEnds ends = depth_ends(convention, lens);
    const glm::dmat4 clip = glm::transpose(glm::dmat4(map.view_projection));
    const glm::dvec4 nearness = (clip[2] - ends.far_z * clip[3]) / (ends.near_z - ends.far_z);
    if (is_cube(texture))
        checked.rows[2] = glm::dvec4(0.0, 0.0, nearness.z / clip[3].z, nearness.w);
    else
        checked.rows =
            glm::dmat4(0.5 * (clip[0] + clip[3]), 0.5 * (y_sign(convention) * clip[1] + clip[3]),
                       nearness, clip[3]);
    checked.viewpoint = light == nullptr ? lens.forward : lens.eye;
    checked.packed.decoding.x = static_cast<float>(ends.far_value);
    checked.packed.decoding.y = static_cast<float>(1.0 / (ends.near_value - ends.far_value));
    return {};
}

} // namespace fog_spheres::detail
