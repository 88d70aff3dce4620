// The end of a compute shader that composites into an image.

#include "culling/masks.glsl"
#include "shading/output.glsl"
#include "shading/strip.glsl"

layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

void composite_pixel(ivec2 pixel, FsFog fog) {
    if (!changes_nothing(fog)) {
        vec4 color = imageLoad(u_color, pixel);
        color.rgb = composite(color.rgb, fog);
        if (magnitude(fog) > fs_target.unrounded) color.rgb = round_for_target(color.rgb, pixel);
        imageStore(u_color, pixel, color);
    }
}

// The colours of a strip, on their way from the image and back to it.
struct Colors {
    vec4 rows[FS_PIXELS];
    uint unchanged; // a bit for each row
    float total;    // of the magnitudes of the fog
};

Colors blank_colors() {
    Colors colors;
    EACH_ROW(colors.rows[row] = vec4(0.0))
    colors.unchanged = 0u;
    colors.total = 0.0;
    return colors;
}

// All the loads go out before the first store, so that they wait for memory together.
Colors load_colors(ivec2 first) {
    Colors colors = blank_colors();
    EACH_ROW(colors.rows[row] = imageLoad(u_color, first + ROW_OFFSET))
    return colors;
}

void composite_row(inout Colors colors, int row, FsFog fog) {
    colors.rows[row].rgb = composite(colors.rows[row].rgb, fog);
    if (changes_nothing(fog)) colors.unchanged |= 1u << row;
    colors.total += magnitude(fog);
}

// A bit for each pixel of a strip that is in the region.
uint rows_in_region(ivec2 first) {
    ivec2 ends = ivec2(fs_region.y_begin, fs_region.y_end) - first.y + (FS_ROW_GAP - 1);
    ends = clamp(FS_ROW_GAP > 1 ? ends >> 1 : ends, 0, FS_PIXELS);
    return fs_spans_x(first.x) ? (~0u << ends.x) & ~(~0u << ends.y) : 0u;
}

// Rows outside the region, and rows with no fog, keep their bits.
void store_colors(ivec2 first, Colors colors) {
    if (colors.total > fs_target.unrounded) {
        EACH_ROW(colors.rows[row].rgb = round_for_target(colors.rows[row].rgb, first + ROW_OFFSET))
    }
    uint changed = rows_in_region(first) & ~colors.unchanged;
    if (changed == (1u << FS_PIXELS) - 1u) { // the usual case, with no branches
        EACH_ROW(imageStore(u_color, first + ROW_OFFSET, colors.rows[row]))
    } else {
        EACH_ROW(if ((changed & 1u << row) != 0u)
                     imageStore(u_color, first + ROW_OFFSET, colors.rows[row]))
    }
}
