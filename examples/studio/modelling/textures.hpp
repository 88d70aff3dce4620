// The built-in scenes' images. All are grey, and are tinted by the meshes that use them.
#pragma once

#include "scene/scene.hpp"

namespace studio::modelling {

/// Tileable mottling, for stone, soil, plaster and wood.
Image grain_image();

/// A part with the grain, which is at `image` in its scene, repeating every `grain_size`. It is
/// cast onto the mesh at a slant, so that floors and walls take it with no seams.
Part grained(Mesh mesh, std::size_t image, float roughness, float relief, float grain_size);

/// Tileable courses of stone blocks, with dark joints.
Image masonry_image();

/// A part with those courses laid flat on each face, and level on a wall.
Part masonry(Mesh mesh, std::size_t image, float repeat, float roughness);

/// Sprays of leaves and of needles, and a tuft of grass, on clear backgrounds. The needles' twig
/// and the grass grow from the middle of the edge at v = 0.
Image leaves_image();
Image needles_image();
Image grass_image();

} // namespace studio::modelling
