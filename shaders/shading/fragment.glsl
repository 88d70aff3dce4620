// The end of every fragment shader.

#include "shading/output.glsl"

// Blending multiplies what is underneath by alpha, and adds the rest.
layout(location = 0) out vec4 o_fog;

void write_fog(FsFog fog) {
    fog = encode_fog(fog);
    if (magnitude(fog) == 0.0) discard;
    if (magnitude(fog) > fs_target.unrounded)
        fog.light = round_for_target(fog.light, ivec2(gl_FragCoord.xy));
    o_fog = vec4(fog.light, fog.transmittance);
}
