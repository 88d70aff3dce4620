// The compute back end of the tile pass: each thread shades its column and adds it to the image.

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

int g_list;

Record load_record(int page, int place) { return s_records[s_lists[g_list][page * FS_PAGE_GLOWS + place]]; }

vec4 load_smooth_row(int row) { return s_smooth[row]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) shade_bucket(page, bucket_of(page, THREAD / FS_BLOCK));
}

void end_tile(bool has_smooth_sum) {
    ivec2 first_pixel = column_corner(THREAD);
    if (has_smooth_sum) shade_smooth_sum(first_pixel);
    if (g_evaluated == 0) return;

    // All the loads go out before the first store, so that they wait for memory together.
    bool changed[FS_PIXELS];
    vec4 colors[FS_PIXELS];
    for (int row = 0; row < FS_PIXELS; ++row) {
        ivec2 pixel = first_pixel + ivec2(0, row);
        g_fog[row] = encode_fog(g_fog[row], g_evaluated);
        changed[row] = g_fog[row] != vec3(0.0) && fs_in_region(pixel);
        if (changed[row]) colors[row] = imageLoad(u_color, pixel);
    }
    for (int row = 0; row < FS_PIXELS; ++row) {
        ivec2 pixel = first_pixel + ivec2(0, row);
        if (changed[row])
            imageStore(u_color, pixel, vec4(round_for_target(colors[row].rgb + g_fog[row], pixel), colors[row].a));
    }
}
