// The shaders of the scene's surfaces.
#pragma once

namespace studio::glsl {

inline constexpr const char* surface_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;

out Fragment { vec3 position; vec3 normal; vec2 uv; vec4 color; } fragment;
invariant gl_Position; // shading tests for the very depth that the first pass wrote

void main() {
    fragment.position = position;
    fragment.normal = normal;
    fragment.uv = uv;
    fragment.color = color;
    gl_Position = world_to_clip * vec4(position, 1.0);
}
)";

inline constexpr const char* fragment_source = R"(
in Fragment { vec3 position; vec3 normal; vec2 uv; vec4 color; } fragment;
out vec4 result;

// At a multisampled edge the vertex colour is extrapolated, and may leave its range.
vec4 base_color() {
    return material.color * clamp(fragment.color, 0.0, 1.0) * texture(color_image, fragment.uv);
}
)";

inline constexpr const char* solid_depth_fragment = "void main() {}";

inline constexpr const char* cutout_depth_fragment = R"(
void main() {
    float alpha = base_color().a;
    float coverage = 0.5 + (alpha - material.alpha_cutoff) / max(fwidth(alpha), 0.001);
    if (coverage < (multisampled ? 0.0 : 0.5)) discard;
    result = vec4(coverage);
}
)";

inline constexpr const char* lighting_source = R"(
const float pi = 3.14159265;

vec3 line_of_sight() {
    return orthographic ? -view_to_world[2].xyz : normalize(fragment.position - view_to_world[3].xyz);
}

float fresnel(float cosine) {
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    return 0.04 + 0.96 * grazing * grazing * grazing * grazing * grazing;
}

// The surface's normal, on the side that the eye sees.
vec3 facing_normal() { return normalize(gl_FrontFacing ? fragment.normal : -fragment.normal); }

struct Lighting { vec3 diffuse; vec3 specular; };

// Lambert from the front, a hot spot from behind, and a GGX highlight.
void add_light(inout Lighting sum, vec3 normal, vec3 ray, vec3 to_light, vec3 illuminance) {
    float facing = dot(normal, to_light);
    float in_line = max(dot(ray, to_light), 0.0);
    float through = material.translucency * (0.3 + 0.7 * in_line * in_line * in_line);
    sum.diffuse += illuminance * max(facing, -facing * through) / pi;

    vec3 halfway = normalize(to_light - 0.999 * ray);
    float alpha = max(material.roughness * material.roughness, 0.02);
    float tilt = dot(normal, halfway);
    float spread = alpha / (tilt * tilt * (alpha * alpha - 1.0) + 1.0);
    float cosine = max(dot(to_light, halfway), 0.4);
    sum.specular += illuminance * max(facing, 0.0) * spread * spread * fresnel(cosine) /
                    (4.0 * pi * cosine * cosine);
}

// The same falloff as fog_spheres::Light, so that a lamp's pool of light matches its glow.
void add_lamp(inout Lighting sum, vec3 normal, vec3 ray, uint id, float visibility) {
    vec3 offset = lamps[id].position.xyz - fragment.position;
    float distance_squared = max(dot(offset, offset), 1e-12);
    vec3 to_light = offset * inversesqrt(distance_squared);
    float reached = distance_squared * lamps[id].position.w;
    float beam = clamp(dot(lamps[id].cone, vec4(-to_light, 1.0)), 0.0, 1.0);
    float falloff = max(1.0 - reached * reached, 0.0) / (distance_squared + lamps[id].radiance.w);
    add_light(sum, normal, ray, to_light, lamps[id].radiance.rgb * falloff * beam * beam * visibility);
}

vec3 in_map(mat4 matrix, vec3 point) {
    vec4 clip = matrix * vec4(point, 1.0);
    return 0.5 + 0.5 * clip.xyz / clip.w;
}

// How much of the lamp its bounds and its shadow map let through to this fragment.
float lamp_visibility(uint id) {
    // Bounds are often set to the very walls of a room, which must not flicker.
    vec3 in_room = (lamps[id].world_to_room * vec4(fragment.position, 1.0)).xyz;
    if (any(greaterThan(abs(in_room), vec3(1.001)))) return 0.0;
    if (lamps[id].spot_layer >= 0.0) {
        vec3 place = in_map(lamps[id].map_matrix, fragment.position);
        return texture(spot_maps, vec4(place.xy, lamps[id].spot_layer, place.z));
    }
    if (lamps[id].cube_layer < 0.0) return 1.0;
    vec3 offset = fragment.position - lamps[id].position.xyz;
    float along_face = max(max(abs(offset.x), abs(offset.y)), abs(offset.z));
    float depth = in_map(lamps[id].map_matrix, vec3(0.0, 0.0, -along_face)).z;
    return texture(cube_maps, vec4(offset, lamps[id].cube_layer), depth);
}

