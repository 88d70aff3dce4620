#include "accuracy.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>
#include <sstream>

namespace fog_reference {
namespace {

using glm::dvec3;

constexpr double pixel_tolerance = 0.01;
constexpr double peak_tolerance = 0.001;
constexpr double total_tolerance = 0.002;
constexpr double glare_tolerance = 0.03;

/// The fog of a pixel, and the span of values that rounding of its depth and its rims can give.
struct Expected {
    Fog fog;
    dvec3 low{0.0};
    dvec3 high{0.0};
};

void allow_for_rounding(Expected& expected, const Reference& reference, const Row& row,
                        const Pixel& pixel, Precision precision) {
    const Camera& camera = reference.camera();
    const double step = camera.is_sky(pixel.depth) ? 0.0 : precision.step(pixel.depth);
    const double away = std::copysign(step, camera.far_depth() - camera.near_depth());
    const Fog least = reference.fog(row, pixel.position, pixel.depth - away, Hair::thinner);
    const Fog most = reference.fog(row, pixel.position, pixel.depth + away, Hair::thicker);
    expected.low = glm::min(expected.low, glm::min(least.color, most.color));
    expected.high = glm::max(expected.high, glm::max(least.color, most.color));
    expected.fog.sphere_peak = most.sphere_peak;
    if (expected.fog.lights.size() < most.lights.size()) expected.fog.lights = most.lights;
}

/// How far `value` lies outside `low..high`, as a share of `allowed`.
double excess(double value, double low, double high, double allowed) {
    if (!std::isfinite(value)) return std::numeric_limits<double>::infinity();
    const double distance = std::max(low - value, value - high);
    return distance > 0.0 ? distance / allowed : 0.0;
}

std::vector<double> brightest_pixels(const std::vector<Expected>& picture, std::size_t lights) {
    std::vector<double> peaks(lights, 0.0);
    for (const Expected& expected : picture) {
        for (const auto& [light, value] : expected.fog.lights) {
            peaks[light] = std::max(peaks[light], value);
        }
    }
    return peaks;
}

Verdict compare(const Reference& reference, const std::vector<Pixel>& pixels,
                const std::vector<Expected>& picture, Precision color) {
    const double per_pixel = reference.has_glare() ? glare_tolerance : pixel_tolerance;
    const double per_total = reference.has_glare() ? glare_tolerance : total_tolerance;
    const std::vector<double> light_peaks = brightest_pixels(picture, reference.light_count());

    Verdict verdict;
    std::string worst = "none";
    std::string stray;
    dvec3 total(0.0);
    dvec3 total_low(0.0);
    dvec3 total_high(0.0);
    dvec3 total_allowed(0.0);
    double error_sum = 0.0;
    double right_sum = 0.0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Pixel& pixel = pixels[i];
        const auto& [fog, low, high] = picture[i];
        const dvec3 gains = dvec3(pixel.after) - dvec3(pixel.before);
        double peak = fog.sphere_peak;
        for (const auto& light : fog.lights) peak = std::max(peak, light_peaks[light.first]);
        if (peak == 0.0) {
            if (pixel.after != pixel.before && verdict.stray_pixels++ == 0) {
                stray = ", first " + describe(pixel, gains, fog.color);
            }
            continue;
        }
        ++verdict.pixels_with_fog;
        for (int c = 0; c < 3; ++c) {
            const double gain = gains[c];
            const double right = std::abs(fog.color[c]);
            const double rounding = color.step(pixel.before[c] + fog.color[c]);
            const double share =
                excess(gain, low[c], high[c], per_pixel * right + peak_tolerance * peak + rounding);
            if (share > verdict.worst_pixel) {
                verdict.worst_pixel = share;
                worst = describe(pixel, gains, fog.color);
            }
            total[c] += gain;
            total_allowed[c] += per_total * right + rounding;
            error_sum += std::abs(gain - fog.color[c]);
            right_sum += right;
        }
        total_low += low;
        total_high += high;
    }
    for (int c = 0; c < 3; ++c) {
        verdict.worst_total = std::max(
            verdict.worst_total, excess(total[c], total_low[c], total_high[c], total_allowed[c]));
    }
    verdict.mean_error = right_sum > 0.0 ? error_sum / right_sum : 0.0;

    std::ostringstream summary;
    summary << verdict.pixels_with_fog << " pixels with fog; totals at " << verdict.worst_total
            << " of their tolerance; worst pixel at " << verdict.worst_pixel << ": " << worst
            << "; " << verdict.stray_pixels << " stray pixels" << stray;
    verdict.summary = summary.str();
    return verdict;
}

} // namespace

std::string describe(const Pixel& pixel, const dvec3& gain, const dvec3& right) {
    std::ostringstream text;
    text << "(" << pixel.position.x << ", " << pixel.position.y << ") at depth " << pixel.depth
         << " gained " << gain.r << " " << gain.g << " " << gain.b << " for " << right.r << " "
         << right.g << " " << right.b;
    return text.str();
}

Verdict judge(const Reference& reference, const std::vector<Pixel>& pixels, Precision color,
              Precision depth) {
    std::vector<Expected> picture(pixels.size());
    for_each_pixel(reference, pixels, [&](const Row& row, std::size_t i) {
        picture[i].fog = reference.fog(row, pixels[i].position, pixels[i].depth, Hair::exact);
        picture[i].low = picture[i].high = picture[i].fog.color;
    });
    // Allowing for rounding costs two more pictures, and most pictures pass without.
    if (Verdict strict = compare(reference, pixels, picture, color); strict.passed()) return strict;
    for_each_pixel(reference, pixels, [&](const Row& row, std::size_t i) {
        allow_for_rounding(picture[i], reference, row, pixels[i], depth);
    });
    return compare(reference, pixels, picture, color);
}

} // namespace fog_reference
