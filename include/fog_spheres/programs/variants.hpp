// The programs that the passes can need.
#pragma once

#include "../gl/driver.hpp"
#include "../host/depth.hpp"
#include "../host/shadow_map.hpp"
#include "../host/target.hpp"
#include "passes.hpp"

#include <vector>

namespace fog_spheres::detail {

/// What a program's source depends on, apart from the dialect.
struct Variant {
    Pass pass = Pass::build_masks;
    unsigned features = 0;
    const DepthSampler* depth = nullptr; ///< null for a pass that reads no depth
    const ImageFormat* color = nullptr;  ///< null for one that writes no colour or fog image
    std::size_t map_layout = 0;          ///< of `map_layouts`, for the pass that builds tables
};

inline bool operator==(const Variant& a, const Variant& b) {
    return a.pass == b.pass && a.features == b.features && a.depth == b.depth &&
           a.color == b.color && a.map_layout == b.map_layout;
}

/// The variant that does what `wanted` asks: less all that its pass has no use for, and more where
/// unused code costs less than another program.
inline Variant settle(Variant wanted, const Dialect& dialect) {
    if (wanted.pass == Pass::shade_edges) wanted.pass = Pass::shade_nodes;
    const PassTraits& traits = traits_of(wanted.pass);
    unsigned features = (wanted.features | traits.least_features) & traits.features;
    // Beside a lattice, storing buckets takes little time, so one program serves.
    if (wanted.pass == Pass::store_tiles && (wanted.features & with_fog) != 0)
        features = rare_features | with_lights;
    // Tables have a lean program for a usual camera and lights with one map each, and no other mix.
    constexpr unsigned any_maps = with_cascades | with_any_camera;
    if (wanted.pass == Pass::build_tables) {
        if ((features & any_maps) != 0 || wanted.map_layout != 0) features |= any_maps;
    } else if ((features & rare_features) != 0) {
        features |= rare_features | with_smooth_sums;
    }
    if ((features & with_lights) != 0) features |= with_shadowed_lights;
    // A lattice with neither glows nor a march is never needed.
    if (wanted.pass == Pass::shade_nodes && (features & with_march) == 0)
        features |= with_shadowed_lights;
    if (wanted.pass == Pass::shade_air && (features & rare_features) != 0) features |= with_sun;
    if (!dialect.never_branches) features |= with_smooth_sums;
    // A GPU draws few records faster from a uniform block. llvmpipe does not, but it stores them
    // faster with a small work group.
    if (dialect.never_branches == traits.is_draw) features &= ~with_few_records;
    wanted.features = features & traits.features;
    if (wanted.pass == Pass::build_masks || wanted.pass == Pass::make_noise) wanted.depth = nullptr;
    if (traits.stage != Stage::draw || traits.is_draw) wanted.color = nullptr;
    if (wanted.pass != Pass::build_tables) wanted.map_layout = 0;
    return wanted;
}

/// Every variant that frames with this depth, back end and image can use.
FOG_SPHERES_COLD inline std::vector<Variant> variants_for(const DepthSampler* depth, bool compute,
                                                          const ImageFormat* color,
                                                          const Dialect& dialect) {
    std::vector<Variant> variants;
    const auto add = [&](const Variant& variant) {
        for (const Variant& listed : variants)
            if (listed == variant) return;
        variants.push_back(variant);
    };
    const bool multisampled = is_multisampled(*depth);
    for (const Route& route :
         {Route{compute, multisampled, true}, Route{compute, multisampled, true, true},
          Route{compute, multisampled, true, false, true},
          Route{compute, multisampled, true, false, true, true, true, true, true}})
        for (const Pass pass : passes_for(route))
            for (std::size_t layout = 0; layout < map_layouts.size(); ++layout)
                for (unsigned features = 0; features <= all_features; ++features)
                    if (((features & with_fog) != 0) == route.has_fog &&
                        ((features & with_fog_image) == 0) == compute)
                        add(settle({pass, features, depth, color, layout}, dialect));
    return variants;
}

} // namespace fog_spheres::detail
