// The fog pass of the raster back end: stores each pixel's light and transmittance in the fog
// image, for draw_fog.frag to blend, and says in each tile's head which draw takes it.
//
// Reads: the spheres, the scene, the masks, the depth, the tables, the noise.
// Writes: the fog image, the heads in the pool.
#define FS_THREADS FS_STRIPS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 0

#include "shading/fog_pass.glsl"

layout(binding = 0, FS_COLOR_FORMAT) coherent restrict uniform image2D u_fog;
layout(std430, binding = FS_POOL_BINDING) writeonly restrict buffer Pool { int b_pool[]; };

shared bool s_has_samples_apart;

void put_pixel(ivec2 pixel, FsFog fog) {
    ivec2 texel = pixel - fs_first_tile() * FS_TILE;
    vec4 value = vec4(fog.light, fog.transmittance);
    if (g_adds) value = imageLoad(u_fog, texel) + vec4(fog.light, 0.0);
    imageStore(u_fog, texel, clamp(value, -fs_target.ceiling, fs_target.ceiling));
}

void put_strip(ivec2 first, FsFog fog[FS_PIXELS], uint skipped_rows) {
    EACH_ROW(if ((skipped_rows >> row & 1u) == 0u) put_pixel(first + ivec2(0, row), fog[row]))
}

void end_tile(bool has_fog) {
    int kind = has_fog ? FS_TILE_PER_PIXEL : FS_TILE_EMPTY;
    if (bool(FS_MULTISAMPLED) && has_fog && !shows_heatmap()) {
        if (THREAD == 0) s_has_samples_apart = false;
        barrier();
        for (int sample_index = 1; sample_index < SAMPLES; ++sample_index) {
            EACH_ROW(if (lies_apart(clamp_to_region(strip_corner(THREAD) + ivec2(0, row)),
                                    sample_index)) s_has_samples_apart = true)
        }
        barrier();
        if (s_has_samples_apart) kind = FS_TILE_PER_SAMPLE;
    }
    if (THREAD == 0) b_pool[FS_POOL_HEADS + 2 * (TILE.y * fs_region.columns + TILE.x) + 1] = kind;
}
