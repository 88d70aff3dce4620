// Air, mist and noise: what they hide, and what they do to lights.
#include "support/fog_checks.hpp"
#include "support/random.hpp"
#include "support/solids.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using glm::dvec3;

/// A floor and a pillar.
Shot field() {
    Shot shot = foggy_shot();
    shot.surface = Solids()
                       .add({-500.0, -3.0, -500.0}, {500.0, -1.5, 500.0})
                       .add({0.5, -1.5, -4.4}, {0.9, 2.0, -4.0})
                       .surface();
    return shot;
}

Mist ball_at(const dvec3& center, double radius, float density, const Vec3& color = Vec3(0.5f)) {
    return {box_between(center - radius, center + radius), Shape::ellipsoid, density, 0.0f, color};
}

Mist random_mist(Random& random, const Shot& shot) {
    glm::dmat4 transform = glm::translate(
        glm::dmat4(1.0), random_point_in_view(random, shot, random.uniform(1.0, 15.0)));
    transform = glm::scale(glm::rotate(transform, random.uniform(0.0, 3.0), random.direction()),
                           random.in_cube(0.7, 4.0));
    transform[1] += transform[0] * random.uniform(-0.4, 0.4);
    const double density = random.scale(0.03, 1.5) * (random.chance(0.15) ? -1.0 : 1.0);
    return {transform,
            random.pick({Shape::ellipsoid, Shape::box}),
            static_cast<float>(density),
            random.pick({0.0f, 0.2f, 1.0f}),
            Vec3(random.in_cube(0.0, 0.3)),
            static_cast<float>(random.uniform(0.0, 1.0))};
}

/// Random texels, with no pattern larger than they are.
example::GlObject noise_texture(Random& random) {
    constexpr int side = 16;
    std::vector<float> texels(std::size_t{side} * side * side);
    for (float& texel : texels) texel = static_cast<float>(random.uniform(0.0, 1.0));
    example::GlObject texture = example::create_texture(GL_TEXTURE_3D);
    glTextureStorage3D(texture, 1, GL_R8, side, side, side);
    glTextureSubImage3D(texture, 0, 0, 0, 0, side, side, side, GL_RED, GL_FLOAT, texels.data());
    return texture;
}

/// A small copy of a shot's picture, over its background.
Image small_picture(Shot shot, BackEnd back_end = BackEnd::compute) {
    shot.size = {100, 90};
    const ScopedScene scene(shot);
    return render_pictures(shot, back_end).after;
}

} // namespace

TEST_SUITE_BEGIN("fog");

TEST_CASE("even air hides a wall by Beer's law") {
    Shot shot = foggy_shot();
    shot.size = {33, 33};
    shot.background = {0.8f, 0.4f, 0.0f, 0.25f};
    shot.surface = wall({0.0, 0.0, -10.1});
    shot.settings.air.density = 0.1f;
    shot.settings.air.color = {0.0f, 0.4f, 1.0f};
    const ScopedScene scene(shot);
    for (const BackEnd back_end : back_ends) {
        const glm::vec4 middle = render_pictures(shot, back_end).after.at(16, 16);
        CHECK(middle.r == doctest::Approx(0.8 * std::exp(-1.0)).epsilon(0.001));
        CHECK(middle.g == doctest::Approx(0.4).epsilon(0.001));
        CHECK(middle.b == doctest::Approx(1.0 - std::exp(-1.0)).epsilon(0.001));
        CHECK(middle.a == 0.25f);
    }
}

