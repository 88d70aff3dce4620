// Point and spot lights, glare and haze.
#include "support/canvas.hpp"

namespace fog_test {
namespace {

/// Its middle pixel looks exactly along -Z.
Shot lit_by(const Light& light) {
    Shot shot;
    shot.size = {65, 65};
    shot.spheres.clear();
    shot.lights = {light};
    return shot;
}

Light bulb(const Vec3& position, float range = 4.0f) {
    return {position, range, {1.0f, 0.8f, 0.5f}, 50.0f};
}

Light spot(const Vec3& position, const Vec3& direction, float inner_degrees, float outer_degrees) {
    Light light = bulb(position, 8.0f);
    light.direction = direction;
    light.inner_cone_angle = glm::radians(inner_degrees);
    light.outer_cone_angle = glm::radians(outer_degrees);
    return light;
}

} // namespace

TEST_SUITE_BEGIN("lights");

TEST_CASE("a ray through a bulb gains what the integral says") {
    Shot shot = lit_by({{0.0f, 0.0f, -50.0f}, 40.0f, {1.0f, 1.0f, 1.0f}, 20.0f});
    shot.lens = perspective(1.0); // so that the bulb is wider than a pixel
    shot.settings.scattering = 0.03f;
    shot.settings.intensity = 2.0f;
    // 1 / (r² + 0.05²) integrates to π / 0.05 along a line, and the phase function is 1 / 4π.
    const double expected = 20.0 * 0.03 * 2.0 / 0.05 / 4.0;
    CHECK(check_shot(shot).at(32, 32).r == doctest::Approx(expected).epsilon(0.01));
}

TEST_CASE("a range too long to matter gives the same picture however long") {
    Shot shot = lit_by(bulb({0.5f, 0.3f, -5.0f}, 1e4f));
    SUBCASE("from a point") {}
    SUBCASE("from a spot") {
        shot.lights[0] = spot(shot.lights[0].position, {0.3f, -1.0f, 0.2f}, 12.0f, 24.0f);
        shot.lights[0].range = 1e4f;
    }
    const Canvas canvas(shot);
    const Image before = canvas.read();
    Shot endless = shot;
    endless.lights[0].range = std::numeric_limits<float>::max();
    upload(host().fog(), endless);
    check_ok(render_fog_spheres(host().fog(), canvas.frame));
    check_fog(shot, before, canvas.read());
}

TEST_CASE("point lights match") {
    Shot shot = lit_by(bulb({0.3f, 0.2f, -5.0f}, 2.0f));
    Light& light = shot.lights[0];
    SUBCASE("in the open") {}
    SUBCASE("cut by a wall") { shot.surface = wall({0.0, 0.0, -5.0}, {1.0, 0.3, 1.0}); }
    SUBCASE("with the bulb behind a wall") { shot.surface = wall({0.0, 0.0, -3.5}); }
    SUBCASE("at the eye") { light.position = Vec3(0.0f); }
    SUBCASE("at the eye, with no size") {
        light.position = Vec3(0.0f);
        light.source_radius = 0.0f;
    }
    SUBCASE("in thick haze") {
        light.range = 45.0f;
        shot.settings.extinction = 1.7f;
    }
    SUBCASE("behind the eye") { light.position = {0.0f, 0.0f, 1.5f}; }
    SUBCASE("with only its fringe in view") { light.position = {5.0f, 0.0f, -5.0f}; }
    SUBCASE("with a bulb wider than its range") { light.source_radius = 5.0f; }
    SUBCASE("with a tiny bulb") { light.source_radius = 1e-4f; }
    SUBCASE("with a vast range") { light.range = 1e5f; }
    SUBCASE("far away") {
        light.position = {0.3f, 0.2f, -3000.0f};
        shot.lens = perspective(0.1, 1.0, 0.1, infinity);
    }
    SUBCASE("under an orthographic camera") { shot.lens = orthographic(3.0, -10.0); }
    check_visible_shot(shot);
}

TEST_CASE("a light with no range gets the one at which it falls to 0.01") {
    Shot shot = lit_by({{0.0f, 0.0f, -20.0f}, 0.0f, {0.1f, 0.5f, 0.2f}, 0.5f});
    shot.settings.scattering = 1.0f;
    const Image derived = check_visible_shot(shot);
    shot.lights[0].range = 5.0f;
    CHECK((check_shot(shot) - derived).peak() < 1e-4f * derived.peak());
}

TEST_CASE("a bulb of no size stays finite, even dead ahead") {
    Shot shot = lit_by(bulb({0.0f, 0.0f, -5.0f}));
    shot.lights[0].source_radius = 0.0f;
    for (const BackEnd back_end : back_ends) CHECK(std::isfinite(render(shot, back_end).peak()));
    shot.size = {64, 64};
    check_visible_shot(shot);
}

TEST_CASE("cones of every width and hardness match from every side") {
    Vec3 position(0.0f);
    Vec3 direction(0.0f, 0.0f, -1.0f);
    const auto aim = [&](const Vec3& from, const Vec3& along) {
        position = from;
        direction = along;
    };
    SUBCASE("across the view") { aim({-2.0f, 1.0f, -4.0f}, {1.0f, -0.5f, 0.1f}); }
    SUBCASE("a torch at the eye") {}
    SUBCASE("a torch in the hand") { aim({0.3f, -0.2f, -0.1f}, {-0.05f, 0.04f, -1.0f}); }
    SUBCASE("from behind the eye, along the axis") { aim({0.0f, 0.0f, 1.0f}, direction); }
    SUBCASE("into the eye, along the axis") { aim({0.0f, 0.0f, -5.0f}, {0.0f, 0.0f, 1.0f}); }
    SUBCASE("nearly into the eye") { aim({0.4f, 0.3f, -5.0f}, {0.0f, 0.0f, 1.0f}); }
    SUBCASE("away, the eye in its mirror half") { aim({0.02f, 0.03f, -3.0f}, direction); }
    for (const float outer : {1.0f, 5.0f, 30.0f, 60.0f, 89.0f, 90.0f}) {
        for (const float hardness : {0.0f, 0.8f, 1.0f}) {
            CAPTURE(outer);
            CAPTURE(hardness);
            Shot shot = lit_by(spot(position, direction, hardness * outer, outer));
            shot.size = {40, 40};
            shot.lens = perspective(std::min(20.0 + 2.0 * outer, 100.0));
            check_shot(shot);
        }
    }
}

TEST_CASE("rays exactly along a cone's axis or surface match") {
    for (const float inner : {0.0f, 30.0f}) {
        CAPTURE(inner);
        const Vec3 tilted(0.5f, 0.0f, -std::sqrt(0.75f)); // one side of the cone runs along -Z
        for (const Light& light : {spot({0.0f, 0.0f, 1.0f}, {0.0f, 0.0f, -1.0f}, inner, 30.0f),
                                   spot({0.0f, 0.0f, 0.0f}, {0.0f, 0.0f, -1.0f}, inner, 30.0f),
                                   spot({-0.51f, 0.0f, -2.0f}, tilted, inner, 30.0f),
                                   spot({0.51f, 0.0f, -7.0f}, -tilted, inner, 30.0f)}) {
            CAPTURE(light.position.z);
            Shot shot = lit_by(light);
            check_visible_shot(shot);
            shot.lens = orthographic(3.0); // now every ray is parallel to that axis or side
            check_visible_shot(shot);
        }
    }
}

TEST_CASE("a spot's mirror half stays dark") {
    const Shot shot = lit_by(spot({0.0f, 0.0f, 0.5f}, {0.0f, 0.0f, 1.0f}, 20.0f, 45.0f));
    CHECK(check_shot(shot).lit_count() == 0);
}

TEST_CASE("a spot's direction may have any length") {
    for (const float length : {1e-20f, 1e20f}) {
        check_visible_shot(lit_by(spot({-2.0f, 0.0f, -5.0f}, {length, 0.0f, 0.0f}, 10.0f, 25.0f)));
    }
}

TEST_CASE("glare matches, and brightens a light that faces the eye") {
    const Light facing = spot({0.3f, 0.2f, -6.0f}, {0.0f, 0.0f, 1.0f}, 10.0f, 25.0f);
    double last_total = 0.0;
    for (const float anisotropy : {-0.9f, -0.4f, 0.0f, 0.3f, 0.7f, 0.9f}) {
        CAPTURE(anisotropy);
        Shot shot = lit_by(bulb({0.3f, 0.2f, -5.0f}, 8.0f));
        shot.size = {48, 48};
        shot.settings.anisotropy = anisotropy;
        check_visible_shot(shot);
        shot.lights = {spot({0.3f, -0.2f, 0.0f}, {0.0f, 0.0f, -1.0f}, 10.0f, 25.0f)};
        check_visible_shot(shot);
        shot.lights = {facing};
        shot.lens = perspective(15.0);
        const double total = check_shot(shot).total().r;
        CHECK(total > last_total);
        last_total = total;
    }
}

TEST_CASE("haze dims spheres and lights by their distance") {
    Shot shot = courtyard();
    shot.spheres.push_back({{0.5f, 0.5f, 0.0f}, 3.0f, {0.2f, 0.2f, 0.2f}});
    shot.lights.push_back(bulb({-0.5f, 0.5f, -1.0f}, 20.0f));
    shot.size = {50, 35};
    SUBCASE("perspective") {}
    SUBCASE("orthographic, with fog behind the camera") { shot.lens = orthographic(4.0, -10.0); }
    double last_total = infinity;
    for (const float extinction : {0.0f, 1e-7f, 0.02f, 0.3f, 2.0f}) {
        CAPTURE(extinction);
        shot.settings.extinction = extinction;
        const double total = check_visible_shot(shot).total().r;
        CHECK(total < last_total * 1.001);
        last_total = total;
    }
}

TEST_CASE("hundreds of lights in one tile all count") {
    Shot shot = lit_by({});
    shot.size = {24, 24};
    shot.lights.clear();
    for (int i = 0; i < 300; ++i) {
        const float turn = static_cast<float>(i);
        shot.lights.push_back(bulb({2.0f * std::cos(turn), std::sin(turn), -5.0f}, 0.7f));
    }
    check_visible_shot(shot);
}

TEST_CASE("a narrow beam occupies the tiles of its cone, not of its range") {
    Shot shot = lit_by(spot({-2.5f, -2.5f, -5.0f}, {1.0f, 1.0f, 0.0f}, 1.0f, 2.0f));
    shot.size = {512, 512};
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        shot.settings.heatmap = true;
        const Image heatmap = render(shot, back_end);
        shot.settings.heatmap = false;
        // The range covers all 256 tiles; the beam runs along the diagonal, and touches under 50.
        CHECK(heatmap.lit_count() >= render(shot, back_end).lit_count());
        CHECK(heatmap.lit_count() < 64 * 32 * 32);
    }
}

TEST_SUITE_END;

} // namespace fog_test
