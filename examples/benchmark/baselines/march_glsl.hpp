// The first pass of the half-size march baseline. It follows `FogInputs::glsl`.
#pragma once

namespace bench {

/// Writes each half-size pixel's light and transmittance, and where its fog ends. Optical depths
/// are in closed form, so only the light, the shadows and the noise are sampled.
inline constexpr const char* march_glsl = R"(
layout(binding = 0) uniform sampler2D depth_texture;
layout(binding = 0, rgba16f) uniform restrict writeonly image2D fog_image;
layout(binding = 1, r16f) uniform restrict writeonly image2D ends_image;
shared uint farthest_end;

vec3 direction;
vec2 visible;
float offset; // of each sample in its step, from 0 to 1

// These two give the optical depth up to t, from an arbitrary start.
vec4 air_depth(vec4 t) {
    if (!has_falloff) return scene.air_density * t;
    float rate = dot(scene.air_gradient, direction);
    if (abs(rate) < 1e-4) rate = 1e-4;
    return scene.air_density * (1.0 - exp(-rate * t)) / rate;
}

vec4 mist_depth(Crossing crossing, vec4 t) {
    float half_chord = sqrt(crossing.half_chord2);
    vec4 s = clamp(t - crossing.middle, -half_chord, half_chord);
    return crossing.curvature * s * (crossing.half_chord2 - s * s / 3.0);
}

// The fog in four steps that follow each other, with each part's noise sampled inside that part.
Mixture fog_in_steps(vec4 begins, vec4 ends) {
    Mixture fog = Mixture(vec4(0.0), mat4(0.0));
    vec4 depths = air_depth(ends);
    depths -= vec4(air_depth(begins).x, depths.xyz);
    depths *= 1.0 + scene.air_noise * noise_swing(direction, mix(begins, ends, offset));
    add_part(fog, depths, scene.air_color_albedo);
    for (int i = 0, count = listed_mists(); i < count; ++i) {
        Mist mist = listed_mist(i);
        Crossing crossing = crossing_of(mist, direction);
        vec2 chord = crossing.middle + vec2(-1.0, 1.0) * sqrt(max(crossing.half_chord2, 0.0));
        if (min(chord.y, ends.w) <= max(chord.x, begins.x)) continue;
        depths = mist_depth(crossing, ends);
        depths -= vec4(mist_depth(crossing, begins).x, depths.xyz);
        depths *= 1.0 + mist.noise * noise_swing(direction, mix(max(begins, chord.x), min(ends, chord.y), offset));
        add_part(fog, depths, mist.color_albedo);
    }
    return fog;
}

// The fog's own colour and the sun's light, in 16 steps spaced by squares, and the transmittance.
vec4 march_fog() {
    if (!has_sun && !has_noise && mist_count == 0) {
        vec4 depths = air_depth(visible.xyxy);
        float through = exp(depths.x - depths.y);
        return vec4(scene.air_color_albedo.rgb * (1.0 - through), through);
    }
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int first = 0; first < 16; first += 4) {
        vec4 low = (first + vec4(0, 1, 2, 3)) / 16.0;
        vec4 high = low + 1.0 / 16.0;
        vec4 begins = visible.x + (visible.y - visible.x) * low * low;
        vec4 ends = visible.x + (visible.y - visible.x) * high * high;
        Mixture fog = fog_in_steps(begins, ends);
        vec4 sun = has_sun ? scene.intensity * sun_at(direction, mix(begins, ends, offset)) : vec4(0.0);
        vec4 escapes = escaping(fog.amount);
        for (int i = 0; i < 4; ++i) {
            float scattered = scene.scattering * (ends[i] - begins[i]) + fog.color_albedo[i].a;
            sum.rgb += sum.a * escapes[i] * (fog.color_albedo[i].rgb + scene.sun_color * (sun[i] * scattered));
            sum.a *= exp(-fog.amount[i]);
        }
    }
    return sum;
}

// The mean of the noise's swing over a span, which scales a part's optical depth there.
float mean_swing(float begin, float end) {
    return dot(noise_swing(direction, mix(vec4(begin), vec4(end), (vec4(0, 1, 2, 3) + offset) / 4.0)),
               vec4(0.25));
}

// The same for a mist up to `end`, favouring its dense middle.
float mean_swing(Crossing crossing, float end) {
    float half_chord = sqrt(crossing.half_chord2);
    vec4 t = mix(vec4(max(crossing.middle - half_chord, visible.x)),
                 vec4(min(crossing.middle + half_chord, end)), (vec4(0, 1, 2, 3) + offset) / 4.0);
    vec4 weights = mist_density(crossing, t) + 1e-9;
    return dot(noise_swing(direction, t), weights) / dot(weights, vec4(1.0));
}

