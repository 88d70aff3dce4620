// The tile pass, part three: where many wide spheres overlap, they are summed once for the tile
// instead of once per pixel. The tile's depths are split into two layers, so that a silhouette does
// not spoil it; within a layer the sum is linear in distance.
// culling/smoothness.glsl decides which may join.

#include "culling/blocks.glsl"
#include "emitters/sphere.glsl"

const int POINTS = 16; // point p: Gauss node p % 4, end p / 4 % 2, layer p / 8

shared int s_layer_ends[4]; // nearness, as bits: the first layer's range, then the second's
shared float s_split;       // the second layer is what is less near than this
shared float s_partial_sums[3][THREADS];
shared vec4 s_smooth[FS_SMOOTH_VECTORS];

// The distances between which the rays of a layer end.
FsRange layer_range(int layer) {
    return fs_end_range(s_tile, intBitsToFloat(s_layer_ends[2 * layer]),
                        intBitsToFloat(s_layer_ends[2 * layer + 1]));
}

// Half way in nearness, so that the sky does not drag the split past everything else.
void choose_split() {
    if (THREAD == 0) {
        int nearest = s_nearest[0];
        int farthest = s_farthest[0];
        for (int block = 1; block < FS_BLOCKS; ++block) {
            nearest = max(nearest, s_nearest[block]);
            farthest = min(farthest, s_farthest[block]);
        }
        s_layer_ends = int[](nearest, nearest, farthest, farthest);
        s_split = 0.5 * (intBitsToFloat(nearest) + intBitsToFloat(farthest));
    }
    for (int channel = 0; channel < 3; ++channel) s_partial_sums[channel][THREAD] = 0.0;
}

vec2 narrow_gap(vec2 gap, float nearness) {
    return nearness < s_split ? vec2(gap.x, max(gap.y, nearness))
                              : vec2(min(gap.x, nearness), gap.y);
}

// Finds where the first layer ends and the second begins.
void measure_layers() {
    vec2 gap = vec2(1.0, 0.0);
    for (int turn = 0; turn < FS_STRIPS / THREADS; ++turn) {
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            // Otherwise the depths are still at hand.
            if (FS_STRIPS > THREADS || bool(FS_MULTISAMPLED))
                fetch_strip(strip_corner(THREAD + turn * THREADS), sample_index);
            EACH_ROW(gap = narrow_gap(gap, fs_nearness(g_depth[row])))
        }
    }
    atomicMin(s_layer_ends[1], floatBitsToInt(abs(gap.x)));
    atomicMax(s_layer_ends[2], floatBitsToInt(abs(gap.y)));
}

// Sorts the TOUCHING list into SMOOTH and ROUGH.
void sort_by_smoothness() {
    for (int slot = THREAD; slot < s_list_sizes[TOUCHING]; slot += THREADS) {
        int index = s_lists[TOUCHING][slot];
        FsGlow glow = unpack_body(s_bodies[index]);
        FsPassage passage = fs_passage(s_tile, glow);
        bool joins = !fs_is_light(glow) && fs_is_smooth(s_tile, glow, passage, layer_range(0)) &&
                     fs_is_smooth(s_tile, glow, passage, layer_range(1));
        append(joins ? SMOOTH : ROUGH, index);
    }
}

// Each thread samples some of the SMOOTH list at one point.
void sample_smooth_spheres() {
    vec2 side = vec2(THREAD & 1, THREAD >> 1 & 1) * 2.0 - 1.0;
    FsRay ray = fs_ray(vec2(s_corner) + 0.5 * float(FS_TILE) + FS_GAUSS_OFFSET * side, 0.0);
    FsRange range = layer_range(THREAD >> 3 & 1);
    ray.span.end = (THREAD & 4) == 0 ? range.least : range.most;
    vec3 sum = vec3(0.0);
    for (int slot = quotient(THREAD, POINTS); slot < s_list_sizes[SMOOTH];
         slot += THREADS / POINTS) {
        FsGlow sphere = unpack_body(s_bodies[s_lists[ROUGH][FS_BATCH - 1 - slot]]);
        sum += sphere.color * fs_cut_sphere(ray, sphere);
    }
    s_partial_sums[0][THREAD] += sum.r;
    s_partial_sums[1][THREAD] += sum.g;
    s_partial_sums[2][THREAD] += sum.b;
}

vec4 four_samples(int channel, int first) {
    return vec4(s_partial_sums[channel][first], s_partial_sums[channel][first + 1],
                s_partial_sums[channel][first + 2], s_partial_sums[channel][first + 3]);
}

// Adds up the threads' samples into s_smooth.
void finish_smooth_sum() {
    if (THREAD < 2 * 3) {
        int layer = THREAD < 3 ? 0 : 1;
        int channel = THREAD - 3 * layer;
        vec4 begin = vec4(0.0);
        vec4 end = vec4(0.0);
        for (int first = 0; first < THREADS; first += POINTS) {
            begin += four_samples(channel, first + 8 * layer);
            end += four_samples(channel, first + 8 * layer + 4);
        }
        FsRange range = layer_range(layer);
        s_smooth[1 + 2 * THREAD] = begin;
        s_smooth[2 + 2 * THREAD] =
            range.most > range.least ? (end - begin) / (range.most - range.least) : vec4(0.0);
        // Mid-gap, so that rounding cannot move a pixel to the wrong layer.
        float split = 0.5 * (intBitsToFloat(s_layer_ends[1]) + intBitsToFloat(s_layer_ends[2]));
        if (THREAD == 0) s_smooth[0] = vec4(split, range.least, layer_range(1).least, 0.0);
    }
}
