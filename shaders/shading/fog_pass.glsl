// The pass for frames with fog, a sun or shadows: one work group per tile. It finds the tile's
// buckets as the tile pass does, and shades them on a lattice. The program that includes this file
// says where the fog goes, by defining the three functions declared here.

#include "shading/lattice.glsl"
#include "shading/output.glsl"

// Whether an earlier batch of glows has been put, and with it all but the glows.
bool g_adds = false;

void put_strip(ivec2 first, FsFog fog[FS_PIXELS], uint skipped_rows);
void put_pixel(ivec2 pixel, FsFog fog);
void end_tile(bool has_fog);

shared int s_mist_count; // of the tile's candidates

void count_mists() {
    int count = 0;
    for (int batch = fs_scene.glow_batches + THREAD; batch < fs_scene.mask_batches;
         batch += THREADS) {
        ivec4 counts = bitCount(fs_candidates(TILE, batch));
        count += counts.x + counts.y + counts.z + counts.w;
    }
    if (count > 0) atomicAdd(s_mist_count, count);
}

// The first turn shades the nodes, and the second the queue. They share one call of fs_fog_along,
// which is too much code to have twice.
void shade_lattice() {
    for (int turn = 0; turn < 2; ++turn) {
        int count = turn == 0 ? NODES * NODES : s_queue_size;
        for (int index = THREAD; index < count; index += THREADS) {
            ivec2 pixel = s_corner + (turn == 0 ? node_pixel(index) : queued_pixel(index));
            float depth = fetch_depth(clamp_to_region(pixel), 0);
            bool is_fine;
            FsFog fog = fs_fog_along(fs_ray(vec2(pixel) + 0.5, depth), pixel, g_adds, is_fine);
            if (turn == 0) {
                s_node_fogs[index] = vec4(fog.light, fog.transmittance);
                s_node_nearness[index] = fs_nearness(depth);
                s_node_is_fine[index] = is_fine;
            } else if (fs_in_region(pixel)) {
                put_pixel(pixel, fog);
            }
        }
        if (turn == 0) {
            fetch_strip(strip_corner(THREAD), 0);
            barrier();
            FsFog fog[FS_PIXELS];
            uint queued = interpolate_strip(fog);
            put_strip(strip_corner(THREAD), fog, queued);
            barrier();
        }
    }
}

// The glows in this thread's block.
int bucket_size() {
    int count = 0;
    for (int page = 0; page < page_count(TOUCHING); ++page) {
        uvec2 bucket = bucket_of(page, quotient(THREAD, FS_BLOCK));
        count += bitCount(bucket.x | bucket.y);
    }
    return count;
}

// Every condition here is the same for all the threads, as barriers require.
void main() {
    if (THREAD == 0) s_mist_count = 0;
    reset_depth();
    bool measured = false;
    int evaluated = 0;

    for (bool first = true, more = true; more; first = false) {
        if (THREAD == 0) s_queue_size = 0;
        reset_batch();
        if (bool(FS_LIGHTS)) reset_buckets();
        barrier();
        if (bool(FS_MARCH) && first) count_mists();
        more = bool(FS_LIGHTS) && take_batch(!measured);
        if (bool(FS_MARCH) && !bool(FS_LIGHTS)) barrier();

        bool has_glows = bool(FS_LIGHTS) && s_list_sizes[TOUCHING] > 0;
        if (has_glows) {
            if (!measured) measure_tile();
            measured = true;
            fill_buckets(TOUCHING);
            barrier();
        }
        if (shows_heatmap()) {
            evaluated += bucket_size();
        } else if (has_glows || (!g_adds && (fs_air.is_everywhere != 0 || s_mist_count > 0))) {
            shade_lattice();
            g_adds = true;
        }
        if (more) {
            memoryBarrierImage(); // another thread may shade the same pixel for the next batch
            barrier();
        }
    }

    if (shows_heatmap()) {
        FsFog fog[FS_PIXELS];
        EACH_ROW(fog[row] = heat_of(evaluated + s_mist_count + fs_air.is_everywhere))
        put_strip(strip_corner(THREAD), fog, 0u);
    }
    end_tile(g_adds || shows_heatmap());
}
