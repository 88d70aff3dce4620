// The tile pass: one work group per tile. The program that includes this file either stores the
// buckets for a draw, or shades from them while they are in shared memory.

#include "culling/blocks.glsl"
#include "shading/smooth_sum.glsl"

void begin_tile();
void use_batch(int list);
void end_tile(bool has_smooth_sum);

// Every condition here is the same for all the threads, as barriers require.
void main() {
    begin_tile();
    reset_depth();
    bool measured = false;
    bool layered = false;
    bool has_smooth_sum = false;

    for (bool more = true; more;) {
        reset_batch();
        reset_buckets();
        barrier();
        more = take_batch(!measured);

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) measure_tile(); // a tile that no glow touches never reads the depth
            measured = true;
            int list = TOUCHING;
            if (bool(FS_SMOOTH_SUMS) && s_wide_count >= FS_LEAST_WIDE_SPHERES) {
                if (!layered) {
                    choose_split();
                    barrier();
                    measure_layers();
                    barrier();
                    layered = true;
                }
                sort_by_smoothness();
                barrier();
                sample_smooth_spheres();
                has_smooth_sum = has_smooth_sum || s_list_sizes[SMOOTH] > 0;
                list = ROUGH;
            }
            fill_buckets(list);
            barrier();
            use_batch(list);
        }
        if (more) barrier();
    }

    if (has_smooth_sum) {
        finish_smooth_sum();
        barrier();
    }
    end_tile(has_smooth_sum);
}
