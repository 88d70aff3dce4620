// Builds the coarse buckets. A work group owns one chunk of glows, and so one uvec4 of every line.

layout(local_size_x = FS_CHUNK) in;

const int MAX_LINES = 2 * (FS_MAX_VIEWPORT / FS_TILE + 1);
shared uint s_lines[MAX_LINES][4];

void mark_lines(int first, int last, int thread) {
    for (int line = first; line <= last; ++line)
        atomicOr(s_lines[line][thread / 32], 1u << (thread % 32));
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int chunk = int(gl_WorkGroupID.x);
    int id = chunk * FS_CHUNK + thread;
    ivec4 bounds = id < fs_integers.glow_count ? fs_screen_bounds(fs_load_glow(id)) : ivec4(0);

    int lines = fs_integers.columns + fs_integers.rows;
    for (int line = thread; line < lines; line += FS_CHUNK) s_lines[line] = uint[](0u, 0u, 0u, 0u);
    barrier();

    if (all(lessThan(bounds.xy, bounds.zw))) {
        ivec2 first = fs_tile_of(bounds.xy);
        ivec2 last = fs_tile_of(bounds.zw - 1);
        mark_lines(first.x, last.x, thread);
        mark_lines(fs_integers.columns + first.y, fs_integers.columns + last.y, thread);
    }
    barrier();

    for (int line = thread; line < lines; line += FS_CHUNK)
        fs_masks[line * fs_integers.mask_chunks + chunk] =
            uvec4(s_lines[line][0], s_lines[line][1], s_lines[line][2], s_lines[line][3]);
}
