// One mist, as one ray meets it.

#include "emitters/scene.glsl"
#include "geometry/ray.glsl"
#include "geometry/shapes.glsl"

// A ray in world axes, from the camera's rounded eye.
FsLine fs_world_line(FsRay ray) {
    vec3 rounding = vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
    return FsLine(fs_rotate_to_world(fs_origin(ray) - rounding),
                  fs_rotate_to_world(fs_direction(ray)));
}

float fs_mist_density(FsMist mist) { return mist.traits.x; }
float fs_mist_fade(FsMist mist) { return mist.traits.y; }
float fs_mist_noise(FsMist mist) { return mist.traits.z; }
bool fs_is_box(FsMist mist) { return fs_mist_fade(mist) != FS_ELLIPSOID; }

vec3 fs_mist_from_eye(FsMist mist) { return fs_translation(mist.shape) - fs_camera.eye.xyz; }

FsLine fs_line_in_mist(FsMist mist, FsLine world) {
    return FsLine(fs_linear_part(mist.shape, world.origin - fs_mist_from_eye(mist)),
                  fs_linear_part(mist.shape, world.step));
}

struct FsCrossing {
    // Where the ray enters, two places between which the density is smooth, and where it leaves.
    vec4 edges;
    float peak; // the most that the density can be, with any noise; 0 for a negative one
    bool is_noisy;
};

FsSpan fs_span_of(FsCrossing crossing) { return FsSpan(crossing.edges.x, crossing.edges.w); }

FsCrossing fs_cross(FsMist mist, FsLine line) {
    float share = 1.0;
    FsSpan span = fs_is_box(mist) ? fs_inside_cube(line) : fs_inside_ball(line, share);
    FsSpan inner = span;
    if (fs_mist_fade(mist) > 0.0) {
        // The rise ends with the last of the fades that the ray finishes in its first half.
        vec3 entries;
        vec3 exits;
        fs_cross_slabs(line, 1.0 - fs_mist_fade(mist), entries, exits);
        vec3 middle = vec3(0.5 * (span.begin + span.end));
        entries = mix(entries, vec3(span.begin), greaterThan(entries, middle));
        exits = mix(exits, vec3(span.end), lessThan(exits, middle));
        inner = fs_overlap(span, FsSpan(fs_greatest(entries), -fs_greatest(-exits)));
    } else if (fs_mist_density(mist) < 0.0 && !fs_is_box(mist)) {
        // The total density has a crease where it reaches 0, somewhere on each side.
        inner = FsSpan(mix(span.begin, span.end, 0.25), mix(span.begin, span.end, 0.75));
    }
    float peak = max(fs_mist_density(mist), 0.0) * share * (1.0 + fs_mist_noise(mist));
    return FsCrossing(vec4(span.begin, inner.begin, inner.end, span.end), peak,
                      fs_mist_noise(mist) > 0.0);
}

// The density before noise, at three distances that are inside the mist.
vec3 fs_density_in(FsMist mist, FsLine line, vec3 t) {
    vec3 x = line.origin.x + t * line.step.x;
    vec3 y = line.origin.y + t * line.step.y;
    vec3 z = line.origin.z + t * line.step.z;
    vec3 share = fs_is_box(mist) ? vec3(1.0) : max(1.0 - (x * x + y * y + z * z), 0.0);
    float fade = fs_mist_fade(mist);
    if (fade > 0.0)
        share = smoothstep(0.0, fade, 1.0 - abs(x)) * smoothstep(0.0, fade, 1.0 - abs(y)) *
                smoothstep(0.0, fade, 1.0 - abs(z));
    return fs_mist_density(mist) * share;
}

// Whether the mist is so thin on the screen, and so near the ray, that a lattice could miss it.
bool fs_is_fine_detail(FsMist mist, FsLine line) {
    FsAffine shape = mist.shape;
    float cell = fs_lattice.cell_size * (fs_orthographic() ? 1.0 : length(fs_mist_from_eye(mist)));
    vec3 cells = cell * vec3(length(shape.x.xyz), length(shape.y.xyz), length(shape.z.xyz));
    vec3 shrink = 1.0 / (1.0 + FS_CELL_REACH * cells); // which is to grow the mist
    return fs_greatest(cells) > 1.0 / FS_FINE_MIST_RADIUS &&
           fs_has_length(fs_inside_cube(FsLine(line.origin * shrink, line.step * shrink)));
}
