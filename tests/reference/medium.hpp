// The density of the air and the mists at each point of a ray, straight from the definitions.
#pragma once

#include "spans.hpp"

#include <vector>

namespace fog_reference {

/// A CPU copy of the red of `Noise::texture`, with x running fastest. An empty one is 0.5 all over.
struct NoiseImage {
    glm::ivec3 size{0};
    std::vector<float> texels;

    /// Trilinear and repeating, as GL reads a texture.
    [[nodiscard]] double at(const glm::dvec3& coordinates) const;
};

/// The fog at one point. Each is per world unit.
struct FogSample {
    double density = 0.0;
    /// The sum over the parts of density times albedo.
    double scattering = 0.0;
    /// The sum over the parts of density times colour.
    glm::dvec3 emission{0.0};
};

/// A mist as one ray meets it.
struct MistCrossing {
    const fog_spheres::Mist* mist = nullptr;
    /// The ray, taken back through the mist's transform.
    Line line;
    Span span;
};

/// A part of a ray over which the same fogs are present, and each has no step.
struct Stretch {
    Span span;
    bool has_air = false;
    std::vector<MistCrossing> mists;
};

class Medium {
  public:
    /// The mists must be valid.
    Medium(const fog_spheres::Frame& frame, std::vector<fog_spheres::Mist> mists, NoiseImage noise);

    /// The indices of the mists that a plane, a unit normal and an offset, may cut.
    [[nodiscard]] std::vector<std::size_t> mists_near(const glm::dvec4& plane) const;

    /// Divides the visible ray, which can meet only the mists of `candidates`. In order.
    [[nodiscard]] std::vector<Stretch>
    stretches(const Ray& ray, const std::vector<std::size_t>& candidates, Hair hair) const;

    [[nodiscard]] FogSample sample(const Ray& ray, const Stretch& stretch, double t) const;

    /// A step from `t` over which the fog is close to linear.
    [[nodiscard]] double smooth_length(const Ray& ray, const Stretch& stretch, double t) const;

    /// Where the air and the sun count.
    [[nodiscard]] Span air_span() const { return {-air_.distance, air_.distance}; }

    [[nodiscard]] bool empty() const { return air_.density == 0.0f && mists_.empty(); }
    [[nodiscard]] bool has_noise() const;

  private:
    [[nodiscard]] double air_exponent(const glm::dvec3& point) const;

    fog_spheres::Air air_;
    glm::dvec3 up_;
    std::vector<fog_spheres::Mist> mists_;
    std::vector<glm::dmat4> world_to_mists_;
    fog_spheres::Noise noise_;
    NoiseImage noise_image_;
};

} // namespace fog_reference
