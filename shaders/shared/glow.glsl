// A sphere or a light as the shaders take it. This file is also C++.

#include "shared/layout.glsl"
#include "shared/tuning.glsl"
#include "shared/uniforms.glsl"

// It is in camera space, and measured in its own radii: a light's is its range, and a sphere's is
// the one at which it is drawn.
struct FsGlow {
    vec3 center;
    float inverse_radius; // 0 if there is nothing to draw
    vec3 color;
    float magnification; // a sphere's radius across the ray, over its true one along the ray
    bool is_light;       // the rest is for lights alone
    float source_squared;
    float thin_within; // a ray is widened if its miss squared is under this: see thinness.glsl
    int bounds;        // as indices; -1 for none
    int table;
    bool is_spot; // the rest is for spots alone
    vec3 axis;
    float outer; // versines of a light's cone, which stay precise when it is narrow
    float inner;
};

FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color) {
    FsGlow glow = {center, inverse_radius, color,          1.0f,          false, 0.0f, 0.0f, -1, -1,
                   false,  vec3(0.0f),     FS_POINT_LIGHT, FS_POINT_LIGHT};
    return glow;
}

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_light; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_spot; }

bool fs_orthographic() { return bool(FS_ANY_CAMERA) && fs_camera.orthographic != 0; }

// The width of a pixel in the middle of the view, at the glow's distance and in its radii.
float fs_pixel_at(FsGlow glow) {
    return fs_camera.pixel_size * (fs_orthographic() ? glow.inverse_radius : length(glow.center));
}
