// More work in one tile than a software driver lets a shader do.
#include "support/canvas.hpp"

#include <cstring>

namespace fog_test {
namespace {

/// Its middle pixel looks exactly at (0, 0, -5).
Shot small_view() {
    Shot shot;
    shot.size = {9, 9};
    shot.background = glm::vec4(0.0f);
    shot.lens = perspective(2.0);
    shot.spheres.clear();
    return shot;
}

/// Checks that `count` copies of a shot's glows, each that many times fainter, look the same.
void check_crowd(const Shot& shot, std::size_t count) {
    Shot crowd = shot;
    for (Sphere& sphere : crowd.spheres) sphere.intensity /= static_cast<float>(count);
    for (Light& light : crowd.lights) light.intensity /= static_cast<float>(count);
    if (!crowd.spheres.empty()) crowd.spheres.resize(count, Sphere(crowd.spheres[0]));
    if (!crowd.lights.empty()) crowd.lights.resize(count, Light(crowd.lights[0]));
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        const Image one = render(shot, back_end);
        REQUIRE(one.peak() > 0.0f);
        CHECK((render(crowd, back_end) - one).peak() < 2e-3f * one.peak());

        const Canvas canvas(crowd, back_end);
        const Image before = canvas.read();
        check_ok(build_buckets(host().fog(), canvas.frame));
        check_ok(draw_tiles(host().fog()));
        CHECK((canvas.read() - before - one).peak() < 2e-3f * one.peak());
    }
}

} // namespace

TEST_SUITE_BEGIN("crowds");

TEST_CASE("thousands of overlapping lamps all count") {
    Shot shot = small_view();
    shot.lights = {{{0.0f, 0.0f, -5.0f}, 30.0f, Vec3(1.0f), 1000.0f}};
    shot.settings.extinction = 0.5f;
    Light& light = shot.lights[0];
    SUBCASE("in haze") {}
    SUBCASE("at the eye") { light.position = Vec3(0.0f); }
    SUBCASE("in clear air") { shot.settings.extinction = 0.0f; }
    SUBCASE("as thin spots with glare") {
        light.direction = {0.1f, 0.0f, 1.0f};
        light.inner_cone_angle = 0.1f;
        light.outer_cone_angle = 0.2f;
        light.source_radius = 0.0f;
        shot.settings.anisotropy = 0.5f;
    }
    check_visible_shot(shot);
    for (const std::size_t count : {256U, 2048U}) {
        CAPTURE(count);
        check_crowd(shot, count);
    }
}

TEST_CASE("the air hides and colours once, however many lamps are in it") {
    Shot shot = small_view();
    shot.background = glm::vec4(0.5f);
    shot.lights = {{{0.0f, 0.0f, -5.0f}, 30.0f, Vec3(1.0f), 10.0f}};
    shot.settings.air.density = 0.02f;
    shot.settings.air.color = Vec3(0.1f);
    SUBCASE("smooth") { check_crowd(shot, 4096); }
    SUBCASE("with noise") {
        shot.settings.air.noise = 0.5f;
        check_crowd(shot, 512);
    }
}

TEST_CASE("a hundred thousand overlapping spheres all count") {
    Shot shot = small_view();
    shot.spheres = {{{0.0f, 0.0f, -5.0f}, 0.1f}};
    check_crowd(shot, 100000);
}

TEST_CASE("transparency is refused where the driver would lose glows") {
    Shot shot = small_view();
    shot.settings.extinction = 0.5f;
    shot.lights.assign(5000, {{0.0f, 0.0f, -5.0f}, 30.0f});
    static_cast<void>(render(shot, BackEnd::raster));
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    const Result result = bind_transparency(host().fog(), {});
    if (std::strstr(text(GL_RENDERER), "llvmpipe") == nullptr)
        check_ok(result);
    else if (std::strstr(text(GL_VERSION), "Mesa 22") != nullptr)
        CHECK(result.code() == Code::limit_exceeded);

    shot.lights.resize(256);
    static_cast<void>(render(shot, BackEnd::raster));
    check_ok(bind_transparency(host().fog(), {}));
}

TEST_SUITE_END;

} // namespace fog_test
