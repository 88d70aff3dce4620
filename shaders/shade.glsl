// Shades a column of pixels from its block's buckets and its tile's smooth sum. Each back end says
// where those are kept.

Record load_body(int page, int place);
Record load_cone(int page, int place);

vec3 g_fog[FS_PIXELS];
int g_evaluated; // for the heatmap

void clear_fog() {
    EACH_ROW(g_fog[row] = vec3(0.0))
    g_evaluated = 0;
}

// Needs no depth.
void shade_whole(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
    for (uint bits = bool(FS_LIGHTS) ? bucket.x & ~bucket.y : bucket.x; bits != 0u;) {
        FsGlow sphere = unpack_body(load_body(page, fs_pop_bit(bits)));
        EACH_ROW(g_fog[row] += sphere.color * fs_whole_sphere(ROW_RAY, sphere))
    }
}

#if FS_LIGHTS
void shade_lights(int page, uint lights) {
    // A light is too much code to repeat for every row, so this loop stays rolled.
    for (int turn = 0; turn < FS_PIXELS; ++turn) {
        FsRay ray = FsRay(g_yaw, g_pitch[0], g_span[0]);
        EACH_ROW(if (row == turn) ray = ROW_RAY)
        vec3 sum = vec3(0.0);
        for (uint bits = lights; bits != 0u;) {
            int place = fs_pop_bit(bits);
            Record body = load_body(page, place);
            FsGlow light = unpack_body(body);
            // As fs_light, but a point light never loads a cone.
            vec3 center = fs_center_from_ray(ray, light);
            vec2 chord = fs_lit_chord(ray, light, center);
            float fades = 0.0;
            if (has_cone(body))
                fades =
                    fs_fade_integral(chord, ray, center, with_cone(light, load_cone(page, place)));
            sum += light.color * (fades + fs_core_integral(chord, center, light));
        }
        EACH_ROW(if (row == turn) g_fog[row] += sum)
    }
}
#endif

void shade_cut(int page, uvec2 bucket) {
    end_column();
    for (uint bits = bool(FS_LIGHTS) ? bucket.y & ~bucket.x : bucket.y; bits != 0u;) {
        FsGlow sphere = unpack_body(load_body(page, fs_pop_bit(bits)));
        EACH_ROW(g_fog[row] += sphere.color * fs_cut_sphere(ROW_RAY, sphere))
    }
#if FS_LIGHTS
    if ((bucket.x & bucket.y) != 0u) shade_lights(page, bucket.x & bucket.y);
#endif
}
