// Sums up the pixels of a probe.
#pragma once

#include "scattering.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace fog_spheres::detail {

inline std::uint32_t count_above(const std::vector<float>& values, float level) {
    return static_cast<std::uint32_t>(
        std::count_if(values.begin(), values.end(), [=](float value) { return value > level; }));
}

/// The level that this share of the values above 0 reach; 0 if there are none. Pixels with no fog
/// are left out, so that a small glow is judged by its own.
inline float level_of_top(std::vector<float> values, double share) {
    const std::uint32_t count = count_above(values, 0.0f);
    if (count == 0) return 0.0f;
    const auto level = values.begin() + static_cast<std::ptrdiff_t>(share * count);
    std::nth_element(values.begin(), level, values.end(), [](float a, float b) { return a > b; });
    return *level;
}

inline Glow glow_of(const std::vector<float>& light, float white) {
    const double total = std::accumulate(light.begin(), light.end(), 0.0);
    const auto mean = static_cast<float>(total / static_cast<double>(light.size()));
    return {level_of_top(light, 0.05) / white, mean / white};
}

} // namespace fog_spheres::detail
