// What must hold of any scene, tried on seeded random ones.
#include "support/canvas.hpp"
#include "support/random.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace fog_test {
namespace {

Shot random_shot(Random& random, int max_side, int spheres, int lights) {
    Shot shot = random_camera(random, max_side);
    shot.spheres = random_spheres(random, shot, spheres);
    shot.lights = random_lights(random, shot, lights);
    shot.surface = random_surface(random, shot);
    return shot;
}

/// The eye stands in many wide spheres, and a tile spans so small an angle that their sum is smooth
/// enough to interpolate.
Shot deep_overlap(Random& random) {
    Shot shot;
    shot.size = {random.integer(96, 176), random.integer(96, 176)};
    const double degrees_per_tile = random.scale(0.3, 6.0);
    shot.lens = random.chance(0.15) ? orthographic(0.3 * degrees_per_tile)
                                    : perspective(degrees_per_tile * shot.size.y / 32.0,
                                                  1.0 * shot.size.x / shot.size.y);
    // Anywhere in a wide picture, of which this is a small part.
    const double side = random.uniform(-12.0, 12.0) / degrees_per_tile / 2.0;
    shot.lens = glm::translate(glm::dmat4(1.0), {side, 0.0, 0.0}) * shot.lens;
    shot.convention = random_convention(random);
    shot.spheres.resize(static_cast<std::size_t>(random.integer(24, 70)));
    for (Sphere& sphere : shot.spheres) {
        sphere = {random.in_cube(-4.0, 4.0) - glm::dvec3(0.0, 0.0, 3.0),
                  static_cast<float>(random.uniform(7.0, 12.0)), random.in_cube(0.0, 1.0), 0.1f};
    }
    shot.surface = random_surface(random, shot, 0.5, 20.0);
    return shot;
}

} // namespace

TEST_SUITE_BEGIN("properties");

TEST_CASE("random spheres match the reference") {
    for_each_seed(60, [](Random& random) {
        check_shot(random_shot(random, 160, random.pick({1, 2, 5, 20, 80, 400}), 0));
    });
}

TEST_CASE("random lights match the reference") {
    for_each_seed(40, [](Random& random) {
        check_shot(random_shot(random, 80, random.pick({0, 0, 6}), random.pick({1, 1, 2, 6})));
    });
}

TEST_CASE("random scenes match under haze, glare and ignored clip planes") {
    for_each_seed(30, [](Random& random) {
        Shot shot = random_shot(random, 80, random.pick({0, 10}), random.pick({0, 1, 3}));
        if (random.chance(0.6))
            shot.settings.extinction = static_cast<float>(random.scale(1e-3, 0.5));
        if (random.chance())
            shot.settings.anisotropy = static_cast<float>(random.uniform(-0.9, 0.9));
        shot.settings.ignore_clip_planes = random.chance(0.3);
        check_shot(shot);
    });
}

TEST_CASE("deep overlap matches the reference") {
    for_each_seed(12, [](Random& random) {
        Shot shot = deep_overlap(random);
        if (random.chance(0.25)) shot.settings.extinction = 0.15f;
        check_shot(shot);
    });
}

TEST_CASE("deep overlap of identical spheres, whose errors cannot cancel, matches") {
    for_each_seed(12, [](Random& random) {
        Shot shot = deep_overlap(random);
        std::fill(shot.spheres.begin(), shot.spheres.end(), shot.spheres.front());
        check_shot(shot);
    });
}

TEST_CASE("deep overlap matches where rims and surfaces cross the tiles") {
    for_each_seed(12, [](Random& random) {
        Shot shot = deep_overlap(random);
        const glm::dvec3 rim = random_point_in_view(random, shot, random.uniform(4.0, 15.0));
        const double radius = random.uniform(2.0, 10.0);
        const glm::dvec3 across = glm::normalize(glm::cross(rim, random.direction()));
        const glm::dvec3 inward = random.chance() ? across : random.direction();
        for (Sphere& sphere : shot.spheres) {
            sphere.position = rim + radius * inward;
            sphere.radius = static_cast<float>(radius);
        }
        if (random.chance()) shot.surface = wall(rim, random.direction());
        check_shot(shot);
    });
}

