#include "support/random.hpp"

#include <doctest/doctest.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cstdlib>

namespace fog_test {
namespace {

std::optional<unsigned> environment_number(const char* name) {
    const char* text = std::getenv(name);
    if (text == nullptr) return std::nullopt;
    return static_cast<unsigned>(std::stoul(text));
}

glm::dmat4 random_lens(Random& random, double aspect) {
    const double near_plane = random.scale(0.05, 1.0);
    const double far_plane = random.scale(30.0, 1000.0);
    glm::dmat4 lens;
    if (random.chance(0.25)) {
        lens =
            orthographic(random.scale(1.0, 20.0), random.pick({near_plane, 0.0, -20.0}), far_plane);
    } else {
        lens = perspective(random.scale(3.0, 140.0), aspect, near_plane,
                           random.pick({far_plane, far_plane, infinity}));
    }
    if (random.chance(0.4)) { // off centre, or jittered
        const glm::dvec3 shift = random.in_cube(-0.6, 0.6);
        lens = glm::translate(glm::dmat4(1.0), {shift.x, shift.y, 0.0}) * lens;
    }
    if (random.chance(0.15)) {
        const glm::dvec3 tilt = random.in_cube(-0.5, 0.5);
        lens = with_oblique_near_plane(lens, {0.0, 0.0, -random.uniform(1.0, 5.0)},
                                       glm::normalize(glm::dvec3(tilt.x, tilt.y, -1.0)));
    }
    if (random.chance(0.25)) lens = glm::scale(lens, {1.0, 1.0, -1.0}); // left-handed
    if (random.chance(0.1)) lens = glm::scale(glm::dmat4(1.0), {1.0, -1.0, 1.0}) * lens;
    return lens;
}

glm::dmat4 random_view(Random& random) {
    glm::dmat4 view(1.0);
    if (random.chance(0.25)) view = glm::scale(view, random.in_cube(0.6, 1.6));
    if (random.chance(0.2)) view = glm::scale(view, {-1.0, 1.0, 1.0});
    const double angle = random.uniform(0.0, 6.28);
    view = glm::rotate(view, angle, random.direction());
    const double distance = random.pick({0.0, 10.0, 300.0, 25000.0});
    return glm::translate(view, distance * random.direction());
}

/// A number from 0 to 1 that jumps about from pixel to pixel.
double speckle(glm::ivec2 pixel) {
    return glm::fract(43758.5453 * std::sin(12.9898 * pixel.x + 78.233 * pixel.y));
}

std::function<bool(const Probe&)> random_outline(Random& random, const Viewport& box) {
    const glm::dvec2 through{box.x + random.uniform(0, box.width),
                             box.y + random.uniform(0, box.height)};
    const glm::dvec2 normal = glm::normalize(glm::dvec2(random.direction()));
    const double width = random.pick({1.0, 3.0, 20.0, infinity, infinity});
    const double density = random.pick({1.0, 1.0, 1.0, 0.5, 0.01});
    return [=](const Probe& probe) {
        const glm::dvec2 position = glm::dvec2(probe.pixel) + 0.25 * probe.sample;
        const double across = glm::dot(position - through, normal);
        return across >= 0.0 && across < width && speckle(probe.pixel) < density;
    };
}

} // namespace

void for_each_seed(unsigned count, const std::function<void(Random&)>& property) {
    const std::optional<unsigned> only = environment_number("FOG_TEST_SEED");
    const unsigned end =
        only ? *only + 1 : count * environment_number("FOG_TEST_EFFORT").value_or(1);
    for (unsigned seed = only.value_or(0); seed < end; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        property(random);
    }
}

Convention random_convention(Random& random) {
    return {random.pick({ClipDepth::negative_one_to_one, ClipDepth::zero_to_one}),
            random.pick({ClipOrigin::lower_left, ClipOrigin::upper_left}), random.chance(),
            random.pick<DepthRange>({{}, {}, {}, {}, {0.25, 0.75}, {1.0, 0.0}})};
}

Shot random_camera(Random& random, int max_side) {
    Shot shot;
    shot.spheres.clear();
    shot.size = {random.integer(max_side / 4, max_side), random.integer(max_side / 4, max_side)};
    if (random.chance(0.3)) {
        const glm::ivec2 corner{random.integer(0, shot.size.x / 3),
                                random.integer(0, shot.size.y / 3)};
        shot.viewport = {corner.x, corner.y, shot.size.x * 2 / 3, shot.size.y * 2 / 3};
    }
    shot.convention = random_convention(random);
    shot.lens = random_lens(random, random.scale(0.7, 1.4) * shot.size.x / shot.size.y);
    shot.view = random_view(random);
    shot.settings.intensity = static_cast<float>(random.scale(0.5, 2.0));
    return shot;
}

glm::dvec3 random_point_in_view(Random& random, const Shot& shot, double distance) {
    const Viewport box = shot.area();
    const glm::ivec2 pixel{box.x + random.integer(-box.width / 8, box.width * 9 / 8),
                           box.y + random.integer(-box.height / 8, box.height * 9 / 8)};
    const fog_reference::Ray ray = shot.camera().ray(pixel, 0.5);
    const glm::dvec3 on_ray = ray.origin + distance * ray.direction;
    if (random.chance(0.2)) return on_ray; // a special case for every formula
    return on_ray + shot.camera().pixel_size(on_ray) * random.in_cube(-0.5, 0.5);
}

std::vector<Sphere> random_spheres(Random& random, const Shot& shot, int count) {
    const fog_reference::Camera camera = shot.camera();
    std::vector<Sphere> spheres(static_cast<std::size_t>(count));
    for (Sphere& sphere : spheres) {
        const bool round_the_eye = random.chance(std::min(0.15, 2.0 / count));
        const glm::dvec3 centre = random_point_in_view(
            random, shot, round_the_eye ? random.uniform(-2.0, 2.0) : random.scale(1.0, 40.0));
        const double pixels = random.scale(0.3, shot.size.x * std::min(1.0, 3 / std::sqrt(count)));
        const double radius =
            round_the_eye ? random.scale(0.5, 8.0) : pixels * std::abs(camera.pixel_size(centre));
        const glm::dvec3 offset = round_the_eye ? radius * random.direction() : glm::dvec3(0.0);
        sphere = {centre + 0.8 * offset, static_cast<float>(radius), random.in_cube(0.0, 1.0),
                  static_cast<float>(random.scale(0.05, 5.0))};
    }
    return spheres;
}

std::vector<Light> random_lights(Random& random, const Shot& shot, int count) {
    std::vector<Light> lights(static_cast<std::size_t>(count));
    for (Light& light : lights) {
        const double distance = random.chance(0.15) ? random.uniform(-2.0, 1.0) //
                                                    : random.scale(1.0, 25.0);
        light.position = random_point_in_view(random, shot, distance);
        light.range = static_cast<float>(random.scale(0.5, 15.0));
        light.color = random.in_cube(0.1, 1.0);
        light.intensity = static_cast<float>(random.scale(5.0, 100.0));
        light.source_radius = static_cast<float>(random.scale(0.01, 0.5));
        if (random.chance(0.35)) continue;
        const double outer = glm::radians(random.scale(1.0, 90.0));
        light.direction = random.direction() * 3.0;
        light.outer_cone_angle = static_cast<float>(outer);
        light.inner_cone_angle =
            static_cast<float>(outer * random.pick({0.0, 1.0, 0.97, random.uniform(0.0, 1.0)}));
    }
    return lights;
}

Surface random_surface(Random& random, const Shot& shot, double nearest, double farthest) {
    Surface surface = [](const Probe&) { return infinity; };
    for (int layers = random.integer(0, 4); layers > 0; --layers) {
        const glm::dvec3 point =
            random_point_in_view(random, shot, random.scale(nearest, farthest));
        const double roughness = random.pick({0.0, 0.0, 0.0, 0.002, 0.5});
        Surface layer = [plane = wall(point, random.direction()), roughness](const Probe& probe) {
            return plane(probe) * (1.0 + roughness * speckle(probe.pixel + 1000));
        };
        if (random.chance(0.7)) layer = where(random_outline(random, shot.area()), layer);
        surface = nearest_of(surface, layer);
    }
    return surface;
}

} // namespace fog_test
