// What one sphere or light adds to one ray, straight from the definitions.
#pragma once

#include "camera.hpp"

namespace fog_reference {

struct Ball {
    glm::dvec3 centre{0.0};
    double radius = 0.0;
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
double sphere_integral(const Ray& ray, const Ball& sphere, double extinction);

/// The integral along the ray of the lamp's falloff, cone, haze and Henyey-Greenstein phase,
/// converged to about one part in a million.
double lamp_integral(const Ray& ray, const Lamp& lamp, double extinction, double anisotropy);

} // namespace fog_reference
