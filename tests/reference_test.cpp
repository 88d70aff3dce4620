// The judge is itself on trial: against values worked by hand, brute force, and GL's rasteriser.
#include "support/canvas.hpp"
#include "support/random.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace fog_test {
namespace {

using fog_reference::Ball;
using fog_reference::Lamp;
using fog_reference::Ray;
using fog_reference::Reference;

constexpr double pi = glm::pi<double>();

doctest::Approx nearly(double value, double share = 1e-5) {
    return doctest::Approx(value).epsilon(share).scale(0.0);
}

/// A ray along -Z that passes `distance` from the Z axis.
Ray ray_beside_axis(double distance, double begin = 0.0, double end = infinity) {
    return {{distance, 0.0, 0.0}, {0.0, 0.0, -1.0}, begin, end};
}

double midpoint_sum(const Ray& ray, const Lamp& lamp, double extinction, double g) {
    constexpr int steps = 400000;
    const double step = (ray.end - ray.begin) / steps;
    double sum = 0.0;
    for (int i = 0; i < steps; ++i) {
        const double t = ray.begin + (i + 0.5) * step;
        const glm::dvec3 outward = ray.origin + t * ray.direction - lamp.reach.centre;
        const double r = glm::length(outward);
        const double fade = (glm::dot(outward, lamp.axis) / r - std::cos(lamp.outer)) /
                            (std::cos(lamp.inner) - std::cos(lamp.outer));
        const double toward_eye = -glm::dot(outward, ray.direction) / r;
        sum += std::max(1.0 - std::pow(r / lamp.reach.radius, 4), 0.0) /
               (r * r + lamp.source_radius * lamp.source_radius) *
               std::pow(glm::clamp(fade, 0.0, 1.0), 2) * std::exp(-extinction * t) * (1 - g * g) /
               (4.0 * pi * std::pow(1.0 + g * g - 2.0 * g * toward_eye, 1.5));
    }
    return sum * step;
}

} // namespace

TEST_SUITE_BEGIN("reference");

TEST_CASE("a sphere's share follows the formula") {
    const Ball ball{{0.0, 0.0, -5.0}, 2.0};
    CHECK(sphere_integral(ray_beside_axis(0.0), {ball}, 0.0) == nearly(1.0));
    CHECK(sphere_integral(ray_beside_axis(1.2), {ball}, 0.0) == nearly(0.4096)); // h = 0.8
    CHECK(sphere_integral(ray_beside_axis(0.0, 0.0, 4.0), {ball}, 0.0) == nearly(0.25));
    CHECK(sphere_integral(ray_beside_axis(1.2, 5.0), {ball}, 0.0) == nearly(0.2048));
    CHECK(sphere_integral(ray_beside_axis(2.001), {ball}, 0.0) == 0.0);
    CHECK(sphere_integral(ray_beside_axis(0.0), {ball}, 0.5) ==
          nearly((std::exp(-1.5) - std::exp(-3.5)) / 2.0));
}

TEST_CASE("a light's integral meets its closed forms") {
    Lamp lamp{{{0.0, 0.0, -5.0}, 1e4}, {1.0, 0.0, 0.0}, 0.0, pi, 0.4};
    const Ray whole_line = ray_beside_axis(0.3, -infinity);
    CHECK(lamp_integral(whole_line, lamp, 0.0, 0.0) == nearly(1.0 / (4.0 * 0.5), 1e-4));

    lamp.source_radius = 0.0;
    lamp.inner = lamp.outer = 0.25; // the ray crosses the beam squarely, through 0.5 radians
    CHECK(lamp_integral(whole_line, lamp, 0.0, 0.0) == nearly(0.5 / 0.3 / (4.0 * pi)));
    CHECK(lamp_integral(ray_beside_axis(-0.3), lamp, 0.0, 0.0) == 0.0);

    // Straight at the bulb, from r = 2 to 1: the integral of 1/r² - r²/16, and all forward glare.
    lamp = {{{0.0, 0.0, -5.0}, 2.0}, {0.0, 0.0, 1.0}, 0.1, 0.2, 0.0};
    const double along_axis = (0.5 - 7.0 / 48.0) / (4.0 * pi);
    CHECK(lamp_integral(ray_beside_axis(0.0, 0.0, 4.0), lamp, 0.0, 0.0) == nearly(along_axis));
    CHECK(lamp_integral(ray_beside_axis(0.0, 0.0, 4.0), lamp, 0.0, 0.5) == nearly(6 * along_axis));
}

