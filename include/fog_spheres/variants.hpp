// The programs that the library can need.
#pragma once

#include "depth.hpp"
#include "target.hpp"

namespace fog_spheres::detail {

enum class Pass {
    bin,           ///< compute: the coarse buckets
    store_tiles,   ///< compute: the tile pass of the raster back end
    shade_tiles,   ///< compute: the tile pass of the compute back end
    draw_pixels,   ///< raster: from stored buckets
    draw_samples,  ///< the same, once per sample
    draw_overflow, ///< raster: the tiles that did not fit the pool, from coarse buckets
    draw_direct,   ///< raster: a frame too small to need any buckets
};

// The optional code that a program carries, as bits. Code that is not run still costs registers,
// and llvmpipe runs it anyway.
/// Orthographic and oblique cameras, haze, glare, gamma, sRGB dither, the heatmap and odd depths.
inline constexpr unsigned with_extras = 1;
inline constexpr unsigned with_lights = 2;
inline constexpr unsigned with_smooth_sums = 4;
/// The placed glows fit a uniform block.
inline constexpr unsigned with_few_records = 8;
inline constexpr unsigned all_features = 15;

struct Variant {
    Pass pass = Pass::bin;
    unsigned features = 0;
    const DepthSampler* depth = nullptr;
    const ImageFormat* color = nullptr; ///< null but for the compute back end
};

inline bool operator==(const Variant& a, const Variant& b) {
    return a.pass == b.pass && a.features == b.features && a.depth == b.depth && a.color == b.color;
}

/// The variant that does this job, less all that its pass has no use for.
inline Variant make_variant(Pass pass, unsigned features, const DepthSampler* depth,
                            const ImageFormat* color, const Dialect& dialect) {
    // Where it costs little, unused code is better than more programs.
    if (!dialect.never_branches || (features & with_extras) != 0) features |= with_smooth_sums;
    const unsigned maths = features & (with_extras | with_lights);
    const unsigned any_count = features & ~with_few_records;
    switch (pass) {
    case Pass::bin: return {pass, maths};
    case Pass::store_tiles: return {pass, dialect.never_branches ? features : any_count, depth};
    case Pass::shade_tiles: return {pass, any_count, depth, color};
    case Pass::draw_overflow:
    case Pass::draw_direct: return {pass, maths, depth};
    default: return {pass, features, depth};
    }
}

/// Every variant that frames with this depth and this image (null for raster) can use.
FOG_SPHERES_COLD inline std::vector<Variant>
variants_for(const DepthSampler* depth, const ImageFormat* color, const Dialect& dialect) {
    std::vector<Variant> variants;
    const auto add = [&](Pass pass) {
        for (unsigned features = 0; features <= all_features; ++features) {
            const Variant variant = make_variant(pass, features, depth, color, dialect);
            if (variant.features == features) variants.push_back(variant);
        }
    };
    add(Pass::bin);
    if (color != nullptr) {
        add(Pass::shade_tiles);
        return variants;
    }
    for (const Pass pass : {Pass::store_tiles, Pass::draw_pixels, Pass::draw_overflow}) add(pass);
    add(is_multisampled(*depth) ? Pass::draw_samples : Pass::draw_direct);
    return variants;
}

} // namespace fog_spheres::detail
