// The reference's reading of shadow maps, against GL's own lookups and values worked by hand.
#include "reference/read_back.hpp"
#include "support/host.hpp"
#include "support/image.hpp"
#include "support/random.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using fog_reference::Ray;
using fog_reference::ShadowImage;
using fog_reference::Shadows;
using fog_reference::Span;

constexpr int map_side = 8;

std::vector<float> random_texels(Random& random, int count, double low, double high) {
    std::vector<float> texels(static_cast<std::size_t>(count));
    for (float& texel : texels) texel = static_cast<float>(random.uniform(low, high));
    return texels;
}

Ray random_ray_near(Random& random, const glm::dvec3& point) {
    return {point + random.in_cube(-2.0, 2.0), random.direction(), -10.0, 10.0};
}

/// Checks the lit spans of a ray at many points, none of them close to a span's end.
void check_spans(const Shadows& shadows, const Ray& ray,
                 const std::function<bool(const glm::dvec3&)>& is_lit) {
    const std::vector<Span> lit = shadows.lit_spans(ray);
    int wrong = 0;
    for (int i = 0; i < 500; ++i) {
        const double t = glm::mix(ray.begin, ray.end, (i + 0.5) / 500);
        double to_edge = infinity;
        bool inside = false;
        for (const Span span : lit) {
            to_edge = std::min({to_edge, std::abs(t - span.begin), std::abs(t - span.end)});
            inside |= t > span.begin && t < span.end;
        }
        if (to_edge > 1e-3 && inside != is_lit(ray.origin + t * ray.direction)) ++wrong;
    }
    CHECK(wrong == 0);
}

/// What GL's sampler finds in the second cube of an array, along a direction.
float sample_second_cube(GLuint texture, GLuint program, const glm::vec3& direction) {
    const example::GlObject result = example::create_buffer(sizeof(float));
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, result);
    glBindTextureUnit(0, texture);
    glUseProgram(program);
    glUniform3fv(0, 1, &direction.x);
    glDispatchCompute(1, 1, 1);
    glUseProgram(0);
    return example::read_buffer<float>(result, 1)[0];
}

} // namespace

TEST_SUITE_BEGIN("reference");

TEST_CASE("the reference reads a flat shadow map as a camera reads its depth") {
    for_each_seed(60, [](Random& random) {
        Shot light;
        light.size = glm::ivec2(map_side);
        light.lens = random.chance() ? perspective(80.0, 1.0, 1.0, 9.0) : orthographic(3, 1, 9);
        light.view = glm::lookAt(random.in_cube(-3.0, 3.0), {0.0, 0.0, -9.0}, {0.0, 1.0, 0.0});
        light.convention = random_convention(random);
        const Frame frame = light.explicit_frame();
        const fog_reference::Camera camera = light.camera();

        ShadowImage image{{}, light.size, random_texels(random, map_side * map_side, 0.0, 1.0)};
        image.map.view_projection = frame.projection * frame.view;
        image.map.depth_convention = frame.depth_convention;
        Shadows shadows;
        shadows.add(image, {});
        const glm::dvec3 middle = glm::inverse(light.view) * glm::dvec4(0.0, 0.0, -4.0, 1.0);
        check_spans(shadows, random_ray_near(random, middle), [&](const glm::dvec3& point) {
            const auto pixel = camera.pixel_of(point);
            const auto share = [&](double depth) {
                return (depth - camera.near_depth()) / (camera.far_depth() - camera.near_depth());
            };
            const double own = share(camera.depth_of(point));
            if (!pixel || own < 0.0 || own > 1.0) return true;
            return own <= share(image.texels[index_of(pixel->x, pixel->y, light.size)]);
        });
    });
}

TEST_CASE("the reference reads a cube as GL's sampler does") {
    const example::GlObject program = example::create_program({{GL_COMPUTE_SHADER, R"(#version 450
        layout(local_size_x = 1) in;
        layout(binding = 0) uniform samplerCubeArray cubes;
        layout(location = 0) uniform vec3 direction;
        layout(binding = 0) buffer Result { float texel; };
        void main() { texel = textureLod(cubes, vec4(direction, 1), 0).r; })"}});
    for_each_seed(12, [&](Random& random) {
        const example::GlObject cubes = example::create_texture(GL_TEXTURE_CUBE_MAP_ARRAY);
        glTextureStorage3D(cubes, 1, GL_DEPTH_COMPONENT32F, map_side, map_side, 12);
        glTextureParameteri(cubes, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTextureParameteri(cubes, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTextureSubImage3D(cubes, 0, 0, 0, 0, map_side, map_side, 12, GL_DEPTH_COMPONENT, GL_FLOAT,
                            random_texels(random, 12 * map_side * map_side, 0.2, 1.0).data());
        const bool radial = random.chance();
        ShadowMap map{0, cubes, 1};
        map.depth_convention = Shot{}.explicit_frame().depth_convention;
        if (radial) map.radial_range = 6.0f;
        if (!radial) map.view_projection = perspective(90.0, 1.0, 1.0, 6.0);

        const glm::dvec3 position = random.in_cube(-5.0, 5.0);
        Shadows shadows;
        shadows.add(fog_reference::read_shadow_maps({map})[0], position);
        check_spans(shadows, random_ray_near(random, position), [&](const glm::dvec3& point) {
            const glm::dvec3 outward = point - position;
            const double texel = sample_second_cube(cubes, program, outward);
            if (radial) return glm::length(outward) <= 6.0 * texel;
            const glm::dvec3 sizes = glm::abs(outward);
            const double major = std::max({sizes.x, sizes.y, sizes.z});
            return major > 6.0 || 1.2 * (1.0 - 1.0 / major) <= texel;
        });
    });
    CHECK(host().take_complaints() == "");
}

TEST_CASE("the first shadow map that contains a point decides") {
    const auto cascade = [](double half_size, float texel) {
        ShadowImage image{{}, {1, 1}, {texel}};
        image.map.view_projection = orthographic(half_size, 0.0, 10.0);
        return image;
    };
    Shadows shadows;
    shadows.add(cascade(1.0, 1.0f), {});
    shadows.add(cascade(4.0, 0.1f), {});
    check_spans(shadows, {{0.0, 0.0, -5.0}, {1.0, 0.0, 0.0}, -8.0, 8.0},
                [](const glm::dvec3& p) { return std::abs(p.x) < 1.0 || std::abs(p.x) > 4.0; });
}

TEST_CASE("a radial texel of 1 hides nothing, and a sealed cube lets nothing out") {
    for (const float texel : {1.0f, 0.25f}) {
        ShadowImage image{{}, {1, 1}, std::vector<float>(6, texel), true};
        image.map.radial_range = 2.0f;
        Shadows shadows;
        shadows.add(image, {0.1, 0.2, 0.3});
        const Ray ray{{0.7, 1.9, 0.4}, {0.6, 0.0, 0.8}, -9.0, 9.0};
        double lit = 0.0;
        for (const Span span : shadows.lit_spans(ray)) lit += span.length();
        CHECK(lit == doctest::Approx(texel == 1.0f ? 18.0 : 0.0).scale(1e-30));
    }
}

TEST_SUITE_END;

} // namespace fog_test
