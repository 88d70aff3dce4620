#include "march.hpp"

namespace fog_reference {
namespace {

constexpr double greatest_depth_per_step = 0.25;
/// Nothing shows through this optical depth.
constexpr double opaque_depth = 30.0;
/// Stands in for the ends of an endless ray.
constexpr double farthest = 1e30;
/// No step is split below this share of its t, which is near what a double resolves.
constexpr double shortest_step = 1e-12;
/// The Gauss points of a step are this share of its length from its ends: (1 - 1 / sqrt(3)) / 2.
constexpr double gauss_inset = 0.21132486540518713;

struct SampledStep {
    Span span;
    FogSample first;
    FogSample second;

    [[nodiscard]] double depth() const {
        return 0.5 * (first.density + second.density) * span.length();
    }

    [[nodiscard]] glm::dvec2 line_through(double FogSample::*value) const {
        const double change = (second.*value - first.*value) / (1.0 - 2.0 * gauss_inset);
        return {first.*value - gauss_inset * change, change / span.length()};
    }

    /// The colour of the light that the step stops, which favours the nearer sample.
    [[nodiscard]] glm::dvec3 color() const {
        const double between = std::exp(-std::min(depth(), 1.0) * (1.0 - 2.0 * gauss_inset));
        return (first.emission + between * second.emission) /
               (first.density + between * second.density);
    }
};

SampledStep next_step(const Medium& medium, const Ray& ray, const Stretch& stretch, double t,
                      double longest) {
    const double shortest = shortest_step * (std::abs(t) + shortest_step);
    for (double length = std::min(medium.smooth_length(ray, stretch, t), longest);; length *= 0.5) {
        const Span span{t, std::min(t + std::max(length, shortest), stretch.span.end)};
        const double inset = gauss_inset * span.length();
        const SampledStep step{span, medium.sample(ray, stretch, span.begin + inset),
                               medium.sample(ray, stretch, span.end - inset)};
        if (step.depth() <= greatest_depth_per_step || length <= shortest) return step;
    }
}

} // namespace

March march(const Medium& medium, const Ray& ray, const std::vector<std::size_t>& candidates,
            Hair hair) {
    March result;
    const Span finite = overlap(visible_span(ray), {-farthest, farthest});
    if (finite.empty()) return result;
    double depth = 0.0;
    for (const Stretch& stretch : medium.stretches(cut_to(ray, finite), candidates, hair)) {
        if (!stretch.has_air && stretch.mists.empty()) {
            result.steps.push_back({stretch.span, depth, {}, {}});
            continue;
        }
        double longest = farthest;
        for (double t = stretch.span.begin; t < stretch.span.end;) {
            const SampledStep step = next_step(medium, ray, stretch, t, longest);
            result.steps.push_back({step.span, depth, step.line_through(&FogSample::density),
                                    step.line_through(&FogSample::scattering)});
            if (step.depth() > 0.0) {
                result.meets_fog = true;
                result.color -= step.color() * std::exp(-depth) * std::expm1(-step.depth());
                depth += step.depth();
            }
            if (depth > opaque_depth) {
                result.transmittance = 0.0;
                return result;
            }
            t = step.span.end;
            longest = 2.0 * step.span.length();
        }
    }
    result.transmittance = std::exp(-depth);
    return result;
}

} // namespace fog_reference
