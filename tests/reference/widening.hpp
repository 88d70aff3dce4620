// The rule for what is thinner than a pixel: its picture is spread across the rays, with its energy
// kept. Along each ray nothing moves.
#pragma once

#include "integrals.hpp"

#include <vector>

namespace fog_reference {

/// A sphere as it is drawn. Its colour is to be dimmed by the square of the result's thickness.
Spheroid widened(const Ball& sphere, const Camera& camera);

/// Gives a spot its least angle if the eye is within its bulb. Returns what dims its colour.
double widen_cone_round_eye(Lamp& lamp, const Camera& camera);

/// A pixel takes `share` of the light on `ray`, with others or alone, in place of that on its own.
struct StandIn {
    Ray ray;
    double share = 1.0;
};

/// How one lamp's picture is spread.
class Widening {
  public:
    Widening(const Lamp& lamp, const Camera& camera, double anisotropy);

    [[nodiscard]] std::vector<StandIn> stand_ins(const Ray& ray) const;

    /// A ray that misses this ball gains nothing.
    [[nodiscard]] const Ball& reach() const { return reach_; }

  private:
    /// The miss that turns the peak of a core into a dome of the same volume.
    [[nodiscard]] double blunted(double miss) const;

    /// The ray that misses the lamp by `miss`, on the side of the unit vector `bearing`.
    [[nodiscard]] Ray moved(Ray ray, const glm::dvec3& bearing, double miss) const;

    Ball reach_;
    bool perspective_;
    Ray sight_;
    glm::dvec3 beam_{0.0}; ///< the unit direction of a spot's axis across the line of sight
    double wedge_;         ///< the sine of the half angle of the beam's picture
    double magnification_ = 1.0;
    /// These are lengths at the lamp, before it is magnified.
    double core_ = 0.0;    ///< the finest feature that the bulb leaves
    double lacking_ = 0.0; ///< what must be added to that, in quadrature, to give the least radius
};

} // namespace fog_reference
