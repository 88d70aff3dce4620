#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

namespace bench {
namespace {

constexpr const char* uniforms_glsl = R"(
uniform mat4 window_to_world;
uniform vec3 eye;
uniform ivec2 target_size;
uniform float intensity;
uniform float anisotropy;
uniform float extinction;
uniform float inverse_gamma;
float transmittance = 1.0;

vec4 encoded(vec3 fog) {
    return vec4(has_gamma ? pow(fog * intensity, vec3(inverse_gamma)) : fog * intensity, 0.0);
}
)";

constexpr const char* single_depth_glsl = R"(
layout(binding = 0) uniform sampler2D depth_texture;
float scene_depth(ivec2 pixel) { return texelFetch(depth_texture, pixel, 0).r; }
)";

constexpr const char* per_sample_depth_glsl = R"(
layout(binding = 0) uniform sampler2DMS depth_texture;
float scene_depth(ivec2 pixel) { return texelFetch(depth_texture, pixel, gl_SampleID).r; }
)";

constexpr const char* rays_glsl = R"(
struct Ray {
    vec3 origin;
    vec3 direction; // of length 1
    float end;
};

vec3 unproject(ivec2 pixel, float depth) {
    vec4 point = window_to_world * vec4(vec2(pixel) + 0.5, depth, 1.0);
    return point.xyz / point.w;
}

Ray ray_from(vec3 origin, ivec2 pixel) {
    vec3 span = unproject(pixel, scene_depth(pixel)) - origin;
    float inverse_length = inversesqrt(dot(span, span));
    return Ray(origin, span * inverse_length, dot(span, span) * inverse_length);
}

Ray ray_from_eye(ivec2 pixel) { return ray_from(eye, pixel); }
Ray ray_from_near_plane(ivec2 pixel) { return ray_from(unproject(pixel, 0.0), pixel); }
)";

constexpr const char* fragment_main_glsl = R"(
layout(location = 0) out vec4 color;
void main() {
    vec3 fog;
    if (!shade(ivec2(gl_FragCoord.xy), fog)) discard;
    color = encoded(fog);
}
)";

constexpr const char* thread_per_pixel_glsl = R"(
layout(local_size_x = 16, local_size_y = 16) in;
void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec3 fog;
    if (any(greaterThanEqual(pixel, target_size)) || !shade(pixel, fog)) return;
    imageStore(color_image, pixel, imageLoad(color_image, pixel) + encoded(fog));
}
)";

/// Each thread loads a column of pixels before it stores any. It takes that many loads in flight to
/// reach the memory's full rate: with one pixel per thread, an H100 gets half of it. Neighbouring
/// threads take alternate rows, as in the library, so that they write whole units of memory.
constexpr const char* thread_per_column_glsl = R"(
layout(local_size_x = 256) in;
const int rows = 4;
void main() {
    uint thread = gl_LocalInvocationIndex;
    uvec2 in_tile = uvec2(thread / 2 % 32, thread / 64 * 8 + thread % 2);
    ivec2 first = ivec2(gl_WorkGroupID.xy * 32 + in_tile);
    vec4 sums[rows];
    for (int row = 0; row < rows; ++row) {
        ivec2 pixel = min(first + ivec2(0, 2 * row), target_size - 1);
        vec3 fog;
        shade(pixel, fog);
        sums[row] = imageLoad(color_image, pixel) * vec4(vec3(transmittance), 1.0) + encoded(fog);
    }
    // GL ignores stores outside the image.
    for (int row = 0; row < rows; ++row)
        imageStore(color_image, first + ivec2(0, 2 * row), sums[row]);
}
)";

std::string image_format_qualifier(GLenum format) {
    switch (format) {
    case GL_RGBA16F: return "rgba16f";
    case GL_RGBA32F: return "rgba32f";
    case GL_R11F_G11F_B10F: return "r11f_g11f_b10f";
    case GL_RGBA8: return "rgba8";
    default: throw std::runtime_error("the compute baselines cannot add to this colour format");
    }
}

GLint texture_property(GLuint texture, GLenum property) {
    GLint value = 0;
    glGetTextureLevelParameteriv(texture, 0, property, &value);
    return value;
}

} // namespace

const ComputeMain thread_per_pixel = {thread_per_pixel_glsl, 16};
const ComputeMain thread_per_column = {thread_per_column_glsl, 32};

std::string glsl_constant(const std::string& name, bool value) {
    return "const bool " + name + (value ? " = true;\n" : " = false;\n");
}

std::string glsl_constant(const std::string& name, int value) {
    return "const int " + name + " = " + std::to_string(value) + ";\n";
}

