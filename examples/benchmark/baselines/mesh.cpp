#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/hulls.hpp"
#include "benchmark/baselines/shading_pass.hpp"

namespace bench {
namespace {

constexpr const char* vertex_glsl = R"(#version 450
uniform mat4 world_to_clip;
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 instance_centre_radius;
layout(location = 2) in vec4 instance_color_intensity;
flat out vec4 centre_radius;
flat out vec4 color_intensity;

void main() {
    centre_radius = instance_centre_radius;
    color_intensity = instance_color_intensity;
    gl_Position = world_to_clip * vec4(centre_radius.xyz + corner * centre_radius.w, 1.0);
}
)";

constexpr const char* shade_glsl = R"(
flat in vec4 centre_radius;
flat in vec4 color_intensity;

bool shade(ivec2 pixel, out vec3 fog) {
    fog = sphere_fog(centre_radius, color_intensity, ray_from_eye(pixel));
    return true;
}
)";

class MeshBaseline final : public Renderer {
  public:
    void upload(const Glows& glows) override { hulls_.upload(glows.spheres); }
    void prepare(const fog_spheres::Frame& frame) override { pass_.prepare(frame); }
    void draw(const fog_spheres::Frame& frame) override {
        pass_.draw(frame, frame.intensity, [&] { hulls_.draw(); });
    }
    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        return hulls_.gpu_memory_bytes();
    }

  private:
    ShadingPass pass_{vertex_glsl, sphere_fog_glsl + std::string(shade_glsl)};
    Hulls hulls_{sphere_hull(), sizeof(fog_spheres::Sphere)};
};

} // namespace

std::unique_ptr<Renderer> create_mesh_baseline() { return std::make_unique<MeshBaseline>(); }

} // namespace bench
