// Turns summed fog into what the target receives.

#include "shading/fog.glsl"
#include "shared/heatmap.glsl"
#include "shared/layout.glsl"
#include "shared/uniforms.glsl"

bool shows_heatmap() { return bool(FS_ENCODING) && fs_target.heatmap != 0; }

// What the heatmap shows in place of the fog, where this many things are evaluated.
FsFog heat_of(int evaluated) { return fs_glowing(fs_heatmap_color(evaluated)); }

// 0 for fog that changes nothing.
float magnitude(FsFog fog) {
    // Not a sum, in which a compiler might add the 1 first and round faint light away.
    return max(abs(fog.light.r) + abs(fog.light.g) + abs(fog.light.b), 1.0 - fog.transmittance);
}

// It goes by the bits, because NVIDIA's compiler has made this comparison in half precision.
bool changes_nothing(FsFog fog) { return floatBitsToUint(magnitude(fog)) == 0u; }

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c,
               lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92,
               lessThan(c, vec3(0.04045)));
}

vec3 signed_power(vec3 c, float exponent) {
    return sign(c) * pow(max(abs(c), 1e-30), vec3(exponent));
}

// A negative glow stops at black.
vec3 composite_linear(vec3 before, FsFog fog) {
    return max(fs_composite(before, fog), min(before, 0.0));
}

// What the target should hold after the fog, given what it holds now. It is not yet rounded.
vec3 composite(vec3 stored, FsFog fog) {
#if FS_ENCODING
    bool srgb = FS_KNOWN_DITHER < 0 && fs_target.is_srgb != 0; // no image is sRGB
    vec3 before = stored;
    if (srgb) before = from_srgb(before);
    if (fs_target.gamma != 1.0) before = signed_power(before, fs_target.gamma);
    vec3 after = composite_linear(before, fog);
    bvec3 unchanged = equal(after, before); // such a channel is spared the curves' rounding
    if (fs_target.gamma != 1.0) after = signed_power(after, fs_target.inverse_gamma);
    if (srgb) after = to_srgb(after);
    return mix(after, stored, unchanged);
#else
    return composite_linear(stored, fog);
#endif
}

// An image's format is known when the shader is compiled; a framebuffer's is not.
bool dithers(int kind) {
    return (FS_KNOWN_DITHER < 0 ? fs_target.dither : FS_KNOWN_DITHER) == kind;
}

// Rounds to a value that the target holds: up or down by a fixed pattern, so that local means are
// kept. A value that it already holds stays as it is.
vec3 dither(vec3 color, ivec2 pixel) {
    // Martin Roberts's R2 sequence ("The Unreasonable Effectiveness of Quasirandom Sequences",
    // 2018) in 0.32 fixed point. Any small patch of pixels has evenly spread thresholds.
    uint noise = uint(pixel.x) * 0xC13FA9A9u + uint(pixel.y) * 0x91E10DA5u;
    if (dithers(FS_DITHER_R11G11B10)) {
        const uvec3 kept_bits = uvec3(6u, 6u, 5u);
        uvec3 carried = floatBitsToUint(color) + (uvec3(noise) >> (9u + kept_bits));
        color = uintBitsToFloat(carried & (uvec3(~0u) << (23u - kept_bits)));
    } else {
        float threshold = (float(noise >> 22u) + 0.5) / 1024.0;
        vec3 levels = fs_target.levels.rgb;
        color = floor(color * levels + threshold) / levels;
    }
    return color;
}

bool is_dithered() {
    return FS_KNOWN_DITHER != FS_DITHER_NONE && fs_target.dither != FS_DITHER_NONE;
}

vec3 round_for_target(vec3 color, ivec2 pixel) {
    color = clamp(color, -fs_target.ceiling, fs_target.ceiling);
    return is_dithered() ? dither(color, pixel) : color;
}
