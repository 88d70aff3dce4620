// Reads the depth convention from the GL state.
#pragma once

#include "../gl/driver.hpp"
#include "../types.hpp"

namespace fog_spheres::detail {

/// `given`, with its empty fields taken from the current state. `reversed` stays empty if the depth
/// function does not tell.
inline DepthConvention complete_convention(const Driver& driver, DepthConvention given) {
    if (!given.clip_depth)
        given.clip_depth = driver.symbol(gl::clip_depth_mode) == gl::zero_to_one
                               ? ClipDepth::zero_to_one
                               : ClipDepth::negative_one_to_one;
    if (!given.clip_origin)
        given.clip_origin = driver.symbol(gl::clip_origin) == gl::upper_left
                                ? ClipOrigin::upper_left
                                : ClipOrigin::lower_left;
    if (!given.range) {
        double range[2] = {};
        driver.get_doublei_v(gl::depth_range, 0, range);
        given.range = DepthRange{range[0], range[1]};
    }
    if (!given.reversed) {
        const gl::Enum function = driver.symbol(gl::depth_func);
        if (function == gl::less || function == gl::lequal) given.reversed = false;
        if (function == gl::greater || function == gl::gequal) given.reversed = true;
    }
    return given;
}

} // namespace fog_spheres::detail
