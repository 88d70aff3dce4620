// What `diagnose` tells. Unlike the rest of this folder, this is part of the public interface.
#pragma once

#include <cstdint>
#include <string>

namespace fog_spheres {

/// A reason for a frame to show no fog, or the wrong fog. Each is one bit.
enum class Finding : std::uint32_t {
    no_pixels = 1U << 0U,         ///< the viewport or the scissor is empty, or off the target
    nothing_uploaded = 1U << 1U,  ///< no sphere, light, mist, sun or air
    nothing_in_view = 1U << 2U,   ///< there would be no fog even with no surfaces and no shadows
    hidden_by_depth = 1U << 3U,   ///< all the fog in view is behind surfaces
    hidden_by_shadows = 1U << 4U, ///< all the fog in view is in shadow
    depth_never_drawn = 1U << 5U, ///< every pixel's depth is 0 or 1, as after a clear
    too_faint = 1U << 6U,         ///< the fog adds only a few levels in 255, and hides nothing
    too_bright = 1U << 7U,        ///< it alone is white on over a quarter of the pixels
    too_thick = 1U << 8U,         ///< it hides nearly every surface
    empty_shadow_map = 1U << 9U,  ///< nothing was drawn into any of some light's maps
    blocked_light = 1U << 10U,    ///< some light's maps hide all of it
};

struct Diagnosis {
    /// One line for each finding, with its cure, and then one that sums the frame up.
    std::string text;
    /// The bits of the findings. 0 is a frame that should look right.
    std::uint32_t findings = 0;

    /// What was uploaded.
    std::uint32_t spheres = 0;
    std::uint32_t lights = 0;
    std::uint32_t mists = 0;
    std::uint32_t shadow_maps = 0;

    /// The pixels that the frame may touch, and those of them...
    std::uint32_t pixels = 0;
    std::uint32_t surface_pixels = 0;   ///< whose depth is neither 0 nor 1
    std::uint32_t fog_pixels = 0;       ///< that the fog adds to or dims, however little
    std::uint32_t saturated_pixels = 0; ///< where it adds white or more
    std::uint32_t hidden_pixels = 0;    ///< where it lets under 2% of a surface through

    /// The sun counts as a light.
    std::uint32_t lights_with_empty_maps = 0;
    std::uint32_t blocked_lights = 0;

    /// The share of white that the brightest 1% of the fog's pixels reach, before `Frame::gamma`.
    float brightness = 0.0f;
    /// A `Frame::scattering` that suits this view. 0 if no light in it reaches any fog.
    float suggested_scattering = 0.0f;

    [[nodiscard]] bool has(Finding finding) const {
        return (findings & static_cast<std::uint32_t>(finding)) != 0;
    }
};

} // namespace fog_spheres
