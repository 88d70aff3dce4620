// A seeded sample of a target's pixels: enough to judge a picture, and quick to read and to check.
#pragma once

#include "common/render_target.hpp"
#include "reference/accuracy.hpp"

#include <cstdint>

namespace bench {

/// Positions spread evenly over the target. They lie on a few rows, because the reference culls its
/// spheres once per row.
std::vector<glm::ivec2> sample_positions(const glm::ivec2& size, std::uint32_t seed);

/// Reads single pixels, so that a whole 4K picture need not cross the bus.
class PixelReader {
  public:
    explicit PixelReader(const example::RenderTarget& target);

    /// The depth and colour of every sample at each position in turn. `before` is black.
    [[nodiscard]] std::vector<fog_reference::Pixel>
    read(const std::vector<glm::ivec2>& positions) const;

  private:
    const example::RenderTarget& target_;
    example::GlObject program_;
};

} // namespace bench
