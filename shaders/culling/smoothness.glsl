// Decides which spheres may join a tile's smooth sum.
//
// The sum samples its spheres at the tile's 2 x 2 Gauss points, and at both ends of a range of
// depths. Pixels interpolate linearly between those, which drops the second-order terms; at Gauss
// points, what is dropped averages to zero over the tile. A sphere joins only if those terms are a
// small share of its own value at every pixel. So any number may join, and errors cannot pile up.

#include "culling/passage.glsl"
#include "shared/tuning.glsl"

// The samples lie this far from the tile's middle along each axis: the standard deviation of the
// positions of its pixels.
const float FS_GAUSS_OFFSET = sqrt(float(FS_TILE * FS_TILE - 1) / 12.0);

// A bound on how much h^2 changes across the tile, as a share of itself.
float fs_falloff_change(FsPassage passage) {
    return length(passage.sway.xy) / max(passage.h2.least, 1e-6);
}

// The share of h^4 that interpolation loses: a term for the curve of h^4 itself, and one for the
// way in which perspective bends a straight line of pixels.
float fs_falloff_error(FsBundle tile, float change) {
    float bend = fs_orthographic() ? 0.0 : length(tile.spread) / tile.cosine.most;
    return 4.0 / 3.0 * change * (change + 0.5 * bend);
}

// Whether the sphere covers the tile and varies gently enough to be worth testing against depth.
bool fs_is_wide(FsBundle tile, FsPassage passage) {
    return passage.h2.least > 0.0 &&
           fs_falloff_error(tile, fs_falloff_change(passage)) < FS_SMOOTH_TOLERANCE;
}

// Whether a sphere may join the sum for the rays that end within `layer`. Each end of the visible
// chord must be of one kind for all of them: either the sphere's surface, or the ray's own end.
// Otherwise the value has a crease, which no bound on its curvature covers.
bool fs_is_smooth(FsBundle tile, FsGlow sphere, FsPassage passage, FsRange layer) {
    FsRange start = fs_scaled(tile.start, sphere.inverse_radius);
    FsRange end = fs_scaled(layer, sphere.inverse_radius);
    bool hidden = end.most <= max(start.least, passage.entry.least); // every sample is exactly 0
    bool enters = passage.entry.least >= start.most;
    bool leaves = passage.exit.most <= end.least;
    bool steady =
        (enters || passage.entry.most <= start.least) && (leaves || end.most <= passage.exit.least);
    float shortest =
        max(min(end.least, passage.exit.least) - max(start.most, passage.entry.most), 1e-20);

    // The error in the chord's length counts against the shortest chord.
    float change = fs_falloff_change(passage);
    float surface_sway = 0.5 * (passage.exit.most - passage.exit.least);
    float surface_error = change * (surface_sway + (change + length(tile.spread)) / 3.0);
    float length_error = (enters ? surface_error : 0.5 * (start.most - start.least)) +
                         (leaves ? surface_error : 0.0);
    float error = fs_falloff_error(tile, change) + (length_error + 1e-7) / shortest;
    if (fs_hazy()) {
        // Haze curves the value along the ray. That error has one sign, so it counts fourfold.
        float extinction = fs_extinction(sphere);
        float thickness = leaves ? 0.0 : end.most - end.least;
        error += extinction * (length_error + extinction * surface_sway * surface_sway +
                               thickness * thickness / (2.0 * shortest));
    }
    return hidden || (steady && passage.h2.least > 0.0 && error < FS_SMOOTH_TOLERANCE);
}
