// Every kind of camera, depth convention and viewport gives the right picture.
#include "support/canvas.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

glm::dmat4 moved_to(const glm::dvec3& eye) { return glm::translate(glm::dmat4(1.0), -eye); }

/// For sweeps of many pictures.
Shot small_shot() {
    Shot shot;
    shot.size = {72, 72};
    return shot;
}

} // namespace

TEST_SUITE_BEGIN("cameras");

TEST_CASE("a sphere peaks at its colour times its intensity, and fades to its rim") {
    Shot shot;
    shot.size = {255, 255};
    shot.spheres[0].color = {1.0f, 0.5f, 0.25f};
    shot.spheres[0].intensity = 3.0f;
    shot.settings.intensity = 0.5f;
    const Image added = check_shot(shot);
    CHECK(added.at(127, 127).r == doctest::Approx(1.5).epsilon(0.001));
    CHECK(added.at(127, 127).b == doctest::Approx(0.375).epsilon(0.001));
    CHECK(added.at(127, 180) == glm::vec4(0.0f));
}

TEST_CASE("every lens works under every convention") {
    Shot shot = courtyard();
    SUBCASE("perspective") {}
    SUBCASE("infinite") { shot.lens = perspective(60.0, 1.4, 0.1, infinity); }
    SUBCASE("orthographic") {
        shot.lens = orthographic(4.0);
        shot.surface = wall({0.0, 0.0, -5.0}, {0.4, 0.3, 1.0});
    }
    SUBCASE("jittered") {
        shot.lens = glm::translate(glm::dmat4(1.0), {0.9 / 100, -0.7 / 70, 0.0}) * shot.lens;
    }
    SUBCASE("left-handed") {
        shot.lens = glm::perspectiveLH_NO(1.0, 1.4, 0.1, 100.0);
        shot.view = glm::lookAtLH(glm::dvec3(0.0), {0.0, 0.0, -1.0}, {0.0, 1.0, 0.0});
    }
    SUBCASE("left-handed orthographic") {
        shot.lens = glm::orthoLH_NO(-3.0, 5.0, -4.0, 2.0, 4.5, 50.0);
        shot.view = glm::lookAtLH(glm::dvec3(0.0), {0.0, -0.1, -1.0}, {0.0, 1.0, 0.0});
    }
    SUBCASE("oblique near plane") {
        shot.lens = with_oblique_near_plane(shot.lens, {0.0, 0.0, -5.0}, {0.0, 0.707, -0.707});
    }
    for (const Convention& convention : all_conventions()) {
        CAPTURE(convention);
        shot.convention = convention;
        check_visible_shot(shot);
    }
}

TEST_CASE("reversed and infinite depth give the same picture") {
    Shot shot = small_shot();
    SUBCASE("of a wall") { shot.surface = wall({0.0, 0.0, -5.0}); }
    SUBCASE("of bare sky") {}
    const Image usual = check_visible_shot(shot);
    for (const double far_plane : {100.0, infinity}) {
        for (const Convention& convention : all_conventions()) {
            CAPTURE(far_plane);
            CAPTURE(convention);
            shot.lens = perspective(60.0, 1.0, 0.1, far_plane);
            shot.convention = convention;
            CHECK((check_shot(shot) - usual).peak() < 0.001f);
        }
    }
}

TEST_CASE("an upper-left clip origin turns the picture over") {
    Shot shot;
    shot.size = {128, 117};
    shot.spheres[0].position.y = 2.0f;
    for (const Convention& convention : all_conventions()) {
        CAPTURE(convention);
        shot.convention = convention;
        const int row = convention.clip_origin == ClipOrigin::upper_left ? 18 : 98;
        CHECK(check_shot(shot).at(64, row).r > 0.9f);
    }
}

TEST_CASE("glDepthRange is honoured") {
    for (const DepthRange range : {DepthRange{0.25, 0.75}, {0.0, 0.9}, {1.0, 0.0}, {0.8, 0.1}}) {
        for (const glm::dmat4& lens : {perspective(60.0, 1.4, 1.0, 6.0), orthographic(4, 1, 6)}) {
            Shot shot = courtyard();
            shot.lens = lens;
            shot.convention.range = range;
            CAPTURE(shot.convention);
            check_visible_shot(shot);
        }
    }
}

