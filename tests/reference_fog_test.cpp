// The reference's air, mist, noise and sun against closed forms, and the rule that judges them.
#include "reference/fog_accuracy.hpp"
#include "support/host.hpp"
#include "support/random.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using fog_reference::Fog;
using fog_reference::Pixel;
using fog_reference::Reference;
using fog_reference::Surroundings;

constexpr double isotropic = 0.25 / glm::pi<double>();

doctest::Approx converged(double value) { return doctest::Approx(value).epsilon(1e-3).scale(0.0); }

/// A view whose middle pixel looks along -Z from the origin, for ever.
Shot endless_view() {
    Shot shot;
    shot.size = {101, 101};
    shot.spheres.clear();
    shot.settings.ignore_clip_planes = true;
    shot.settings.scattering = 0.0f;
    return shot;
}

Fog middle_of(const Shot& shot, const Surroundings& surroundings = {}) {
    const Reference reference(shot.explicit_frame(), shot.spheres, shot.lights, surroundings);
    return reference.fog(reference.row(50), {50, 50}, 1.0, fog_reference::Hair::exact);
}

Mist mist_at(glm::vec3 centre, float radius, Shape shape, float density) {
    Mist mist;
    mist.transform = glm::scale(glm::translate(glm::mat4(1.0f), centre), glm::vec3(radius));
    mist.shape = shape;
    mist.density = density;
    return mist;
}

/// The right picture along the middle row, over a grey background.
std::vector<Pixel> right_row(const Reference& reference, float grey) {
    std::vector<Pixel> pixels;
    for (int x = 0; x <= 100; ++x) pixels.push_back({{x, 50}, 1.0f, glm::vec3(grey), {}});
    const std::vector<Fog> right = right_fog(reference, pixels);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i].after = grey * right[i].transmittance + right[i].color;
    }
    return pixels;
}

} // namespace

TEST_SUITE_BEGIN("reference");

TEST_CASE("the reference's air and sun meet their closed forms") {
    Shot shot = endless_view();
    Air& air = shot.settings.air;
    air.density = 0.02f;
    air.albedo = 0.5f;
    air.distance = 60.0f;
    const double through = std::exp(-1.2);
    CHECK(middle_of(shot).transmittance == converged(through));
    CHECK(middle_of(shot).color.r == converged(0.5 * (1.0 - through)));

    SUBCASE("sun, glare and haze") {
        air.color = Vec3(0.0f);
        shot.settings.sun = Sun{{0.0f, 0.0f, 2.0f}, Vec3(1.0f), 3.0f};
        shot.settings.scattering = 0.03f;
        shot.settings.extinction = 0.08f;
        shot.settings.anisotropy = 0.5f; // six times as bright, straight ahead
        CHECK(middle_of(shot).color.r ==
              converged(3.0 * 6.0 * isotropic * 0.04 * -std::expm1(-6.0) / 0.1));
    }
    SUBCASE("upward") {
        air.up = {0.0f, 0.0f, -3.0f};
        air.falloff = 0.5f;
        air.height = 4.0f;
        CHECK(middle_of(shot).transmittance == converged(std::exp(-0.04 * std::exp(2.0))));
    }
    SUBCASE("down into a valley from far above") {
        air = {0.02f, -500.0f, 10.0f, {0.0f, 0.0f, 1.0f}};
        CHECK(middle_of(shot).transmittance == 0.0);
        CHECK(middle_of(shot).color.r == converged(0.5));
    }
    SUBCASE("both sides of an orthographic camera") {
        shot.lens = orthographic(5.0);
        CHECK(middle_of(shot).transmittance == converged(through * through));
    }
}

