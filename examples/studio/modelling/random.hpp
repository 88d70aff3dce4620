// Draw one number per statement, or inside braces: the order of a call's arguments is unspecified,
// and a scene should be the same with every compiler.
#pragma once

#include "benchmark/random.hpp"

#include <glm/glm.hpp>

namespace studio::modelling {

class Random : public bench::Random {
  public:
    explicit Random(std::uint32_t seed) : bench::Random(seed, Use::landscape) {}

    /// A point in the unit ball.
    glm::vec3 in_ball() {
        for (;;) {
            const glm::vec3 point = between(glm::vec3(-1.0f), glm::vec3(1.0f));
            if (glm::length(point) < 1.0f) return point;
        }
    }
};

} // namespace studio::modelling
