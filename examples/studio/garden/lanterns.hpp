// Lanterns. Each adds its fitting and a light. Its shade has no glow of its own, but is lit by that
// light from within, so it follows the light's colour and goes dark when the light is taken away.
#pragma once

#include "garden/works.hpp"

namespace studio::garden {

inline constexpr vec3 cream_paper{1.0f, 0.85f, 0.6f};
inline constexpr vec3 red_paper{1.0f, 0.24f, 0.12f};

/// A round paper lantern on a short cord.
void hang_lantern(Works& works, vec3 hook, float radius, vec3 paper, float intensity);

/// A bulb in a glazed iron case.
void stand_glass_lantern(Works& works, vec3 foot);

} // namespace studio::garden
