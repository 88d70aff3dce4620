// The end of a compute shader that composites into an image.

#include "shading/output.glsl"
#include "shading/strip.glsl"

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

void composite_pixel(ivec2 pixel, FsFog fog) {
    if (magnitude(fog) > 0.0) {
        vec4 color = imageLoad(u_color, pixel);
        color.rgb = composite(color.rgb, fog);
        if (magnitude(fog) > fs_target.unrounded) color.rgb = round_for_target(color.rgb, pixel);
        imageStore(u_color, pixel, color);
    }
}

// Composites the fog of a strip whose x is in the region. Rows outside the region, and rows with no
// fog, keep their bits.
void composite_strip(ivec2 first, FsFog fog[FS_PIXELS]) {
    // All the loads go out before the first store, so that they wait for memory together.
    vec4 colors[FS_PIXELS];
    EACH_ROW(colors[row] = imageLoad(u_color, first + ivec2(0, row)))

    float least = FS_ENDLESS;
    float total = 0.0;
    EACH_ROW(least = min(least, magnitude(fog[row])); total += magnitude(fog[row]))
    EACH_ROW(colors[row].rgb = composite(colors[row].rgb, fog[row]))
    if (total > fs_target.unrounded) {
        EACH_ROW(colors[row].rgb = round_for_target(colors[row].rgb, first + ivec2(0, row)))
    }

    ivec2 rows = ivec2(fs_region.y_begin, fs_region.y_end) - first.y;
    if (least > 0.0 && rows.x <= 0 && rows.y >= FS_PIXELS) { // the usual case, with no branches
        EACH_ROW(imageStore(u_color, first + ivec2(0, row), colors[row]))
    } else {
        EACH_ROW(bool changed = row >= rows.x && row < rows.y && magnitude(fog[row]) > 0.0;
                 if (changed) imageStore(u_color, first + ivec2(0, row), colors[row]))
    }
}
