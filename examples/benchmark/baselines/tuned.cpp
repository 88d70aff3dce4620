#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/record_buffer.hpp"
#include "benchmark/baselines/shading_pass.hpp"

namespace bench {
namespace {

constexpr const char* main_glsl = R"(
layout(local_size_x = 32, local_size_y = 4) in;
const int tile_size = 32;
const int rows = 8;
const uint threads = 128;
// The list is shaded and emptied whenever it might not hold another batch.
const uint batch = 512;
const uint capacity = 2 * batch;

layout(location = 0) uniform uint sphere_count;
layout(std430, binding = 0) restrict readonly buffer Spheres { vec4 spheres[][2]; };
shared uint list[capacity];
shared uint list_size;
shared vec3 inward[4];

// The normal of the plane through the eye and one side of the tile.
vec3 side_normal(uint side) {
    const ivec2 corners[4] = {ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, 0)};
    vec3 ends[2];
    for (uint i = 0; i < 2; ++i) {
        vec2 corner = (ivec2(gl_WorkGroupID.xy) + corners[(side + i) % 4]) * tile_size;
        vec4 point = window_to_world * vec4(corner, 0.999, 1.0);
        ends[i] = point.xyz / point.w - eye;
    }
    return normalize(cross(ends[0], ends[1] - ends[0]));
}

void shade_list(uint size) {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, rows);
    Ray rays[rows];
    vec4 colors[rows];
    vec3 sums[rows];
    for (int row = 0; row < rows; ++row) {
        ivec2 pixel = min(first + ivec2(0, row), target_size - 1);
        rays[row] = ray_from_eye(pixel);
        colors[row] = imageLoad(color_image, pixel);
        sums[row] = vec3(0.0);
    }
    for (uint i = 0; i < size; ++i) {
        vec4 centre_radius = spheres[list[i]][0];
        vec4 color_intensity = spheres[list[i]][1];
        for (int row = 0; row < rows; ++row)
            sums[row] += sphere_fog(centre_radius, color_intensity, rays[row]);
    }
    for (int row = 0; row < rows; ++row) {
        if (sums[row] != vec3(0.0))
            imageStore(color_image, first + ivec2(0, row), colors[row] + encoded(sums[row]));
    }
}

void main() {
    uint thread = gl_LocalInvocationIndex;
    if (thread < 4) inward[thread] = side_normal(thread);
    if (thread == 0) list_size = 0;
    barrier();
    for (uint first = 0; first < sphere_count; first += batch) {
        uint end = min(first + batch, sphere_count);
        for (uint id = first + thread; id < end; id += threads) {
            vec4 sphere = spheres[id][0];
            vec3 centre = sphere.xyz - eye;
            float inside = min(min(dot(inward[0], centre), dot(inward[1], centre)),
                               min(dot(inward[2], centre), dot(inward[3], centre)));
            if (inside > -sphere.w) list[atomicAdd(list_size, 1)] = id;
        }
        barrier();
        uint size = list_size;
        bool last = end == sphere_count;
        bool full = size > capacity - batch;
        if (full || (last && size > 0)) shade_list(size);
        if (last) break;
        barrier();
        if (full) {
            if (thread == 0) list_size = 0;
            barrier();
        }
    }
}
)";

class TunedBaseline final : public Renderer {
  public:
    void upload(const Glows& glows) override { spheres_.upload(glows.spheres); }
    void prepare(const fog_spheres::Frame& frame) override { pass_.prepare(frame); }
    void draw(const fog_spheres::Frame& frame) override {
        glProgramUniform1ui(pass_.program(), 0, static_cast<GLuint>(spheres_.count()));
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, spheres_.name());
        pass_.cover_target(frame);
    }
    [[nodiscard]] std::size_t gpu_memory_bytes() const override { return spheres_.bytes(); }

  private:
    ShadingPass pass_{ComputeMain{main_glsl, 32}, sphere_fog_glsl};
    RecordBuffer spheres_;
};

} // namespace

std::unique_ptr<Renderer> create_tuned_baseline() { return std::make_unique<TunedBaseline>(); }

} // namespace bench
