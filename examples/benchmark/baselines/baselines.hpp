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

/// The same technique, scheduled well: one dispatch, in which the threads of a tile cull together
/// into shared memory and then shade eight pixels each.
std::unique_ptr<Renderer> create_tuned_baseline();

enum class LightIntegral {
    marched,     ///< 16 equal steps
    closed_form, ///< the maths of fog_spheres: exact for a bare lamp, Gauss points for the rest
};

/// A sphere hull per point light and a cone hull per spot, blended.
std::unique_ptr<Renderer> create_light_hulls(LightIntegral integral);

/// The fog of Unreal, Godot and HDRP: a grid of 240x135x128 cells over the view, one jittered
/// sample a cell blended with the frames before, a sum along each column, and a trilinear lookup.
std::unique_ptr<Renderer> create_froxels();

/// The fog of Wicked Engine and of most Unity packages: at half size, 8 equiangular steps per light
/// and 16 for the sun, offset by a Bayer pattern; then a depth-aware blur and upsample.
std::unique_ptr<Renderer> create_half_march();

/// Reads depth and adds a constant to every pixel. Times the share of pixels with fog, that
/// estimates the least a renderer can cost.
std::unique_ptr<Renderer> create_floor(Pipeline pipeline);

} // namespace bench
