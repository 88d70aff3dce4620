// Blends the fog that the lattice stored, which is that of each pixel's first sample. In the
// draw that runs per sample, one that lies on another surface takes the fog of a neighbouring
// pixel on that surface. Only if there is none is it shaded here.
//
// Reads: the fog image and, per sample, all that a transparent surface reads.
// Writes: draw buffer 0.
#define FS_ALWAYS_WEIGHTS 1

#include "shading/depth.glsl"
#include "shading/fragment.glsl"
#include "shading/walk.glsl"

layout(binding = FS_FOG_IMAGE_UNIT) uniform sampler2D u_fog;

// Moves `pixel` to the nearest one whose fog serves a sample at this depth, if one touches it.
bool find_lender(inout ivec2 pixel, float depth) {
    ivec2 own = pixel;
    bool found = lies_at(pixel, depth);
    // The four sides come first, and then the corners.
    ivec2 offset = ivec2(1, 0);
    for (int i = 0; i < 8 && !found; ++i) {
        pixel = clamp_to_region(own + offset);
        found = lies_at(pixel, depth);
        offset = i == 3 ? ivec2(1, 1) : ivec2(-offset.y, offset.x);
    }
    return found;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 lender = pixel;
#if FS_PER_SAMPLE
    float depth = fetch_depth(pixel, FS_SAMPLE);
    bool has_lender = find_lender(lender, depth);
#endif
    vec4 stored = texelFetch(u_fog, lender - fs_first_tile() * FS_TILE, 0);
    FsFog fog = FsFog(stored.rgb, stored.a);
#if FS_PER_SAMPLE
    FsDetail detail;
    if (!has_lender) fog = fs_walk(pixel, depth, detail);
#endif
    write_fog(fog);
}
