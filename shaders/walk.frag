// Shades a pixel of a tile that did not fit the pool.

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int evaluated;
    vec3 fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), evaluated);
    write_fog(fog, evaluated);
}
