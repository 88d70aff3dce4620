// Where a line passes through the unit sphere, and through the cube from -1 to 1.

#include "geometry/span.glsl"

// The points origin + t * step: a ray taken into a shape's own space, with the same t.
struct FsLine {
    vec3 origin;
    vec3 step;
};

// Also gives h^2: 1 less the square of the closest distance.
FsSpan fs_inside_ball(FsLine line, out float h2) {
    float inverse_step2 = 1.0 / dot(line.step, line.step);
    float middle = -dot(line.origin, line.step) * inverse_step2;
    vec3 closest = line.origin + middle * line.step;
    h2 = max(1.0 - dot(closest, closest), 0.0);
    float half_chord = sqrt(h2 * inverse_step2);
    return FsSpan(middle - half_chord, middle + half_chord);
}

// Along each axis, where the line enters and leaves the slab from -half_size to half_size.
void fs_cross_slabs(FsLine line, float half_size, out vec3 entries, out vec3 exits) {
    vec3 inverse = 1.0 / mix(line.step, vec3(1e-20), lessThan(abs(line.step), vec3(1e-20)));
    entries = -line.origin * inverse - half_size * abs(inverse);
    exits = -line.origin * inverse + half_size * abs(inverse);
}

float fs_greatest(vec3 v) { return max(max(v.x, v.y), v.z); }

FsSpan fs_inside_cube(FsLine line) {
    vec3 entries;
    vec3 exits;
    fs_cross_slabs(line, 1.0, entries, exits);
    return FsSpan(fs_greatest(entries), -fs_greatest(-exits));
}
