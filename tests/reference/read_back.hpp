// CPU copies of the textures that a frame reads. Both functions need a current GL context with
// the default pixel pack state, and change no state.
#pragma once

#include "medium.hpp"
#include "shadows.hpp"

namespace fog_reference {

/// Copies maps of any kind. What a `depth_convention` leaves empty is read from the GL state, as
/// `use_shadow_maps` reads it.
std::vector<ShadowImage> read_shadow_maps(const std::vector<fog_spheres::ShadowMap>& maps);

/// Copies a 3D texture. The name 0 gives an empty image.
NoiseImage read_noise(fog_spheres::GlName texture);

} // namespace fog_reference
