// The garden's images. All are grey, and are tinted by the meshes that use them.
#pragma once

#include "scene/scene.hpp"

namespace studio::garden {

/// Tileable mottling, for stone, soil, plaster and wood.
Image grain_image();

/// Sprays of leaves and of needles, and a tuft of grass, on clear backgrounds. The needles' twig
/// and the grass grow from the middle of the edge at v = 0.
Image leaves_image();
Image needles_image();
Image grass_image();

} // namespace studio::garden
