#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/shading_pass.hpp"

namespace bench {
namespace {

constexpr const char* shade_glsl = R"(
bool shade(ivec2 pixel, out vec3 fog) {
    fog = vec3(scene_depth(pixel) >= 0.0 ? 0.01 : 0.0); // always true, but the compiler cannot know
    return true;
}
)";

/// Each thread loads a column of pixels before it stores any. It takes that many loads in flight to
/// reach the memory's full rate: with one pixel per thread, an H100 gets half of it.
constexpr const char* thread_per_column_glsl = R"(
layout(local_size_x = 32, local_size_y = 4) in;
const int rows = 8;
void main() {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, rows);
    vec4 sums[rows];
    for (int row = 0; row < rows; ++row) {
        ivec2 pixel = min(first + ivec2(0, row), target_size - 1);
        vec3 fog;
        shade(pixel, fog);
        sums[row] = imageLoad(color_image, pixel) + vec4(fog * intensity, 0.0);
    }
    // GL ignores stores outside the image.
    for (int row = 0; row < rows; ++row) imageStore(color_image, first + ivec2(0, row), sums[row]);
}
)";
constexpr ComputeMain thread_per_column = {thread_per_column_glsl, 32};

class Floor final : public Renderer {
  public:
    explicit Floor(Pipeline pipeline)
        : pass_(pipeline == Pipeline::raster
                    ? ShadingPass(example::fullscreen_vertex_glsl, shade_glsl)
                    : ShadingPass(thread_per_column, shade_glsl)) {}

    void upload(const Glows& /*glows*/) override {}
    void prepare(const fog_spheres::Frame& frame) override { pass_.prepare(frame); }
    void draw(const fog_spheres::Frame& frame) override { pass_.cover_target(frame); }
    [[nodiscard]] std::size_t gpu_memory_bytes() const override { return 0; }

  private:
    ShadingPass pass_;
};

} // namespace

std::unique_ptr<Renderer> create_floor(Pipeline pipeline) {
    return std::make_unique<Floor>(pipeline);
}

} // namespace bench
