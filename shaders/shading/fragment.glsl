// The end of every fragment shader.

#include "shading/output.glsl"

// Blending multiplies what is underneath by alpha, and adds the rest. Where that would be wrong it
// is off, and the shader composites over a copy of the target.
layout(location = 0) out vec4 o_fog;

#if FS_ENCODING
layout(binding = FS_UNDERNEATH_UNIT) uniform sampler2D u_underneath;
layout(binding = FS_UNDERNEATH_SAMPLES_UNIT) uniform sampler2DMS u_underneath_samples;

vec3 fetch_underneath(ivec2 pixel) {
    // GL_SAMPLE_SHADING is then on, so the mask holds one sample. Naming gl_SampleID instead would
    // make this program run per sample in every frame.
    if (fs_target.underneath == FS_UNDERNEATH_SAMPLES)
        return texelFetch(u_underneath_samples, pixel, findLSB(gl_SampleMaskIn[0])).rgb;
    return texelFetch(u_underneath, pixel, 0).rgb;
}
#endif

// The pixel's centre, also where the shader runs per sample.
vec2 fragment_center() {
    return bool(FS_MULTISAMPLED) || bool(FS_ENCODING) ? floor(gl_FragCoord.xy) + 0.5
                                                      : gl_FragCoord.xy;
}

void write_fog(FsFog fog) {
    if (magnitude(fog) == 0.0) discard;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = fog.light;
#if FS_ENCODING
    if (fs_target.underneath != FS_UNDERNEATH_UNSEEN)
        color = composite(fetch_underneath(pixel), fog);
#endif
    if (magnitude(fog) > fs_target.unrounded) color = round_for_target(color, pixel);
    o_fog = vec4(color, fog.transmittance);
}
