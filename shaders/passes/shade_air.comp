// Shades a frame that has only the air and the sun. Their closed forms cost less, for every pixel,
// than a lattice's three passes do.
//
// Reads: the scene, the depth, the tables. Writes: the image, the heads in the pool.
#define FS_PIXELS FS_BLOCK

#include "shading/air_fog.glsl"
#include "shading/fog_tile.glsl"

void main() {
    begin_tile();
    barrier();
    if (fs_spans_x(strip_corner().x)) {
        fetch_strip(strip_corner(), 0);
        aim_strip(vec2(strip_corner()) + 0.5);
        end_strip();
        FsFog fog[FS_PIXELS];
        EACH_ROW(fog[row] = shows_heatmap() ? heat_of(1) : fs_air_and_sun(ROW_RAY))
        put_strip(fog, true);
    }
    end_tile();
}
