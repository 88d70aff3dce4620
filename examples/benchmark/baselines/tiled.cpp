#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/record_buffer.hpp"
#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <string_view>

namespace bench {
namespace {

constexpr int tile_size = 32;
constexpr int group_size = 4;
constexpr GLenum fill_rectangle_nv = 0x933C;

/// The uniform locations that the GLSL below declares.
enum Location : GLint { tile_count, capacity, sphere_count, near_plane, to_world };

std::string constants_glsl() {
    return "const int tile_size = " + std::to_string(tile_size) +
           ";\nconst int group_size = " + std::to_string(group_size) + R"(;
layout(location = 0) uniform ivec2 tile_count;
layout(location = 1) uniform uint capacity; // ids per bucket
)";
}

constexpr const char* buffers_glsl = R"(
struct Sphere {
    vec4 centre_radius;
    vec4 color_intensity;
};
layout(std430, binding = 0) restrict readonly buffer Spheres { Sphere spheres[]; };
layout(std430, binding = 1) restrict BUCKET_ACCESS buffer Counts { uint counts[]; };
layout(std430, binding = 2) restrict BUCKET_ACCESS buffer Ids { uint ids[]; };
)";

constexpr const char* build_glsl = R"(
layout(local_size_x = group_size, local_size_y = group_size) in;
layout(location = 2) uniform uint sphere_count;
layout(location = 3) uniform vec4 near;
layout(location = 4) uniform mat4 window_to_world;

vec3 unproject(ivec2 corner, float depth) {
    vec4 point = window_to_world * vec4(corner * tile_size, depth, 1.0);
    return point.xyz / point.w;
}

// The plane through the edge of a tile, with the tile to the right of that edge.
vec4 side_plane(ivec2 from, ivec2 to) {
    vec3 apex = unproject(from, 0.0);
    vec3 along = unproject(from, 0.999) - apex;
    vec3 normal = normalize(cross(along, unproject(to, 0.999) - apex - along));
    return vec4(normal, -dot(normal, apex));
}

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(tile, tile_count))) return;
    vec4 left = side_plane(tile, tile + ivec2(0, 1));
    vec4 top = side_plane(tile + ivec2(0, 1), tile + ivec2(1, 1));
    vec4 right = side_plane(tile + ivec2(1, 1), tile + ivec2(1, 0));
    vec4 bottom = side_plane(tile + ivec2(1, 0), tile);

    uint bucket = tile.y * tile_count.x + tile.x;
    uint count = 0;
    for (uint id = 0; id < sphere_count; ++id) {
        vec4 sphere = spheres[id].centre_radius;
        vec4 centre = vec4(sphere.xyz, 1.0);
        float inside = min(min(min(dot(left, centre), dot(right, centre)),
                               min(dot(top, centre), dot(bottom, centre))), dot(near, centre));
        if (inside > -sphere.w) {
            if (count < capacity) ids[bucket * capacity + count] = id;
            ++count;
        }
    }
    counts[bucket] = count;
}
)";

constexpr const char* tile_quad_glsl = R"(
uniform ivec2 target_size;
layout(location = 0) in uint bucket_count;

void main() {
    ivec2 tile = ivec2(gl_InstanceID % tile_count.x, gl_InstanceID / tile_count.x);
    vec2 corner = (tile + ivec2(gl_VertexID & 1, gl_VertexID >> 1)) * tile_size;
    gl_Position = bucket_count == 0 ? vec4(2, 2, 0, 1) : vec4(corner / target_size * 2 - 1, 0, 1);
}
)";

constexpr const char* shade_glsl = R"(
bool shade(ivec2 pixel, out vec3 fog) {
    fog = vec3(0.0);
    uvec2 tile = uvec2(pixel) / tile_size;
    uint bucket = tile.y * tile_count.x + tile.x;
    uint count = min(counts[bucket], capacity);
    if (count == 0 && !only_full_tiles) return false;

    Ray ray = ray_from_near_plane(pixel);
    for (uint i = bucket * capacity, end = i + count; i < end; ++i) {
        Sphere sphere = spheres[ids[i]];
        fog += sphere_fog(sphere.centre_radius, sphere.color_intensity, ray);
    }
    return true;
}
)";

bool has_extension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; i < static_cast<GLuint>(count); ++i) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))) return true;
    }
    return false;
}

std::string declarations(const std::string& bucket_access) {
    return "#define BUCKET_ACCESS " + bucket_access + "\n" + constants_glsl() + buffers_glsl;
}

