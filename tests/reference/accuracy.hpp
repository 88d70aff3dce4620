// The accuracy rule for spheres and plain lights. Apart from the rounding of the formats:
//
// - each pixel is within 1% of the right value (3% with glare), plus 0.1% of the brightest peak on
//   its ray, a light's peak being its brightest pixel;
// - the total of each channel is within 0.2% (3% with glare);
// - a pixel whose visible ray meets nothing is unchanged.
#pragma once

#include "reference.hpp"

#include <string>

namespace fog_reference {

/// How coarsely a format stores a value v: in steps of at most `absolute + relative * |v|`.
struct Precision {
    double absolute = 0.0;
    double relative = 0.0;

    [[nodiscard]] double step(double value) const { return absolute + relative * std::abs(value); }
};

inline constexpr Precision float32{0x1p-126, 0x1p-23};
inline constexpr Precision float16{0x1p-24, 0x1p-10};
inline constexpr Precision float10{0x1p-19, 0x1p-5};  ///< the blue of R11F_G11F_B10F
inline constexpr Precision unorm24{0x1p-24, 0x1p-24}; ///< read through a float
inline constexpr Precision unorm16{1.0 / 65535, 0.0};
inline constexpr Precision unorm8{1.0 / 255, 0.0};

/// One pixel (or one sample of it) of a rendered picture.
struct Pixel {
    glm::ivec2 position{0};
    float depth = 0.0f;
    /// The target's linear colour before and after the fog was added.
    glm::vec3 before{0.0f};
    glm::vec3 after{0.0f};
};

/// Calls `visit(row, index)` for each pixel.
template <class Visitor>
void for_each_pixel(const Reference& reference, const std::vector<Pixel>& pixels, Visitor visit) {
    Row row;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const int y = pixels[i].position.y;
        if (i == 0 || y != pixels[i - 1].position.y) row = reference.row(y);
        visit(row, i);
    }
}

/// A pixel, what it gained and what it should have, in words.
std::string describe(const Pixel& pixel, const glm::dvec3& gain, const glm::dvec3& right);

struct Verdict {
    /// The greatest error of a pixel, as a share of what the rule allows there.
    double worst_pixel = 0.0;
    /// The same for the totals.
    double worst_total = 0.0;
    /// The sum of the errors' sizes over the sum of the right values.
    double mean_error = 0.0;
    std::size_t pixels_with_fog = 0;
    /// Pixels that should have stayed as they were, and did not.
    std::size_t stray_pixels = 0;
    /// The figures above in words, with the position and values of the worst pixel.
    std::string summary;

    [[nodiscard]] bool passed() const {
        return worst_pixel <= 1.0 && worst_total <= 1.0 && stray_pixels == 0;
    }
};

/// Judges a whole picture or any sample of it; quickest when pixels of one row are neighbours.
Verdict judge(const Reference& reference, const std::vector<Pixel>& pixels,
              Precision color = float32, Precision depth = float32);

} // namespace fog_reference
