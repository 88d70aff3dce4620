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
