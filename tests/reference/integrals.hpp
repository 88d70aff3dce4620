// What one sphere, light or sun adds to one ray, straight from the definitions.
#pragma once

#include "march.hpp"

namespace fog_reference {

struct Ball {
    glm::dvec3 centre{0.0};
    double radius = 0.0;
};

/// A sphere as it is drawn: `ball` across the ray, and `thickness` times that along it.
struct Spheroid {
    Ball ball;
    double thickness = 1.0;
};

/// A `Light` without its colour. Its reach is a ball round it; a point light has `outer` = π.
struct Lamp {
    Ball reach;
    glm::dvec3 axis{0.0}; ///< of length 1
    double inner = 0.0;
    double outer = 0.0;
    double source_radius = 0.0;
};

/// The share of a sphere's peak that the ray gains: h⁴ times the visible share of its chord, each
/// point of which is dimmed by the haze.
double sphere_integral(const Ray& ray, const Spheroid& sphere, double extinction);

/// The integral along the ray of the lamp's falloff, cone, haze and Henyey-Greenstein phase,
/// converged to about one part in a million.
double lamp_integral(const Ray& ray, const Lamp& lamp, double extinction, double anisotropy);

/// The same two behind and among the fog of a march. `scattering` is added to the fog's own.
double sphere_integral(const Ray& ray, const Spheroid& sphere, double extinction,
                       const March& march);
double lamp_integral(const Ray& ray, const Lamp& lamp, double extinction, double anisotropy,
                     const March& march, double scattering);

/// The same for light that travels along `direction`, of length 1. The ray must be finite.
double sun_integral(const Ray& ray, const glm::dvec3& direction, double extinction,
                    double anisotropy, const March& march, double scattering);

/// The part of the visible ray that is inside a ball.
Span span_inside(const Ray& ray, const Ball& ball);

} // namespace fog_reference
