#include "fog_accuracy.hpp"

#include <glm/common.hpp>

#include <sstream>

namespace fog_reference {
namespace {

using glm::dvec3;

constexpr double outlier_share_of_value = 0.1;
constexpr double outlier_share_of_mean = 0.02;

double size_of(const dvec3& color) {
    return std::abs(color.r) + std::abs(color.g) + std::abs(color.b);
}

double rounding_of(const Pixel& pixel, Precision color) {
    return color.step(pixel.after.r) + color.step(pixel.after.g) + color.step(pixel.after.b);
}

/// Finite even over nothing, so that two such ratios can still be compared.
double share_of(double part, double whole) { return part / std::max(whole, 1e-100); }

/// Whether a pixel whose own ray meets nothing may change all the same: a rim or a surface is
/// within rounding of it, or it is in a shadow at the edge of a shaft.
bool is_beside_fog(const Reference& reference, const Pixel& pixel) {
    const Camera& camera = reference.camera();
    const double step = camera.is_sky(pixel.depth) ? 0.0 : unorm24.step(pixel.depth);
    const double depth =
        pixel.depth + std::copysign(step, camera.far_depth() - camera.near_depth());
    const auto fog_at = [&](glm::ivec2 position) {
        return reference.fog(reference.row(position.y), position, depth, Hair::thicker);
    };
    const Fog own = fog_at(pixel.position);
    if (own.changes_pixel) return true;
    if (!own.meets_shadow) return false;
    for (int radius = 1; radius <= max_shaft_widening; radius *= 2) {
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 offset(i % 3 - 1, i / 3 - 1);
            if (fog_at(pixel.position + radius * offset).changes_pixel) return true;
        }
    }
    return false;
}

} // namespace

std::vector<Fog> right_fog(const Reference& reference, const std::vector<Pixel>& pixels) {
    std::vector<Fog> right(pixels.size());
    for_each_pixel(reference, pixels, [&](const Row& row, std::size_t i) {
        right[i] = reference.fog(row, pixels[i].position, pixels[i].depth, Hair::exact);
    });
    return right;
}

FogVerdict judge_fog(const Reference& reference, const std::vector<Fog>& right,
                     const std::vector<Pixel>& pixels, const std::vector<Pixel>& repeated,
                     Precision color) {
    FogVerdict verdict;
    const double weight = 1.0 / static_cast<double>(pixels.size());
    for (const Fog& fog : right) verdict.mean_fog += weight * size_of(fog.color);
    verdict.allowed_mean_error = reference.has_noise() ? max_mean_error_with_noise : max_mean_error;
    verdict.allowed_transmittance_error = max_transmittance_error;

    std::string worst = "none";
    std::string first_leak;
    double worst_excess = 0.0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Pixel& pixel = pixels[i];
        const Fog& fog = right[i];
        double transmittance = fog.transmittance;
        double rounding = rounding_of(pixel, color);
        bool changed = pixel.after != pixel.before;
        if (!repeated.empty()) {
            const Pixel& again = repeated[i];
            const double contrast = size_of(dvec3(again.before) - dvec3(pixel.before));
            transmittance = size_of(dvec3(again.after) - dvec3(pixel.after)) / contrast;
            const double doubt = (rounding + rounding_of(again, color)) / contrast;
            verdict.transmittance_error += weight * std::abs(transmittance - fog.transmittance);
            verdict.allowed_transmittance_error += weight * doubt;
            rounding += doubt * size_of(pixel.before);
            changed |= again.after != again.before;
        }
        const dvec3 added = dvec3(pixel.after) - transmittance * dvec3(pixel.before);
        verdict.errors.push_back(added - fog.color);
        const double error = size_of(verdict.errors.back());
        verdict.mean_error += weight * share_of(error, verdict.mean_fog);
        verdict.allowed_mean_error += weight * share_of(rounding, verdict.mean_fog);

        const double excess = error / (outlier_share_of_value * size_of(fog.color) +
                                       outlier_share_of_mean * verdict.mean_fog + rounding);
        if (excess > 1.0) verdict.outlier_share += weight;
        if (excess > worst_excess) {
            worst_excess = excess;
            worst = describe(pixel, added, fog.color);
        }
        if (changed && !fog.changes_pixel && !is_beside_fog(reference, pixel) &&
            verdict.leaks++ == 0) {
            first_leak = ", first " + describe(pixel, added, fog.color);
        }
    }

    std::ostringstream summary;
    summary << "mean error " << 100.0 * verdict.mean_error << "% of " << verdict.mean_fog
            << "; transmittance error " << verdict.transmittance_error << "; "
            << 100.0 * verdict.outlier_share << "% outliers, worst " << worst << "; "
            << verdict.leaks << " leaks" << first_leak;
    verdict.summary = summary.str();
    return verdict;
}

double shimmer(const FogVerdict& earlier, const FogVerdict& later) {
    double change = 0.0;
    for (std::size_t i = 0; i < later.errors.size(); ++i) {
        change += size_of(later.errors[i] - earlier.errors.at(i));
    }
    return share_of(change / static_cast<double>(later.errors.size()),
                    0.5 * (earlier.mean_fog + later.mean_fog));
}

} // namespace fog_reference
