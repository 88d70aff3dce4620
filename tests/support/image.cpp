#include "support/image.hpp"

#include "common/render_target.hpp"
#include "support/host.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>

namespace fog_test {

glm::dvec3 Image::total() const {
    glm::dvec3 sum(0.0);
    for (const glm::vec4& texel : texels) sum += glm::dvec3(texel);
    return sum;
}

std::size_t Image::lit_count() const {
    const auto dark = std::count(texels.begin(), texels.end(), glm::vec4(0.0f));
    return texels.size() - static_cast<std::size_t>(dark);
}

float Image::peak() const {
    float peak = 0.0f;
    for (const glm::vec4& texel : texels) {
        for (int c = 0; c < 4; ++c) {
            peak = std::isnan(texel[c]) ? INFINITY : std::max(peak, std::abs(texel[c]));
        }
    }
    return peak;
}

Image operator-(Image left, const Image& right) {
    std::transform(left.texels.begin(), left.texels.end(), right.texels.begin(),
                   left.texels.begin(), std::minus<>());
    return left;
}

Image local_means(const Image& image) {
    Image means{image.size / 16, {}};
    for (int block = 0; block < means.size.x * means.size.y; ++block) {
        const glm::ivec2 corner = 16 * glm::ivec2(block % means.size.x, block / means.size.x);
        glm::vec4 sum(0.0f);
        for (int i = 0; i < 256; ++i) sum += image.at(corner.x + i % 16, corner.y + i / 16);
        means.texels.push_back(sum / 256.0f);
    }
    return means;
}

bool identical(const Image& left, const Image& right) {
    return left.size == right.size && std::memcmp(left.texels.data(), right.texels.data(),
                                                  left.texels.size() * sizeof(glm::vec4)) == 0;
}

Image read_framebuffer(glm::ivec2 size) {
    Image image{size, std::vector<glm::vec4>(static_cast<std::size_t>(size.x * size.y))};
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, image.texels.data());
    return image;
}

Image read_sample(GLuint texture, glm::ivec2 size, int sample) {
    const GLuint program = host().program(example::fullscreen_vertex_glsl, R"(#version 450
        layout(binding = 0) uniform sampler2DMS source;
        layout(location = 0) uniform int index;
        out vec4 color;
        void main() { color = texelFetch(source, ivec2(gl_FragCoord.xy), index); })");
    const example::RenderTarget copy(size.x, size.y, {GL_RGBA32F});
    copy.bind();
    glProgramUniform1i(program, 0, sample);
    glBindTextureUnit(0, texture);
    host().draw_triangle(program);
    glBindTextureUnit(0, 0);
    return read_framebuffer(size);
}

} // namespace fog_test
