// Counts tiles.
#pragma once

#include "../base/rectangle.hpp"
#include "../shared/shader.generated.hpp"

namespace fog_spheres::detail {

inline int tiles_between(int begin, int end) {
    return (end - 1) / glsl::FS_TILE - begin / glsl::FS_TILE + 1;
}

inline int tile_count(const Rectangle& r) {
    return tiles_between(r.x_begin, r.x_end) * tiles_between(r.y_begin, r.y_end);
}

static_assert(glsl::FS_TILE % glsl::FS_BLOCK == 0 && glsl::FS_BLOCKS <= 32,
              "a uint has a bit for each block");
static_assert(2 * glsl::FS_BLOCKS == glsl::FS_PAGE,
              "a page has as many bucket words as places for glows");

} // namespace fog_spheres::detail