ShadingPass shading_pass(TiledShading shading) {
    const bool instanced = shading == TiledShading::instanced;
    const std::string glsl = declarations("readonly") +
                             "const bool only_full_tiles = " + (instanced ? "true;" : "false;") +
                             sphere_fog_glsl + shade_glsl;
    if (shading == TiledShading::compute) return {thread_per_pixel, glsl};
    if (instanced) return {"#version 450\n" + constants_glsl() + tile_quad_glsl, glsl};
    return {example::fullscreen_vertex_glsl, glsl};
}

class TiledBaseline final : public Renderer {
  public:
    explicit TiledBaseline(TiledShading shading)
        : shading_(shading), pass_(shading_pass(shading)),
          build_program_(example::create_program(
              {{GL_COMPUTE_SHADER, "#version 450\n" + declarations("writeonly") + build_glsl}})) {
        glVertexArrayVertexBuffer(count_per_instance_, 0, counts_.name(), 0, sizeof(GLuint));
        glVertexArrayBindingDivisor(count_per_instance_, 0, 1);
        glVertexArrayAttribIFormat(count_per_instance_, 0, 1, GL_UNSIGNED_INT, 0);
        glEnableVertexArrayAttrib(count_per_instance_, 0);
    }

    void upload(const Glows& glows) override { spheres_.upload(glows.spheres); }

    /// Builds once to count, and makes every bucket as large as the fullest has ever been.
    void prepare(const fog_spheres::Frame& frame) override {
        pass_.prepare(frame);
        tile_count_ = (pass_.target_size() + tile_size - 1) / tile_size;
        const auto tiles =
            static_cast<std::size_t>(tile_count_.x) * static_cast<std::size_t>(tile_count_.y);
        counts_.reserve(tiles * sizeof(GLuint));
        ids_.reserve(tiles * capacity_ * sizeof(GLuint));
        build(frame);
        const auto counts = example::read_buffer<GLuint>(counts_.name(), tiles);
        capacity_ = std::max(capacity_, *std::max_element(counts.begin(), counts.end()));
        ids_.reserve(tiles * capacity_ * sizeof(GLuint));
    }

    void build(const fog_spheres::Frame& frame) override {
        glUseProgram(build_program_);
        bind_buckets();
        glUniform1ui(Location::sphere_count, static_cast<GLuint>(spheres_.count()));
        const glm::mat4 rows = glm::transpose(frame.projection * frame.view);
        const glm::vec4 plane = rows[3] + rows[2]; // where clip z = -w
        glUniform4fv(Location::near_plane, 1,
                     glm::value_ptr(plane / glm::length(glm::vec3(plane))));
        glUniformMatrix4fv(Location::to_world, 1, GL_FALSE,
                           glm::value_ptr(window_to_world(frame, pass_.target_size())));
        const glm::uvec2 groups((tile_count_ + group_size - 1) / group_size);
        glDispatchCompute(groups.x, groups.y, 1);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    }

    void draw(const fog_spheres::Frame& frame) override {
        glUseProgram(pass_.program());
        bind_buckets();
        if (shading_ != TiledShading::instanced) return pass_.cover_target(frame);
        pass_.draw(frame, frame.intensity, [&] {
            glBindVertexArray(count_per_instance_);
            if (fills_rectangles_) glPolygonMode(GL_FRONT_AND_BACK, fill_rectangle_nv);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, fills_rectangles_ ? 3 : 4,
                                  tile_count_.x * tile_count_.y);
            if (fills_rectangles_) glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        });
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        return spheres_.bytes() + counts_.bytes() + ids_.bytes();
    }

  private:
    void bind_buckets() const {
        glUniform2i(Location::tile_count, tile_count_.x, tile_count_.y);
        glUniform1ui(Location::capacity, capacity_);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, spheres_.name());
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, counts_.name());
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, ids_.name());
    }

    TiledShading shading_;
    /// Then one triangle fills a tile, and no pixels are shaded twice along a diagonal.
    bool fills_rectangles_ = has_extension("GL_NV_fill_rectangle");
    ShadingPass pass_;
    example::GlObject build_program_;
    example::GlObject count_per_instance_ = example::create_vertex_array();
    RecordBuffer spheres_;
    RecordBuffer counts_;
    RecordBuffer ids_;
    glm::ivec2 tile_count_{0};
    GLuint capacity_ = 31;
};

} // namespace

std::unique_ptr<Renderer> create_tiled_baseline(TiledShading shading) {
    return std::make_unique<TiledBaseline>(shading);
}

} // namespace bench
