// The renderers that fog_spheres is measured against. They share no code with it. With
// multisampling they shade every sample, as they must to leave no fringe at edges.
#pragma once

#include "benchmark/renderer.hpp"

namespace bench {

/// The back faces of a low-poly hull per sphere, instanced, with no depth test, blended.
std::unique_ptr<Renderer> create_mesh_baseline();

enum class TiledShading {
    fullscreen, ///< one triangle, which discards where the bucket is empty
    instanced,  ///< one quad per tile, moved off screen if its bucket is empty
    compute,    ///< one thread per pixel, which adds to the colour image
};

/// Jan Mróz's technique: one thread per 32x32 tile tests every sphere, then each pixel loops over
/// its tile's bucket. His buckets hold 31 ids; these hold all, so that every renderer does the same
/// work.
std::unique_ptr<Renderer> create_tiled_baseline(TiledShading shading);

/// A sphere hull per point light and a cone hull per spot, marched in 16 steps.
std::unique_ptr<Renderer> create_marched_baseline();

/// Reads depth and adds a constant to every pixel. Times the share of pixels with fog, that
/// estimates the least a renderer can cost.
std::unique_ptr<Renderer> create_floor(Pipeline pipeline);

} // namespace bench
