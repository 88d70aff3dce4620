// Shades a pixel, or a sample, of a tile that has no stored buckets.
//
// Reads: the spheres, the scene, the masks, the depth. Writes: draw buffer 0.

#include "shading/depth.glsl"
#include "shading/fragment.glsl"
#include "shading/walk.glsl"

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    FsDetail detail;
    FsFog fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), detail);
    write_fog(shows_heatmap() ? heat_of(detail.evaluated) : fog);
}
