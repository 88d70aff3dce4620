// Turns summed fog into what the target receives.

vec3 encode_fog(vec3 fog, int evaluated) {
    if (bool(FS_EXTRAS) && fs_integers.heatmap != 0) fog = fs_heatmap_color(evaluated);
    if (bool(FS_EXTRAS) && fs_scalars.inverse_gamma != 1.0)
        fog = sign(fog) * pow(max(abs(fog), 1e-30), vec3(fs_scalars.inverse_gamma));
    return fog;
}

float magnitude(vec3 fog) { return abs(fog.r) + abs(fog.g) + abs(fog.b); }

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c,
               lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92,
               lessThan(c, vec3(0.04045)));
}

// An image's format is known when the shader is compiled; a framebuffer's is not.
bool dithers(int kind) {
    return (FS_KNOWN_DITHER < 0 ? fs_integers.dither : FS_KNOWN_DITHER) == kind;
}

// Rounds to a value that the target holds: up or down by a fixed pattern, so that local means are
// kept. A value that it already holds stays as it is.
vec3 dither(vec3 color, ivec2 pixel) {
    // The R2 sequence in 0.32 fixed point: any small patch has evenly spread thresholds.
    uint noise = uint(pixel.x) * 0xC13FA9A9u + uint(pixel.y) * 0x91E10DA5u;
    if (dithers(FS_DITHER_R11G11B10)) {
        const uvec3 kept_bits = uvec3(6u, 6u, 5u);
        uvec3 carried = floatBitsToUint(color) + (uvec3(noise) >> (9u + kept_bits));
        color = uintBitsToFloat(carried & (uvec3(~0u) << (23u - kept_bits)));
    } else {
        float threshold = (float(noise >> 22u) + 0.5) / 1024.0;
        vec3 levels = vec3(fs_scalars.red_levels, fs_scalars.green_levels, fs_scalars.blue_levels);
        bool srgb = bool(FS_EXTRAS) && dithers(FS_DITHER_SRGB);
        if (srgb) color = to_srgb(color);
        color = floor(color * levels + threshold) / levels;
        if (srgb) color = from_srgb(color);
    }
    return color;
}

bool is_dithered() {
    return FS_KNOWN_DITHER != FS_DITHER_NONE && fs_integers.dither != FS_DITHER_NONE;
}

vec3 round_for_target(vec3 color, ivec2 pixel) {
    color = clamp(color, -fs_scalars.ceiling, fs_scalars.ceiling);
    return is_dithered() ? dither(color, pixel) : color;
}
