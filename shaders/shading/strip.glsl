// The strip of FS_PIXELS pixels that a thread works on: their depths and their rays. A fragment
// shader's strip is its one pixel.

#include "geometry/ray.glsl"
#include "shading/depth.glsl"

#ifndef FS_ROW_GAP // from one of a strip's pixels to the next
#define FS_ROW_GAP 1
#endif

// Unrolled by hand: a compiler that left a loop rolled would move its arrays out of registers.
// clang-format off
#define AT_ROW(index, statement) { const int row = index; statement; }
#if FS_PIXELS == 1
#define EACH_ROW(s) AT_ROW(0, s)
#elif FS_PIXELS == 4
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s)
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
FsSpan g_span[FS_PIXELS];

#define ROW_OFFSET ivec2(0, row* FS_ROW_GAP)
#define ROW_WINDOW (g_window + vec2(ROW_OFFSET))
#define ROW_RAY FsRay(g_yaw, g_pitch[row], g_span[row])

float strip_depth(ivec2 first_pixel, int row, int sample_index) {
    ivec2 pixel = first_pixel + ROW_OFFSET;
    return fetch_depth(FS_PIXELS > 1 ? clamp_to_region(pixel) : pixel, sample_index);
}

void fetch_strip(ivec2 first_pixel, int sample_index) {
    EACH_ROW(g_depth[row] = strip_depth(first_pixel, row, sample_index))
}

// Gives the rays their directions, which is all that whole spheres need.
void aim_strip(vec2 first_center) {
    g_window = first_center;
    g_yaw = fs_yaw(g_window);
    EACH_ROW(g_pitch[row] = fs_pitch(ROW_WINDOW, g_yaw); g_span[row] = FsSpan(0.0, 0.0))
}

// Gives them their ends.
void end_strip() {
    EACH_ROW(g_span[row] = fs_span(ROW_WINDOW, g_yaw.x * g_pitch[row].x, g_depth[row]))
}
