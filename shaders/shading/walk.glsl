// Shades one ray straight from the masks, with no help from the tile pass. Transparent
// surfaces do this, and so do tiles that overflowed the pool.

#include "culling/masks.glsl"
#include "emitters/glows.glsl"
#include "emitters/light.glsl"
#include "emitters/sphere.glsl"
#include "shading/fog.glsl"

vec3 fs_glow_on_ray(FsRay ray, int id) {
    FsGlow glow = fs_load_glow(id);
    if (glow.inverse_radius == 0.0) return vec3(0.0);
    if (fs_is_light(glow)) return glow.color * fs_light(ray, glow);
    return glow.color * fs_cut_sphere(ray, glow);
}

// The fog between the near plane and a stored depth, at a pixel of the region.
FsFog fs_walk(ivec2 pixel, float depth, out int visited) {
    FsRay ray = fs_ray(vec2(pixel) + 0.5, depth);
    vec3 fog = vec3(0.0);
    visited = 0;
    for (int batch = 0; batch < fs_scene.mask_batches; ++batch) {
        uvec4 words = fs_candidates(fs_tile_of(pixel), batch);
        for (int first = batch * FS_BATCH; words != uvec4(0u);
             first += FS_PAGE, words = uvec4(words.yzw, 0u))
            for (; words.x != 0u; ++visited)
                fog += fs_glow_on_ray(ray, first + fs_pop_bit(words.x));
    }
    return fs_glowing(fog);
}
