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

// An array that a rolled loop indexed would leave the registers. So such a loop works on the first
// row, and then calls this with that row's new fog, to move the row to the end.
void rotate_rows(vec3 fog) {
    float depth = g_depth[0];
    EACH_ROW(g_fog[row] = g_fog[(row + 1) % FS_PIXELS])
    EACH_ROW(g_depth[row] = g_depth[(row + 1) % FS_PIXELS])
    g_fog[FS_PIXELS - 1] = fog;
    g_depth[FS_PIXELS - 1] = depth;
}

// The ray of the row that is first after so many rotations.
FsRay ray_of_turn(int turn) { return fs_ray(g_window + vec2(0.0, float(turn)), g_depth[0]); }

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

// A light is too much code to repeat for every row, so this loop stays rolled. It makes each ray
// afresh, because a light needs the registers that the strip's rays would take.
void shade_lights(int page, uint lights) {
    for (int turn = 0; turn < FS_PIXELS; ++turn)
        rotate_rows(add_lights(g_fog[0], ray_of_turn(turn), page, lights));
}
#endif

// Follows `aim_strip`.
void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
#if FS_LIGHTS
    uint lights = bucket.x & bucket.y;
    if (bucket.x != bucket.y) {
        end_strip();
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
