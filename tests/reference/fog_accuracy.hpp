// The accuracy rule for pictures with shadows, a sun or fog. Apart from the rounding of the target:
//
// - the mean error is at most 1% of the mean fog (2% with noise), and of transmittance 0.003;
// - at most 0.5% of pixels are out by more than 10% of their value plus 2% of the mean;
// - a pixel whose ray meets no fog and no light keeps its bits;
// - as things move slowly, the error image changes by at most 0.5% of the mean fog a frame.
//
// "Fog" is the light that is added, summed over the channels. The means are over the pixels given,
// so these should be an even sample of the picture.
#pragma once

#include "accuracy.hpp"

namespace fog_reference {

inline constexpr double max_mean_error = 0.01;
inline constexpr double max_mean_error_with_noise = 0.02;
inline constexpr double max_transmittance_error = 0.003;
inline constexpr double max_outlier_share = 0.005;
inline constexpr double max_shimmer = 0.005;
/// A shaft may be this many pixels wider than the right one, which is not a leak.
inline constexpr int max_shaft_widening = 8;

struct FogVerdict {
    /// The mean size of the errors, over the mean fog.
    double mean_error = 0.0;
    /// The mean size of the errors in transmittance. 0 if it could not be measured.
    double transmittance_error = 0.0;
    double outlier_share = 0.0;
    /// Pixels that should have kept their bits, and did not.
    std::size_t leaks = 0;
    /// The rule's limits on the first two, with the rounding of the target added.
    double allowed_mean_error = 0.0;
    double allowed_transmittance_error = 0.0;

    double mean_fog = 0.0;
    /// For each pixel, the light that it gained less the right amount.
    std::vector<glm::dvec3> errors;
    /// The figures above in words, with the position and values of the worst pixel.
    std::string summary;

    [[nodiscard]] bool passed() const {
        return mean_error <= allowed_mean_error &&
               transmittance_error <= allowed_transmittance_error &&
               outlier_share <= max_outlier_share && leaks == 0;
    }
};

/// The right fog of each pixel. Quickest when pixels of one row are neighbours.
std::vector<Fog> right_fog(const Reference& reference, const std::vector<Pixel>& pixels);

/// Judges `pixels`, whose `right_fog` is `right`. `repeated` is empty, or the same pixels drawn
/// again over a much brighter or darker background, which tells the transmittance from the added
/// light. Without it, an error in either counts as one in the added light.
FogVerdict judge_fog(const Reference& reference, const std::vector<Fog>& right,
                     const std::vector<Pixel>& pixels, const std::vector<Pixel>& repeated = {},
                     Precision color = float32);

inline FogVerdict judge_fog(const Reference& reference, const std::vector<Pixel>& pixels,
                            const std::vector<Pixel>& repeated = {}, Precision color = float32) {
    return judge_fog(reference, right_fog(reference, pixels), pixels, repeated, color);
}

/// The mean change of the error image between two frames, judged on the same pixels, over the mean
/// fog. The rule allows `max_shimmer`.
double shimmer(const FogVerdict& earlier, const FogVerdict& later);

} // namespace fog_reference
