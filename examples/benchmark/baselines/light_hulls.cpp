#include "benchmark/baselines/baselines.hpp"
#include "benchmark/baselines/hulls.hpp"
#include "benchmark/baselines/light_record.hpp"
#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/constants.hpp>

#include <map>
#include <tuple>

namespace bench {
namespace {

/// Wider spots get a sphere hull, which is then the smaller of the two.
constexpr float widest_cone_hull = 1.0f; // radians

struct BoundedRecord {
    LightRecord light;
    glm::mat3x4 world_to_bounds;
};

constexpr const char* vertex_glsl = R"(
uniform mat4 world_to_clip;
layout(location = 0) in vec3 corner;
layout(location = 1) in mat4 record;
layout(location = 5) in mat3x4 bounds_record;
flat out Light light;
flat out mat3x4 world_to_bounds;

void main() {
    light = Light(record[0], record[1], record[2], record[3]);
    world_to_bounds = bounded ? bounds_record : mat3x4(0.0);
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

/// Finds the lit span of the ray. One of the two definitions of `integral` below completes it.
constexpr const char* shade_glsl = R"(
flat in Light light;
flat in mat3x4 world_to_bounds;
float integral(vec2 span, vec3 start, vec3 direction);

// What multiplies 1 / (r² + s²) at a point of the ray, t from the eye.
float weight_at(vec3 point, float t, vec3 direction, bool fading) {
    float distance2 = dot(point, point);
    float reach2 = distance2 / (light.position_range.w * light.position_range.w);
    float weight = clamp(1.0 - reach2 * reach2, 0.0, 1.0);
    if (fading) {
        float cosine = dot(point, light.axis_cos_outer.xyz) * inversesqrt(distance2);
        float cone = clamp(cosine * light.cone_ramp.x + light.cone_ramp.y, 0.0, 1.0);
        weight *= cone * cone;
    }
    if (glare) weight *= phase(anisotropy, vec4(-dot(point, direction) * inversesqrt(distance2))).x;
    if (haze) weight *= exp(-extinction * t);
    return weight;
}

vec2 clip_to_bounds(vec2 span, Ray ray) {
    vec3 inverse_step = 1.0 / (vec4(ray.direction, 0.0) * world_to_bounds);
    vec3 middle = -(vec4(ray.origin, 1.0) * world_to_bounds) * inverse_step;
    vec3 entry = middle - abs(inverse_step);
    vec3 exit = middle + abs(inverse_step);
    return vec2(max(max(span.x, entry.x), max(entry.y, entry.z)),
                min(min(span.y, exit.x), min(exit.y, exit.z)));
}

bool shade(ivec2 pixel, out vec3 fog) {
    fog = vec3(0.0);
    Ray ray = ray_from_eye(pixel);
    vec3 start = ray.origin - light.position_range.xyz;
    vec2 span = clip_to_range(vec2(0.0, ray.end), light, start, ray.direction);
    if (bounded) span = clip_to_bounds(span, ray);
    if (spot) span = clip_to_cone(span, light.axis_cos_outer.xyz, light.axis_cos_outer.w, start, ray.direction);
    if (span.y > span.x) fog = light.color_source_radius2.rgb * integral(span, start, ray.direction);
    return true;
}
)";

constexpr const char* marched_glsl = R"(
float integral(vec2 span, vec3 start, vec3 direction) {
    const int steps = 16;
    float step_length = (span.y - span.x) / steps;
    float sum = 0.0;
    for (int i = 0; i < steps; ++i) {
        float t = span.x + (i + 0.5) * step_length;
        vec3 point = start + direction * t;
        sum += weight_at(point, t, direction, spot) / (dot(point, point) + light.color_source_radius2.w);
    }
    return sum * step_length;
}
)";

/// Here s runs along the ray from its closest point to the light, and k² is the square of that
/// distance plus the source's.
constexpr const char* closed_form_glsl = R"(
// atan(y, x) for y >= 0 (Abramowitz and Stegun, 4.4.49), in fewer instructions than the built-in.
float angle_of(float y, float x) {
    float ratio = min(y, abs(x)) / max(y, abs(x));
    float r2 = ratio * ratio;
    float angle = ratio * (0.9998660 + r2 * (-0.3302995 + r2 * (0.1801410 + r2 * (-0.0851330 + r2 * 0.0208351))));
    if (y > abs(x)) angle = 1.57079633 - angle;
    return x < 0.0 ? 3.14159265 - angle : angle;
}

// With c the source's radius and R the range, (1 - r⁴ / R⁴) / (r² + c²) is
// (1 - c⁴ / R⁴) / (s² + k²) + (c² - r²) / R⁴.
float bare_lamp(vec2 s, float miss2) {
    float source2 = light.color_source_radius2.w;
    float range2 = light.position_range.w * light.position_range.w;
    float inverse_range4 = 1.0 / (range2 * range2);
    float inverse_k = inversesqrt(miss2 + source2);
    float size = s.y - s.x;
    float angle = angle_of(size, (miss2 + source2 + s.x * s.y) * inverse_k);
    float mean_r2 = miss2 + s.x * s.y + size * size / 3.0;
    return max((1.0 - source2 * source2 * inverse_range4) * angle * inverse_k +
               (source2 - mean_r2) * size * inverse_range4, 0.0);
}

// Three Gauss points to a panel, in u where s = k sinh(u). Then ds / (s² + k²) is du / (k cosh(u)).
float weighted_lamp(vec2 s, vec3 miss, float closest, vec3 direction, bool fading) {
    if (!(s.y > s.x)) return 0.0;
    const vec3 nodes = vec3(0.11270167, 0.5, 0.88729833);
    const vec3 shares = vec3(5.0, 8.0, 5.0) / 18.0;
    float k = sqrt(dot(miss, miss) + light.color_source_radius2.w);
    vec2 u = asinh(s / k);
    float panels = ceil((u.y - u.x) * (fading ? 1.0 : 0.6));
    float width = (u.y - u.x) / max(panels, 1.0);
    vec3 growth = exp(u.x + nodes * width);
    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        vec3 along = 0.5 * k * (growth - 1.0 / growth);
        vec3 weights = shares / (k * growth - along);
        for (int i = 0; i < 3; ++i)
            sum += weights[i] * weight_at(miss + along[i] * direction, closest + along[i], direction, fading);
        growth *= exp(width);
    }
    return sum * width;
}

