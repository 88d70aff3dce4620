// Shades a frame too small to be worth buckets, from the few glows in view, placed by the CPU.

uniform vec4 u_records[4 * FS_DIRECT_GLOWS]; // a body and a cone each; spheres first

Record load_body(int page, int place) {
    return Record(u_records[4 * place], u_records[4 * place + 1]);
}
Record load_cone(int page, int place) {
    return Record(u_records[4 * place + 2], u_records[4 * place + 3]);
}

void main() {
    fetch_column(ivec2(gl_FragCoord.xy), 0);
    aim_column(gl_FragCoord.xy);
    clear_fog();
    uint glows = (1u << fs_integers.glow_count) - 1u;
    shade_cut(0, uvec2(glows & (~0u << fs_integers.sphere_count), glows));
    write_fog(g_fog[0], 0);
}
