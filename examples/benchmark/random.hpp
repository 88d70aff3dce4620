// Seeded numbers that are the same with every standard library, which <random>'s distributions
// are not.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <random>

namespace bench {

class Random {
  public:
    /// What the numbers are for. Each use has its own sequence, so that none disturbs another.
    enum class Use : std::uint32_t { glows, landscape, pose, pixels, noise };

    Random(std::uint32_t seed, Use use)
        : Random(std::seed_seq{seed, static_cast<std::uint32_t>(use)}) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8U) * 0x1p-24f;
    }

    glm::vec3 between(const glm::vec3& low, const glm::vec3& high) {
        return {between(low.x, high.x), between(low.y, high.y), between(low.z, high.z)};
    }

    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(count)); }

  private:
    explicit Random(std::seed_seq&& seeds) : engine_(seeds) {}

    std::mt19937 engine_;
};

} // namespace bench
