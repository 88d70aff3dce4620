// The GLSL that the froxel and half-size march baselines share. `FogInputs` supplies its data.
#pragma once

namespace bench {

/// The frame's settings, and its rays. A point of the screen runs from (0, 0) to (1, 1).
inline constexpr const char* fog_constants_glsl = R"(
layout(std140, binding = 15) uniform Constants {
    mat4 world_to_sun_map;
    mat3 screen_to_ray;
    vec3 eye;
    float range;
    vec3 toward_sun;
    float near;
    vec3 sun_color;
    float intensity; // over 4 pi
    vec4 air_color_albedo;
    vec3 air_gradient;
    float air_density; // at the eye
    vec3 noise_offset;
    float noise_scale;
    vec2 depth_to_inverse_z;
    float air_noise;
    float scattering;
    float anisotropy;
    float extinction;
} scene;

// It advances one unit along the view.
vec3 ray_through(vec2 screen) { return scene.screen_to_ray * vec3(screen, 1.0); }

// How far from the eye the fog on a ray ends.
float fog_end(vec3 ray, float depth) {
    return min(length(ray) / dot(scene.depth_to_inverse_z, vec2(1.0, depth)), scene.range);
}
)";

/// Culling, and the light and fog at points of a ray. Each function takes four points at once, t
/// from the eye along a unit `direction`, so that it reads its light or mist once for all four.
inline constexpr const char* fog_glsl = R"(
struct Lamp {
    Light light;
    vec4 ball;
    mat4 world_to_map;
    vec2 cube_depth; // stored depth is x + y / the major axis
    float spot_layer; // negative for none
    float cube_layer;
};

struct Mist {
    mat3x4 world_to_local;
    vec4 ball;
    vec4 color_albedo;
    float density;
    float noise;
};

layout(std430, binding = 0) restrict readonly buffer Lamps { Lamp lamps[]; };
layout(std430, binding = 1) restrict readonly buffer Mists { Mist mists[]; };
layout(binding = 12) uniform sampler2DArrayShadow spot_maps;
layout(binding = 13) uniform samplerCubeArrayShadow cube_maps;
layout(binding = 14) uniform sampler2DShadow sun_map;
layout(binding = 15) uniform sampler3D noise_texture;

// ---- Culling. A list that overflows is replaced by all the lamps or mists.

const int list_capacity = 256;
shared int lamp_list[list_capacity];
shared int mist_list[list_capacity];
shared int lamps_found;
shared int mists_found;

bool overflows(int found, int all) { return all > list_capacity && found > list_capacity; }
int listed(int found, int all) { return all == 0 || overflows(found, all) ? all : found; }
int listed_lamps() { return listed(lamps_found, lamp_count); }
int listed_mists() { return listed(mists_found, mist_count); }
Lamp listed_lamp(int i) { return lamps[overflows(lamps_found, lamp_count) ? i : lamp_list[i]]; }
Mist listed_mist(int i) { return mists[overflows(mists_found, mist_count) ? i : mist_list[i]]; }

// The cone round a work group's rays, between two distances from the eye.
struct Beam {
    vec3 axis;
    float sine;
    float cosine;
    vec2 span;
};

// How far a point is outside a cone whose apex is the origin; at most the true distance.
float outside_cone(vec3 point, vec3 axis, float sine, float cosine) {
    float along = dot(point, axis);
    return sqrt(max(dot(point, point) - along * along, 0.0)) * cosine - along * sine;
}

bool meets_ball(Beam beam, vec4 ball) {
    vec3 centre = ball.xyz - scene.eye;
    float away = length(centre);
    return away - ball.w < beam.span.y && away + ball.w > beam.span.x &&
           outside_cone(centre, beam.axis, beam.sine, beam.cosine) < ball.w;
}

// Tests a spot's cone against a ball round the part of the beam that can be in its range.
bool meets_cone(Beam beam, Lamp lamp) {
    float cosine = lamp.light.axis_cos_outer.w;
    if (cosine <= 0.0) return true;
    float away = distance(lamp.ball.xyz, scene.eye);
    vec2 span = clamp(away + vec2(-lamp.ball.w, lamp.ball.w), beam.span.x, beam.span.y);
    float half_length = 0.5 * (span.y - span.x * beam.cosine);
    vec3 centre = scene.eye + (span.y - half_length) * beam.axis - lamp.light.position_range.xyz;
    return outside_cone(centre, lamp.light.axis_cos_outer.xyz, sqrt(1.0 - cosine * cosine), cosine) <
           length(vec2(half_length, span.y * beam.sine));
}

// Fills the lists for a work group that covers a rectangle of the screen. All its threads call it.
void cull(vec2 centre, vec2 half_size, vec2 span) {
    if (lamp_count + mist_count == 0) return;
    int thread = int(gl_LocalInvocationIndex);
    const int threads = int(gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z);
    if (thread == 0) lamps_found = mists_found = 0;
    barrier();
    if (thread < max(lamp_count, mist_count)) {
        vec3 ray = ray_through(centre);
        float sine = min(length(scene.screen_to_ray * vec3(half_size, 0.0)) / length(ray), 1.0);
        Beam beam = Beam(normalize(ray), sine, sqrt(1.0 - sine * sine), span);
        for (int i = thread; i < lamp_count; i += threads) {
            if (meets_ball(beam, lamps[i].ball) && meets_cone(beam, lamps[i]))
                lamp_list[atomicAdd(lamps_found, 1) % list_capacity] = i;
        }
        for (int i = thread; i < mist_count; i += threads) {
            if (meets_ball(beam, mists[i].ball))
                mist_list[atomicAdd(mists_found, 1) % list_capacity] = i;
        }
    }
    barrier();
}