TEST_CASE("a light's integral agrees with brute force") {
    for_each_seed(12, [](Random& random) {
        const Ray ray = ray_beside_axis(0.0, 0.0, random.uniform(5.0, 9.0));
        const glm::dvec3 position = glm::dvec3(0.0, 0.0, -4.0) + random.in_cube(-1.0, 1.0);
        const glm::dvec3 aim(0.0, 0.0, -random.uniform(3.0, 5.0));
        const double outer = random.scale(0.02, pi / 2);
        const Lamp lamp{{position, 4.0}, glm::normalize(aim - position), 0.6 * outer, outer, 0.05};
        const double extinction = random.uniform(0.0, 1.0);
        const double g = random.uniform(-0.9, 0.9);
        CHECK(lamp_integral(ray, lamp, extinction, g) ==
              nearly(midpoint_sum(ray, lamp, extinction, g), 1e-4));
    });
}

TEST_CASE("a sphere under 1.5 pixels is widened and dimmed") {
    Shot shot;
    shot.size = {101, 101};
    shot.lens = perspective(90.0); // a pixel is 0.1 wide at 5.05
    const Reference reference(shot.explicit_frame(), {{{0.0f, 0.0f, -5.05f}, 0.05f}});
    CHECK(reference.color({50, 50}, 1.0).r == nearly(1.0 / 9.0));
    CHECK(reference.color({51, 50}, 1.0).r == nearly(25.0 / 81.0 / 9.0, 1e-3));
    CHECK(reference.color({52, 50}, 1.0).r == 0.0);
}

TEST_CASE("the reference camera agrees with GL's rasteriser") {
    const GLuint program = host().program(R"(#version 450
        layout(location = 0) uniform mat4 projection;
        layout(location = 1) uniform vec3 corners[3];
        void main() { gl_Position = projection * vec4(corners[gl_VertexID], 1); })",
                                          "#version 450\nvoid main() {}");
    for_each_seed(40, [&](Random& random) {
        Shot shot = random_camera(random, 96);
        shot.view = glm::dmat4(1.0);
        const Canvas canvas(shot);
        std::array<glm::vec3, 3> corners{};
        for (glm::vec3& corner : corners) {
            corner = random_point_in_view(random, shot, random.uniform(6.0, 12.0));
        }
        glProgramUniformMatrix4fv(program, 0, 1, GL_FALSE, glm::value_ptr(canvas.frame.projection));
        glProgramUniform3fv(program, 1, 3, glm::value_ptr(corners[0]));
        glEnable(GL_DEPTH_TEST);
        host().draw_triangle(program);
        glDisable(GL_DEPTH_TEST);

        // Corners snap to a fraction of a pixel, so each drawn pixel must unproject to within a
        // fraction of a pixel, or the depth's rounding, of the triangle's plane.
        std::vector<float> depth = shot.depth();
        glReadPixels(0, 0, shot.size.x, shot.size.y, GL_DEPTH_COMPONENT, GL_FLOAT, depth.data());
        const std::vector<float> undrawn = shot.depth();
        const fog_reference::Camera camera = shot.camera();
        const glm::dvec3 normal =
            glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        double worst = 0.0;
        for (int i = 0; i < shot.size.x * shot.size.y; ++i) {
            const auto index = static_cast<std::size_t>(i);
            if (depth[index] == undrawn[index]) continue;
            const Ray ray = camera.ray({i % shot.size.x, i / shot.size.x}, depth[index]);
            const glm::dvec3 point = ray.origin + ray.end * ray.direction;
            worst = std::max(worst, std::abs(glm::dot(point - glm::dvec3(corners[0]), normal)) /
                                        (0.1 * camera.pixel_size(point) + 0.005));
        }
        CHECK(worst < 1.0);
    });
}

TEST_CASE("the accuracy rule passes the right picture and fails wrong ones") {
    const Shot shot;
    const Reference reference(shot.explicit_frame(), shot.spheres);
    std::vector<fog_reference::Pixel> pixels;
    pixels.reserve(256);
    for (int x = 0; x < shot.size.x; ++x) {
        pixels.push_back({{x, 128}, 1.0f, {}, reference.color({x, 128}, 1.0)});
    }
    bool right = false;
    SUBCASE("as it is") { right = true; }
    SUBCASE("one pixel 0.9% too bright") {
        pixels[128].after *= 1.009f;
        right = true;
    }
    SUBCASE("one pixel 1.2% too bright") { pixels[128].after *= 1.012f; }
    SUBCASE("every pixel 0.3% too dim") {
        for (fog_reference::Pixel& pixel : pixels) pixel.after *= 0.997f;
    }
    SUBCASE("a trace where there is no fog") { pixels[0].after.g = 1e-12f; }
    SUBCASE("not a number") { pixels[128].after.b = NAN; }
    CHECK(judge(reference, pixels).passed() == right);
}

TEST_SUITE_END;

} // namespace fog_test
