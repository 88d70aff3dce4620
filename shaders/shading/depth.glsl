// Reads the host's depth.

#include "geometry/ray.glsl"

layout(binding = FS_DEPTH_UNIT) uniform FS_DEPTH_SAMPLER u_depth;

// The texel under a pixel's centre. Only programs with the rare features meet a scaled depth.
ivec2 depth_texel(ivec2 pixel) {
#if FS_ANY_CAMERA || FS_ENCODING
    pixel = ivec2(fs_depth.first_x, fs_depth.first_y) +
            ivec2((vec2(pixel) + fs_depth.to_texel.xy) * fs_depth.to_texel.zw);
#endif
    return pixel;
}

// The pixel is in the region.
float fetch_depth(ivec2 pixel, int sample_index) {
    return texelFetch(u_depth, FS_DEPTH_TEXEL(depth_texel(pixel), fs_depth.layer, sample_index)).r;
}

// Tiles overhang the region, and fetching out of range is undefined.
ivec2 clamp_to_region(ivec2 pixel) {
    return clamp(pixel, ivec2(fs_region.x_begin, fs_region.y_begin),
                 ivec2(fs_region.x_end, fs_region.y_end) - 1);
}

// Whether a stored depth lies so near a pixel's first sample that it can take that one's fog.
bool lies_at(ivec2 pixel, float depth) {
    float first = fs_nearness(fetch_depth(pixel, 0));
    return abs(fs_nearness(depth) - first) <=
           fs_nearness_tolerance(vec2(pixel), first, FS_SAMPLE_TOLERANCE);
}
