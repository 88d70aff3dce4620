// Bounds on how a whole bundle of rays passes a glow, from which culling decides whether the glow
// shows at all, and how cheaply it can be shaded.

#include "geometry/bundle.glsl"
#include "geometry/cone.glsl"
#include "medium/haze.glsl"

// Lengths are in the glow's radii.
struct FsPassage {
    vec3 center;   // in the space of the middle ray
    vec3 sway;     // the most that it differs in the space of any other ray
    FsRange h2;    // the square of half the chord, which is negative on a miss
    FsRange entry; // of the distances at which the rays enter the sphere
    FsRange exit;
};

FsPassage fs_passage(FsBundle bundle, FsGlow glow) {
    if (fs_is_light(glow)) bundle.spread += fs_widening(glow);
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
    passage.h2 = FsRange(1.0 - dot(farthest, farthest), 1.0 - dot(closest, closest));
    FsRange h = FsRange(sqrt(max(passage.h2.least, 0.0)), sqrt(max(passage.h2.most, 0.0)));
    FsRange middle = FsRange(passage.center.z - passage.sway.z, passage.center.z + passage.sway.z);
    passage.entry = FsRange(middle.least - h.most, middle.most - h.least);
    passage.exit = FsRange(middle.least + h.least, middle.most + h.most);
    return passage;
}

// Whether the visible part of any ray may meet the glow's sphere.
bool fs_meets(FsBundle bundle, FsGlow glow, FsPassage passage) {
    return passage.h2.most > 0.0 && passage.entry.least < bundle.end.most * glow.inverse_radius &&
           passage.exit.most > bundle.start.least * glow.inverse_radius;
}

// Whether any ray may pass through a spot's cone. That is so if the middle ray passes through the
// cone grown by the bundle's width. The width is taken at the ray's far end, so a second turn, on
// the ray as the first has shortened it, gives a tighter answer.
bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    float spread = length(bundle.spread) + fs_widening(light);
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    FsSpan span = FsSpan(max(bundle.start.least * light.inverse_radius, passage.entry.least),
                         min(bundle.end.most * light.inverse_radius, passage.exit.most));
    for (int turn = 0; turn < 2 && fs_has_length(span); ++turn) {
        float width = spread * (fs_orthographic() ? light.inverse_radius : span.end);
        // Growing moves the apex back, far back for a narrow cone; cut that part off again.
        float behind = dot(axis, passage.center) - width;
        if (axis.z > 1e-3) span.begin = max(span.begin, behind / axis.z);
        if (axis.z < -1e-3) span.end = min(span.end, behind / axis.z);
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(fs_shifted(span, -apex.z), fs_slice(apex, axis), light.outer);
        span = fs_shifted(span, apex.z);
    }
    return fs_has_length(span);
}

// Whether `fs_whole_sphere` is right for every ray.
bool fs_is_whole(FsBundle bundle, FsGlow sphere, FsPassage passage) {
    return !fs_hazy() && passage.entry.least >= bundle.start.most * sphere.inverse_radius &&
           passage.exit.most <= bundle.end.least * sphere.inverse_radius;
}
