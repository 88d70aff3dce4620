#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/fog_glsl.hpp"
#include "benchmark/baselines/fog_inputs.hpp"
#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace bench {
namespace {

/// The grid of a target of 1080p or more. Smaller ones get a cell for every 8 by 8 pixels.
const glm::ivec3 full_grid(240, 135, 128);
constexpr int least_cell_pixels = 8;
/// The least share that a new frame has in the history.
constexpr float least_blend = 0.05f;

const glm::ivec3 light_group(8, 8, 2);
const glm::ivec3 cells_per_thread(1, 1, 4);
const glm::ivec3 sum_group(16, 4, 1);
constexpr GLuint volume_unit = 11;

/// The uniform locations that `light_cells_glsl` declares.
enum Location : GLint { jitter, blend, earlier_eye, earlier_world_to_clip };

constexpr const char* slices_glsl = R"(
layout(binding = 11) uniform sampler3D volume;

// Slices are shells round the eye, spaced by squares. A share of 1 is the end of the last.
vec4 distance_at(vec4 share) { return mix(vec4(scene.near), vec4(scene.range), share * share); }
float share_at(float t) { return sqrt(max(t - scene.near, 0.0) / (scene.range - scene.near)); }
)";

/// Writes each cell's light and density per world unit. `volume` is the last frame's.
constexpr const char* light_cells_glsl = R"(
layout(binding = 0, rgba16f) uniform restrict writeonly image3D cells;
layout(location = 0) uniform vec3 jitter;
layout(location = 1) uniform float blend;
layout(location = 2) uniform vec3 earlier_eye;
layout(location = 3) uniform mat4 earlier_world_to_clip;

vec4 with_history(vec4 value, vec3 point) {
    vec4 clip = earlier_world_to_clip * vec4(point, 1.0);
    vec3 place = vec3(0.5 + 0.5 * clip.xy / clip.w, share_at(distance(point, earlier_eye)));
    bool known = blend < 1.0 && clip.w > 0.0 && all(lessThan(abs(place - 0.5), vec3(0.5)));
    return known ? mix(textureLod(volume, place, 0.0), value, blend) : value;
}

void main() {
    vec3 cell_size = 1.0 / vec3(imageSize(cells));
    vec3 group_size = vec3(gl_WorkGroupSize) * vec3(1, 1, 4) * cell_size;
    cull((vec2(gl_WorkGroupID.xy) + 0.5) * group_size.xy, 0.5 * group_size.xy,
         distance_at((float(gl_WorkGroupID.z) + vec4(0, 1, 0, 0)) * group_size.z).xy);

    ivec3 first = ivec3(gl_GlobalInvocationID) * ivec3(1, 1, 4);
    vec4 slices = first.z + vec4(0, 1, 2, 3);
    vec3 direction = normalize(ray_through((first.xy + jitter.xy) * cell_size.xy));
    vec4 t = distance_at((slices + jitter.z) * cell_size.z);

    vec4 swing = noise_swing(direction, t);
    Mixture fog = Mixture(vec4(0.0), mat4(0.0));
    add_part(fog, air_density(direction, t) * (1.0 + scene.air_noise * swing), scene.air_color_albedo);
    for (int i = 0, count = listed_mists(); i < count; ++i) {
        Mist mist = listed_mist(i);
        add_part(fog, mist_density(crossing_of(mist, direction), t) * (1.0 + mist.noise * swing),
                 mist.color_albedo);
    }

    mat4x3 light = has_sun ? outerProduct(scene.sun_color, sun_at(direction, t)) : mat4x3(0.0);
    for (int i = 0, count = listed_lamps(); i < count; ++i) {
        Lamp lamp = listed_lamp(i);
        light += outerProduct(lamp.light.color_source_radius2.rgb, lamp_at(lamp, direction, t));
    }

    vec3 central = normalize(ray_through((first.xy + 0.5) * cell_size.xy));
    vec4 centres = distance_at((slices + 0.5) * cell_size.z);
    vec4 values[4];
    for (int i = 0; i < 4; ++i) {
        vec4 part = fog.color_albedo[i];
        vec3 source = part.rgb + scene.intensity * (scene.scattering + part.a) * light[i];
        values[i] = with_history(vec4(source, fog.amount[i]), scene.eye + centres[i] * central);
    }
    for (int i = 0; i < 4; ++i) imageStore(cells, first + ivec3(0, 0, i), values[i]);
}
)";

/// Writes the light and the transmittance from the eye to the far side of each cell of `volume`.
/// Each cell dims its own light, as in Hillaire's "Physically based and unified volumetric
/// rendering in Frostbite", so that thick cells gain no energy.
constexpr const char* sum_glsl = R"(
layout(binding = 0, rgba16f) uniform restrict writeonly image3D sums;