TEST_CASE("a convention in the Frame overrides GL's state") {
    Shot shot = courtyard();
    shot.convention = {ClipDepth::zero_to_one, ClipOrigin::upper_left, true, {0.1, 0.9}};
    SUBCASE("perspective") {}
    SUBCASE("orthographic") { shot.lens = orthographic(4.0); }
    upload(host().fog(), shot);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Canvas canvas(shot, back_end);
        check_ok(capture_depth_convention(host().fog(), canvas.frame));
        Convention{}.apply();
        glDepthFunc(GL_ALWAYS);
        check_frame(host().fog(), shot, canvas.frame);
    }
}

TEST_CASE("a sphere beside or round the eye shows through a full turn") {
    Shot shot = small_shot();
    shot.spheres = {{{3.0f, 0.0f, 0.5f}, 4.0f}};
    SUBCASE("round the eye") {}
    SUBCASE("beside the eye") { shot.spheres = {{{3.0f, 0.0f, -0.5f}, 2.5f}}; }
    for (const double field_of_view : {60.0, 150.0}) {
        for (int degrees = 0; degrees < 360; degrees += 20) {
            CAPTURE(field_of_view);
            CAPTURE(degrees);
            shot.lens = perspective(field_of_view);
            shot.view = glm::rotate(glm::dmat4(1.0), glm::radians(1.0 * degrees), {0.0, 1.0, 0.0});
            check_shot(shot);
        }
    }
}

TEST_CASE("fog fades steadily as the eye walks to a sphere's centre") {
    Shot shot;
    shot.size = {65, 65};
    for (const double radii : {1.2, 1.1, 1.05, 1.0, 0.999, 0.9, 0.5, 0.1, 1e-4, 0.0}) {
        CAPTURE(radii);
        shot.view = moved_to({0.0, 0.0, radii - 5.0});
        const double visible_share = std::min(0.5 * (radii + 0.9), 1.0);
        CHECK(check_shot(shot).at(32, 32).r == doctest::Approx(visible_share).epsilon(0.001));
    }
}

TEST_CASE("an orthographic camera shows near and far spheres as equal discs") {
    Shot shot;
    shot.spheres = {{{3.0f, 0.0f, -5.0f}, 1.0f, {1.0f, 0.0f, 0.0f}},
                    {{-3.0f, 0.0f, -50.0f}, 1.0f, {0.0f, 1.0f, 0.0f}}};
    for (const double near_plane : {0.1, -50.0}) {
        shot.lens = orthographic(4.0, near_plane);
        const glm::dvec3 total = check_visible_shot(shot).total();
        CHECK(total.r == doctest::Approx(total.g).epsilon(0.001));
    }
    shot.spheres[0].position.z = 20.0f;
    CHECK(check_shot(shot).total().r > 1000.0);
}

TEST_CASE("the clip planes cut the fog, unless they are to be ignored") {
    Shot shot;
    shot.size = {129, 129};
    shot.lens = perspective(5.0, 1.0, 90.0, 200.0);
    for (const auto& [z, share] :
         {std::pair{-50.0f, 0.0}, {-90.0f, 0.5}, {-200.0f, 0.5}, {-300.0f, 0.0}}) {
        const float centre_z = z;
        CAPTURE(centre_z);
        shot.spheres = {{{0.0f, 0.0f, centre_z}, 5.0f}};
        shot.settings.ignore_clip_planes = false;
        CHECK(check_shot(shot).at(64, 64).r == doctest::Approx(share).epsilon(0.001));
        shot.settings.ignore_clip_planes = true;
        CHECK(check_shot(shot).at(64, 64).r == doctest::Approx(1.0).epsilon(0.001));
    }
}

TEST_CASE("surfaces still hide the fog when the clip planes are ignored") {
    Shot shot = courtyard();
    shot.settings.ignore_clip_planes = true;
    shot.spheres.push_back({{0.0f, 1.0f, 0.5f}, 2.0f});
    for (const glm::dmat4& lens : {perspective(60.0, 1.4, 3.5, 5.5), orthographic(4, 3.5, 5.5)}) {
        shot.lens = lens;
        for (const Convention& convention : {Convention{}, reversed_zero_to_one}) {
            shot.convention = convention;
            check_visible_shot(shot);
        }
    }
}

TEST_CASE("each eye of an off-centre stereo pair matches") {
    Shot shot = courtyard();
    shot.lens = glm::frustum(-0.14, 0.09, -0.12, 0.10, 0.1, 100.0);
    for (const BackEnd back_end : back_ends) {
        upload(host().fog(), shot);
        for (const double eye : {-0.032, 0.032}) {
            shot.view = moved_to({eye, 0.0, 0.0});
            const Canvas canvas(shot, back_end);
            check_frame(host().fog(), shot, canvas.frame);
        }
    }
}

