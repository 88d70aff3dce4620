// The fog pass of the compute back end: composites each tile's fog straight into the image.
//
// Reads: the spheres, the scene, the masks, the depth, the tables, the noise.
// Reads and writes: the colour image.
#define FS_THREADS FS_STRIPS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 0
#define FS_COLOR_ACCESS coherent

#include "shading/fog_pass.glsl"
#include "shading/image.glsl"

// The skipped rows have no fog, and so are left alone.
void put_strip(ivec2 first, FsFog fog[FS_PIXELS], uint skipped_rows) {
    float total = 0.0;
    EACH_ROW(total += magnitude(fog[row]))
    if (total > 0.0 && fs_spans_x(first.x)) composite_strip(first, fog);
}

void put_pixel(ivec2 pixel, FsFog fog) { composite_pixel(pixel, fog); }

void end_tile(bool has_fog) {}