void main() {
    ivec3 size = imageSize(sums);
    ivec2 column = min(ivec2(gl_GlobalInvocationID.xy), size.xy - 1);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    // There are few columns, so each keeps eight loads in flight.
    for (int first = 0; first < size.z; first += 8) {
        vec4 cells[8];
        for (int i = 0; i < 8; ++i) cells[i] = texelFetch(volume, ivec3(column, first + i), 0);
        for (int i = 0; i < 8; ++i) {
            vec2 ends = distance_at((first + i + vec4(0, 1, 0, 0)) / size.z).xy;
            float depth = cells[i].a * (ends.y - ends.x);
            sum.rgb += cells[i].rgb * (sum.a * (ends.y - ends.x) * escaping(vec4(depth)).x);
            sum.a *= exp(-depth);
            imageStore(sums, ivec3(column, first + i), sum);
        }
    }
}
)";

constexpr const char* look_up_glsl = R"(
bool shade(ivec2 pixel, out vec3 fog) {
    vec2 screen = (pixel + 0.5) / target_size;
    float share = share_at(fog_end(ray_through(screen), scene_depth(pixel)));
    vec4 sum = textureLod(volume, vec3(screen, share - 0.5 / slice_count), 0.0);
    fog = sum.rgb;
    transmittance = sum.a;
    return true;
}
)";

/// Halton's sequence, moved so that the first frame samples the centre of each cell.
glm::vec3 jitter_of(int frame) {
    const auto radical_inverse = [frame](int base) {
        float value = 0.0f;
        float digit_weight = 1.0f;
        for (int rest = frame; rest > 0; rest /= base) {
            digit_weight /= static_cast<float>(base);
            value += digit_weight * static_cast<float>(rest % base);
        }
        return value;
    };
    return glm::fract(0.5f + glm::vec3(radical_inverse(3), radical_inverse(5), radical_inverse(2)));
}

class Froxels final : public Renderer {
  public:
    void upload(const Glows& glows) override { inputs_.upload(glows); }

    void prepare(const fog_spheres::Frame& frame) override {
        inputs_.prepare(frame);
        look_up_.prepare(frame);
        light_cells_.set_source(inputs_.glsl(light_group) + slices_glsl + light_cells_glsl);
        sum_.set_source(inputs_.glsl(sum_group) + slices_glsl + sum_glsl);

        const glm::ivec2 finest =
            (look_up_.target_size() + least_cell_pixels - 1) / least_cell_pixels;
        const glm::ivec3 grid = glm::min(full_grid, glm::ivec3(finest, full_grid.z));
        if (grid == grid_) return;
        grid_ = grid;
        frames_ = 0;
        for (example::GlObject* volume : {&cells_, &history_, &sums_}) {
            *volume = create_filtered_texture(GL_RGBA16F, grid);
        }
    }

    void build(const fog_spheres::Frame& frame) override {
        std::swap(cells_, history_);
        const GLuint program = light_cells_.name();
        glProgramUniform3fv(program, Location::jitter, 1, glm::value_ptr(jitter_of(frames_)));
        // Until the history is long enough to forget, it is the plain mean of the frames so far.
        glProgramUniform1f(program, Location::blend,
                           std::max(1.0f / static_cast<float>(++frames_), least_blend));
        glProgramUniform3fv(program, Location::earlier_eye, 1, glm::value_ptr(earlier_eye_));
        glProgramUniformMatrix4fv(program, Location::earlier_world_to_clip, 1, GL_FALSE,
                                  glm::value_ptr(earlier_world_to_clip_));
        earlier_eye_ = glm::inverse(frame.view)[3];
        earlier_world_to_clip_ = frame.projection * frame.view;

        inputs_.while_bound([&] {
            read_and_write(history_, cells_);
            light_cells_.cover(grid_, light_group * cells_per_thread);
            read_and_write(cells_, sums_);
            sum_.cover({grid_.x, grid_.y, 1}, sum_group);
        });
    }

    void draw(const fog_spheres::Frame& frame) override {
        glBindTextureUnit(volume_unit, sums_);
        inputs_.while_bound([&] { look_up_.cover_target(frame, 1.0f); });
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        constexpr std::size_t bytes_per_cell = 3 * 8;
        return inputs_.gpu_memory_bytes() +
               bytes_per_cell * static_cast<std::size_t>(grid_.x * grid_.y * grid_.z);
    }

  private:
    static void read_and_write(GLuint read, GLuint written) {
        glBindTextureUnit(volume_unit, read);
        glBindImageTexture(0, written, 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_RGBA16F);
    }

    FogInputs inputs_;
    ComputeProgram light_cells_;
    ComputeProgram sum_;
    ShadingPass look_up_{thread_per_column, glsl_constant("slice_count", full_grid.z) +
                                                fog_constants_glsl + slices_glsl + look_up_glsl};
    glm::ivec3 grid_{0};
    example::GlObject cells_;
    example::GlObject history_;
    example::GlObject sums_;
    int frames_ = 0;
    glm::vec3 earlier_eye_{0.0f};
    glm::mat4 earlier_world_to_clip_{1.0f};
};

} // namespace

std::unique_ptr<Renderer> create_froxels() { return std::make_unique<Froxels>(); }

} // namespace bench