TEST_CASE("glows show in a mirror") {
    Shot shot;
    shot.lens = with_oblique_near_plane(shot.lens, {0.0, 0.0, -5.0}, {0.707, 0.0, -0.707});
    shot.spheres.push_back({{2.0f, 1.0f, -9.0f}, 2.0f, {0.0f, 1.0f, 0.0f}});
    check_visible_shot(shot);
    shot.view = glm::scale(glm::dmat4(1.0), {-1.0, 1.0, 1.0});
    check_visible_shot(shot);
}

TEST_CASE("a scaled view keeps spheres round and ranges true in the world") {
    for (const glm::dvec3& scale : {glm::dvec3(0.01), glm::dvec3(100.0), glm::dvec3(1.0, 2.0, 1.0),
                                    glm::dvec3(-1.0, 1.0, 1.0)}) {
        CAPTURE(scale.x);
        Shot shot = courtyard();
        shot.view = glm::scale(glm::dmat4(1.0), scale);
        check_shot(shot);
        shot.lens = perspective(60.0, 1.4, 0.1 * scale.z, 100.0 * scale.z);
        check_visible_shot(shot);
    }
}

TEST_CASE("a scene 25 km from the origin matches") {
    const glm::dvec3 shift(25000.0);
    Shot shot;
    shot.spheres[0].position += Vec3(shift);
    shot.lights = {{Vec3(shift) + Vec3(2.0f, 1.0f, -5.0f), 1.0f}};
    shot.surface = wall(shift + glm::dvec3(0.0, 0.0, -5.0), {0.5, 0.0, 1.0});
    shot.view = glm::lookAt(shift, shift + glm::dvec3(0.1, 0.05, -1.0), {0.1, 1.0, 0.0});
    check_visible_shot(shot);
}

TEST_CASE("far halos hold together when zoomed in on") {
    for (const double distance : {300.0, 3000.0}) {
        CAPTURE(distance);
        const glm::dvec3 centre = distance * glm::normalize(glm::dvec3(0.3, 0.2, -1.0));
        Shot shot;
        shot.lens = perspective(glm::degrees(1.0 / distance), 1.0, 0.1, 10000.0);
        shot.view = glm::lookAt(glm::dvec3(0.0), centre, {0.0, 1.0, 0.0});
        shot.spheres = {{centre, 0.3f}};
        check_visible_shot(shot);
        shot.convention = reversed_zero_to_one;
        shot.surface = wall(centre);
        check_visible_shot(shot);
    }
}

TEST_CASE("a sphere under 1.5 pixels keeps its light as it crosses them") {
    Shot shot = small_shot();
    const double pixel = shot.camera().pixel_size({0.0, 0.0, -5.0});
    const double light = glm::pi<double>() * 0.4 * 0.4 / 3.0;
    for (const double offset : {0.0, 0.25, 0.5}) {
        shot.spheres = {{{offset * pixel, offset * pixel, -5.0}, static_cast<float>(0.4 * pixel)}};
        CHECK(check_shot(shot).total().r == doctest::Approx(light).epsilon(0.08).scale(0.0));
    }
}

TEST_CASE("an offset viewport is filled, and nothing outside it") {
    Shot shot = courtyard();
    shot.size = {320, 240};
    shot.spheres.push_back({{0.0f, 0.0f, 0.0f}, 3.0f, {0.1f, 0.1f, 0.1f}});
    SUBCASE("inside the target") { shot.viewport = {37, 19, 200, 150}; }
    SUBCASE("over every edge") { shot.viewport = {-45, -13, 400, 300}; }
    SUBCASE("one pixel") { shot.viewport = {319, 239, 1, 1}; }
    SUBCASE("upper-left origin") {
        shot.viewport = {37, 19, 200, 150};
        shot.convention.clip_origin = ClipOrigin::upper_left;
    }
    check_visible_shot(shot);
}

TEST_CASE("a sphere in the top right corner is whole at any size") {
    for (const glm::ivec2 size :
         {glm::ivec2(100, 70), {33, 31}, {1366, 768}, {1, 300}, {4099, 2}}) {
        CAPTURE(size.x);
        Shot shot;
        shot.size = size;
        shot.spheres[0].position = {2.7f, 2.7f, -5.0f};
        shot.spheres[0].radius = 3.0f;
        CHECK(check_shot(shot).at(size.x - 1, size.y - 1).r > 0.0f);
    }
}

TEST_SUITE_END;

} // namespace fog_test
