// What shading gives for a pixel.

// The pixel's colour becomes `before * transmittance + light`.
struct FsFog {
    vec3 light;
    float transmittance;
};

FsFog fs_glowing(vec3 light) { return FsFog(light, 1.0); }

vec3 fs_composite(vec3 before, FsFog fog) { return before * fog.transmittance + fog.light; }