TEST_CASE("deep overlap is summed per tile, so those tests do try the interpolation") {
    Shot shot;
    shot.size = {128, 128};
    shot.lens = perspective(4.0);
    shot.spheres.assign(24, {{1.0f, 0.0f, -3.0f}, 10.0f});
    shot.settings.heatmap = true;
    for (const BackEnd back_end : back_ends) {
        const Vec3 shown = render(shot, back_end).at(64, 64);
        CHECK(glm::distance(shown, heatmap_color(1)) < glm::distance(shown, heatmap_color(24)));
    }
}

TEST_CASE("random multisampled scenes match at every sample") {
    Options options;
    options.max_tile_pool_bytes = 1000;
    ScopedContext cramped(options);
    for_each_seed(16, [&](Random& random) {
        Shot shot = random.chance(0.3) ? deep_overlap(random)
                                       : random_shot(random, 100, random.pick({1, 8, 100}), 0);
        shot.format.samples = 4;
        Context& fog = random.chance(0.25) ? cramped : host().fog();
        upload(fog, shot);
        check_every_sample(fog, shot, Canvas(shot));
    });
}

TEST_CASE("tiles that overflow their pool are still right") {
    for (const std::size_t bytes : {0U, 64U, 3000U}) {
        CAPTURE(bytes);
        Options options;
        options.max_tile_pool_bytes = bytes;
        ScopedContext fog(options);
        for_each_seed(4, [&](Random& random) {
            check_shot(random_shot(random, 128, random.pick({30, 300}), 2), fog);
        });
        for_each_seed(1, [&](Random& random) { check_shot(deep_overlap(random), fog); });
    }
}

TEST_CASE("the order of spheres and lights changes only rounding") {
    for_each_seed(8, [](Random& random) {
        Shot shot = random.chance(0.3) ? deep_overlap(random) : random_shot(random, 128, 150, 5);
        for (const BackEnd back_end : back_ends) {
            const Image first = render(shot, back_end);
            std::shuffle(shot.spheres.begin(), shot.spheres.end(), random.engine());
            std::shuffle(shot.lights.begin(), shot.lights.end(), random.engine());
            CHECK((render(shot, back_end) - first).peak() <= 1e-4f * first.peak());
        }
    });
}

TEST_CASE("fog is linear in the glows and in the frame's intensity") {
    for_each_seed(8, [](Random& random) {
        Shot whole = random_shot(random, 128, 20, 4);
        whole.background = glm::vec4(0.0f);
        Shot first = whole;
        first.spheres.resize(7);
        first.lights.resize(1);
        Shot rest = whole;
        rest.spheres.erase(rest.spheres.begin(), rest.spheres.begin() + 7);
        rest.lights.erase(rest.lights.begin());
        Shot doubled = whole;
        doubled.settings.intensity *= 2.0f;
        for (const BackEnd back_end : back_ends) {
            const Image sum = render(whole, back_end);
            CHECK((render(doubled, back_end) - sum - sum).peak() <= 1e-4f * sum.peak());
            // Which spheres are interpolated depends on their company, within the 1% of the rule.
            CHECK((sum - render(first, back_end) - render(rest, back_end)).peak() <=
                  0.01f * sum.peak());
        }
    });
}

TEST_CASE("nothing depends on earlier frames") {
    for_each_seed(6, [](Random& random) {
        const Shot shot = random_shot(random, 128, 100, 2);
        for (const BackEnd back_end : back_ends) {
            const Image first = render(shot, back_end);
            render(random_shot(random, 200, 1000, 3), random.pick({BackEnd::raster, back_end}));
            CHECK((render(shot, back_end) - first).peak() <= 1e-4f * first.peak());
        }
    });
}

TEST_SUITE_END;

} // namespace fog_test
