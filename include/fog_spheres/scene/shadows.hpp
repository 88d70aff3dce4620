// The set of shadow maps, sorted by light, and the lights sorted into dispatches.
#pragma once

#include "../gl/scoped_textures.hpp"
#include "../host/shadow_map.hpp"
#include "lights.hpp"

#include <algorithm>
#include <vector>

namespace fog_spheres::detail {

/// The textures that one dispatch reads, and the lights whose tables it builds from them.
struct MapGroup {
    std::size_t layout = 0;
    bool is_suns = false; ///< the sun has a group to itself, and a program
    std::array<Texture, texture_units - 1> textures{};  ///< by unit; named 0 where free
    std::array<std::size_t, texture_units - 1> users{}; ///< the index of a map that uses each
    int light_count = 0;
    bool has_cascades = false; ///< whether any of them has several maps
};

struct ShadowedLight {
    std::size_t light = 0;
    std::size_t first_map = 0;
    std::size_t map_count = 0;
    std::size_t group = 0;
};

struct ShadowSet {
    std::vector<CheckedMap> maps;      ///< by light, and then in the host's order
    std::vector<ShadowedLight> lights; ///< by group; a light's place here is its table's index
    std::vector<MapGroup> groups;
};

inline bool has_sun_maps(const ShadowSet& set) {
    return !set.lights.empty() && set.lights.back().light == sun_light; // its group comes last
}

/// Gives a map's texture a unit of the group, unless it has one. False if there is no room.
inline bool place_texture(MapGroup& group, CheckedMap& map) {
    const MapLayout& layout = map_layouts[group.layout];
    const std::size_t kind = map_kind(map.texture);
    std::size_t slot = 0;
    for (std::size_t earlier = 0; earlier < kind; ++earlier)
        slot += static_cast<std::size_t>(layout[earlier]);
    for (int left = layout[kind]; left > 0; --left, ++slot) {
        if (group.textures[slot].name == 0) {
            group.textures[slot] = map.texture;
            group.users[slot] = map.index;
        }
        if (group.textures[slot].name != map.texture.name) continue;
        map.packed.source.x = static_cast<float>(glsl::FS_FIRST_MAP_UNIT + slot);
        return true;
    }
    return false;
}

/// Adds all of a light's maps to the group, or leaves it as it was.
inline bool join(MapGroup& group, ShadowSet& set, const ShadowedLight& light) {
    MapGroup joined = group;
    for (std::size_t i = 0; i < light.map_count; ++i)
        if (!place_texture(joined, set.maps[light.first_map + i])) return false;
    ++joined.light_count;
    joined.has_cascades = joined.has_cascades || light.map_count > 1;
    group = joined;
    return true;
}

/// Puts a light into the first group that has room, or into a new one. The sun comes last.
inline Result find_group(ShadowSet& set, ShadowedLight& light) {
    for (light.group = 0; light.group < set.groups.size(); ++light.group)
        if (light.light != sun_light && join(set.groups[light.group], set, light)) return {};
    for (MapGroup group{0, light.light == sun_light}; group.layout < map_layouts.size();
         ++group.layout) {
        if (!join(group, set, light)) continue;
        FOG_SPHERES_TRY(make_room(set.groups, set.groups.size() + 1));
        set.groups.push_back(group);
        return {};
    }
    return failure(
        Code::limit_exceeded,
        {"Shadow map ", set.maps[light.first_map].index,
         ": its light's maps lie in too many textures. The most is eight 2D textures, or "
         "six rectangle or array textures. Put them in an atlas or an array."});
}

inline Result check_maps(const Driver& gl, const Lights& lights, const ShadowMap* maps,
                         std::size_t count, ShadowSet& set) {
    const DepthConvention current = current_convention(gl);
    Texture texture;
    for (std::size_t i = 0; i < count; ++i) {
        const ShadowMap& map = maps[i];
        if (map.light != sun_light && map.light >= lights.packed.size())
            return map_error(
                i, "light is past the last light. Call upload_lights first, or use sun_light.");
        if (map.texture != texture.name) texture = inspect_texture(gl, map.texture);
        set.maps.push_back({i, map.light, texture});
        FOG_SPHERES_TRY(check_map(gl, map, with_defaults(map.depth_convention, current),
                                  map.light == sun_light ? nullptr : &lights.packed[map.light],
                                  set.maps.back()));
    }
    return {};
}

/// Fills `set`, whatever it held.
inline Result make_shadow_set(const Driver& gl, const Lights& lights, const ShadowMap* maps,
                              std::size_t count, ShadowSet& set) {
    FOG_SPHERES_TRY(check_count(maps != nullptr, count, max_shadow_maps, "shadow maps"));
    set.maps.clear();
    set.lights.clear();
    set.groups.clear();
    FOG_SPHERES_TRY(make_room(set.maps, count));
    FOG_SPHERES_TRY(make_room(set.lights, count));
    FOG_SPHERES_TRY(check_maps(gl, lights, maps, count, set));
    std::sort(set.maps.begin(), set.maps.end(), [](const CheckedMap& a, const CheckedMap& b) {
        return a.light != b.light ? a.light < b.light : a.index < b.index;
    });
    for (std::size_t i = 0; i < count; ++i) {
        if (i == 0 || set.maps[i].light != set.maps[i - 1].light)
            set.lights.push_back({set.maps[i].light, i});
        ++set.lights.back().map_count;
    }
    FOG_SPHERES_TRY(
        check_count(true, set.lights.size(), max_shadowed_lights, "lights with shadow maps"));
    for (ShadowedLight& light : set.lights) FOG_SPHERES_TRY(find_group(set, light));
    std::sort(set.lights.begin(), set.lights.end(),
              [](const ShadowedLight& a, const ShadowedLight& b) {
                  return a.group != b.group ? a.group < b.group : a.light < b.light;
              });
    return {};
}

/// The host may have deleted or resized a texture since it lent it.
inline Result check_maps_are_live(const Driver& gl, const ShadowSet& set) {
    for (const MapGroup& group : set.groups)
        for (std::size_t slot = 0; slot < group.textures.size(); ++slot)
            if (!is_unchanged(gl, group.textures[slot]))
                return map_error(
                    group.users[slot],
                    "texture was deleted or resized after use_shadow_maps. Call that again.");
    return {};
}

} // namespace fog_spheres::detail
