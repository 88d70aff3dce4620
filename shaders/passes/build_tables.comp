// Builds light tables: see shadows/table.glsl. The threads of a plane read its taps together. Then
// each walks along one ray, and stores what it gathers.
//
// Reads: the scene, the shadow maps, the depth. Writes: the tables, as an image.

#include "shadows/holds.glsl"
#include "shadows/walk.glsl"

layout(local_size_x = FS_MOST_RAYS) in;
layout(binding = 0) writeonly restrict uniform image3D u_tables;

// The steps that any pixel can read of a ray. Those that point near the sun, or away from it, leave
// the air while they are still near the axis.
int steps_in_use(FsTable table) {
    float count = fs_step_count(table);
    if (!IS_SUN || fs_orthographic()) return int(count);
    float nearest = clamp(0.5 * FS_PI, fs_place_of_ray(table, float(max(THREAD - 2, 0)), true),
                          fs_place_of_ray(table, float(THREAD + 2), true));
    return int(min(fs_sun_step(table, sin(nearest) * fs_air.reach) + 3.0, count));
}

// `texel` is the ray's first, which takes its dawn.
void store_ray(Plane plane, Walk walk, Hold hold, ivec3 texel) {
    // An orthographic camera's rays can start before the sun's maps do, and all is lit there.
    float measure = IS_SUN ? fs_sun_measure(fs_stretch.air, walk.t) : 0.0;
    float sum = measure;
    int steps = steps_in_use(plane.table);
    int dark_steps = 0;
    uint first_lit = 0u;
    for (int step_index = 0; step_index < steps; ++step_index) {
        uint lit = held_taps(plane.table, hold, step_index, own_ray(plane.table));
        if (first_lit == 0u) first_lit = lit;
        dark_steps += int(first_lit == 0u);

        Step taken = take_step(plane, walk, step_index);
        float value = taken.weight * share_of(lit);
        measure += taken.measure;
        sum += taken.measure * value;
        // Until anything has been gathered, the mean is that of the step itself.
        if (measure > 1e-30) value = holds_sums() ? sum : sum / measure;
        if (step_index == 0)
            imageStore(u_tables, texel + ivec3(0, 0, 1), vec4(holds_sums() ? 0.0 : value));
        imageStore(u_tables, texel + ivec3(0, 0, step_index + 2), vec4(value));
    }
    int dark_taps = dark_steps * FS_TAPS_PER_STEP + (first_lit == 0u ? 0 : first_of(first_lit));
    imageStore(u_tables, texel, vec4(float(dark_taps) / FS_DAWN_SCALE));
}

void main() {
    FsTable table = fs_load_table(fs_shadows.first_built + int(gl_WorkGroupID.y));
    int rays = ray_count(table);
    int last_plane = int(fs_plane_count(table)) - 1;
    int first_plane = int(gl_WorkGroupID.x) * (FS_MOST_RAYS / rays);
    if (first_plane > last_plane) return;
    int plane_index = first_plane + THREAD / rays;
    Plane plane = plane_of(table, plane_index);
    FsTableRay in_plane = ray_of(plane, own_ray(table));
    FsRay ray = view_ray(plane, in_plane);
    if (THREAD == 0) s_turn_count = 1;
    barrier();
    for (int word = own_ray(table); word < 4 * int(fs_step_count(table)); word += rays)
        read_taps(plane, word / 4, word % 4);
    s_surfaces[THREAD] = step_before(plane, in_plane, ray.span.end);
    barrier();
    if (plane_index <= last_plane)
        store_ray(plane, begin_walk(plane, in_plane, ray), find_hold(table, own_ray(table)),
                  ivec3(table.rays.x, table.place.xz) + ivec3(own_ray(table), plane_index, 0));
}
