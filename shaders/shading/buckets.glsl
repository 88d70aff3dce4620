// Shades a strip from its block's buckets. Each program says where the glows are kept, by defining
// the three functions declared here.

#include "culling/masks.glsl"
#include "emitters/light.glsl"
#include "emitters/sphere.glsl"
#include "shading/strip.glsl"
#include "shared/record.glsl"

int look_up(int page, int place); // a glow's handle
Record load_body(int handle);
Record load_cone(int handle);

vec3 g_fog[FS_PIXELS];
int g_evaluated; // for the heatmap

void clear_fog() {
    EACH_ROW(g_fog[row] = vec3(0.0))
    g_evaluated = 0;
}

void shade_whole(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_whole_sphere(ROW_RAY, sphere))
    }
}

void shade_cut(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_cut_sphere(ROW_RAY, sphere))
    }
}

#if FS_LIGHTS
// Adds some lights, at least one, to the fog of one ray.
vec3 add_lights(vec3 fog, FsRay ray, int page, uint lights) {
    int turn = 0;
    do {
        int place = findMSB(lights);
        int handle = look_up(page, place);
        FsGlow light = with_cone(unpack_body(load_body(handle)), load_cone(handle));
        FsRay moved = ray;
        vec3 center = fs_center_from_ray(ray, light);
        turn = fs_widen(moved, center, light, turn);
        fog += light.color * fs_light(moved, center, light);
        if (turn == 0) lights ^= 1u << place;
    } while (lights != 0u);
    return fog;
}

void shade_lights(int page, uint lights) {
    // A light is too much code to repeat for every row, so this loop stays rolled.
    for (int turn = 0; turn < FS_PIXELS; ++turn) {
        FsRay ray = FsRay(g_yaw, g_pitch[0], g_span[0]);
        vec3 fog = g_fog[0];
        EACH_ROW(if (row == turn) ray = ROW_RAY; if (row == turn) fog = g_fog[row])
        fog = add_lights(fog, ray, page, lights);
        EACH_ROW(if (row == turn) g_fog[row] = fog)
    }
}
#endif

// Follows `aim_strip`.
void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
#if FS_LIGHTS
    uint lights = bucket.x & bucket.y;
    end_strip();
    if (bucket.x != bucket.y) {
        shade_whole(page, bucket.x ^ lights);
        shade_cut(page, bucket.y ^ lights);
    }
    if (lights != 0u) shade_lights(page, lights);
#else
    shade_whole(page, bucket.x);
    if (bucket.y != 0u) { // only now is the depth needed
        end_strip();
        shade_cut(page, bucket.y);
    }
#endif
}