TEST_CASE("height fog matches from a valley floor to far above, along any axis") {
    for_each_seed(24, [](Random& random) {
        Shot shot = random_camera(random, 70);
        shot.spheres.clear();
        shot.surface = random_surface(random, shot);
        Air& air = shot.settings.air;
        air.density = static_cast<float>(random.scale(0.003, 1.0));
        air.falloff = random.pick({0.0f, 1e-6f, 0.05f, 2.0f, 50.0f, -0.3f});
        air.up = Vec3(random.direction() * random.scale(0.1, 10.0));
        const dvec3 eye = random_point_in_view(random, shot, 1.0);
        air.height = static_cast<float>(glm::dot(eye, glm::normalize(dvec3(air.up))) +
                                        random.pick({0.0, -5.0, 5.0, -300.0, 300.0}));
        air.distance = random.pick({10.0f, 1000.0f, 1e30f});
        // The reference cannot follow sunlight into air that is opaque within rounding of the eye.
        const double exponent =
            air.falloff * (air.height - glm::dot(eye, glm::normalize(dvec3(air.up))));
        if (random.chance() && exponent < 25.0) shot.settings.sun = Sun{Vec3(random.direction())};
        shot.settings.scattering = random.pick({0.0f, 0.01f});
        if (shot.settings.sun) air.distance = std::min(air.distance, 1000.0f);
        const ScopedScene scene(shot);
        const fog_reference::FogVerdict verdict = judge_pictures(
            shot, render_pictures(shot, random.pick({BackEnd::raster, BackEnd::compute})));
        CHECK_MESSAGE(
            (verdict.passed() || (verdict.mean_fog < 1e-12 && verdict.transmittance_error < 1e-6)),
            verdict.summary);
    });
}

TEST_CASE("spheres and lights show in air in proportion to its density") {
    Shot shot = field();
    shot.spheres = courtyard().spheres;
    shot.lights = courtyard().lights;
    shot.settings.scattering = 0.0f;
    shot.settings.air = {0.1f, -1.0f, 0.7f};
    shot.settings.air.color = Vec3(0.0f);
    SUBCASE("that ends among them") { shot.settings.air.distance = 5.0f; }
    SUBCASE("that is thick") { shot.settings.air.density = 2.0f; }
    SUBCASE("when they are thousands") {
        Random random(1);
        shot.spheres = random_spheres(random, shot, 300);
        for (int i = 0; i < 3000; ++i)
            shot.spheres.push_back({random_point_in_view(random, shot, 9.0), 0.03f});
    }
    check_foggy_shot(shot);
}

TEST_CASE("random mists match, with the lights and the sun in them") {
    for_each_seed(10, [](Random& random) {
        Shot shot = field();
        if (random.chance(0.2)) shot.lens = orthographic(6.0, 0.1, 40.0);
        for (int i = random.integer(2, 6); i > 0; --i)
            shot.mists.push_back(random_mist(random, shot));
        shot.mists[0].density = std::abs(shot.mists[0].density);
        shot.spheres = random_spheres(random, shot, random.pick({0, 3}));
        shot.lights = random_lights(random, shot, random.pick({0, 2}));
        if (random.chance()) shot.settings.sun = Sun{Vec3(random.direction())};
        shot.settings.air = {random.pick({0.0f, 0.03f}), 0.0f, random.pick({0.0f, 0.3f})};
        shot.settings.air.distance = 50.0f;
        shot.settings.anisotropy = random.pick({0.0f, 0.5f});
        shot.settings.extinction = random.pick({0.0f, 0.05f});
        shot.settings.scattering = random.pick({0.0f, 0.01f});
        check_foggy_shot(shot, random.pick({BackEnd::raster, BackEnd::compute}));
    });
}

TEST_CASE("shadowed headlights show in a bank of mist") {
    const Solids solids = Solids()
                              .add({-60.0, -3.0, -60.0}, {60.0, -1.5, 60.0})
                              .add({0.2, -1.5, -6.4}, {0.6, 1.0, -6.0});
    MapMaker maps(solids);
    Shot shot = foggy_shot();
    shot.surface = solids.surface();
    shot.lights = {
        {{1.0f, -0.8f, -1.0f}, 30.0f, Vec3(1.0f), 500.0f, {-0.1f, 0.05f, -1.0f}, 0.2f, 0.35f}};
    shot.shadow_maps = maps.of_lamp(shot.lights[0], 0);
    shot.mists = {{box_between({-8.0, -4.0, -18.0}, {8.0, 2.5, -8.0}), Shape::ellipsoid, 0.2f, 0.0f,
                   Vec3(0.0f)}};
    shot.settings.scattering = 0.0f;
    check_foggy_shot(shot);
}

