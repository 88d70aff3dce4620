// The one rule for how strong fog should be, whether its brightness was measured or estimated.
#pragma once

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace fog_spheres::detail {

/// How bright some fog is, in shares of white.
struct Glow {
    float halo = 0.0f; ///< near the lamps
    float veil = 0.0f; ///< on average, over the whole picture
};

/// Chosen by eye, on lamp-lit scenes: halos that are plain to see, and a veil that leaves the
/// shadows dark.
inline constexpr Glow pleasing_glow{0.135f, 0.032f};

/// What to multiply the fog by. It aims for the halos, but where everything is lit those add up to
/// a veil, which then sets the limit. 0 if there is no halo to scale.
inline float pleasing_scale(const Glow& glow) {
    if (!(glow.halo > 0.0f)) return 0.0f;
    return 1.0f / std::max(glow.halo / pleasing_glow.halo, glow.veil / pleasing_glow.veil);
}

/// The glow at a scattering of 1, from the arguments of `suggest_scattering`.
inline Glow estimate_glow(float lamp_throw, float mean_illuminance, float view_distance) {
    const float phase = 1.0f / (4.0f * glm::pi<float>());
    // A ray that passes a lamp of intensity I at distance b gathers pi * I / b. The halo is taken
    // at b = lamp_throw, where I / b^2 is 0.9 by the throw's definition.
    return {phase * glm::pi<float>() * 0.9f * lamp_throw, phase * mean_illuminance * view_distance};
}

} // namespace fog_spheres::detail
