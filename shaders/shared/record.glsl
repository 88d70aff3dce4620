// A placed glow as it is kept for shading. This file is also C++.

#include "shared/placement.glsl"

// Shading is bound by the bytes that it loads, so a whole sphere needs only the first six floats,
// and only a light has a second record, for its cone. A negative inverse radius marks a light.
// The last float is a sphere's magnification, or a light's source squared, negated for a spot.
struct Record {
    vec4 first;
    vec4 second;
};

Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius, glow.magnification);
    if (fs_is_light(glow)) {
        body.second.z = -glow.inverse_radius;
        body.second.w = fs_is_spot(glow) ? -glow.source_squared : glow.source_squared;
    }
    return body;
}

Record pack_cone(FsGlow light) {
    Record cone;
    cone.first = vec4(light.axis, light.outer);
    cone.second = vec4(light.inner, light.thin_within, float(light.bounds), float(light.table));
    return cone;
}

FsGlow unpack_body(Record body) {
    FsGlow glow = fs_glow(vec3(body.first),
                          bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) ? abs(body.second.z) : body.second.z,
                          vec3(body.first.w, body.second.x, body.second.y));
    glow.magnification = body.second.w;
    glow.is_light = body.second.z < 0.0f;
    glow.source_squared = abs(body.second.w);
    glow.is_spot = body.second.w < 0.0f;
    return glow;
}

// Compilers load only the parts that are used, so a plain point light loads one float of this.
FsGlow with_cone(FsGlow light, Record cone) {
    light.axis = vec3(cone.first);
    light.outer = cone.first.w;
    light.inner = cone.second.x;
    light.thin_within = cone.second.y;
    light.bounds = int(cone.second.z);
    light.table = int(cone.second.w);
    return light;
}
