// Shades a frame too small to be worth buckets, from the few glows in view, placed by the CPU.
//
// Reads: the depth. Writes: draw buffer 0.
#define FS_PIXELS 1

#include "shading/buckets.glsl"
#include "shading/fragment.glsl"

uniform vec4 u_records[4 * FS_DIRECT_GLOWS]; // a body and a cone each; spheres first

int look_up(int page, int place) { return 4 * place; }
Record load_body(int at) { return Record(u_records[at], u_records[at + 1]); }
Record load_cone(int at) { return Record(u_records[at + 2], u_records[at + 3]); }

void main() {
    fetch_strip(ivec2(gl_FragCoord.xy), 0);
    aim_strip(fragment_center());
    clear_fog();
    uint glows = (1u << fs_scene.glow_count) - 1u;
    uint lights = bool(FS_LIGHTS) ? glows & (~0u << fs_scene.sphere_count) : 0u;
    shade_bucket(0, uvec2(lights, glows));
    write_fog(fs_glowing(g_fog[0]));
}
