// The tile pass, part three: where many wide spheres overlap, they are summed once for the tile
// instead of once per pixel. The tile's depths are split into two layers, so that a silhouette does
// not spoil it; within a layer the sum is linear in depth. sphere.glsl decides which may join.

const int MIN_WIDE_SPHERES = 4; // fewer are cheaper one by one
const int POINTS = 16;          // point p: Gauss node p % 4, end p / 4 % 2, layer p / 8

shared int s_layer_ends[4]; // ordered floats: the first layer's range, then the second's
shared vec3 s_partial_sums[THREADS];
shared vec4 s_smooth[FS_SMOOTH_ROWS];

float layer_end(int index) { return from_ordered(s_layer_ends[index]); }

void split_layers() {
    if (THREAD == 0) {
        int nearest = s_nearest[0];
        int farthest = s_farthest[0];
        for (int block = 1; block < FS_BLOCKS; ++block) {
            nearest = min(nearest, s_nearest[block]);
            farthest = max(farthest, s_farthest[block]);
        }
        s_layer_ends = int[](nearest, nearest, farthest, farthest);
    }
    s_partial_sums[THREAD] = vec3(0.0);
    barrier();

    // Half way in reach, so that the sky does not drag the split past everything else.
    vec2 range = vec2(layer_end(0), layer_end(3));
    float split = fs_orthographic() ? 0.5 * (range.x + range.y) : 2.0 / (1.0 / range.x + 1.0 / range.y);
    vec2 gap = range;
    for (int step = 0; step < COLUMNS / THREADS; ++step) {
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (COLUMNS > THREADS || bool(FS_MULTISAMPLED)) // otherwise the rays are still at hand
                aim_column(column_corner(THREAD + step * THREADS), sample_index);
            for (int row = 0; row < FS_PIXELS; ++row) {
                float end = g_span[row].y;
                gap = end <= split ? vec2(max(gap.x, end), gap.y) : vec2(gap.x, min(gap.y, end));
            }
        }
    }
    atomicMax(s_layer_ends[1], to_ordered(gap.x));
    atomicMin(s_layer_ends[2], to_ordered(gap.y));
    barrier();
}

// Sorts the TOUCHING list into SMOOTH and ROUGH, and samples the first.
void sum_smooth_spheres() {
    for (int slot = THREAD; slot < s_list_sizes[TOUCHING]; slot += THREADS) {
        int index = s_lists[TOUCHING][slot];
        FsGlow glow = unpack_glow(s_records[index]);
        FsBundle tile = fs_bundle(tile_corner(), FS_TILE);
        FsPassage passage = fs_passage(tile, glow);
        bool joins = !fs_is_light(glow) && fs_is_wide(tile, passage) &&
                     fs_is_smooth(tile, glow, passage, vec2(layer_end(0), layer_end(1))) &&
                     fs_is_smooth(tile, glow, passage, vec2(layer_end(2), layer_end(3)));
        append(joins ? SMOOTH : ROUGH, index);
    }
    barrier();

    int point = THREAD % POINTS;
    vec2 side = vec2(point & 1, point >> 1 & 1) * 2.0 - 1.0;
    FsRay ray = fs_ray(vec2(tile_corner()) + 0.5 * float(FS_TILE) + GAUSS_OFFSET * side, 0.0);
    ray.span.y = layer_end(point / 4);
    vec3 sum = vec3(0.0);
    for (int slot = THREAD / POINTS; slot < s_list_sizes[SMOOTH]; slot += THREADS / POINTS) {
        FsGlow sphere = unpack_glow(s_records[s_lists[SMOOTH][slot]]);
        sum += sphere.color * fs_cut_sphere(ray, sphere);
    }
    s_partial_sums[THREAD] += sum;
}

// Adds up the threads' samples into s_smooth. Needs a barrier before it.
void finish_smooth_sum() {
    if (THREAD < 2 * 3) {
        int layer = THREAD / 3;
        int channel = THREAD % 3;
        vec4 ends[2] = vec4[](vec4(0.0), vec4(0.0));
        for (int first = 8 * layer; first < THREADS; first += POINTS)
            for (int point = 0; point < 8; ++point)
                ends[point / 4][point % 4] += s_partial_sums[first + point][channel];
        float thickness = layer_end(2 * layer + 1) - layer_end(2 * layer);
        s_smooth[1 + 2 * THREAD] = ends[0];
        s_smooth[2 + 2 * THREAD] = thickness > 0.0 ? (ends[1] - ends[0]) / thickness : vec4(0.0);
    }
    if (THREAD == 0) s_smooth[0] = vec4(0.5 * (layer_end(1) + layer_end(2)), layer_end(0), layer_end(2), 0.0);
    barrier();
}
