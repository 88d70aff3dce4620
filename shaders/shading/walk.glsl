// Shades one ray straight from the masks, with no help from a tile pass. Transparent surfaces do
// this, and so do tiles that overflowed the pool, and samples that lie apart from their pixel.

#include "emitters/glows.glsl"
#include "shading/ray_fog.glsl"

void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel) {
    FsCursor candidates = fs_glow_candidates();
    for (int id; fs_next_candidate(fs_tile_of(pixel), candidates, id);) {
        FsGlow glow = fs_load_glow(id);
        if (glow.inverse_radius > 0.0) fs_add_glow(sum, ray, glow);
    }
}

// The fog between the near plane and a stored depth, at a pixel of the region.
FsFog fs_walk(ivec2 pixel, float depth, out FsDetail detail) {
    return fs_fog_along(fs_ray(vec2(pixel) + 0.5, depth), pixel, detail);
}