TEST_CASE("large pictures, whose lattices are coarser, match too") {
    for_each_seed(2, [](Random& random) {
        Solids solids = Solids().add({-60.0, -3.0, -60.0}, {60.0, -1.5, 60.0});
        for (int leaf = 0; leaf < 12; ++leaf) {
            const glm::dvec3 corner =
                glm::dvec3(0.0, 0.0, -8.0) + random.in_cube(-1.0, 1.0) * glm::dvec3(0.6, 1.5, 0.5);
            solids.add(corner, corner + random.in_cube(0.02, 0.3));
        }
        MapMaker maps(solids);
        Shot shot = foggy_shot();
        shot.surface = solids.surface();
        shot.lights = {{{0.2f, 1.0f, -6.0f}, 8.0f, Vec3(1.0f), 50.0f}};
        shot.shadow_maps = maps.of_lamp(shot.lights[0], 0, {GL_TEXTURE_CUBE_MAP});
        shot.mists = {{box_between({-3.0, -2.0, -9.0}, {1.0, 0.5, -5.0}), Shape::ellipsoid, 0.3f}};
        shot.settings.air.density = 0.02f;
        for (const int height : {1080, 2160}) {
            shot.size = {340, height + 12};
            shot.viewport = {random.integer(0, 9), random.integer(0, 11), 330, height};
            shot.lens = perspective(60.0, 330.0 / height);
            check_foggy_shot(shot, random.pick({BackEnd::raster, BackEnd::compute}));
        }
    });
}

TEST_CASE("smoke dims a sphere behind it, and not one before it") {
    Shot shot = foggy_shot();
    shot.spheres = {{{-1.0f, 0.0f, -3.0f}, 0.5f}, {{3.0f, 0.0f, -9.0f}, 1.5f}};
    const Image clear = small_picture(shot);
    shot.mists = {
        {box_between({-9.0, -9.0, -6.0}, {9.0, 9.0, -5.0}), Shape::box, 2.0f, 0.0f, Vec3(0.0f)}};
    const Image smoky = small_picture(shot);
    CHECK(smoky.at(24, 45).r == doctest::Approx(clear.at(24, 45).r).epsilon(0.002));
    CHECK(smoky.at(76, 45).r / clear.at(76, 45).r ==
          doctest::Approx(std::exp(-2.0 * std::hypot(1.0, 0.34))).epsilon(0.01));
}

TEST_CASE("a negative mist keeps the air out of a house") {
    Shot shot = foggy_shot();
    shot.background = {0.25f, 0.5f, 0.125f, 1.0f};
    shot.surface = Solids().add_room({-3.0, -1.5, -7.0}, {3.0, 1.8, 2.0}, 0.2).surface();
    shot.settings.air.density = 0.1f;
    shot.mists = {{box_between({-3.1, -1.6, -7.1}, {3.1, 1.9, 2.1}), Shape::box, -1.0f}};
    for (const glm::vec4& texel : small_picture(shot).texels) REQUIRE(texel == shot.background);
}

TEST_CASE("a box of mist that fills a room shows nothing outside its walls") {
    Shot shot = foggy_shot();
    shot.view = glm::lookAt(dvec3(5.0, 3.0, 1.0), dvec3(0.0, 0.0, -7.0), dvec3(0.0, 1.0, 0.0));
    shot.surface = Solids().add_room({-2.0, -1.0, -9.0}, {2.0, 1.0, -5.0}, 0.02).surface();
    shot.mists = {{box_between({-2.0, -1.0, -9.0}, {2.0, 1.0, -5.0}), Shape::box, 3.0f}};
    for (const BackEnd back_end : back_ends)
        CHECK(small_picture(shot, back_end).total() == dvec3(0.0));
}

TEST_CASE("the order of mists changes only rounding") {
    for_each_seed(6, [](Random& random) {
        Shot shot = field();
        for (int i = random.pick({5, 40}); i > 0; --i)
            shot.mists.push_back(random_mist(random, shot));
        const Image first = small_picture(shot);
        std::shuffle(shot.mists.begin(), shot.mists.end(), random.engine());
        CHECK((small_picture(shot) - first).peak() <= 0.002f * first.peak());
    });
}

