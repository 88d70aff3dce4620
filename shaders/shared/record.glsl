// A placed glow as it is kept for shading. This file is also C++.

#include "shared/placement.glsl"

// Shading is bound by the bytes that it loads, so a whole sphere needs only the first six floats,
// and only a spot, marked by a negative source, has a second record for its cone.
struct Record {
    vec4 first;
    vec4 second;
};

Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius,
                       fs_is_spot(glow) ? -glow.source_squared : glow.source_squared);
    return body;
}

Record pack_cone(FsGlow spot) {
    Record cone;
    cone.first = vec4(spot.axis, spot.outer);
    cone.second = vec4(spot.inner, spot.fade_rate, 0.0f, 0.0f);
    return cone;
}

FsGlow unpack_body(Record body) {
    FsGlow glow = fs_glow(vec3(body.first), body.second.z,
                          vec3(body.first.w, body.second.x, body.second.y), abs(body.second.w));
    glow.is_spot = body.second.w < 0.0f;
    return glow;
}

// The cone of anything but a spot is never read, so compilers load it only for spots.
FsGlow with_cone(FsGlow spot, Record cone) {
    spot.axis = vec3(cone.first);
    spot.outer = cone.first.w;
    spot.inner = cone.second.x;
    spot.fade_rate = cone.second.y;
    return spot;
}
