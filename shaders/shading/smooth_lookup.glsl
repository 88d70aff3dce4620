// Reads a pixel's fog from its tile's smooth sum.

#include "culling/smoothness.glsl"
#include "shading/buckets.glsl"

vec4 load_smooth_vector(int index); // each program says where the sum is kept

float smooth_channel(int samples, vec4 weights, float into_layer) {
    return dot(weights, load_smooth_vector(samples) + load_smooth_vector(samples + 1) * into_layer);
}

vec3 smooth_fog(vec4 layers, vec2 in_tile, float depth, float end) {
    vec2 high = (in_tile - 0.5 * float(FS_TILE)) * (0.5 / FS_GAUSS_OFFSET) + 0.5;
    vec2 low = 1.0 - high;
    vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.y, low.y, high.y, high.y);
    bool second = fs_nearness(depth) < layers.x;
    int red = second ? 1 + FS_SMOOTH_LAYER_VECTORS : 1;
    float into_layer = end - (second ? layers.z : layers.y);
    return vec3(smooth_channel(red, weights, into_layer),
                smooth_channel(red + 2, weights, into_layer),
                smooth_channel(red + 4, weights, into_layer));
}

void shade_smooth_sum(ivec2 first_pixel) {
    ++g_evaluated;
    vec4 layers = load_smooth_vector(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5;
#if FS_LIGHTS && FS_PIXELS != 1
    // Unrolled, this takes more registers than a program with lights has to spare. So the count is
    // hidden from the compiler: the number of rows is never negative.
    for (int turn = 0; turn < FS_PIXELS + min(fs_region.rows, 0); ++turn)
        rotate_rows(g_fog[0] + smooth_fog(layers, in_tile + vec2(0.0, float(turn)), g_depth[0],
                                          ray_of_turn(turn).span.end));
#else
    end_strip();
    EACH_ROW(g_fog[row] +=
             smooth_fog(layers, in_tile + vec2(0.0, float(row)), g_depth[row], g_span[row].end))
#endif
}
