// Pictures read back from GL.
#pragma once

#include <glad/gl.h>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <vector>

namespace fog_test {

/// Where a pixel lies in a picture that is stored row by row.
inline std::size_t index_of(int x, int y, glm::ivec2 size) {
    return static_cast<std::size_t>(std::ptrdiff_t{y} * size.x + x);
}

struct Image {
    glm::ivec2 size{0};
    /// Row by row from the bottom, as stored: sRGB is not decoded.
    std::vector<glm::vec4> texels;

    [[nodiscard]] const glm::vec4& at(int x, int y) const { return texels[index_of(x, y, size)]; }
    /// The sum of the RGB of all texels.
    [[nodiscard]] glm::dvec3 total() const;
    /// The number of texels that are not all zero.
    [[nodiscard]] std::size_t lit_count() const;
    /// The greatest size of any channel of any texel; infinite if one is not a number.
    [[nodiscard]] float peak() const;
};

Image operator-(Image left, const Image& right);

/// The mean of each 16x16 block.
Image local_means(const Image& image);

/// Whether two images hold the same bits.
bool identical(const Image& left, const Image& right);

/// Reads the colour of the bound read framebuffer.
Image read_framebuffer(glm::ivec2 size);

/// Reads one sample of a 2D multisample texture.
Image read_sample(GLuint texture, glm::ivec2 size, int sample);

} // namespace fog_test
