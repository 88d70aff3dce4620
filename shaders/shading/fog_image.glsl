// Where the dispatches of a frame with fog put it.

#include "shading/image.glsl"

// Nodes, and the texels of the fog image, are counted from the corner of the region's first tile.
ivec2 lattice_origin() { return fs_first_tile() * FS_TILE; }

// The raster back end's image is not the target, but holds light and transmittance for a draw.
bool stores_fog() { return bool(FS_FOG_IMAGE) && fs_lattice.stores_fog != 0; }

void store_fog(ivec2 pixel, FsFog fog) {
    imageStore(u_color, pixel - lattice_origin(),
               vec4(clamp(fog.light, -fs_target.ceiling, fs_target.ceiling), fog.transmittance));
}

void put_pixel(ivec2 pixel, FsFog fog) {
    if (stores_fog())
        store_fog(pixel, fog);
    else
        composite_pixel(pixel, fog);
}
