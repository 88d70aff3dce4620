// Shades a pixel without stored buckets.

layout(location = 0) out vec4 o_fog;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int evaluated;
    vec3 fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), evaluated);
    fog = encode_fog(fog, evaluated);
    if (fog == vec3(0.0)) discard;
    o_fog = vec4(round_for_target(fog, pixel), 0.0);
}
