// Reads the depth convention from the GL state, and says what it means for a lens.
#pragma once

#include "../base/lens.hpp"
#include "../base/numbers.hpp"
#include "../gl/driver.hpp"
#include "../types.hpp"

namespace fog_spheres::detail {

/// `reversed` is empty if the depth function does not tell.
inline DepthConvention current_convention(const Driver& gl) {
    double range[2] = {};
    gl.get_doublei_v(gl::depth_range, 0, range);
    DepthConvention current{gl.symbol(gl::clip_depth_mode) == gl::zero_to_one
                                ? ClipDepth::zero_to_one
                                : ClipDepth::negative_one_to_one,
                            gl.symbol(gl::clip_origin) == gl::upper_left ? ClipOrigin::upper_left
                                                                         : ClipOrigin::lower_left,
                            DepthRange{range[0], range[1]}, std::nullopt};
    const gl::Enum function = gl.symbol(gl::depth_func);
    if (function == gl::less || function == gl::lequal) current.reversed = false;
    if (function == gl::greater || function == gl::gequal) current.reversed = true;
    return current;
}

inline DepthConvention with_defaults(const DepthConvention& given,
                                     const DepthConvention& defaults) {
    return {given.clip_depth ? given.clip_depth : defaults.clip_depth,
            given.clip_origin ? given.clip_origin : defaults.clip_origin,
            given.range ? given.range : defaults.range,
            given.reversed ? given.reversed : defaults.reversed};
}

inline bool is_usable(const DepthRange& range) {
    const auto near_value = static_cast<float>(range.near_value);
    const auto far_value = static_cast<float>(range.far_value);
    return all_finite(near_value, far_value) && glm::abs(near_value - far_value) >= 1e-30f;
}

// The conventions that the rest of these take are complete.

/// For an orthographic lens, whose matrix does not tell.
inline bool near_is_high(const DepthConvention& convention) {
    const DepthRange range = convention.range.value_or(DepthRange{});
    return convention.reversed.value_or(false) != (range.near_value > range.far_value);
}

inline bool contradicts(const DepthConvention& convention, const Lens& lens) {
    return convention.clip_depth == ClipDepth::negative_one_to_one && looks_zero_to_one(lens);
}

/// Of NDC y, against the rows of a texture.
inline double y_sign(const DepthConvention& convention) {
    return convention.clip_origin == ClipOrigin::upper_left ? -1.0 : 1.0;
}

/// The NDC z of the near and far planes, and what they store.
struct DepthEnds {
    double near_z;
    double far_z;
    double near_value;
    double far_value;
};

inline DepthEnds depth_ends(const DepthConvention& convention, const Lens& lens) {
    const double low_z = convention.clip_depth == ClipDepth::zero_to_one ? 0.0 : -1.0;
    const DepthRange range = convention.range.value_or(DepthRange{});
    return lens.near_is_high ? DepthEnds{1.0, low_z, range.far_value, range.near_value}
                             : DepthEnds{low_z, 1.0, range.near_value, range.far_value};
}

} // namespace fog_spheres::detail
