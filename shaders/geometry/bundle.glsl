// Bounds on the rays through a tile, or through one of its blocks.

#include "geometry/ray.glsl"

struct FsBundle {
    FsRay middle;
    vec2 spread; // the most that yaw and pitch differ from the middle's; orthographic: x and y
    // These two hold the values for the shortest ray as `least`, and for the longest as `most`.
    FsRange far_reach;
    FsRange cosine;
    FsRange start; // of the distances at which the rays start
    FsRange end;
};

// From the middle of a square to its outer pixel centres, with a little slack for rounding.
float fs_half_size(int pixels) { return 0.5 * float(pixels) - 0.45; }

// The rays through a tile, with no end yet.
FsBundle fs_tile_bundle(ivec2 corner) {
    vec2 window = vec2(corner) + 0.5 * float(FS_TILE);
    vec2 slope = abs(fs_slope(window));
    vec2 change = fs_half_size(FS_TILE) *
                  vec2(fs_camera.slope_x.x, abs(fs_camera.slope_y.x) + fs_camera.slope_y.y);
    vec2 least = max(slope - change, 0.0);
    vec2 most = slope + change;

    FsBundle tile;
    tile.middle = fs_ray(window, 0.0);
    tile.spread = change;
    if (!fs_orthographic()) {
        // For slopes (x, y), yaw = atan(x) and pitch = atan(y cos(yaw)). Each spread is the change
        // of the slopes times the greatest derivative that the angle has within the tile.
        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        tile.spread.x = change.x * cos_yaw * cos_yaw;
        tile.spread.y =
            cos_yaw * (change.y + most.y * most.x * tile.spread.x) / (1.0 + tan_pitch_squared);
    }
    float tilt = fs_half_size(FS_TILE) * (abs(fs_depth.far_reach.x) + abs(fs_depth.far_reach.y));
    // Orthographic distances are measured here from the far plane, and so share its rounding.
    float rounding = 4e-7 * (abs(fs_depth.far_reach.z) + abs(fs_depth.near_step));
    float nearer = fs_orthographic() ? -(tilt + rounding) : tilt;
    tile.far_reach = FsRange(fs_far_reach(window) + nearer, fs_far_reach(window) - nearer);
    tile.cosine = FsRange(inversesqrt(1.0 + dot(least, least)), inversesqrt(1.0 + dot(most, most)));
    tile.start = FsRange(fs_start_distance(tile.far_reach.least, tile.cosine.least),
                         fs_start_distance(tile.far_reach.most, tile.cosine.most));
    tile.end = FsRange(FS_ENDLESS, FS_ENDLESS);
    return tile;
}

// The rays through one of a tile's blocks.
FsBundle fs_part_of(FsBundle tile, ivec2 corner) {
    FsBundle block = tile;
    block.middle = fs_ray(vec2(corner) + 0.5 * float(FS_BLOCK), 0.0);
    block.spread *= fs_half_size(FS_BLOCK) / fs_half_size(FS_TILE);
    return block;
}

// The distances between which the rays end, given the range of their depths.
FsRange fs_end_range(FsBundle bundle, float most_nearness, float least_nearness) {
    return FsRange(fs_end_distance(bundle.far_reach.least, bundle.cosine.least, most_nearness),
                   fs_end_distance(bundle.far_reach.most, bundle.cosine.most, least_nearness));
}
