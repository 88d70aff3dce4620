// The maths of a fog sphere: what it adds to a ray, and what it means to a bundle of rays.

// h², the square of half the chord, in radii.
float fs_half_chord_squared(vec3 center) {
    return clamp(fma(-center.y, center.y, fma(-center.x, center.x, 1.0)), 0.0, 1.0);
}

// The share of its colour that a sphere adds when nothing cuts its chord: h⁴.
float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}

// The integral of exp(-extinction * max(t, 0)) over `size` from `begin`.
float fs_hazed_length(float begin, float size, float extinction) {
    float clear = clamp(-begin, 0.0, size);
    float x = extinction * (size - clear);
    float mean = x < 0.03 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return clear + (size - clear) * mean * exp(-extinction * max(begin, 0.0));
}

// The share that it adds in general: h⁴ times the visible length over 2h.
float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    vec2 chord = fs_visible_chord(ray, sphere, center.z, h);
    float half_length = clamp(0.5 * (chord.y - chord.x), 0.0, 1.0);
    if (fs_hazy())
        half_length =
            0.5 * fs_hazed_length(center.z + chord.x, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
}

// Bounds on how the rays of a bundle pass a glow's sphere, in radii.
struct FsPassage {
    vec3 center; // from the middle ray
    vec3 sway;   // the most that it differs from any other ray
    vec2 h2;     // the range of h², which is negative on a miss
    vec2 entry;  // the range of the distances at which rays enter
    vec2 exit;   // and leave
};

FsPassage fs_passage(FsBundle bundle, FsGlow glow) {
    FsPassage passage;
    passage.center = fs_center_from_ray(bundle.middle, glow);
    vec2 across = abs(passage.center.xy);
    if (fs_orthographic()) {
        passage.sway = vec3(bundle.spread * glow.inverse_radius, 0.0);
    } else {
        // A turn moves a point by at most the angle times its distance from the axis of the turn.
        passage.sway.xy = bundle.spread * length(glow.center);
        float by_yaw = bundle.spread.x * (across.x + passage.sway.x);
        passage.sway.y += by_yaw * (abs(bundle.middle.pitch.y) + bundle.spread.y);
        passage.sway.z = by_yaw + bundle.spread.y * (across.y + passage.sway.y);
    }
    vec2 closest = max(across - passage.sway.xy, 0.0);
    vec2 farthest = across + passage.sway.xy;
    passage.h2 = 1.0 - vec2(dot(farthest, farthest), dot(closest, closest));
    vec2 h = sqrt(max(passage.h2, 0.0));
    vec2 middle = passage.center.z + vec2(-passage.sway.z, passage.sway.z);
    passage.entry = middle - h.yx;
    passage.exit = middle + h;
    return passage;
}

// Whether the visible part of any ray may meet the sphere.
bool fs_meets(FsBundle bundle, FsGlow glow, FsPassage passage) {
    return passage.h2.y > 0.0 && passage.entry.x < bundle.end.y * glow.inverse_radius &&
           passage.exit.y > bundle.start.x * glow.inverse_radius;
}

// Whether `fs_whole_sphere` is right for every ray.
bool fs_is_whole(FsBundle bundle, FsGlow sphere, FsPassage passage) {
    return !fs_hazy() && passage.entry.x >= bundle.start.y * sphere.inverse_radius &&
           passage.exit.y <= bundle.end.x * sphere.inverse_radius;
}

// A smooth sum samples spheres at a tile's 2 x 2 Gauss points, which leaves no bias, and at both
// ends of a range of depths; pixels interpolate. A sphere joins only if the second-order terms that
// this drops are a small share of its own value at every pixel, so any number of them may join.
const float FS_SMOOTH_TOLERANCE = 0.008;

// The share that is lost on h⁴ alone. `change` is the sway over the least h².
float fs_falloff_error(FsBundle tile, float change) {
    float bend = fs_orthographic() ? 0.0 : length(tile.spread) / tile.cosine.y;
    return 4.0 / 3.0 * change * (change + 0.5 * bend);
}

float fs_falloff_change(FsPassage passage) {
    return length(passage.sway.xy) / max(passage.h2.x, 1e-6);
}

// Whether the sphere covers the tile and varies gently enough to be worth testing against depth.
bool fs_is_wide(FsBundle tile, FsPassage passage) {
    return passage.h2.x > 0.0 &&
           fs_falloff_error(tile, fs_falloff_change(passage)) < FS_SMOOTH_TOLERANCE;
}

// Whether a sphere may join the smooth sum for rays that end within `layer`. Neither end of the
// visible chord may switch between the sphere's surface and the ray's own end.
bool fs_is_smooth(FsBundle tile, FsGlow sphere, FsPassage passage, vec2 layer) {
    vec2 start = tile.start * sphere.inverse_radius;
    vec2 end = layer * sphere.inverse_radius;
    bool hidden = end.y <= max(start.x, passage.entry.x); // then every sample is exactly 0
    bool enters = passage.entry.x >= start.y;
    bool leaves = passage.exit.y <= end.x;
    bool steady = (enters || passage.entry.y <= start.x) && (leaves || end.y <= passage.exit.x);
    float shortest = max(min(end.x, passage.exit.x) - max(start.y, passage.entry.y), 1e-20);

    float change = fs_falloff_change(passage);
    float surface_sway = 0.5 * (passage.exit.y - passage.exit.x);
    float surface_error = change * (surface_sway + (change + length(tile.spread)) / 3.0);
    float length_error =
        (enters ? surface_error : 0.5 * (start.y - start.x)) + (leaves ? surface_error : 0.0);
    float error = fs_falloff_error(tile, change) + (length_error + 1e-7) / shortest;
    if (fs_hazy()) {
        float extinction = fs_extinction(sphere);
        // The error along the ray always has one sign, so it counts fourfold.
        float thickness = leaves ? 0.0 : end.y - end.x;
        error += extinction * (length_error + extinction * surface_sway * surface_sway +
                               thickness * thickness / (2.0 * shortest));
    }
    return hidden || (steady && passage.h2.x > 0.0 && error < FS_SMOOTH_TOLERANCE);
}
