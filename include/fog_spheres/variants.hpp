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

inline bool reads_records(Pass pass) {
    return pass == Pass::draw_pixels || pass == Pass::draw_samples;
}

/// The optional code that a program carries.
struct Features {
    /// Orthographic and oblique cameras, haze, glare, gamma, sRGB dither, the heatmap and unusual
    /// depths.
    bool extras = false;
    bool lights = false;
};

struct Variant {
    Pass pass = Pass::bin;
    Features features;
    const DepthSampler* depth = nullptr; ///< null for Pass::bin
    const ImageFormat* color = nullptr;  ///< null but for the compute back end
    bool uniform_records = false;        ///< false but for the draws from stored buckets
};

inline bool operator==(const Variant& a, const Variant& b) {
    return a.pass == b.pass && a.features.extras == b.features.extras &&
           a.features.lights == b.features.lights && a.depth == b.depth && a.color == b.color &&
           a.uniform_records == b.uniform_records;
}

/// Every variant that frames with this depth and this image (null for raster) can use.
inline std::vector<Variant> variants_for(const DepthSampler* depth, const ImageFormat* color) {
    std::vector<Variant> variants;
    for (const Features features :
         {Features{false, false}, {true, false}, {false, true}, {true, true}}) {
        const auto add = [&](std::initializer_list<Pass> passes) {
            for (const Pass pass : passes) {
                variants.push_back({pass, features, depth, color});
                if (reads_records(pass)) variants.push_back({pass, features, depth, color, true});
            }
        };
        variants.push_back({Pass::bin, features});
        if (color != nullptr)
            add({Pass::shade_tiles});
        else
            add({Pass::store_tiles, Pass::draw_pixels, Pass::draw_overflow,
                 is_multisampled(*depth) ? Pass::draw_samples : Pass::draw_direct});
    }
    return variants;
}

} // namespace fog_spheres::detail