TEST_CASE("no mist is dropped") {
    Random random(8);
    Shot shot = field();
    shot.size = {96, 86};
    SUBCASE("of the most that are allowed") {
        for (std::size_t i = 0; i < max_mists; ++i)
            shot.mists.push_back(
                ball_at(random_point_in_view(random, shot, random.uniform(10.0, 40.0)), 0.06, 3.0f,
                        Vec3(random.in_cube(0.0, 1.0))));
    }
    SUBCASE("of a thousand in one place") {
        shot.lens = perspective(12.0, 12.0 / 11.0);
        shot.size = {12, 11}; // the reference takes time in proportion to the square of the mists
        for (int i = 0; i < 1000; ++i)
            shot.mists.push_back(ball_at(dvec3(0.0, 0.0, -6.0) + random.in_cube(-1.0, 1.0), 2.5,
                                         0.0005f, Vec3(random.in_cube(0.0, 1.0))));
    }
    check_foggy_shot(shot);
}

TEST_CASE("the caller's noise matches, and drifts with the offset") {
    Random random(2);
    const example::GlObject texture = noise_texture(random);
    Shot shot = field();
    shot.settings.noise = {12.0f, {3.0f, 1.0f, 0.5f}, texture};
    shot.mists = {ball_at({0.0, 0.0, -7.0}, 4.0, 0.3f)};
    shot.mists[0].noise = 1.0f;
    shot.settings.air.density = 0.02f;
    shot.settings.air.noise = 0.7f;
    shot.settings.air.distance = 40.0f;
    check_foggy_shot(shot);

    const Image still = small_picture(shot);
    shot.settings.noise.offset.x += 1.0f;
    CHECK((small_picture(shot) - still).peak() > 0.02f);
    shot.settings.noise.offset.x += 12.0f * 1000.0f - 1.0f;
    CHECK((small_picture(shot) - still).peak() < 0.002f);
}

TEST_CASE("noise that transparent surfaces would misread is refused for them") {
    Random random(1);
    const example::GlObject texture = noise_texture(random);
    Shot shot = field();
    shot.size = {40, 30};
    shot.settings.air.density = 0.1f;
    shot.settings.air.noise = 1.0f;
    shot.settings.noise.texture = texture;
    const ScopedScene scene(shot);
    const Image expected = render_pictures(shot, BackEnd::compute).after;

    glTextureParameteri(texture, GL_TEXTURE_SWIZZLE_R, GL_ONE);
    CHECK(identical(render_pictures(shot, BackEnd::compute).after, expected));
    check_error(bind_transparency(host().fog(), {1, 2, 5}), Code::invalid_argument,
                "GL_TEXTURE_SWIZZLE_R");
}

TEST_CASE("the built-in noise keeps the mean density, and is fixed to the world") {
    Shot shot = foggy_shot();
    shot.lens = perspective(90.0, 100.0 / 90.0);
    shot.background = glm::vec4(0.0f);
    shot.settings.air = {0.001f};
    shot.settings.air.distance = 30.0f;
    shot.settings.noise.size = 5.0f;
    const Image smooth = small_picture(shot);
    shot.settings.air.noise = 1.0f;
    const Image noisy = small_picture(shot);
    CHECK(noisy.total().r == doctest::Approx(smooth.total().r).epsilon(0.08).scale(0.0));
    CHECK((noisy - smooth).peak() > 0.15f * smooth.peak());

    // Turned upside down, the camera sees the same rays.
    shot.view = glm::scale(glm::dmat4(1.0), {-1.0, -1.0, 1.0});
    Image turned = small_picture(shot);
    std::reverse(turned.texels.begin(), turned.texels.end());
    CHECK((turned - noisy).peak() < 0.08f * noisy.peak());
}

