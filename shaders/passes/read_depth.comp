// For `diagnose`: copies the depth of one tile, of whatever kind, into a plain float image.
//
// Reads: the depth. Writes: the image.
#include "shading/depth.glsl"

layout(local_size_x = FS_TILE) in;
layout(binding = 0, r32f) writeonly restrict uniform image2D u_copy;

void main() {
    ivec2 tile = ivec2(fs_region.x_begin, fs_region.y_begin) / FS_TILE + ivec2(gl_WorkGroupID.xy);
    for (int row = 0; row < FS_TILE; ++row) {
        ivec2 pixel = tile * FS_TILE + ivec2(gl_LocalInvocationID.x, row);
        if (pixel == clamp_to_region(pixel)) imageStore(u_copy, pixel, vec4(fetch_depth(pixel, 0)));
    }
}
