// The tile pass: one work group per tile. The back end that follows this file either stores the
// buckets for the tile draw, or shades from them while they are in shared memory.

void begin_tile();
void use_batch(int list);
void end_tile(bool has_smooth_sum);

void main() {
    begin_tile();
    reset_depth();
    bool measured = false;
    bool layered = false;
    bool has_smooth_sum = false;

    // Every condition here is the same for all the threads, as barriers require.
    while (true) {
        reset_batch();
        reset_buckets();
        barrier();
        bool more = next_batch();

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) measure_depth(); // a tile that no glow touches never reads the depth
            measured = true;

            int list = TOUCHING;
            if (s_wide_count >= MIN_WIDE_SPHERES) {
                if (!layered) split_layers();
                layered = true;
                sum_smooth_spheres();
                has_smooth_sum = has_smooth_sum || s_list_sizes[SMOOTH] > 0;
                list = ROUGH;
            }
            fill_buckets(list);
            barrier();
            use_batch(list);
        }
        if (!more) break;
        barrier();
    }

    if (has_smooth_sum) finish_smooth_sum();
    end_tile(has_smooth_sum);
}
