// The vertex shader of every draw: one quad per tile. The viewport is the region, and clips the
// tiles at its edges.
//
// Reads: the tiles' heads in the pool, as attribute 0.

#include "shared/layout.glsl"
#include "shared/uniforms.glsl"

// The vertex stage need not support storage blocks, so the heads come as an attribute.
layout(location = 0) in ivec2 a_head; // (link to the first page, smooth sum | kind)
flat out ivec2 v_addresses;

void main() {
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 tile = ivec2(gl_InstanceID % fs_region.columns, gl_InstanceID / fs_region.columns);
    ivec2 begin = ivec2(fs_region.x_begin, fs_region.y_begin);
    ivec2 pixel = (begin / FS_TILE + tile + corner) * FS_TILE;
    vec2 position = vec2(pixel - begin) / vec2(ivec2(fs_region.x_end, fs_region.y_end) - begin);

    if (fs_raster.drawn_tiles == FS_WHOLE_REGION)
        position = vec2(corner);
    else if ((a_head.y & FS_TILE_KINDS) != fs_raster.drawn_tiles)
        position = vec2(-1.0); // no area, and off screen

    gl_Position = vec4((2.0 * position - 1.0) * vec2(1.0, fs_raster.clip_y_sign), 0.5, 1.0);
    v_addresses = ivec2(a_head.x, a_head.y & ~FS_TILE_KINDS);
}