// ---- Light

vec4 haze_at(vec4 t) { return has_haze ? exp(-scene.extinction * t) : vec4(1.0); }

// The share of a lamp's colour that each point sends to the eye, per unit of scattering.
vec4 lamp_at(Lamp lamp, vec3 direction, vec4 t) {
    Light light = lamp.light;
    vec3 start = scene.eye - light.position_range.xyz;
    float closest = -dot(start, direction);
    vec3 miss = start + closest * direction;
    vec4 s = t - closest;
    vec4 distance2 = dot(miss, miss) + s * s;
    vec4 inverse_distance = inversesqrt(distance2 + 1e-12);
    vec4 reach2 = distance2 / (light.position_range.w * light.position_range.w);
    vec3 axis = light.axis_cos_outer.xyz;
    vec4 cosine = (dot(miss, axis) + s * dot(direction, axis)) * inverse_distance;
    vec4 cone = clamp(cosine * light.cone_ramp.x + light.cone_ramp.y, 0.0, 1.0);
    vec4 share = clamp(1.0 - reach2 * reach2, 0.0, 1.0) * cone * cone;
    if (share == vec4(0.0)) return share;

    if (has_spot_maps && lamp.spot_layer >= 0.0) {
        vec4 origin = lamp.world_to_map * vec4(scene.eye, 1.0);
        vec4 stride = lamp.world_to_map * vec4(direction, 0.0);
        for (int i = 0; i < 4; ++i) {
            vec4 point = origin + t[i] * stride;
            point.xyz /= max(point.w, 1e-6);
            share[i] *= texture(spot_maps, vec4(point.xy, lamp.spot_layer, point.z));
        }
    } else if (has_cube_maps && lamp.cube_layer >= 0.0) {
        for (int i = 0; i < 4; ++i) {
            vec3 point = miss + s[i] * direction;
            float major = max(max(abs(point.x), abs(point.y)), abs(point.z));
            share[i] *= texture(cube_maps, vec4(point, lamp.cube_layer),
                                lamp.cube_depth.x + lamp.cube_depth.y / major);
        }
    }
    return share * phase(scene.anisotropy, -s * inverse_distance) * haze_at(t) /
           (distance2 + light.color_source_radius2.w);
}

// The same for the sun.
vec4 sun_at(vec3 direction, vec4 t) {
    vec4 share = phase(scene.anisotropy, vec4(dot(direction, scene.toward_sun))) * haze_at(t);
    if (!has_sun_map) return share;
    vec3 origin = (scene.world_to_sun_map * vec4(scene.eye, 1.0)).xyz;
    vec3 stride = mat3(scene.world_to_sun_map) * direction;
    for (int i = 0; i < 4; ++i) {
        vec3 point = origin + t[i] * stride;
        float lit = textureLod(sun_map, point, 0.0);
        share[i] *= any(greaterThan(abs(point - 0.5), vec3(0.5))) ? 1.0 : lit;
    }
    return share;
}

// ---- Fog

// A part's density is multiplied by `1 + its noise * swing`.
vec4 noise_swing(vec3 direction, vec4 t) {
    vec4 swing = vec4(0.0);
    if (!has_noise) return swing;
    for (int i = 0; i < 4; ++i) {
        vec3 point = (scene.eye - scene.noise_offset + t[i] * direction) * scene.noise_scale;
        swing[i] = 2.0 * textureLod(noise_texture, point, 0.0).r - 1.0;
    }
    return swing;
}

vec4 air_density(vec3 direction, vec4 t) {
    return scene.air_density * (has_falloff ? exp(-dot(scene.air_gradient, direction) * t) : vec4(1.0));
}

// Along a ray, a mist's density is `curvature * (half_chord2 - (t - middle)²)` where that is positive.
struct Crossing {
    float middle;
    float half_chord2;
    float curvature;
};

Crossing crossing_of(Mist mist, vec3 direction) {
    vec3 origin = vec4(scene.eye, 1.0) * mist.world_to_local;
    vec3 stride = vec4(direction, 0.0) * mist.world_to_local;
    float speed2 = dot(stride, stride);
    float middle = -dot(origin, stride) / speed2;
    vec3 miss = origin + middle * stride;
    return Crossing(middle, (1.0 - dot(miss, miss)) / speed2, mist.density * speed2);
}

vec4 mist_density(Crossing crossing, vec4 t) {
    vec4 s = t - crossing.middle;
    return crossing.curvature * max(crossing.half_chord2 - s * s, 0.0);
}

// Sums over the parts of the fog, at four points or over four steps.
struct Mixture {
    vec4 amount;
    mat4 color_albedo; // a column for each point, weighted by amount
};

void add_part(inout Mixture mixture, vec4 amount, vec4 color_albedo) {
    mixture.amount += amount;
    mixture.color_albedo += outerProduct(color_albedo, amount);
}

// Per unit of optical depth, the share of the light that a layer of this depth lets out.
vec4 escaping(vec4 depth) {
    return mix((1.0 - exp(-depth)) / depth, 1.0 - 0.5 * depth, lessThan(depth, vec4(0.01)));
}
)";

} // namespace bench
