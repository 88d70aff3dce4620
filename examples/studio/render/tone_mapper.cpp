#include "render/tone_mapper.hpp"

namespace studio {
namespace {

constexpr const char* plain_source = R"(#version 450
layout(binding = 0) uniform sampler2D hdr;
int sample_count() { return 1; }
)";

constexpr const char* multisample_source = R"(#version 450
layout(binding = 0) uniform sampler2DMS hdr;
int sample_count() { return textureSamples(hdr); }
)";

constexpr const char* main_source = R"(
layout(location = 0) uniform bool filmic;
out vec4 result;

// A gentle toe and a long shoulder. Very bright colours spill into the other channels and whiten.
vec3 film(vec3 color) {
    color += 0.02 * max(dot(color, vec3(1.0)) - 1.0, 0.0);
    color = 2.1 * color * (color + 0.025) / (color + 0.13);
    return color / sqrt(color * color + 0.6 * color + 1.0);
}

vec3 srgb(vec3 color) {
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main() {
    // Each sample is mapped before they are averaged, or bright edges would stay jagged.
    vec3 sum = vec3(0.0);
    for (int i = 0; i < sample_count(); ++i) {
        vec3 color = clamp(texelFetch(hdr, ivec2(gl_FragCoord.xy), i).rgb, 0.0, 1000.0);
        sum += filmic ? film(color) : color;
    }
    result = vec4(srgb(sum / float(sample_count())), 1.0);
}
)";

example::GlObject program_for(const char* source_kind) {
    return example::create_program(example::fullscreen_vertex_glsl,
                                   std::string(source_kind) + main_source);
}

} // namespace

ToneMapper::ToneMapper()
    : plain_program_(program_for(plain_source)),
      multisample_program_(program_for(multisample_source)) {}

void ToneMapper::draw(const example::RenderTarget& hdr, bool filmic) const {
    glUseProgram(hdr.format.samples > 1 ? multisample_program_ : plain_program_);
    glUniform1i(0, filmic ? 1 : 0);
    glBindTextureUnit(0, hdr.color);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace studio
