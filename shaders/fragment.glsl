// The end of every fragment shader.

layout(location = 0) out vec4 o_fog;

void write_fog(vec3 fog, int evaluated) {
    fog = encode_fog(fog, evaluated);
    if (magnitude(fog) == 0.0) discard;
    if (magnitude(fog) > fs_scalars.unrounded) fog = round_for_target(fog, ivec2(gl_FragCoord.xy));
    o_fog = vec4(fog, 0.0);
}
