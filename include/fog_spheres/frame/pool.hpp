// Sizes the raster back end's pool of tile lists, without asking the GPU. Counts are in words.
#pragma once

#include "../gl/buffer.hpp"
#include "../types.hpp"
#include "tiles.hpp"

#include <cstdint>

namespace fog_spheres::detail {

inline constexpr gl::Size pool_header_bytes = gl::Size{4} * glsl::FS_POOL_HEADS;

/// The header, and two for each tile, with room to round up to a vec4.
inline std::int64_t pool_head_words(const Rectangle& pixels) {
    return glsl::FS_POOL_HEADS + 2 * tile_count(pixels) + 2;
}

/// For each tile, a page and a smooth sum, and more the more glows there are; for each glow, a
/// place in a few tiles.
inline int pool_words(const Rectangle& pixels, int glows, const Options& options) {
    const std::int64_t per_tile = 96 + glm::min(glows, 512) * 5 / 8;
    const std::int64_t heads = pool_head_words(pixels);
    const std::int64_t wanted = tile_count(pixels) * per_tile + std::int64_t{8} * glows;
    const auto allowed =
        static_cast<std::int64_t>(glm::min(options.max_tile_pool_bytes, max_buffer_bytes) / 4);
    return static_cast<int>(glm::max(heads, glm::min(heads + wanted, allowed)));
}

/// The most that a region can take if its glows fit one batch: every one of them in every tile.
inline std::int64_t most_pool_words(const Rectangle& region, int glows, int spheres) {
    const int pages = (glows + glsl::FS_PAGE - 1) / glsl::FS_PAGE;
    constexpr int page_words = glsl::FS_PAGE_IDS + 3; // but for the ids; padded to whole vec4s
    const std::int64_t per_tile =
        glows + pages * page_words + (spheres > 0 ? 4 * glsl::FS_SMOOTH_VECTORS : 0);
    return pool_head_words(region) + tile_count(region) * per_tile;
}

} // namespace fog_spheres::detail
