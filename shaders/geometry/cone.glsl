// Where a ray passes through a cone.

#include "geometry/span.glsl"
#include "shared/layout.glsl"

// The plane through a cone's apex and a ray. With the apex as its origin, the ray is the line of
// points (miss, t).
struct FsSlice {
    float miss;
    float inverse_miss;
    vec2 axis;       // the part of the cone's axis that lies in the plane
    float off_plane; // the square of the rest
};

// The apex and the axis are in ray space.
FsSlice fs_slice(vec3 apex, vec3 axis) {
    FsSlice slice;
    vec2 to_ray = -vec2(abs(apex.x) < FS_TINY ? FS_TINY : apex.x, apex.y); // never zero
    slice.inverse_miss = inversesqrt(dot(to_ray, to_ray));
    slice.miss = dot(to_ray, to_ray) * slice.inverse_miss;
    to_ray *= slice.inverse_miss;
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}

// The plane cuts a cone in a wedge of under 180 degrees. These are the directions of its edges.
struct FsWedge {
    vec2 low; // the one towards lesser t
    vec2 high;
    float sine_squared; // 0 or less if the plane misses the cone
};

// An edge is a unit vector in the plane whose dot product with the axis is the cone's cosine. That
// fixes its part along the projected axis, and its length fixes the part across. Both edges come
// out scaled by the square of the projected axis, which does not turn them.
FsWedge fs_wedge(FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(max(sine_squared, 0.0));
    return FsWedge(along - aside, along + aside, sine_squared);
}

// Keeps the part of a chord that lies inside a cone. Each edge of the wedge crosses the ray once,
// unless it points away from it. So there is no quadratic to solve, and no mirror cone to reject.
FsSpan fs_clip_to_cone(FsSpan chord, FsSlice slice, float versine) {
    FsWedge wedge = fs_wedge(slice, versine);
    if (wedge.low.x > 1e-20) chord.begin = max(chord.begin, slice.miss * wedge.low.y / wedge.low.x);
    if (wedge.high.x > 1e-20) chord.end = min(chord.end, slice.miss * wedge.high.y / wedge.high.x);
    if (min(wedge.sine_squared, max(wedge.low.x, wedge.high.x)) <= 1e-20) chord.end = -FS_ENDLESS;
    return chord;
}
