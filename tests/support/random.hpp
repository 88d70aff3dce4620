// Seeded random cameras, glows and depth fields for the property-based tests.
#pragma once

#include "support/shot.hpp"

#include <random>

namespace fog_test {

class Random {
  public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double uniform(double low, double high) {
        return std::uniform_real_distribution<double>(low, high)(engine_);
    }
    /// Uniform in the logarithm.
    double scale(double low, double high) {
        return std::exp(uniform(std::log(low), std::log(high)));
    }
    /// Both ends included.
    int integer(int low, int high) {
        return std::uniform_int_distribution<int>(low, high)(engine_);
    }
    bool chance(double probability = 0.5) { return uniform(0.0, 1.0) < probability; }
    glm::dvec3 in_cube(double low, double high) {
        return {uniform(low, high), uniform(low, high), uniform(low, high)};
    }
    glm::dvec3 direction() { return glm::normalize(in_cube(-1.0, 1.0)); }

    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[integer(0, static_cast<int>(values.size()) - 1)];
    }
    std::mt19937& engine() { return engine_; }

  private:
    std::mt19937 engine_;
};

/// Calls `property` with `count` seeds, times the environment variable FOG_TEST_EFFORT. With
/// FOG_TEST_SEED set, it calls it with that seed alone.
void for_each_seed(unsigned count, const std::function<void(Random&)>& property);

Convention random_convention(Random& random);

/// An empty shot, at most `max_side` pixels a side, with any kind of camera, convention and
/// viewport. It sees at least from 1 to 30 units away, unless its near plane is oblique.
Shot random_camera(Random& random, int max_side);

/// A point that the shot's camera sees, or nearly, `distance` away.
glm::dvec3 random_point_in_view(Random& random, const Shot& shot, double distance);

/// Spheres from under a pixel to wider than the view, some cut by the near plane or behind it.
std::vector<Sphere> random_spheres(Random& random, const Shot& shot, int count);

/// Point lights, and spots of every width and hardness.
std::vector<Light> random_lights(Random& random, const Shot& shot, int count);

/// Slopes, straight edges, thin bars, noise and sky, between two distances.
Surface random_surface(Random& random, const Shot& shot, double nearest = 1.0,
                       double farthest = 30.0);

} // namespace fog_test
