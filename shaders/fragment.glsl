// The end of every fragment shader.

layout(location = 0) out vec4 o_fog;

void write_fog(vec3 fog, int evaluated) {
    fog = encode_fog(fog, evaluated);
    if (!has_fog(fog)) discard;
    o_fog = vec4(round_for_target(fog, ivec2(gl_FragCoord.xy)), 0.0);
}
