// Shades a column of pixels from its block's buckets and its tile's smooth sum. Each back end says
// where those are kept.

Record load_record(int page, int place);
vec4 load_smooth_row(int row);

vec3 g_fog[FS_PIXELS];
int g_evaluated; // for the heatmap

void clear_fog() {
    for (int row = 0; row < FS_PIXELS; ++row) g_fog[row] = vec3(0.0);
    g_evaluated = 0;
}

void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
    uint lights = bool(FS_LIGHTS) ? bucket.x & bucket.y : 0u;
    for (uint bits = bucket.x & ~lights; bits != 0u;) {
        FsGlow sphere = unpack_glow(load_record(page, fs_pop_bit(bits)));
        for (int row = 0; row < FS_PIXELS; ++row)
            g_fog[row] += sphere.color * fs_whole_sphere(column_ray(row), sphere);
    }
    for (uint bits = bucket.y & ~lights; bits != 0u;) {
        FsGlow sphere = unpack_glow(load_record(page, fs_pop_bit(bits)));
        for (int row = 0; row < FS_PIXELS; ++row)
            g_fog[row] += sphere.color * fs_cut_sphere(column_ray(row), sphere);
    }
    while (lights != 0u) {
        FsGlow light = unpack_glow(load_record(page, fs_pop_bit(lights)));
        for (int row = 0; row < FS_PIXELS; ++row) g_fog[row] += light.color * fs_light(column_ray(row), light);
    }
}

void shade_smooth_sum(ivec2 first_pixel) {
    ++g_evaluated;
    vec4 layers = load_smooth_row(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5 - 0.5 * float(FS_TILE);
    for (int row = 0; row < FS_PIXELS; ++row) {
        vec2 high = (in_tile + vec2(0.0, float(row))) * (0.5 / GAUSS_OFFSET) + 0.5;
        vec2 low = 1.0 - high;
        vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.y, low.y, high.y, high.y);
        bool second = g_span[row].y > layers.x;
        float into_layer = g_span[row].y - (second ? layers.z : layers.y);
        for (int channel = 0; channel < 3; ++channel) {
            int samples = (second ? 7 : 1) + 2 * channel;
            g_fog[row][channel] += dot(weights, load_smooth_row(samples) + load_smooth_row(samples + 1) * into_layer);
        }
    }
}
