// A dense march through the fog of one ray, which the glows on that ray are then weighted by.
#pragma once

#include "medium.hpp"

#include <cmath>

namespace fog_reference {

/// One step of a march. Its density and scattering are the lines through two samples, which are at
/// the Gauss points so that the step's optical depth is exact for a cubic.
struct MarchStep {
    Span span;
    /// The optical depth before the step.
    double depth_before = 0.0;
    /// Each is a value at `span.begin`, and its change per world unit.
    glm::dvec2 density{0.0};
    glm::dvec2 scattering{0.0};

    [[nodiscard]] double transmittance_at(double t) const {
        const double s = t - span.begin;
        return std::exp(-depth_before - s * (density[0] + 0.5 * s * density[1]));
    }
    [[nodiscard]] double scattering_at(double t) const {
        return std::max(scattering[0] + (t - span.begin) * scattering[1], 0.0);
    }
};

struct March {
    /// They cover the visible ray in order, as far as anything shows through the fog.
    std::vector<MarchStep> steps;
    double transmittance = 1.0;
    /// What the fog's own colours add.
    glm::dvec3 color{0.0};
    bool meets_fog = false;

    /// The sum of `integral(step, part)` over the part of `span` in each step.
    template <class Integral>
    [[nodiscard]] double sum_over(Span span, const Integral& integral) const {
        auto step = std::partition_point(steps.begin(), steps.end(), [&](const MarchStep& s) {
            return s.span.end <= span.begin;
        });
        double sum = 0.0;
        for (; step != steps.end() && step->span.begin < span.end; ++step) {
            sum += integral(*step, overlap(span, step->span));
        }
        return sum;
    }
};

/// Marches the visible ray, which can meet only the mists of `candidates`. Converged to about 0.1%.
March march(const Medium& medium, const Ray& ray, const std::vector<std::size_t>& candidates,
            Hair hair);

} // namespace fog_reference
