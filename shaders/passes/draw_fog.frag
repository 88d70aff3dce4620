// Blends the fog that the lattice stored, which is that of each pixel's first sample. In the
// draw that runs per sample, one that lies on another surface is shaded here instead.
//
// Reads: the fog image and, per sample, all that a transparent surface reads.
// Writes: draw buffer 0.
#define FS_ALWAYS_WEIGHTS 1

#include "shading/depth.glsl"
#include "shading/fragment.glsl"
#include "shading/walk.glsl"

layout(binding = FS_FOG_IMAGE_UNIT) uniform sampler2D u_fog;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 stored = texelFetch(u_fog, pixel - fs_first_tile() * FS_TILE, 0);
    FsFog fog = FsFog(stored.rgb, stored.a);
#if FS_PER_SAMPLE
    FsDetail detail;
    if (lies_apart(pixel, FS_SAMPLE)) fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), detail);
#endif
    write_fog(fog);
}