// Eight samples at equal angles as the lamp sees them (Kulla and Fajardo, "Importance sampling
// techniques for path tracing in participating media").
float march_lamp(Lamp lamp) {
    Light light = lamp.light;
    vec3 start = scene.eye - light.position_range.xyz;
    vec2 span = clip_to_range(visible, light, start, direction);
    if (light.axis_cos_outer.w > 0.0)
        span = clip_to_cone(span, light.axis_cos_outer.xyz, light.axis_cos_outer.w, start, direction);
    if (!(span.y > span.x)) return 0.0;

    float closest = -dot(start, direction);
    vec3 miss = start + closest * direction;
    float height = sqrt(dot(miss, miss) + light.color_source_radius2.w + 1e-8);
    vec2 angles = atan((span - closest) / height);
    float angle_step = (angles.y - angles.x) / 8.0;
    vec4 t[2], lengths[2], depths[2], scattering[2], swing[2];
    for (int k = 0; k < 2; ++k) {
        vec4 slopes = tan(angles.x + (4 * k + vec4(0, 1, 2, 3) + offset) * angle_step);
        t[k] = closest + height * slopes;
        lengths[k] = angle_step * height * (1.0 + slopes * slopes);
        swing[k] = noise_swing(direction, t[k]);
        depths[k] = (air_depth(t[k]) - air_depth(visible.xxxx)) *
                    (1.0 + scene.air_noise * mean_swing(visible.x, t[k].z));
        scattering[k] = scene.scattering + scene.air_color_albedo.a * air_density(direction, t[k]) *
                                               (1.0 + scene.air_noise * swing[k]);
    }
    for (int i = 0, count = listed_mists(); i < count; ++i) {
        Mist mist = listed_mist(i);
        Crossing crossing = crossing_of(mist, direction);
        if (crossing.half_chord2 <= 0.0) continue;
        for (int k = 0; k < 2; ++k) {
            depths[k] += (mist_depth(crossing, t[k]) - mist_depth(crossing, visible.xxxx)) *
                         (has_noise ? 1.0 + mist.noise * mean_swing(crossing, t[k].z) : 1.0);
            scattering[k] += mist.color_albedo.a * mist_density(crossing, t[k]) * (1.0 + mist.noise * swing[k]);
        }
    }
    float sum = 0.0;
    for (int k = 0; k < 2; ++k)
        sum += dot(lamp_at(lamp, direction, t[k]), lengths[k] * scattering[k] * exp(-depths[k]));
    return sum;
}

float bayer(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    return ((mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y & 2) / 2 + 0.5) / 16.0;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 full_size = textureSize(depth_texture, 0);
    vec2 pixel_size = 2.0 / full_size;
    vec3 ray = ray_through((pixel + 0.5) * pixel_size);
    // The nearest and the farthest of each four alternate, so that both sides of an edge survive.
    // By columns: in a chequerboard, one side would get all of the Bayer pattern's low offsets.
    vec4 four;
    for (int i = 0; i < 4; ++i)
        four[i] = texelFetch(depth_texture, min(2 * pixel + ivec2(i & 1, i >> 1), full_size - 1), 0).r;
    float depth = (pixel.x & 1) == 0 ? min(min(four.x, four.y), min(four.z, four.w))
                                     : max(max(four.x, four.y), max(four.z, four.w));
    direction = normalize(ray);
    visible = vec2(scene.near * length(ray), fog_end(ray, depth));
    offset = bayer(pixel);

    if (lamp_count + mist_count > 0) {
        if (gl_LocalInvocationIndex == 0) farthest_end = 0;
        barrier();
        atomicMax(farthest_end, floatBitsToUint(visible.y));
        barrier();
        vec2 group_size = vec2(gl_WorkGroupSize.xy) * pixel_size;
        cull((vec2(gl_WorkGroupID.xy) + 0.5) * group_size, 0.5 * group_size,
             vec2(0.0, uintBitsToFloat(farthest_end)));
    }
    vec4 fog = march_fog();
    for (int i = 0, count = listed_lamps(); i < count; ++i) {
        Lamp lamp = listed_lamp(i);
        fog.rgb += lamp.light.color_source_radius2.rgb * (scene.intensity * march_lamp(lamp));
    }
    imageStore(fog_image, pixel, fog);
    imageStore(ends_image, pixel, vec4(visible.y));
}
)";

} // namespace bench
