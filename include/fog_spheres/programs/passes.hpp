// The passes that a frame can run, and which of them a route takes.
#pragma once

#include "../base/short_list.hpp"
#include "sources.generated.hpp"

#include <array>

namespace fog_spheres::detail {

// The optional code that a program carries, as bits. Code that is not run still costs registers,
// and llvmpipe runs it anyway. docs/how-it-works.md has the table of the programs that result.
/// Orthographic and oblique cameras, logarithmic or scaled depth, and ignored clip planes.
inline constexpr unsigned with_any_camera = 1U << 0U;
/// What makes a glow uneven along a ray: haze, glare, bounds, and a bulb as wide as its range.
inline constexpr unsigned with_weights = 1U << 1U;
/// Gamma, sRGB, compositing over a copy of the target, and the heatmap.
inline constexpr unsigned with_encoding = 1U << 2U;
inline constexpr unsigned with_lights = 1U << 3U;
inline constexpr unsigned with_smooth_sums = 1U << 4U;
/// The placed glows fit a uniform block.
inline constexpr unsigned with_few_records = 1U << 5U;
/// The air, and what fog does to glows.
inline constexpr unsigned with_fog = 1U << 6U;
/// Mists and noise.
inline constexpr unsigned with_march = 1U << 7U;
/// Lamps with shadows. In a frame with fog, `with_lights` stands for all other glows.
inline constexpr unsigned with_shadowed_lights = 1U << 8U;
inline constexpr unsigned with_sun = 1U << 9U;
/// The raster back end's dispatches put their fog into an image of its own.
inline constexpr unsigned with_fog_image = 1U << 10U;
/// A light with several shadow maps.
inline constexpr unsigned with_cascades = 1U << 11U;

/// The macro that stands for each bit, from the lowest. Not a std::array with a deduced type, which
/// MinGW's GCC 12 can put in two different sections, and then fail to link.
inline constexpr const char* feature_macros[] = {
    "FS_ANY_CAMERA",      "FS_WEIGHTS",     "FS_ENCODING",  "FS_LIGHTS",
    "FS_SMOOTH_SUMS",     "FS_FEW_RECORDS", "FS_FOG",       "FS_MARCH",
    "FS_SHADOWED_LIGHTS", "FS_SUN",         "FS_FOG_IMAGE", "FS_CASCADES"};
inline constexpr unsigned all_features = (1U << std::size(feature_macros)) - 1;

/// Each of these is seldom needed and cheap to carry, so a program has all of them or none.
inline constexpr unsigned rare_features = with_any_camera | with_weights | with_encoding;

enum class Pass {
    build_masks,
    make_noise,
    build_tables,
    shade_air, ///< a frame with only the air and the sun
    shade_nodes,
    spread_lattice,
    shade_edges, ///< with the program of `shade_nodes`
    draw_fog_samples,
    draw_fog_pixels,
    store_tiles,
    shade_tiles,
    draw_samples,    ///< from stored buckets, once per sample
    draw_from_masks, ///< the tiles that did not fit the pool
    draw_pixels,     ///< from stored buckets
    draw_direct,     ///< a frame too small to need buckets
    read_depth,      ///< for `diagnose`; no frame runs it
};

/// `build_buckets` runs the passes of the first stage, and `draw_tiles` those of the second.
enum class Stage { build, draw };

struct PassTraits {
    const char* name;
    const sources::Entry* entry;
    Stage stage;
    bool is_draw;            ///< if not, a dispatch
    unsigned features;       ///< all that its program can have
    unsigned least_features; ///< those that it always has, because it is short or seldom runs
};

inline const PassTraits& traits_of(Pass pass) {
    using namespace sources;
    constexpr unsigned placing = with_any_camera | with_lights;
    constexpr unsigned shading = rare_features | with_lights;
    constexpr unsigned stored = with_smooth_sums | with_few_records;
    constexpr unsigned fog = rare_features | with_fog | with_sun;
    constexpr unsigned any_fog = fog | with_lights | with_march | with_shadowed_lights;
    // clang-format off
    static constexpr PassTraits table[] = {
        {"build_masks",     &build_masks_comp,     Stage::build, false, placing, placing},
        {"make_noise",      &make_noise_comp,      Stage::build, false, 0, 0},
        {"build_tables",    &build_tables_comp,    Stage::build, false, any_fog | with_cascades, any_fog & ~(with_sun | with_any_camera)},
        {"shade_air",       &shade_air_comp,       Stage::draw,  false, fog | with_fog_image, with_fog},
        {"shade_nodes",     &shade_rays_comp,      Stage::draw,  false, any_fog | with_fog_image, fog | with_fog_image},
        {"spread_lattice",  &spread_lattice_comp,  Stage::draw,  false, with_any_camera | with_encoding | with_fog_image, 0},
        {"shade_edges",     &shade_rays_comp,      Stage::draw,  false, any_fog | with_fog_image, fog | with_fog_image},
        {"draw_fog_samples", &draw_fog_frag,       Stage::draw,  true,  any_fog, any_fog},
        {"draw_fog_pixels", &draw_fog_frag,        Stage::draw,  true,  with_encoding, with_encoding},
        {"store_tiles",     &store_tiles_comp,     Stage::build, false, placing | with_weights | stored, 0},
        {"shade_tiles",     &shade_tiles_comp,     Stage::draw,  false, shading | with_smooth_sums, 0},
        {"draw_samples",    &draw_tiles_frag,      Stage::draw,  true,  shading | stored, 0},
        {"draw_from_masks", &draw_from_masks_frag, Stage::draw,  true,  shading, rare_features},
        {"draw_pixels",     &draw_tiles_frag,      Stage::draw,  true,  shading | stored, 0},
        {"draw_direct",     &draw_direct_frag,     Stage::draw,  true,  shading, 0},
        {"read_depth",      &read_depth_comp,      Stage::build, false, with_any_camera, with_any_camera},
    };
    // clang-format on
    return table[static_cast<int>(pass)];
}

/// All that decides which passes a frame runs.
struct Route {
    bool compute = false; ///< the back end
    bool multisampled = false;
    /// Without masks every glow is a candidate in every tile, and no tile may overflow the pool.
    bool has_masks = false;
    bool direct = false;      ///< one quad, from glows that the CPU has placed
    bool has_fog = false;     ///< air, mists, a sun or shadows
    bool has_lattice = false; ///< for all but the air and the sun
    bool has_tables = false;
    bool has_built_in_noise = false;
    bool has_pool = false; ///< of buckets for the lattice, because the glows are many
};

using Passes = ShortList<Pass, 9>;

inline Passes passes_for(const Route& route) {
    Passes passes;
    if (route.has_built_in_noise) passes.push_back(Pass::make_noise);
    if (route.has_tables) passes.push_back(Pass::build_tables);
    if (route.has_masks) passes.push_back(Pass::build_masks);
    // Draws that shade per sample go first: lavapipe keeps the rate of the first that it meets.
    if (route.has_fog) {
        if (route.has_pool) passes.push_back(Pass::store_tiles);
        for (const Pass pass : {Pass::shade_nodes, Pass::spread_lattice, Pass::shade_edges})
            if (route.has_lattice) passes.push_back(pass);
        if (!route.has_lattice) passes.push_back(Pass::shade_air);
        if (!route.compute && route.multisampled) passes.push_back(Pass::draw_fog_samples);
        if (!route.compute) passes.push_back(Pass::draw_fog_pixels);
    } else if (route.compute) {
        passes.push_back(Pass::shade_tiles);
    } else if (route.direct && !route.multisampled) {
        passes.push_back(Pass::draw_direct);
    } else {
        passes.push_back(Pass::store_tiles);
        if (route.multisampled) passes.push_back(Pass::draw_samples);
        if (route.has_masks) passes.push_back(Pass::draw_from_masks);
        passes.push_back(Pass::draw_pixels);
    }
    return passes;
}

inline bool contains(const Passes& passes, Pass pass) {
    for (const Pass listed : passes)
        if (listed == pass) return true;
    return false;
}

} // namespace fog_spheres::detail
