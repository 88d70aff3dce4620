#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/fog_glsl.hpp"
#include "benchmark/baselines/fog_inputs.hpp"
#include "benchmark/baselines/march_glsl.hpp"
#include "benchmark/baselines/shading_pass.hpp"

namespace bench {
namespace {

const glm::ivec3 group(16, 16, 1);
constexpr GLuint ends_unit = 10;
constexpr GLuint fog_unit = 11;

constexpr const char* half_size_glsl = R"(
layout(binding = 10) uniform sampler2D ends_texture;
layout(binding = 11) uniform sampler2D fog_texture;
// Rays whose ends differ by less than this share are taken to end on one surface.
const float same_surface = 0.05;
)";

/// Both directions of the blur in one dispatch, through shared memory. Its weights cancel any
/// pattern that repeats every four pixels.
constexpr const char* blur_glsl = R"(
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0, rgba16f) uniform restrict writeonly image2D blurred;
const int rows = 16 + 4;
shared vec4 row_fog[rows][16];
shared float row_ends[rows][16];

float tap_weight(int tap, float end, float own_end) {
    return (abs(tap) == 2 ? 0.5 : 1.0) * clamp(2.0 - abs(end - own_end) / (same_surface * own_end), 0.0, 1.0);
}

void main() {
    ivec2 local = ivec2(gl_LocalInvocationID.xy);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 last = textureSize(fog_texture, 0) - 1;
    for (int row = local.y; row < rows; row += 16) {
        ivec2 centre = clamp(pixel + ivec2(0, row - local.y - 2), ivec2(0), last);
        float own_end = texelFetch(ends_texture, centre, 0).r;
        vec4 sum = vec4(0.0);
        float total = 0.0;
        for (int tap = -2; tap <= 2; ++tap) {
            ivec2 at = ivec2(clamp(centre.x + tap, 0, last.x), centre.y);
            float weight = tap_weight(tap, texelFetch(ends_texture, at, 0).r, own_end);
            sum += weight * texelFetch(fog_texture, at, 0);
            total += weight;
        }
        row_fog[row][local.x] = sum / total;
        row_ends[row][local.x] = own_end;
    }
    barrier();
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = -2; tap <= 2; ++tap) {
        int row = local.y + 2 + tap;
        float weight = tap_weight(tap, row_ends[row][local.x], row_ends[local.y + 2][local.x]);
        sum += weight * row_fog[row][local.x];
        total += weight;
    }
    imageStore(blurred, pixel, sum / total);
}
)";

constexpr const char* upsample_glsl = R"(
bool shade(ivec2 pixel, out vec3 fog) {
    float end = fog_end(ray_through((pixel + 0.5) / target_size), scene_depth(pixel));
    ivec2 size = (target_size + 1) / 2;
    vec2 place = 0.5 * (pixel + 0.5) / size;
    vec4 gaps = abs(textureGather(ends_texture, place) - end);
    vec4 sum = textureLod(fog_texture, place, 0.0); // all that a pixel away from edges needs
    if (any(greaterThan(gaps, vec4(same_surface * end)))) {
        const ivec2 taps[4] = {ivec2(0, 1), ivec2(1, 1), ivec2(1, 0), ivec2(0, 0)};
        vec2 share = 0.75 - 0.5 * (pixel & 1);
        vec4 closeness = 1.0 / (gaps / end + 0.01);
        float total = 0.0;
        sum = vec4(0.0);
        for (int i = 0; i < 4; ++i) {
            vec2 bilinear = mix(1.0 - share, share, vec2(taps[i]));
            float weight = bilinear.x * bilinear.y * closeness[i] * closeness[i];
            sum += weight * texelFetch(fog_texture, clamp(((pixel - 1) >> 1) + taps[i], ivec2(0), size - 1), 0);
            total += weight;
        }
        sum /= total;
    }
    fog = sum.rgb;
    transmittance = sum.a;
    return true;
}
)";

class HalfMarch final : public Renderer {
  public:
    HalfMarch() { blur_.set_source(std::string("#version 450\n") + half_size_glsl + blur_glsl); }

    void upload(const Glows& glows) override { inputs_.upload(glows); }

    void prepare(const fog_spheres::Frame& frame) override {
        inputs_.prepare(frame);
        upsample_.prepare(frame);
        march_.set_source(inputs_.glsl(group) + march_glsl);
        const glm::ivec3 size((upsample_.target_size() + 1) / 2, 1);
        if (size == size_) return;
        size_ = size;
        marched_ = create_filtered_texture(GL_RGBA16F, size);
        blurred_ = create_filtered_texture(GL_RGBA16F, size);
        ends_ = create_filtered_texture(GL_R16F, size);
    }

    void build(const fog_spheres::Frame& frame) override {
        glBindTextureUnit(0, frame.depth_texture);
        glBindImageTexture(0, marched_, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
        glBindImageTexture(1, ends_, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_R16F);
        inputs_.while_bound([&] { march_.cover(size_, group); });

        bind_half_size(marched_);
        glBindImageTexture(0, blurred_, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
        blur_.cover(size_, group);
    }

    void draw(const fog_spheres::Frame& frame) override {
        bind_half_size(blurred_);
        inputs_.while_bound([&] { upsample_.cover_target(frame, 1.0f); });
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        constexpr std::size_t bytes_per_pixel = 8 + 8 + 2;
        return inputs_.gpu_memory_bytes() +
               bytes_per_pixel * static_cast<std::size_t>(size_.x * size_.y);
    }

  private:
    void bind_half_size(GLuint fog) const {
        glBindTextureUnit(ends_unit, ends_);
        glBindTextureUnit(fog_unit, fog);
    }

    FogInputs inputs_;
    ComputeProgram march_;
    ComputeProgram blur_;
    ShadingPass upsample_{thread_per_column,
                          std::string(fog_constants_glsl) + half_size_glsl + upsample_glsl};
    glm::ivec3 size_{0};
    example::GlObject marched_;
    example::GlObject blurred_;
    example::GlObject ends_;
};

} // namespace

std::unique_ptr<Renderer> create_half_march() { return std::make_unique<HalfMarch>(); }

} // namespace bench
