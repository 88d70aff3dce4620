#include "integrals.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace fog_reference {
namespace {

using glm::dvec3;

/// How a ray passes through a ball.
struct Chord {
    dvec3 offset{0.0};    ///< from the centre to the ray's closest point
    double closest = 0.0; ///< t of that point
    double half = 0.0;    ///< half the whole chord
    double begin = 0.0;   ///< t of the visible part, which is empty if `begin >= end`
    double end = 0.0;
};

Chord chord_through(const Ray& ray, const Ball& ball, double thickness = 1.0) {
    Chord chord;
    chord.closest = glm::dot(ball.centre - ray.origin, ray.direction);
    chord.offset = ray.origin - ball.centre + chord.closest * ray.direction;
    chord.half =
        thickness *
        std::sqrt(std::max(ball.radius * ball.radius - glm::dot(chord.offset, chord.offset), 0.0));
    chord.begin = std::max(ray.begin, chord.closest - chord.half);
    chord.end = std::min(ray.end, chord.closest + chord.half);
    return chord;
}

/// The integral of `exp(-extinction * max(t, 0))` from 0 to `t`.
double hazy_length(double t, double extinction) {
    return t > 0.0 && extinction > 0.0 ? -std::expm1(-extinction * t) / extinction : t;
}

double henyey_greenstein(double cosine, double g) {
    const double base = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * glm::pi<double>() * base * std::sqrt(base));
}

/// Five-point Gauss-Legendre quadrature on equal panels.
template <class Function>
double integrate(const Function& f, double from, double to, int panels) {
    constexpr std::array<std::array<double, 2>, 5> nodes_and_weights{{
        {-0.9061798459386640, 0.2369268850561891},
        {-0.5384693101056831, 0.4786286704993665},
        {0.0, 0.5688888888888889},
        {0.5384693101056831, 0.4786286704993665},
        {0.9061798459386640, 0.2369268850561891},
    }};
    const double half_width = 0.5 * (to - from) / panels;
    double sum = 0.0;
    for (int panel = 0; panel < panels; ++panel) {
        for (const auto& [node, weight] : nodes_and_weights) {
            sum += weight * f(from + (2 * panel + 1 + node) * half_width);
        }
    }
    return sum * half_width;
}

/// Every s, measured along the ray from its closest point, at which the integrand has a step or a
/// kink, in order, with the ends of the visible chord. Needless ones (the mirror cone's) do no
/// harm.
std::vector<double> breakpoints(const Ray& ray, const Lamp& lamp, const Chord& chord) {
    const double first = chord.begin - chord.closest;
    const double last = chord.end - chord.closest;
    std::vector<double> points{first, last};
    const auto add = [&](double s) {
        if (s > first && s < last) points.push_back(s); // false for the NaN of a missing root
    };
    add(-chord.closest); // where the haze starts

    // On a cone, (height + slope * s)² = cos² * (d² + s²).
    const double height = glm::dot(chord.offset, lamp.axis);
    const double slope = glm::dot(ray.direction, lamp.axis);
    const double d2 = glm::dot(chord.offset, chord.offset);
    for (const double angle : {lamp.inner, lamp.outer}) {
        const double cos2 = std::pow(std::cos(angle), 2);
        const double a = slope * slope - cos2;
        const double b = height * slope;
        const double c = height * height - cos2 * d2;
        const double root = std::sqrt(cos2 * std::max(height * height + a * d2, 0.0));
        const double q = -(b + std::copysign(root, b));
        add(q / a);
        add(c / q);
    }
    std::sort(points.begin(), points.end());
    return points;
}

