// Looks into a light's shadow maps, for the two mistakes that no GL error shows.
#pragma once

#include "../gl/readback.hpp"
#include "../scene/scene.hpp"
#include "words.hpp"

namespace fog_spheres::detail {

/// Both are true of no maps at all, and hold for a light only if they hold for each of its maps:
/// one face or cascade may well be empty, or face a wall.
struct MapContents {
    bool is_empty = true;
    bool hides_all = true;
};

/// Whatever is nearer to a light than this is taken for the lamp itself. The bulb's size stands in
/// for the scene's scale where the range is all but endless.
inline double lamp_radius(const glsl::FsLight& light) {
    const double bulb = glm::max(double{light.color_source.w}, 0.05);
    return glm::min(0.05 * double{light.position_range.w}, 10.0 * bulb);
}

/// The nearness that a perspective map gives a point at this distance along its axis.
inline double nearness_at(const CheckedMap& map, double distance) {
    const glm::dvec4& nearness = map.rows[2];
    if (is_cube(map.texture)) return nearness.z + nearness.w / distance;
    const glm::dvec3 forward = glm::normalize(glm::dvec3(map.rows[3]));
    const glm::dvec4 point(map.viewpoint + distance * forward, 1.0);
    return glm::dot(nearness, point) / glm::dot(map.rows[3], point);
}

/// `light` is null for the sun.
inline void look_into(const Driver& gl, const CheckedMap& map, const glsl::FsLight* light,
                      MapContents& contents) {
    // Nearness runs from 0, where nothing was drawn, to 1 at the near plane or a radial light.
    const glsl::vec4& decoding = map.packed.decoding;
    const bool radial = decoding.z > 0.0f;
    const auto nearness_of = [&](float stored) {
        return radial ? 1.0f - stored : (stored - decoding.x) * decoding.y;
    };
    double blocking = 0.999;
    if (light != nullptr) {
        const double radius = lamp_radius(*light);
        blocking =
            glm::min(blocking, radial ? 1.0 - radius / decoding.z : nearness_at(map, radius));
    }

    const int faces = is_cube(map.texture) ? 6 : 1;
    const int first_face = faces * static_cast<int>(map.packed.source.y);
    const Rectangle part = pixels_of(glm::dvec4(map.packed.viewport));
    for (int face = 0; face < faces && (contents.is_empty || contents.hides_all); ++face) {
        for (const float stored : read_texels<float>(gl, map.texture, part, first_face + face)) {
            const float nearness = nearness_of(stored);
            if (nearness > 0.0f) contents.is_empty = false;
            if (nearness <= 0.0f || nearness < blocking) contents.hides_all = false;
        }
    }
}

inline MapContents contents_of(const Driver& gl, const Scene& scene,
                               const ShadowedLight& shadowed) {
    const std::vector<glsl::FsLight>& lights = scene.lights.packed;
    const glsl::FsLight* light = shadowed.light < lights.size() ? &lights[shadowed.light] : nullptr;
    MapContents contents;
    for (std::size_t i = 0; i < shadowed.map_count; ++i)
        look_into(gl, scene.shadows.maps[shadowed.first_map + i], light, contents);
    return contents;
}

/// A frame ignores the maps of a light that is not uploaded, and those of a sun that it lacks.
inline bool is_in_use(const ShadowedLight& shadowed, const Scene& scene, const Frame& frame) {
    return shadowed.light == sun_light ? frame.sun.has_value()
                                       : shadowed.light < scene.lights.packed.size();
}

inline void examine_shadow_maps(const Driver& gl, const Scene& scene, const Frame& frame,
                                Diagnosis& diagnosis) {
    for (const ShadowedLight& light : scene.shadows.lights) {
        if (!is_in_use(light, scene, frame)) continue;
        const MapContents contents = contents_of(gl, scene, light);
        const std::size_t map = scene.shadows.maps[light.first_map].index;
        if (contents.is_empty && diagnosis.lights_with_empty_maps++ == 0)
            report(diagnosis, Finding::empty_shadow_map,
                   {"Shadow map ", map,
                    " is empty, as are any others of its light, so it casts no "
                    "shadow. Draw it before the fog, and check its layer and viewport."});
        if (contents.hides_all && diagnosis.blocked_lights++ == 0)
            report(diagnosis, Finding::blocked_light,
                   {"Shadow map ", map,
                    " hides its whole light. Leave the lamp's own mesh out of "
                    "it, clear it to the far depth, and check its depth_convention and "
                    "radial_range."});
    }
}

} // namespace fog_spheres::detail
