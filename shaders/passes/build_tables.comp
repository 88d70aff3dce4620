// Builds light tables: see shadows/table.glsl. The threads of a plane read its taps together. Then
// each walks along one ray, and stores what it gathers.
//
// Reads: the scene, the shadow maps, the depth. Writes: the tables, as an image.

#include "shadows/holds.glsl"
#include "shadows/walk.glsl"

layout(local_size_x = FS_TABLE_THREADS) in;
layout(binding = 0) writeonly restrict uniform image3D u_tables;

// The steps that any pixel can read of a ray. The sun's table has many rays that are off the
// screen, and those that point near the sun, or away from it, leave the air while still near the
// axis.
int steps_in_use(Plane plane, FsTableRay ray) {
    FsTable table = plane.table;
    if (!IS_SUN || fs_orthographic()) return int(fs_step_count(table));
    float before = fs_place_of_ray(table, float(max(own_ray(table) - 2, 0)), true);
    float after = fs_place_of_ray(table, float(own_ray(table) + 2), true);
    vec4 inside =
        (axes_of(plane) * ray.direction) * mat4x3(fs_shadows.left.xyz, fs_shadows.bottom.xyz,
                                                  fs_shadows.right.xyz, fs_shadows.top.xyz);
    if (any(lessThan(inside, vec4(ray.place - after - plane.width)))) return 0;
    // shade_air.comp interpolates along a strip, which can add a part of its length to the sine.
    float strip = float(FS_BLOCK) * fs_camera.pixel_size;
    float widest = (sin(clamp(0.5 * FS_PI, before, after)) + 0.25 * strip) * fs_air.reach;
    return int(min(fs_sun_step(table, widest) + 3.0, fs_step_count(table)));
}

vec3 running_sums(float before, vec3 terms) {
    float first = before + terms.x;
    return vec3(first, first + terms.y, first + terms.y + terms.z);
}

void store(ivec3 ray, int layer, float value) {
    imageStore(u_tables, ray + ivec3(0, 0, layer), vec4(value));
}

// `texel` is the ray's first, which takes its dawn.
void store_ray(Plane plane, Walk walk, Hold hold, ivec3 texel) {
    // An orthographic camera's rays can start before the sun's maps do, and all is lit there.
    vec3 measures = vec3(IS_SUN ? fs_sun_measure(fs_stretch.air, walk.t) : 0.0);
    vec3 sums = measures;
    int steps = steps_in_use(plane, walk.ray);
    uvec3 first_lit = uvec3(0u); // the first stride that has any light, and the steps before it
    int dark_steps = 0;
    for (int first = 0; first < steps; first += FS_STRIDE) {
        uvec3 lit = held_taps(plane.table, hold, first + ivec3(0, 1, 2), own_ray(plane.table));
        if (first_lit == uvec3(0u)) {
            first_lit = lit;
            dark_steps = first;
        }

        bool is_over = walk.t >= walk.span.end && measures.z > 1e-30;
        Stride stride = take_stride(plane, walk, first, lit != uvec3(0u) && !is_over);
        vec3 values = stride.weights * shares_of(lit);
        measures = running_sums(measures.z, stride.measures);
        sums = running_sums(sums.z, stride.measures * values);
        // Until anything has been gathered, the mean is that of the step itself.
        values =
            mix(values, holds_sums() ? sums : sums / measures, greaterThan(measures, vec3(1e-30)));
        if (first == 0) store(texel, 1, holds_sums() ? 0.0 : values.x);
        store(texel, first + 2, values.x);
        store(texel, first + 3, values.y);
        store(texel, first + 4, values.z);
    }
    int dark_taps = dark_steps * FS_TAPS_PER_STEP + count_dark_taps(first_lit.x);
    if (first_lit.x == 0u) dark_taps += count_dark_taps(first_lit.y);
    if (first_lit.xy == uvec2(0u)) dark_taps += count_dark_taps(first_lit.z);
    store(texel, 0, float(dark_taps) / FS_DAWN_SCALE);
}

// The work group's index, as the second half reads it. A compiler that knew it for the same would
// keep all that the two halves share in registers, and fewer groups would run at once.
shared ivec2 s_group;
shared int s_steps_in_use; // by any ray of the group

FsTable table_of(ivec2 group) {
    return IS_SUN ? fs_sun_table() : fs_load_table(fs_shadows.first_built + group.y);
}

int first_plane_of(FsTable table, ivec2 group) {
    return group.x * (ray_count(table) < FS_MOST_RAYS ? 4 : 2);
}

void read_maps_and_depth(FsTable table, int index) {
    Plane plane = plane_of(table, index);
    FsTableRay in_plane = ray_of(plane, own_ray(table));
    float end = view_ray(plane, in_plane).span.end;
    int steps = int(fs_step_count(table));
    if (IS_SUN) {
        atomicMax(s_steps_in_use, steps_in_use(plane, in_plane) + FS_STRIDE);
        barrier();
        steps = min(steps, s_steps_in_use);
    }
    for (int word = own_ray(table); word < 4 * steps; word += ray_count(table))
        read_taps(plane, word >> 2, word & 3);
    s_surfaces[THREAD] = step_before(plane, in_plane, end);
}

void build_ray(FsTable table, int index) {
    Plane plane = plane_of(table, index);
    FsTableRay in_plane = ray_of(plane, own_ray(table));
    store_ray(plane, begin_walk(plane, in_plane, view_ray(plane, in_plane)),
              find_hold(table, own_ray(table)),
              ivec3(table.rays.x, table.place.xz) + ivec3(own_ray(table), index, 0));
}

void main() {
    ivec2 group = ivec2(gl_WorkGroupID.xy);
    FsTable table = table_of(group);
    if (float(first_plane_of(table, group)) >= fs_plane_count(table)) return;
    if (THREAD == 0) {
        s_turn_count = 1;
        s_steps_in_use = 0;
        s_group = group;
    }
    barrier();
    read_maps_and_depth(table, first_plane_of(table, group) + own_plane(table));
    barrier();
    table = table_of(s_group);
    int index = first_plane_of(table, s_group) + own_plane(table);
    if (float(index) < fs_plane_count(table)) build_ray(table, index);
}
