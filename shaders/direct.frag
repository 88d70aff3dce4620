// Shades a frame too small to be worth buckets, from the few glows in view, placed by the CPU.

uniform vec4 u_records[4 * FS_DIRECT_GLOWS]; // a body and a cone each; spheres first

int look_up(int page, int place) { return 4 * place; }
Record load_body(int row) { return Record(u_records[row], u_records[row + 1]); }
Record load_cone(int row) { return Record(u_records[row + 2], u_records[row + 3]); }

void main() {
    fetch_column(ivec2(gl_FragCoord.xy), 0);
    aim_column(gl_FragCoord.xy);
    clear_fog();
    uint glows = (1u << fs_integers.glow_count) - 1u;
    uint lights = bool(FS_LIGHTS) ? glows & (~0u << fs_integers.sphere_count) : 0u;
    shade_bucket(0, uvec2(lights, glows));
    write_fog(g_fog[0], 0);
}
