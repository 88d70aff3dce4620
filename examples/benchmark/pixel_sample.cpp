#include "benchmark/pixel_sample.hpp"

#include "benchmark/random.hpp"

#include <algorithm>

namespace bench {
namespace {

constexpr const char* gather_glsl = R"(
layout(local_size_x = 1) in;
layout(binding = 0) uniform SAMPLER color_texture;
layout(binding = 1) uniform SAMPLER depth_texture;
layout(std430, binding = 0) readonly buffer Positions { ivec2 positions[]; };
layout(std430, binding = 1) writeonly buffer Values { vec4 color_depth[]; };

void main() {
    ivec2 position = positions[gl_WorkGroupID.x];
    int sample_index = int(gl_WorkGroupID.y); // or level 0 of a texture with one sample
    color_depth[gl_WorkGroupID.x * gl_NumWorkGroups.y + sample_index] =
        vec4(texelFetch(color_texture, position, sample_index).rgb,
             texelFetch(depth_texture, position, sample_index).r);
}
)";

/// One number from each of about `count` equal stretches of 0 to `size` - 1.
std::vector<int> stratified(int size, int count, Random& random) {
    count = std::min(count, size);
    std::vector<int> values;
    for (int i = 0; i < count; ++i) {
        const int begin = i * size / count;
        values.push_back(begin + random.below((i + 1) * size / count - begin));
    }
    return values;
}

} // namespace

std::vector<glm::ivec2> sample_positions(const glm::ivec2& size, std::uint32_t seed) {
    constexpr int rows = 48;
    constexpr int pixels_per_row = 128;
    Random random(seed, Random::Use::pixels);
    std::vector<glm::ivec2> positions;
    for (const int y : stratified(size.y, rows, random)) {
        for (const int x : stratified(size.x, pixels_per_row, random)) positions.emplace_back(x, y);
    }
    return positions;
}

PixelReader::PixelReader(const example::RenderTarget& target) : target_(target) {
    const std::string sampler = target.format.samples > 1 ? "sampler2DMS" : "sampler2D";
    program_ = example::create_program(
        {{GL_COMPUTE_SHADER, "#version 450\n#define SAMPLER " + sampler + gather_glsl}});
}

std::vector<fog_reference::Pixel>
PixelReader::read(const std::vector<glm::ivec2>& positions) const {
    const auto samples = static_cast<GLuint>(target_.format.samples);
    const std::size_t count = positions.size() * samples;
    const example::GlObject input = example::create_buffer(positions);
    const example::GlObject output = example::create_buffer(count * sizeof(glm::vec4));
    glTextureBarrier();
    glUseProgram(program_);
    glBindTextureUnit(0, target_.color);
    glBindTextureUnit(1, target_.depth);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, input);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, output);
    glDispatchCompute(static_cast<GLuint>(positions.size()), samples, 1);
    glBindTextures(0, 2, nullptr);

    std::vector<fog_reference::Pixel> pixels;
    for (const glm::vec4& value : example::read_buffer<glm::vec4>(output, count)) {
        pixels.push_back(
            {positions[pixels.size() / samples], value.w, glm::vec3(0.0f), glm::vec3(value)});
    }
    return pixels;
}

} // namespace bench