/// `lamp_integral`, with each point multiplied by a smooth `weight(t)`.
template <class Weight>
double weighted_lamp_integral(const Ray& ray, const Lamp& lamp, double extinction,
                              double anisotropy, const Weight& weight) {
    const Chord chord = chord_through(ray, lamp.reach);
    if (chord.begin >= chord.end) return 0.0;

    const bool spot = lamp.outer < 3.0;
    const double cos_inner = std::cos(lamp.inner);
    const double cos_outer = std::cos(lamp.outer);
    const auto cone = [&](double s) {
        if (!spot) return 1.0;
        const double cosine = glm::dot(glm::normalize(chord.offset + s * ray.direction), lamp.axis);
        if (!(cosine > cos_outer)) return 0.0;
        if (cosine >= cos_inner) return 1.0;
        const double fade = (cosine - cos_outer) / (cos_inner - cos_outer);
        return fade * fade;
    };

    // With s = scale * sinh(u), the core, the cone and the range all vary over widths near 1 in u.
    const double d2 = glm::dot(chord.offset, chord.offset);
    const double nearby = std::abs(chord.closest) + std::abs(chord.begin) + lamp.source_radius;
    const double least = 1e-9 * (nearby > 0.0 ? std::min(nearby, chord.half) : chord.half);
    const double scale = std::max(std::sqrt(d2), least);
    const auto integrand = [&](double u) {
        const double growth = std::exp(u);
        const double s = 0.5 * scale * (growth - 1.0 / growth);
        const double r = 0.5 * scale * (growth + 1.0 / growth); // also ds/du
        const double share = r * r / (lamp.reach.radius * lamp.reach.radius);
        const double falloff =
            std::max(1.0 - share * share, 0.0) / (r * r + lamp.source_radius * lamp.source_radius);
        const double haze = std::exp(-extinction * std::max(chord.closest + s, 0.0));
        return falloff * cone(s) * haze * henyey_greenstein(-s / r, anisotropy) *
               weight(chord.closest + s) * r;
    };

    const std::vector<double> points = breakpoints(ray, lamp, chord);
    double sum = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (cone(0.5 * (points[i - 1] + points[i])) == 0.0) continue;
        const double from = std::asinh(points[i - 1] / scale);
        const double to = std::asinh(points[i] / scale);
        const double panels = 1.5 * (to - from) + 0.5 * extinction * (points[i] - points[i - 1]);
        sum += integrate(integrand, from, to, 1 + static_cast<int>(std::min(panels, 1000.0)));
    }
    return sum;
}

/// The integral over `span` of the haze times a smooth `weight(t)`.
template <class Weight>
double hazy_integral(Span span, double extinction, const Weight& weight) {
    const auto integrand = [&](double t) {
        return std::exp(-extinction * std::max(t, 0.0)) * weight(t);
    };
    double sum = 0.0;
    if (span.begin < 0.0) sum += integrate(integrand, span.begin, std::min(span.end, 0.0), 1);
    if (span.end > 0.0) {
        constexpr double opaque_haze = 40.0;
        const double from = std::max(span.begin, 0.0);
        const double length = std::min(span.end - from, opaque_haze / extinction);
        sum += integrate(integrand, from, from + length, 1 + static_cast<int>(extinction * length));
    }
    return sum;
}

/// The share of a light at t that is scattered, and then gets through the fog to the eye.
auto scattered_share(const MarchStep& step, double scattering) {
    return [&step, scattering](double t) {
        return (scattering + step.scattering_at(t)) * step.transmittance_at(t);
    };
}

} // namespace

double sphere_integral(const Ray& ray, const Spheroid& sphere, double extinction) {
    const Chord chord = chord_through(ray, sphere.ball, sphere.thickness);
    if (chord.begin >= chord.end) return 0.0;
    const double visible =
        hazy_length(chord.end, extinction) - hazy_length(chord.begin, extinction);
    return std::pow(chord.half / (sphere.thickness * sphere.ball.radius), 4) * visible /
           (2.0 * chord.half);
}

double lamp_integral(const Ray& ray, const Lamp& lamp, double extinction, double anisotropy) {
    return weighted_lamp_integral(ray, lamp, extinction, anisotropy, [](double) { return 1.0; });
}

double sphere_integral(const Ray& ray, const Spheroid& sphere, double extinction,
                       const March& march) {
    if (!march.meets_fog) return sphere_integral(ray, sphere, extinction);
    const Chord chord = chord_through(ray, sphere.ball, sphere.thickness);
    if (chord.begin >= chord.end) return 0.0;
    const double visible = march.sum_over({chord.begin, chord.end}, [&](const MarchStep& step,
                                                                        Span part) {
        return hazy_integral(part, extinction, [&](double t) { return step.transmittance_at(t); });
    });
    return std::pow(chord.half / (sphere.thickness * sphere.ball.radius), 4) * visible /
           (2.0 * chord.half);
}

double lamp_integral(const Ray& ray, const Lamp& lamp, double extinction, double anisotropy,
                     const March& march, double scattering) {
    if (!march.meets_fog) return scattering * lamp_integral(ray, lamp, extinction, anisotropy);
    return march.sum_over(visible_span(ray), [&](const MarchStep& step, Span part) {
        return weighted_lamp_integral(cut_to(ray, part), lamp, extinction, anisotropy,
                                      scattered_share(step, scattering));
    });
}

double sun_integral(const Ray& ray, const dvec3& direction, double extinction, double anisotropy,
                    const March& march, double scattering) {
    return henyey_greenstein(-glm::dot(direction, ray.direction), anisotropy) *
           march.sum_over(visible_span(ray), [&](const MarchStep& step, Span part) {
               return hazy_integral(part, extinction, scattered_share(step, scattering));
           });
}

Span span_inside(const Ray& ray, const Ball& ball) {
    const Chord chord = chord_through(ray, ball);
    return {chord.begin, chord.end};
}

} // namespace fog_reference