float sun_visibility() {
    vec3 place = in_map(world_to_sun_map, fragment.position);
    float lit = texture(sun_map, place);
    return sun_has_map && all(lessThan(abs(place - 0.5), vec3(0.5))) ? lit : 1.0;
}

Lighting gather_light(vec3 normal, vec3 ray) {
    vec3 skylight = mix(vec3(0.012, 0.02, 0.035), vec3(0.06, 0.11, 0.21), 0.5 + 0.5 * normal.y);
    Lighting sum = Lighting(night_brightness * skylight + bounced_light, vec3(0.0));
    add_light(sum, normal, ray, towards_sun, sunlight * sun_visibility());

    vec2 on_grid = (fragment.position.xz - grid.origin) * grid.cells_per_unit;
    ivec2 cell = ivec2(clamp(on_grid, 0.0, float(grid.side - 1)));
    int list = 2 * (cell.y * grid.side + cell.x);
    for (uint i = grid.entries[list], end = grid.entries[list + 1]; i < end; ++i) {
        add_lamp(sum, normal, ray, grid.entries[i], 1.0);
    }
    for (uint i = grid.entries[list + 1], end = grid.entries[list + 2]; i < end; ++i) {
        add_lamp(sum, normal, ray, grid.entries[i], lamp_visibility(grid.entries[i]));
    }
    return sum;
}

vec3 emitted() { return material.emission.rgb * texture(emission_image, fragment.uv).rgb; }
)";

inline constexpr const char* solid_fragment = R"(
// Tilts the normal by the slope of a height that is known only at this pixel and its neighbours.
vec3 embossed(vec3 normal, float height) {
    vec3 across = dFdx(fragment.position);
    vec3 up = dFdy(fragment.position);
    vec3 slope = dFdx(height) * cross(up, normal) + dFdy(height) * cross(normal, across);
    float area = dot(across, cross(up, normal));
    return area == 0.0 ? normal : normalize(normal - slope / area);
}

void main() {
    vec3 normal = embossed(facing_normal(), material.relief * texture(color_image, fragment.uv).g);
    vec3 albedo = base_color().rgb;
    Lighting light = gather_light(normal, line_of_sight());
    result = vec4(exposed(albedo * light.diffuse + light.specular + emitted()), 1.0);
}
)";

inline constexpr const char* water_fragment = R"(
void main() {
    vec3 ray = line_of_sight();
    vec2 at = fragment.position.xz * vec2(1.6, 4.5);
    vec2 ripple = vec2(value_noise(at + 0.5 * time), value_noise(at.yx * vec2(1.0, 0.7) - 0.4 * time)) +
                  0.5 * value_noise(2.7 * at - 0.6 * time) - 0.75;
    vec2 pixel = gl_FragCoord.xy / target_size + ripple * vec2(0.02, 0.075) * (0.02 - ray.y);

    // The reflection holds the fog beyond the water. The fog before it is added later.
    vec3 depths = exposed(material.color.rgb * 0.1 * night_brightness);
    float mirrored = gl_FrontFacing ? mix(0.25, 1.0, fresnel(-ray.y)) : 0.0;
    result = vec4(mix(depths, texture(reflection, pixel).rgb, mirrored), 1.0);
}
)";

/// Stands in for `fog_spheres::transparency_glsl` while the library's fog is off.
inline constexpr const char* no_fog_source = R"(
vec3 fog_spheres_over(vec3 color, vec3 window_position) { return color; }
)";

inline constexpr const char* glass_fragment = R"(
void main() {
    vec3 normal = facing_normal();
    vec4 base = base_color();
    Lighting light = gather_light(normal, line_of_sight());

    // A glint stays bright on a pane that is nearly clear.
    vec3 glint = exposed(light.specular) / max(base.a, 0.125);
    vec3 pane = exposed(base.rgb * light.diffuse + emitted()) + glint;
    result = vec4(fog_spheres_over(pane, gl_FragCoord.xyz) * base.a, base.a);
}
)";

} // namespace studio::glsl
