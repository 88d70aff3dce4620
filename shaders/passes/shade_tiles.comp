// The tile pass of the compute back end: each thread shades its strip while the buckets are in
// shared memory, and adds it to the image.
//
// Reads: the spheres, the scene, the masks, the depth. Reads and writes: the colour image.
#define FS_THREADS FS_STRIPS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 0

#include "culling/tile_pass.glsl"
#include "shading/image.glsl"
#include "shading/smooth_lookup.glsl"

int g_list = TOUCHING;

int look_up(int page, int place) { return s_lists[g_list][page * FS_PAGE + place]; }
Record load_body(int index) { return s_bodies[index]; }
#if FS_LIGHTS
Record load_cone(int index) { return s_cones[index]; }
#endif
vec4 load_smooth_vector(int index) { return s_smooth[index]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) {
        uvec2 bucket = bucket_of(page, quotient(THREAD, FS_BLOCK));
        if (bucket != uvec2(0u)) {
            aim_strip(vec2(strip_corner(THREAD)) + 0.5);
            shade_bucket(page, bucket);
        }
    }
}

void end_tile(bool has_smooth_sum) {
    ivec2 first = strip_corner(THREAD);
    if (has_smooth_sum) {
        aim_strip(vec2(first) + 0.5);
        shade_smooth_sum(first);
    }
    if (g_evaluated > 0 && fs_spans_x(first.x)) {
        Colors colors = load_colors(first);
        EACH_ROW(composite_row(colors, row,
                               shows_heatmap() ? heat_of(g_evaluated) : fs_glowing(g_fog[row])))
        store_colors(first, colors);
    }
}
