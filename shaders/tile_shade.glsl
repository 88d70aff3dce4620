// The compute back end of the tile pass: each thread shades its column and adds it to the image.

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

int g_list = TOUCHING;

int look_up(int page, int place) { return s_lists[g_list][page * FS_PAGE_GLOWS + place]; }
Record load_body(int index) { return s_bodies[index]; }
#if FS_LIGHTS
Record load_cone(int index) { return s_cones[index]; }
#endif
vec4 load_smooth_row(int row) { return s_smooth[row]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) {
        uvec2 bucket = bucket_of(page, quotient(THREAD, FS_BLOCK));
        if (bucket != uvec2(0u)) {
            aim_column(vec2(column_corner(THREAD)) + 0.5);
            shade_bucket(page, bucket);
        }
    }
}

void add_to_image(ivec2 first) {
    // All the loads go out before the first store, so that they wait for memory together.
    vec4 colors[FS_PIXELS];
    EACH_ROW(colors[row] = imageLoad(u_color, first + ivec2(0, row)))

    float least = FS_ENDLESS;
    float total = 0.0;
    EACH_ROW(g_fog[row] = encode_fog(g_fog[row], g_evaluated))
    EACH_ROW(least = min(least, magnitude(g_fog[row])); total += magnitude(g_fog[row]))
    EACH_ROW(colors[row].rgb += g_fog[row])
    if (total > fs_scalars.unrounded) {
        EACH_ROW(colors[row].rgb = round_for_target(colors[row].rgb, first + ivec2(0, row)))
    }

    ivec2 rows = ivec2(fs_integers.y_begin, fs_integers.y_end) - first.y;
    if (least > 0.0 && rows.x <= 0 && rows.y >= FS_PIXELS) { // the usual case, with no branches
        EACH_ROW(imageStore(u_color, first + ivec2(0, row), colors[row]))
    } else {
        EACH_ROW(bool changed = row >= rows.x && row < rows.y && magnitude(g_fog[row]) > 0.0;
                 if (changed) imageStore(u_color, first + ivec2(0, row), colors[row]))
    }
}

void end_tile(bool has_smooth_sum) {
    ivec2 first = column_corner(THREAD);
    if (has_smooth_sum) {
        aim_column(vec2(first) + 0.5);
        shade_smooth_sum(first);
    }
    if (g_evaluated > 0 && first.x >= fs_integers.x_begin && first.x < fs_integers.x_end)
        add_to_image(first);
}