TEST_CASE("the reference's mists meet their closed forms") {
    Shot shot = endless_view();
    const auto depth_of = [&](const Surroundings& surroundings) {
        return -std::log(middle_of(shot, surroundings).transmittance);
    };
    const Mist ball = mist_at({1.2f, 0.0f, -9.0f}, 2.0f, Shape::ellipsoid, 0.5f);
    CHECK(depth_of({{ball}}) == converged(0.5 * 2.0 * 4.0 / 3.0 * 0.512));

    Mist box = mist_at({0.0f, 0.0f, -4.0f}, 2.0f, Shape::box, 0.25f);
    CHECK(depth_of({{box}}) == converged(1.0));

    SUBCASE("a fade") {
        box = mist_at({1.5f, 0.0f, -4.0f}, 2.0f, Shape::box, 0.25f); // half way through its fade
        box.fade = 0.5f;
        CHECK(depth_of({{box}}) == converged(0.5 * 0.75));
    }
    SUBCASE("a negative mist thins the colours in proportion") {
        Mist red = box;
        red.color = {1.0f, 0.0f, 0.0f};
        const Mist clearing = mist_at({0.0f, 0.0f, -4.0f}, 3.0f, Shape::box, -0.25f);
        CHECK(depth_of({{box, clearing, red}}) == converged(1.0));
        CHECK(middle_of(shot, {{box, clearing, red}}).color.r ==
              converged(-0.75 * std::expm1(-1.0)));
        CHECK(!middle_of(shot, {{box, clearing}}).changes_pixel);
    }
    SUBCASE("noise") {
        // Along z the texture is a triangle wave. The box lies between its 0.9 and its 0.5.
        box.noise = 0.5f;
        shot.settings.noise = {16.0f, {0.0f, 0.0f, -2.0f}};
        CHECK(depth_of({{box}, {}, {{1, 1, 2}, {0.1f, 0.9f}}}) == converged(0.5 + 0.7));
    }
    SUBCASE("spheres before, inside and behind smoke") {
        box.color = Vec3(0.0f);
        shot.spheres = {{{0.0f, 0.0f, -1.0f}, 0.5f, {1.0f, 0.0f, 0.0f}},
                        {{0.0f, 0.0f, -4.0f}, 2.0f, {0.0f, 1.0f, 0.0f}},
                        {{0.0f, 0.0f, -8.0f}, 1.0f, {0.0f, 0.0f, 1.0f}}};
        const glm::dvec3 color = middle_of(shot, {{box}}).color;
        CHECK(color.r == converged(1.0));
        CHECK(color.g == converged(-std::expm1(-1.0)));
        CHECK(color.b == converged(std::exp(-1.0)));
    }
    SUBCASE("a light in mist is a bounded light in haze") {
        box.color = Vec3(0.0f);
        shot.lights = {{{0.3f, 0.0f, -3.5f}, 10.0f}};
        const double in_mist = middle_of(shot, {{box}}).color.r;
        shot.lights[0].bounds = box.transform;
        shot.settings.scattering = shot.settings.extinction = box.density;
        CHECK(in_mist == converged(middle_of(shot).color.r * std::exp(0.5)));
    }
}

TEST_CASE("the reference keeps a light in its bounds") {
    Shot shot = endless_view();
    shot.settings.scattering = 1.0f;
    shot.lights = {{{1.0f, 0.0f, -5.0f}, 1e4f}};
    shot.lights[0].source_radius = 0.0f;
    shot.lights[0].bounds = mist_at({0.5f, 0.0f, -5.0f}, 1.0f, Shape::box, 0.0f).transform;
    CHECK(middle_of(shot).color.r == converged(0.125)); // a quarter turn, 1 away, over 4 pi
    shot.lights[0].bounds = mist_at({1.5f, 0.0f, -5.0f}, 1.0f, Shape::box, 0.0f).transform;
    CHECK(!middle_of(shot).changes_pixel);
}

TEST_CASE("the rule for fog passes the right picture and fails wrong ones") {
    const Mist ball = mist_at({0.0f, 0.0f, -5.0f}, 2.0f, Shape::ellipsoid, 0.5f);
    const Reference reference(endless_view().explicit_frame(), {}, {}, {{ball}});
    std::vector<Pixel> dark = right_row(reference, 0.0f);
    std::vector<Pixel> bright = right_row(reference, 1.0f);
    const fog_reference::FogVerdict exact = judge_fog(reference, dark, bright);
    const auto brighten = [&](std::size_t first, std::size_t last, float share) {
        for (std::size_t i = first; i <= last; ++i) {
            bright[i].after += share * dark[i].after;
            dark[i].after += share * dark[i].after;
        }
    };
    bool right = false;
    SUBCASE("0.9% too bright") {
        brighten(0, 100, 0.009f);
        CHECK(shimmer(exact, judge_fog(reference, dark, bright)) == converged(0.009));
        right = true;
    }
    SUBCASE("1.1% too bright") { brighten(0, 100, 0.011f); }
    SUBCASE("an outlier") { brighten(50, 50, 0.15f); }
    SUBCASE("too clear") {
        for (std::size_t i = 30; i < 70; ++i) bright[i].after += 0.01f;
    }
    SUBCASE("a leak") { dark[0].after.g = 1e-12f; }
    SUBCASE("not a number") { dark[50].after.b = NAN; }
    CHECK(judge_fog(reference, dark, bright).passed() == right);
}

TEST_SUITE_END;

} // namespace fog_test
