// What a lamp with shadows adds to a ray, as a share of its colour. Lengths are in its ranges, and
// t is measured from the ray's closest point, as in light.glsl.

#include "shadows/lookup.glsl"

// A lamp and its table, as one ray meets them.
struct FsLampOnRay {
    FsGlow lamp;
    FsTable table;
    FsLookup lookup;
    float miss;
    float middle; // the distance from the camera to t = 0
};

float fs_step_at(FsLampOnRay on, float t) {
    return fs_lamp_step(on.table, on.lookup.ray, on.miss, t);
}

// The measure of a lamp's table: the integral of its window over its softened square. The closed
// form cancels for a bulb much wider than the range, whose light hardly changes shape as it grows.
// 0.35 is then about the mean of r^2.
float fs_bare_light(FsLampOnRay on, FsSpan chord) {
    const float widest = FS_WIDEST_BULB * FS_WIDEST_BULB;
    float source_squared = on.lamp.source_squared;
    return fs_lamp_integral(chord, on.miss * on.miss, min(source_squared, widest)) *
           ((0.35 + widest) / (0.35 + max(source_squared, widest)));
}

// For a frame that is not marched, whose tables hold all the weights. The ray's light begins at
// `first`, and `part` ends at `last_step`.
float fs_tabled_light(FsLampOnRay on, float first, FsSpan part, float last_step) {
    // The measure stops at the rim, and so all of its last step belongs to a ray that gets there.
    bool reaches_rim = part.end > 0.0 && part.end * part.end >= 0.999 * (1.0 - on.miss * on.miss);
    float sum = fs_bare_light(on, FsSpan(first, part.end)) *
                fs_read(on.table, on.lookup, reaches_rim ? last_step + 1.0 : last_step);
    if (part.begin > first) {
        float before = fs_bare_light(on, FsSpan(first, part.begin)) *
                       fs_read(on.table, on.lookup, fs_step_at(on, part.begin));
        sum = sum > (1.0 + FS_TABLE_NOISE) * before ? sum - before : 0.0;
    }
    return sum;
}

// In a marched frame a table holds sums, over the angle, of only the weights that go by direction.
// These are their means between three steps, which are moved apart if they are too close to tell.
vec2 fs_means_between(FsLampOnRay on, vec3 steps) {
    const float least = 0.5 * FS_LEAST_READ_STEPS;
    float count = fs_step_count(on.table);
    steps.y = clamp(steps.y, least, count - least);
    steps.xz = clamp(steps.xz, vec2(0.0, steps.y + least), vec2(steps.y - least, count));
    vec3 sums = vec3(fs_read(on.table, on.lookup, steps.x), fs_read(on.table, on.lookup, steps.y),
                     fs_read(on.table, on.lookup, steps.z));
    return (sums.yz - sums.xy) / fs_angles_between_steps(on.table, steps);
}

// So a stretch is cut into pieces, at even steps of the hyperbolic angle. Each half of a piece
// takes its mean, times all the rest at one of two Gauss points.
float fs_marched_light(FsLampOnRay on, FsSpan part) {
    float miss_squared = on.miss * on.miss;
    float least_k = miss_squared + on.lamp.source_squared;
    float size = on.table.spacing.y; // the sinh of a piece
    float step_index = fs_step_at(on, part.begin);
    float sum = 0.0;
    for (float t = part.begin; t < part.end;) {
        float to = min(t * sqrt(1.0 + size * size) + size * sqrt(least_k + t * t), part.end);
        float next_step = fs_step_at(on, to);
        vec3 nodes = t + (to - t) * FS_TWO_GAUSS_NODES.xyy;
        vec3 r2 = miss_squared + nodes * nodes;
        vec3 values =
            fs_distance_weights(nodes, r2, on.lamp, on.middle) / (r2 + on.lamp.source_squared);
        vec2 means =
            fs_means_between(on, vec3(step_index, fs_step_at(on, 0.5 * (t + to)), next_step));
        sum += 0.5 * (to - t) * dot(means, values.xy);
        t = to;
        step_index = next_step;
    }
    return sum;
}

// The light within fs_stretch. The arguments are as for fs_light.
float fs_shadowed_light(FsRay ray, vec3 center, FsGlow lamp) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, lamp.axis));
    FsSpan whole = fs_lit_chord(ray, center, slice, lamp);
    ray.span = fs_stretch.span;
    FsSpan part = fs_overlap(whole, fs_bounded_chord(ray, lamp, center));
    float sum = 0.0;
    if (fs_has_length(part)) {
        FsTable table = fs_load_table(lamp.table);
        FsLampOnRay on =
            FsLampOnRay(lamp, table, fs_look_up(table, ray, false), slice.miss, center.z);
        float last_step = fs_step_at(on, part.end);
        float real = fs_share_after_dawn(fs_dawn(table, on.lookup), last_step);
        if (fs_plane_count(table) > 0.0)
            sum = real * (fs_marched() ? fs_marched_light(on, part)
                                       : fs_tabled_light(on, whole.begin, part, last_step));
    }
    return max(sum, 0.0);
}