const char* const sphere_fog_glsl = R"(
vec3 sphere_fog(vec4 centre_radius, vec4 color_intensity, Ray ray) {
    vec3 from_centre = ray.origin - centre_radius.xyz;
    float radius2 = centre_radius.w * centre_radius.w;
    float b = dot(from_centre, ray.direction);
    float discriminant = b * b - (dot(from_centre, from_centre) - radius2);
    if (discriminant <= 0.0) return vec3(0.0);

    float inverse_half_chord = inversesqrt(discriminant);
    float half_chord = discriminant * inverse_half_chord;
    float visible = max(min(half_chord - b, ray.end) - max(-half_chord - b, 0.0), 0.0);
    float h2 = discriminant / radius2;
    return color_intensity.rgb * (color_intensity.a * h2 * h2 * visible * 0.5 * inverse_half_chord);
}
)";

glm::mat4 window_to_world(const fog_spheres::Frame& frame, const glm::ivec2& size) {
    const glm::dmat4 window_to_ndc =
        glm::scale(glm::translate(glm::dmat4(1.0), glm::dvec3(-1.0)), 2.0 / glm::dvec3(size, 1));
    return glm::inverse(glm::dmat4(frame.projection) * glm::dmat4(frame.view)) * window_to_ndc;
}

ShadingPass::ShadingPass(std::string vertex_glsl, std::string shade_glsl)
    : vertex_glsl_(std::move(vertex_glsl)), shade_glsl_(std::move(shade_glsl)) {}

ShadingPass::ShadingPass(const ComputeMain& compute, std::string shade_glsl)
    : compute_(compute), shade_glsl_(std::move(shade_glsl)) {}

void ShadingPass::prepare(const fog_spheres::Frame& frame) {
    glTextureBarrier(); // the depth that was just drawn is usually still attached
    size_ = {texture_property(frame.depth_texture, GL_TEXTURE_WIDTH),
             texture_property(frame.depth_texture, GL_TEXTURE_HEIGHT)};
    const bool multisampled = texture_property(frame.depth_texture, GL_TEXTURE_SAMPLES) > 0;
    const auto color_format =
        static_cast<GLenum>(texture_property(frame.color_texture, GL_TEXTURE_INTERNAL_FORMAT));
    const std::string features = glsl_constant("glare", frame.anisotropy != 0.0f) +
                                 glsl_constant("haze", frame.extinction != 0.0f) +
                                 glsl_constant("has_gamma", frame.gamma != 1.0f);
    if (features == features_ && multisampled == multisampled_ && color_format == color_format_)
        return;
    features_ = features;
    multisampled_ = multisampled;
    color_format_ = color_format;
    compile();
}

void ShadingPass::compile() {
    const std::string shading = "#version 450\n" + features_ + uniforms_glsl +
                                (multisampled_ ? per_sample_depth_glsl : single_depth_glsl) +
                                rays_glsl + shade_glsl_;
    if (compute_) {
        const std::string image = "layout(binding = 0, " + image_format_qualifier(color_format_) +
                                  ") uniform restrict image2D color_image;";
        program_ = example::create_program({{GL_COMPUTE_SHADER, shading + image + compute_->glsl}});
    } else {
        program_ = example::create_program(vertex_glsl_, shading + fragment_main_glsl);
    }
    const auto find = [&](const char* name) { return glGetUniformLocation(program_, name); };
    locations_ = {find("world_to_clip"), find("window_to_world"), find("eye"),
                  find("target_size"),   find("intensity"),       find("anisotropy"),
                  find("extinction"),    find("inverse_gamma")};
}

void ShadingPass::bind(const fog_spheres::Frame& frame, float intensity) const {
    const glm::mat4 world_to_clip = frame.projection * frame.view;
    const glm::mat4 to_world = window_to_world(frame, size_);
    const glm::vec3 eye(glm::inverse(frame.view)[3]);
    glUseProgram(program_);
    glUniformMatrix4fv(locations_.world_to_clip, 1, GL_FALSE, glm::value_ptr(world_to_clip));
    glUniformMatrix4fv(locations_.window_to_world, 1, GL_FALSE, glm::value_ptr(to_world));
    glUniform3fv(locations_.eye, 1, glm::value_ptr(eye));
    glUniform2i(locations_.target_size, size_.x, size_.y);
    glUniform1f(locations_.intensity, intensity);
    glUniform1f(locations_.anisotropy, frame.anisotropy);
    glUniform1f(locations_.extinction, frame.extinction);
    glUniform1f(locations_.inverse_gamma, 1.0f / frame.gamma);
    glBindTextureUnit(0, frame.depth_texture);
}

void ShadingPass::cover_target(const fog_spheres::Frame& frame, float intensity) const {
    if (!compute_) {
        draw(frame, intensity, [&] {
            glBindVertexArray(no_attributes_);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        });
        return;
    }
    bind(frame, intensity);
    glBindImageTexture(0, frame.color_texture, 0, GL_FALSE, 0, GL_READ_WRITE, color_format_);
    const glm::uvec2 groups((size_ + compute_->pixels_across - 1) / compute_->pixels_across);
    glDispatchCompute(groups.x, groups.y, 1);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                    GL_FRAMEBUFFER_BARRIER_BIT);
}

} // namespace bench