float integral(vec2 span, vec3 start, vec3 direction) {
    float closest = -dot(start, direction);
    vec3 miss = start + closest * direction;
    vec2 core = span;
    float sum = 0.0;
    if (spot) {
        core = clip_to_cone(span, light.axis_cos_outer.xyz, light.cone_ramp.z, start, direction);
        if (!(core.y > core.x)) core = vec2(0.5 * (span.x + span.y));
        sum = weighted_lamp(vec2(span.x, core.x) - closest, miss, closest, direction, true) +
              weighted_lamp(vec2(core.y, span.y) - closest, miss, closest, direction, true);
    }
    if (glare || haze) return sum + weighted_lamp(core - closest, miss, closest, direction, false);
    return core.y > core.x ? sum + bare_lamp(core - closest, dot(miss, miss)) : sum;
}
)";

/// What a light's shaders must be able to do.
struct Shape {
    bool spot;
    bool cone_hull;
    bool bounded;

    explicit Shape(const fog_spheres::Light& light)
        : spot(is_spot(light)), cone_hull(light.outer_cone_angle <= widest_cone_hull),
          bounded(light.bounds.has_value()) {}

    bool operator<(const Shape& other) const {
        return std::tie(spot, cone_hull, bounded) <
               std::tie(other.spot, other.cone_hull, other.bounded);
    }

    [[nodiscard]] std::string glsl() const {
        return glsl_constant("spot", spot) + glsl_constant("cone_hull", cone_hull) +
               glsl_constant("bounded", bounded) + light_glsl;
    }
};

/// The lights of one shape, with shaders that hold only what that shape needs.
struct Batch {
    Batch(const Shape& shape, const char* integral_glsl)
        : pass("#version 450\n" + shape.glsl() + vertex_glsl,
               shape.glsl() + shade_glsl + integral_glsl),
          hulls(shape.cone_hull ? cone_hull() : sphere_hull(), sizeof(BoundedRecord)) {}

    ShadingPass pass;
    Hulls hulls;
    std::vector<BoundedRecord> records;
};

class LightHulls final : public Renderer {
  public:
    explicit LightHulls(const char* integral_glsl) : integral_glsl_(integral_glsl) {}

    void upload(const Glows& glows) override {
        for (auto& [shape, batch] : batches_) batch.records.clear();
        for (const fog_spheres::Light& light : glows.lights) {
            const Shape shape(light);
            batches_.try_emplace(shape, shape, integral_glsl_)
                .first->second.records.push_back(
                    {record_of(light),
                     light.bounds ? inverse_rows(*light.bounds) : glm::mat3x4(0.0f)});
        }
        for (auto& [shape, batch] : batches_) batch.hulls.upload(batch.records);
    }

    void prepare(const fog_spheres::Frame& frame) override {
        for (auto& [shape, batch] : batches_) batch.pass.prepare(frame);
    }

    void draw(const fog_spheres::Frame& frame) override {
        const float intensity = frame.intensity * frame.scattering / (4.0f * glm::pi<float>());
        for (const auto& entry : batches_) {
            const Batch& batch = entry.second;
            if (!batch.records.empty())
                batch.pass.draw(frame, intensity, [&] { batch.hulls.draw(); });
        }
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        std::size_t bytes = 0;
        for (const auto& [shape, batch] : batches_) bytes += batch.hulls.gpu_memory_bytes();
        return bytes;
    }

  private:
    const char* integral_glsl_;
    std::map<Shape, Batch> batches_;
};

} // namespace

std::unique_ptr<Renderer> create_light_hulls(LightIntegral integral) {
    return std::make_unique<LightHulls>(integral == LightIntegral::marched ? marched_glsl
                                                                           : closed_form_glsl);
}

} // namespace bench
