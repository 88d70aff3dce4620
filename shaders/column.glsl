// The column of FS_PIXELS pixels that an invocation works on: their rays, ended by the host's depth.

layout(binding = 0) uniform FS_DEPTH_SAMPLER u_depth;

// Rays are kept in parts so that the compiler sees that they share their yaw.
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
vec2 g_span[FS_PIXELS];

FsRay column_ray(int row) { return FsRay(g_yaw, g_pitch[row], g_span[row]); }

float fetch_depth(ivec2 pixel, int sample_index) {
    if (FS_PIXELS > 1) // tiles overhang the region, and fetching out of range is undefined
        pixel = clamp(pixel, ivec2(fs_integers.x_begin, fs_integers.y_begin),
                  ivec2(fs_integers.x_end, fs_integers.y_end) - 1);
    return texelFetch(u_depth, FS_DEPTH_TEXEL(pixel, fs_integers.depth_layer, sample_index)).r;
}

void aim_column(ivec2 first_pixel, int sample_index) {
    for (int row = 0; row < FS_PIXELS; ++row) {
        float depth = fetch_depth(first_pixel + ivec2(0, row), sample_index);
        FsRay ray = fs_ray(vec2(first_pixel) + vec2(0.5, 0.5 + float(row)), depth);
        g_yaw = ray.yaw;
        g_pitch[row] = ray.pitch;
        g_span[row] = ray.span;
    }
}
