// Bounds on the rays through a tile, or through one of its blocks.

struct FsBundle {
    FsRay middle;
    vec2 spread;    // the most that yaw and pitch differ from the middle's; orthographic: x and y
    vec2 far_reach; // of the shortest ray and the longest
    vec2 cosine;    // likewise
    vec2 start;     // the range of the distances at which the rays start
    vec2 end;       // and end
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
        // yaw = atan(x) and pitch = atan(y cos(yaw)): bound their derivatives over the square.
        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        tile.spread.x = change.x * cos_yaw * cos_yaw;
        tile.spread.y =
            cos_yaw * (change.y + most.y * most.x * tile.spread.x) / (1.0 + tan_pitch_squared);
    }
    float tilt = fs_half_size(FS_TILE) * (abs(fs_camera.far_reach.x) + abs(fs_camera.far_reach.y));
    tile.far_reach =
        fs_far_reach(window) + (fs_orthographic() ? vec2(-tilt, tilt) : vec2(tilt, -tilt));
    tile.cosine = inversesqrt(1.0 + vec2(dot(least, least), dot(most, most)));
    tile.start = vec2(fs_start_distance(tile.far_reach.x, tile.cosine.x),
                      fs_start_distance(tile.far_reach.y, tile.cosine.y));
    tile.end = vec2(FS_ENDLESS);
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
vec2 fs_end_range(FsBundle bundle, float most_nearness, float least_nearness) {
    return vec2(fs_end_distance(bundle.far_reach.x, bundle.cosine.x, most_nearness),
                fs_end_distance(bundle.far_reach.y, bundle.cosine.y, least_nearness));
}