TEST_CASE("fog is right on every format, at every sample, and on transparent surfaces") {
    const Solids solids = Solids()
                              .add({-60.0, -3.0, -60.0}, {60.0, -1.5, 60.0})
                              .add(glm::rotate(box_between({0.2, -1.0, -3.4}, {0.6, 1.0, -3.0}),
                                               0.3, dvec3(0.0, 0.0, 1.0)));
    MapMaker maps(solids);
    Shot shot = foggy_shot();
    shot.size = {128, 115};
    shot.surface = solids.surface();
    shot.lights = {{{-1.0f, 2.0f, -4.0f}, 8.0f, Vec3(1.0f), 6.0f, {0.3f, -1.0f, 0.0f}, 0.3f, 0.7f}};
    shot.shadow_maps = maps.of_lamp(shot.lights[0], 0);
    shot.mists = {ball_at({0.0, 0.0, -6.0}, 3.0, 0.3f)};
    shot.settings.air.density = 0.02f;

    SUBCASE("formats") {
        for (const GLenum format : {GL_RGBA16F, GL_R11F_G11F_B10F, GL_RGBA8}) {
            shot.format.color = format;
            for (const BackEnd back_end : back_ends) check_foggy_shot(shot, back_end);
        }
    }
    SUBCASE("samples") {
        shot.format.samples = 4;
        shot.surface =
            nearest_of(shot.surface, where(
                                         [](const Probe& probe) {
                                             return (probe.pixel.x + probe.sample) % 7 < 3 &&
                                                    probe.pixel.y > 60;
                                         },
                                         wall({0.0, 0.0, -4.5})));
        const ScopedScene scene(shot);
        const Canvas canvas(shot);
        const Image before = canvas.read();
        check_ok(render_fog_spheres(host().fog(), canvas.frame));
        for (int sample = 0; sample < 4; ++sample) {
            const fog_reference::FogVerdict verdict =
                judge_pictures(shot, {before, canvas.read(sample)}, sample);
            CHECK_MESSAGE(verdict.passed(), verdict.summary);
        }
    }
    SUBCASE("a pane") {
        const ScopedScene scene(shot);
        render_pictures(shot, BackEnd::compute);
        check_error(bind_transparency(host().fog(), {}), Code::invalid_argument,
                    "first_texture_unit");

        const TransparencyBindings bindings{1, 2, 5};
        const GLuint program = host().program(example::fullscreen_vertex_glsl,
                                              "#version 430\n" + transparency_glsl(bindings) + R"(
            layout(binding = 0) uniform sampler2D pane;
            out vec4 color;
            void main() {
                float depth = texelFetch(pane, ivec2(gl_FragCoord.xy), 0).r;
                color = vec4(fog_spheres_over(vec3(0.25, 0.5, 0.125), vec3(gl_FragCoord.xy, depth)), 0.25);
            })");
        shot.surface = nearest_of(shot.surface, wall({0.0, 0.0, -5.0}, {0.3, 0.0, 1.0}));
        shot.background = {0.25f, 0.5f, 0.125f, 0.25f};
        const Canvas canvas(shot);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, 0, 0);
        const Image before = canvas.read();
        check_ok(bind_transparency(host().fog(), bindings));
        glBindTextureUnit(0, canvas.depth);
        host().draw_triangle(program);
        glBindTextures(0, 8, nullptr);
        glBindSamplers(0, 8, nullptr);
        const fog_reference::FogVerdict verdict = judge_pictures(shot, {before, canvas.read()});
        CHECK_MESSAGE(verdict.passed(), verdict.summary);
    }
}

TEST_CASE("the heatmap counts the air and the mists that a ray meets") {
    Shot shot = foggy_shot();
    shot.settings.heatmap = true;
    shot.settings.air.density = 0.01f;
    CHECK(Vec3(small_picture(shot).at(3, 3)) == heatmap_color(1));
    shot.mists.resize(3, ball_at({0.0, 0.0, -6.0}, 1.0, 0.1f));
    for (const BackEnd back_end : back_ends) {
        const Image heat = small_picture(shot, back_end);
        CHECK(glm::distance(Vec3(heat.at(3, 3)), heatmap_color(1)) < 1e-5f);
        CHECK(glm::distance(Vec3(heat.at(50, 45)), heatmap_color(4)) < 1e-5f);
    }
}

TEST_SUITE_END;

} // namespace fog_test
