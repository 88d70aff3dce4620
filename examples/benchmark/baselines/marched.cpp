#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/hulls.hpp"
#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bench {
namespace {

/// Wider spots get a sphere hull, which is then the smaller of the two.
constexpr float widest_cone_hull = 1.0f; // radians

struct LightRecord {
    glm::vec4 position_range;
    glm::vec4 color_source_radius2;
    glm::vec4 axis_cos_outer;
    /// The cone factor is `clamp(cos * x + y, 0, 1)²`.
    glm::vec4 cone_ramp;
};

constexpr const char* light_glsl = R"(
struct Light {
    vec4 position_range;
    vec4 color_source_radius2;
    vec4 axis_cos_outer;
    vec4 cone_ramp;
};
)";

constexpr const char* vertex_glsl = R"(
uniform mat4 world_to_clip;
layout(location = 0) in vec3 corner;
layout(location = 1) in mat4 record;
flat out Light light;

void main() {
    light = Light(record[0], record[1], record[2], record[3]);
    vec3 offset = corner;
    if (cone_hull) {
        vec3 axis = light.axis_cos_outer.xyz;
        float cos_outer = light.axis_cos_outer.w;
        float tan_outer = sqrt(1.0 - cos_outer * cos_outer) / cos_outer;
        vec3 across = normalize(cross(axis, abs(axis.x) < 0.5 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
        offset = mat3(across * tan_outer, axis, cross(across, axis) * tan_outer) * corner;
    }
    gl_Position = world_to_clip * vec4(light.position_range.xyz + offset * light.position_range.w, 1);
}
)";

constexpr const char* shade_glsl = R"(
flat in Light light;
const int steps = 16;

// Narrows a span of the ray `start + t * direction` to the double cone round the axis, keeping the
// forward half where the ray meets both, so that no step is wasted.
vec2 clip_to_cone(vec2 span, vec3 start, vec3 direction) {
    float cos2 = light.axis_cos_outer.w * light.axis_cos_outer.w;
    float start_along = dot(start, light.axis_cos_outer.xyz);
    float direction_along = dot(direction, light.axis_cos_outer.xyz);
    float a = direction_along * direction_along - cos2;
    float b = direction_along * start_along - cos2 * dot(start, direction);
    float discriminant = b * b - a * (start_along * start_along - cos2 * dot(start, start));
    vec2 roots = (-b + vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0))) / a;
    if (a < 0.0) return vec2(max(span.x, roots.y), min(span.y, roots.x));
    return direction_along > 0.0 ? vec2(max(span.x, roots.y), span.y)
                                 : vec2(span.x, min(span.y, roots.x));
}

bool shade(ivec2 pixel, out vec3 fog) {
    fog = vec3(0.0);
    Ray ray = ray_from_eye(pixel);
    vec3 start = ray.origin - light.position_range.xyz;
    float range2 = light.position_range.w * light.position_range.w;
    float b = dot(start, ray.direction);
    float half_chord = sqrt(max(b * b - dot(start, start) + range2, 0.0));
    vec2 span = vec2(max(-half_chord - b, 0.0), min(half_chord - b, ray.end));
    if (cone_hull) span = clip_to_cone(span, start, ray.direction);
    if (!(span.y > span.x)) return true;

    float step_length = (span.y - span.x) / steps;
    float inverse_range2 = 1.0 / range2;
    float sum = 0.0;
    for (int i = 0; i < steps; ++i) {
        vec3 point = start + ray.direction * (span.x + (i + 0.5) * step_length);
        float distance2 = dot(point, point);
        float reach2 = distance2 * inverse_range2;
        float received = clamp(1.0 - reach2 * reach2, 0.0, 1.0) / (distance2 + light.color_source_radius2.w);
        if (spot) {
            float cosine = dot(point, light.axis_cos_outer.xyz) * inversesqrt(distance2);
            float cone = clamp(cosine * light.cone_ramp.x + light.cone_ramp.y, 0.0, 1.0);
            received *= cone * cone;
        }
        sum += received;
    }
    fog = light.color_source_radius2.rgb * (sum * step_length);
    return true;
}
)";

LightRecord record_of(const fog_spheres::Light& light) {
    const glm::vec3 color = light.color * light.intensity;
    const float range =
        light.range > 0.0f ? light.range : std::sqrt(std::max({color.r, color.g, color.b}) / 0.01f);
    const float cos_outer = std::cos(light.outer_cone_angle);
    const float slope = 1.0f / std::max(std::cos(light.inner_cone_angle) - cos_outer, 1e-6f);
    return {{light.position, range},
            {color, light.source_radius * light.source_radius},
            {glm::normalize(light.direction), cos_outer},
            {slope, -cos_outer * slope, 0.0f, 0.0f}};
}

/// The lights of one shape, with shaders that hold only what that shape needs.
struct Batch {
    Batch(bool spot, bool use_cone_hull)
        : pass("#version 450\n" + prelude(spot, use_cone_hull) + vertex_glsl,
               prelude(spot, use_cone_hull) + shade_glsl),
          hulls(use_cone_hull ? cone_hull() : sphere_hull(), sizeof(LightRecord)) {}

    static std::string prelude(bool spot, bool use_cone_hull) {
        return std::string("const bool spot = ") + (spot ? "true" : "false") +
               ";\nconst bool cone_hull = " + (use_cone_hull ? "true" : "false") + ";" + light_glsl;
    }

    ShadingPass pass;
    Hulls hulls;
    std::vector<LightRecord> records;
};

class MarchedBaseline final : public Renderer {
  public:
    void upload(const Glows& glows) override {
        for (Batch& batch : batches_) batch.records.clear();
        for (const fog_spheres::Light& light : glows.lights) {
            batch_for(light).records.push_back(record_of(light));
        }
        for (Batch& batch : batches_) batch.hulls.upload(batch.records);
    }

    void prepare(const fog_spheres::Frame& frame) override {
        for (Batch& batch : batches_) {
            if (!batch.records.empty()) batch.pass.prepare(frame);
        }
    }

    void draw(const fog_spheres::Frame& frame) override {
        const float intensity = frame.intensity * frame.scattering / (4.0f * glm::pi<float>());
        for (const Batch& batch : batches_) {
            if (!batch.records.empty())
                batch.pass.draw(frame, intensity, [&] { batch.hulls.draw(); });
        }
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        std::size_t bytes = 0;
        for (const Batch& batch : batches_) bytes += batch.hulls.gpu_memory_bytes();
        return bytes;
    }

  private:
    Batch& batch_for(const fog_spheres::Light& light) {
        auto& [points, wide_spots, narrow_spots] = batches_;
        if (light.outer_cone_angle >= fog_spheres::point_light_angle) return points;
        return light.outer_cone_angle > widest_cone_hull ? wide_spots : narrow_spots;
    }

    std::array<Batch, 3> batches_{Batch(false, false), Batch(true, false), Batch(true, true)};
};

} // namespace

std::unique_ptr<Renderer> create_marched_baseline() { return std::make_unique<MarchedBaseline>(); }

} // namespace bench
