// The column of FS_PIXELS pixels that an invocation works on: their depths and their rays.

layout(binding = 0) uniform FS_DEPTH_SAMPLER u_depth;

// Unrolled by hand: a compiler that left a loop rolled would move its arrays out of registers.
// clang-format off
#define AT_ROW(index, statement) { const int row = index; statement; }
#if FS_PIXELS == 1
#define EACH_ROW(s) AT_ROW(0, s)
#else
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s) \
                    AT_ROW(4, s) AT_ROW(5, s) AT_ROW(6, s) AT_ROW(7, s)
#endif
// clang-format on

// The rays are kept in parts, so that the compiler sees that they share their yaw.
float g_depth[FS_PIXELS];
vec2 g_window; // the centre of the first pixel
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
vec2 g_span[FS_PIXELS];

#define ROW_WINDOW (g_window + vec2(0.0, float(row)))
#define ROW_RAY FsRay(g_yaw, g_pitch[row], g_span[row])

float fetch_depth(ivec2 pixel, int sample_index) {
    if (FS_PIXELS > 1) // tiles overhang the region, and fetching out of range is undefined
        pixel = clamp(pixel, ivec2(fs_integers.x_begin, fs_integers.y_begin),
                      ivec2(fs_integers.x_end, fs_integers.y_end) - 1);
    return texelFetch(u_depth, FS_DEPTH_TEXEL(pixel, fs_integers.depth_layer, sample_index)).r;
}

void fetch_column(ivec2 first_pixel, int sample_index) {
    EACH_ROW(g_depth[row] = fetch_depth(first_pixel + ivec2(0, row), sample_index))
}

// Gives the rays their directions, which is all that whole spheres need.
void aim_column(vec2 first_center) {
    g_window = first_center;
    g_yaw = fs_yaw(g_window);
    EACH_ROW(g_pitch[row] = fs_pitch(ROW_WINDOW, g_yaw); g_span[row] = vec2(0.0))
}

// Gives them their ends.
void end_column() {
    EACH_ROW(g_span[row] = fs_span(ROW_WINDOW, g_yaw.x * g_pitch[row].x, g_depth[row]))
}
