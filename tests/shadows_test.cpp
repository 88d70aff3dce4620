// Shafts from shadowed lamps and the sun, against the reference that reads the same maps.
#include "support/fog_checks.hpp"
#include "support/random.hpp"
#include "support/solids.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using glm::dvec3;

/// A floor, two pillars, a beam across them and a crate.
Solids yard() {
    Solids solids;
    solids.add({-60.0, -3.0, -60.0}, {60.0, -1.5, 60.0});
    solids.add({-1.6, -1.5, -5.3}, {-1.1, 2.0, -4.8}).add({1.0, -1.5, -6.5}, {1.5, 2.0, -6.0});
    solids.add({-3.0, 2.0, -6.5}, {3.0, 2.3, -4.8}).add({0.1, -0.2, -4.2}, {0.6, 0.3, -3.7});
    return solids;
}

Light lamp_at(const Vec3& position) { return {position, 7.0f, {1.0f, 0.8f, 0.5f}, 60.0f}; }

Light spot_at(const Vec3& position, const Vec3& direction, float outer = 0.6f) {
    return {position, 12.0f, {0.6f, 0.8f, 1.0f}, 300.0f, direction, 0.7f * outer, outer};
}

/// A shot of some solids, to which lights are added with their maps.
struct Stage {
    explicit Stage(const Solids& solids = yard()) : maps(solids) {
        shot.surface = solids.surface();
    }

    void add(const Light& light, const MapForm& form = {}) {
        for (const ShadowMap& map : maps.of_lamp(light, shot.lights.size(), form))
            shot.shadow_maps.push_back(map);
        shot.lights.push_back(light);
    }

    void add_sun(const Vec3& direction, double radius = 12.0, const MapForm& form = {}) {
        shot.settings.sun = Sun{direction, {1.0f, 0.9f, 0.7f}, 20.0f};
        shot.settings.air.distance = 25.0f;
        shot.shadow_maps.push_back(maps.of_sun(*shot.settings.sun, {0.0, 0.0, -5.0}, radius, form));
    }

    MapMaker maps;
    Shot shot = foggy_shot();
};

const MapForm cube{GL_TEXTURE_CUBE_MAP};

/// A room round the camera, with a window in its right wall, and a table.
Solids room_with_window() {
    Solids solids;
    solids.add({-3.2, -1.7, -7.2}, {3.2, -1.5, 2.2}).add({-3.2, 1.8, -7.2}, {3.2, 2.0, 2.2});
    solids.add({-3.2, -1.5, -7.2}, {3.2, 1.8, -7.0}).add({-3.2, -1.5, 2.0}, {3.2, 1.8, 2.2});
    solids.add({-3.2, -1.5, -7.0}, {-3.0, 1.8, 2.0}).add({-0.8, -1.5, -3.6}, {0.2, -0.7, -3.0});
    solids.add({3.0, -1.5, -7.0}, {3.2, 0.0, 2.0}).add({3.0, 1.3, -7.0}, {3.2, 1.8, 2.0});
    return solids.add({3.0, 0.0, -7.0}, {3.2, 1.3, -6.0}).add({3.0, 0.0, -4.5}, {3.2, 1.3, 2.0});
}

/// How many pixels along a row lie between a tenth and nine tenths of its step from dark to light.
int edge_width(const std::vector<double>& row) {
    const double top = *std::max_element(row.begin(), row.end());
    return static_cast<int>(std::count_if(row.begin(), row.end(), [&](double value) {
        return value > 0.1 * top && value < 0.9 * top;
    }));
}

} // namespace

TEST_SUITE_BEGIN("shadows");

TEST_CASE("a spot's map may have any form") {
    const Convention flipped{ClipDepth::zero_to_one, ClipOrigin::upper_left, false, {0.25, 0.75}};
    for (const MapForm& form :
         {MapForm{GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, reversed_zero_to_one},
          MapForm{GL_TEXTURE_RECTANGLE, GL_R32F, {}, true, true},
          MapForm{GL_TEXTURE_2D_ARRAY, GL_DEPTH_COMPONENT32F, flipped, false, true}, cube}) {
        CAPTURE(form.target);
        Stage stage;
        stage.add(spot_at({-1.0f, 3.5f, -3.0f}, {0.3f, -1.0f, -0.5f}), form);
        check_foggy_shot(stage.shot);
    }
}

TEST_CASE("a point light's maps may have any form") {
    for (const MapForm& form :
         {MapForm{GL_TEXTURE_CUBE_MAP, GL_R32F, {}, true},
          MapForm{GL_TEXTURE_CUBE_MAP_ARRAY, GL_DEPTH_COMPONENT32F, reversed_zero_to_one},
          MapForm{GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, {}, false, true, 128},
          MapForm{GL_TEXTURE_RECTANGLE, GL_R32F, {}, false, false, 128}}) {
        CAPTURE(form.target);
        Stage stage;
        stage.add(lamp_at({0.0f, 0.5f, -5.5f}), form);
        check_foggy_shot(stage.shot, BackEnd::raster);
    }
}

TEST_CASE("a light may be anywhere round the camera") {
    Stage stage;
    stage.shot.settings.anisotropy = 0.5f;
    SUBCASE("behind it") { stage.add(lamp_at({0.5f, 1.0f, 2.0f}), cube); }
    SUBCASE("at the eye") { stage.add(spot_at({0.0f, 0.0f, 0.0f}, {0.1f, 0.0f, -1.0f}, 0.4f)); }
    SUBCASE("in the hand") { stage.add(spot_at({0.3f, -0.25f, 0.0f}, {0.0f, 0.1f, -1.0f}, 0.4f)); }
    SUBCASE("just off the screen") { stage.add(lamp_at({3.4f, 0.5f, -5.0f}), cube); }

    SUBCASE("shining into the eye") {
        stage.add(spot_at({0.5f, 1.0f, -8.0f}, {0.0f, -0.1f, 1.0f}));
    }
    check_foggy_shot(stage.shot);
}

TEST_CASE("a shadow may start between a table's rays") {
    Stage stage;
    stage.shot.settings.anisotropy = 0.5f;
    SUBCASE("of a lamp dead ahead") { stage.add(lamp_at({0.0f, 0.0f, -7.0f}), cube); }
    SUBCASE("of the sun ahead") { stage.add_sun({-0.1f, -0.35f, 1.0f}); }
    SUBCASE("of a lamp with bounds") {
        stage.add(lamp_at({0.0f, 0.5f, -5.5f}), cube);
        stage.shot.lights[0].bounds = box_between({-2.5, -1.5, -8.0}, {2.0, 1.5, -4.5});
    }
    SUBCASE("in a hard, narrow cone") {
        Light beam = spot_at({-3.0f, 1.0f, -4.0f}, {1.0f, -0.3f, 0.0f}, 0.12f);
        beam.inner_cone_angle = beam.outer_cone_angle;
        stage.add(beam);
    }
    check_foggy_shot(stage.shot);
}

TEST_CASE("a lamp may be at any small distance from the eye, in air or in mist") {
    for_each_seed(4, [](Random& random) {
        Stage stage;
        const Vec3 position(random.direction() * random.pick({0.0, 0.01, 0.05, 0.2}));
        stage.add(spot_at(position, {0.1f, 0.0f, -1.0f}, 0.4f));
        stage.shot.settings.scattering = 0.0f;
        if (random.chance())
            stage.shot.settings.air = {0.05f, 0.0f, 0.0f, {0.0f, 1.0f, 0.0f}, Vec3(0.0f)};
        else
            stage.shot.mists = {{box_between({-8.0, -4.0, -12.0}, {8.0, 2.5, -3.0}),
                                 Shape::ellipsoid, 0.2f, 0.0f, Vec3(0.0f)}};
        check_foggy_shot(stage.shot);
    });
}

TEST_CASE("the air may end within a lamp's range") {
    Stage stage;
    stage.add(lamp_at({0.0f, 0.5f, -5.5f}), cube);
    stage.shot.settings.scattering = 0.0f;
    stage.shot.settings.air = {0.1f, 0.0f, 0.0f, {0.0f, 1.0f, 0.0f}, Vec3(0.0f)};
    stage.shot.settings.air.distance = 5.0f;
    check_foggy_shot(stage.shot);
}

TEST_CASE("a shadowed bulb may have any size") {
    for (const float radius : {0.3f, 40.0f}) {
        Stage stage;
        Light lamp = lamp_at({-0.3f, 0.8f, -7.0f});
        lamp.source_radius = radius;
        stage.add(lamp, cube);
        stage.shot.settings.anisotropy = 0.7f;
        check_foggy_shot(stage.shot);
    }
}

TEST_CASE("there is no spot where rays point straight away from a light") {
    Stage stage;
    SUBCASE("a lamp") { stage.add(lamp_at({0.0f, 0.6f, 2.0f}), cube); }
    SUBCASE("the sun") { stage.add_sun({0.0f, -0.3f, -1.0f}); }
    stage.shot.view = glm::lookAt(dvec3(0.0), dvec3(0.0, -0.3, -1.0), dvec3(0.0, 1.0, 0.0));
    stage.shot.surface = wall({0.0, -1.5, 0.0}, {0.0, 1.0, 0.0});
    const ScopedScene scene(stage.shot);
    const Image picture = render_pictures(stage.shot, BackEnd::compute).after;
    const glm::ivec2 middle = stage.shot.size / 2;
    const float beside = picture.at(middle.x + 20, middle.y).r;
    CHECK(beside > 0.0f);
    for (int x = -4; x < 4; ++x)
        CHECK(std::abs(picture.at(middle.x + x, middle.y).r - beside) <= 0.03f * beside);
}

TEST_CASE("a roof that the camera does not draw still shades a room seen from above") {
    Stage stage(Solids()
                    .add({-9.0, -3.0, -14.0}, {9.0, -1.5, 4.0})
                    .add({-9.0, 3.0, -14.0}, {0.0, 3.2, 4.0}));
    Shot& shot = stage.shot;
    shot.surface = wall({0.0, -1.5, 0.0}, {0.0, 1.0, 0.0});
    shot.lens = orthographic(5.0, 0.1, 30.0);
    shot.view = glm::lookAt(dvec3(0.0, 2.5, -5.0), dvec3(0.0, 0.0, -5.0), dvec3(0.0, 0.0, -1.0));
    SUBCASE("with the sun overhead") { stage.add_sun({0.0f, -1.0f, 0.0f}); }
    SUBCASE("with the sun nearly so") { stage.add_sun({0.02f, -1.0f, 0.01f}); }
    SUBCASE("with the sun aslant") { stage.add_sun({0.3f, -1.0f, 0.1f}); }
    const ScopedScene scene(shot);
    const Image picture = render_pictures(shot, BackEnd::compute).after;
    // The roof covers the left half. In the open, the near plane is 3.9 above the floor.
    const float open = shot.settings.scattering * 20.0f * 3.9f / (4.0f * glm::pi<float>());
    for (int y = 0; y < shot.size.y; y += 50) {
        for (int x = 0; x < 370; x += 10) CHECK(picture.at(x, y).r == 0.0f);
        CHECK(picture.at(700, y).r == doctest::Approx(open).epsilon(0.01).scale(0.0));
    }
}

TEST_CASE("the sun may be anywhere, and have no shadows") {
    Stage stage;
    stage.shot.settings.anisotropy = 0.5f;
    SUBCASE("high ahead") { stage.add_sun({0.3f, -0.5f, 1.0f}); }
    SUBCASE("behind") { stage.add_sun({0.2f, -0.3f, -1.0f}); }
    SUBCASE("overhead") { stage.add_sun({0.0f, -1.0f, 0.0f}); }
    SUBCASE("to the side, in haze") {
        stage.add_sun({1.0f, -0.6f, 0.2f}, 12.0,
                      {GL_TEXTURE_2D_ARRAY, GL_DEPTH_COMPONENT32F, reversed_zero_to_one});
        stage.shot.settings.extinction = 0.1f;
    }
    SUBCASE("unshadowed") { stage.shot.settings.sun = Sun{}; }
    check_foggy_shot(stage.shot);
}

TEST_CASE("of several cascades, the first that contains a point decides") {
    Stage stage;
    const Vec3 direction(0.5f, -1.0f, 0.3f);
    MapMaker nothing{Solids()};
    MapMaker roof(Solids().add({-90.0, 20.0, -90.0}, {90.0, 21.0, 90.0}));
    SUBCASE("when they agree") {
        stage.add_sun(direction, 3.0);
        stage.add_sun(direction, 15.0, {GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, {}, false, true});
    }
    SUBCASE("when a later one is all shadow") {
        stage.shot.settings.sun = Sun{direction};
        const glm::dmat4 view = glm::lookAt(
            dvec3(0.0, 0.0, -6.0), dvec3(0.0, 0.0, -6.0) + dvec3(direction), dvec3(0.0, 0.0, 1.0));
        stage.shot.shadow_maps = {nothing.flat(sun_light, view, orthographic(2.5, -2.0, 2.0)),
                                  roof.of_sun(*stage.shot.settings.sun, {0.0, 0.0, -5.0}, 20.0)};
        stage.shot.settings.air.distance = 15.0f;
    }
    check_foggy_shot(stage.shot);
}

TEST_CASE("sunlight falls through a window") {
    Stage stage(room_with_window());
    SUBCASE("in clear air") {}
    SUBCASE("in a box of mist, and nowhere else") {
        stage.shot.settings.scattering = 0.0f;
        stage.shot.mists = {{box_between({-3.0, -1.5, -7.0}, {3.0, 1.8, 2.0}), Shape::box, 0.05f,
                             0.0f, Vec3(0.0f)}};
    }
    stage.add_sun({-1.0f, -0.55f, 0.25f}, 7.0,
                  {GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F, {}, false, false, 768});
    check_foggy_shot(stage.shot);
}

TEST_CASE("a lamp in a sealed room adds nothing outside it") {
    for_each_seed(12, [](Random& random) {
        const dvec3 center(random.uniform(-3.0, 3.0), random.uniform(-1.0, 1.0),
                           -random.uniform(5.0, 12.0));
        const dvec3 half_size = random.in_cube(0.8, 2.5);
        Stage stage(Solids()
                        .add_room(center - half_size, center + half_size, 0.08)
                        .add({-0.2, -3.0, -2.2}, {0.1, 3.0, -2.0}));
        const Vec3 position(center + 0.7 * half_size * random.in_cube(-1.0, 1.0));
        const bool spot = random.chance(0.4);
        stage.add(spot ? spot_at(position, Vec3(random.direction())) : lamp_at(position),
                  spot ? MapForm{} : cube);
        if (random.chance(0.3)) stage.shot.lens = orthographic(6.0);
        const ScopedScene scene(stage.shot);
        const FogPictures pictures =
            render_pictures(stage.shot, random.pick({BackEnd::raster, BackEnd::compute}));
        CHECK((pictures.after - pictures.before).lit_count() == 0);
    });
}

TEST_CASE("no sun gets into a sealed room") {
    for_each_seed(4, [](Random& random) {
        Stage stage(Solids()
                        .add_room({-3.0, -1.5, -7.0}, {3.0, 1.8, 2.0}, 0.25)
                        .add({-0.8, -1.5, -3.6}, {0.2, -0.7, -3.0}));
        stage.add_sun(Vec3(random.direction()), 9.0);
        const ScopedScene scene(stage.shot);
        const FogPictures pictures = render_pictures(stage.shot, BackEnd::compute);
        CHECK((pictures.after - pictures.before).lit_count() == 0);
    });
}

TEST_CASE("sunlight owes nothing to earlier frames, and stays in its viewport") {
    for_each_seed(24, [](Random& random) {
        Stage stage;
        Shot& shot = stage.shot;
        shot.size = {230, 170};
        const Viewport viewport{random.integer(0, 20), random.integer(0, 20),
                                random.integer(60, 210), random.integer(60, 150)};
        shot.viewport = viewport;
        shot.lens =
            perspective(random.uniform(20.0, 120.0), 1.0 * viewport.width / viewport.height);
        stage.add_sun(Vec3(random.direction() + dvec3(0.0, -0.5, 0.7)));

        // A view straight across the sun leaves few texels of the table unwritten.
        const auto picture_after = [&](const Solids& casters) {
            Stage earlier(casters);
            earlier.shot.size = {400, 400};
            earlier.shot.lens = perspective(160.0);
            earlier.add_sun({0.0f, -1.0f, 0.0f}, 40.0);
            {
                const ScopedScene scene(earlier.shot);
                render_pictures(earlier.shot, BackEnd::compute);
            }
            const ScopedScene scene(shot);
            const FogPictures pictures = render_pictures(shot, BackEnd::compute);
            return pictures.after - pictures.before;
        };
        const Image after_light = picture_after(Solids());
        const Image after_dark =
            picture_after(Solids().add({-90.0, 30.0, -90.0}, {90.0, 31.0, 90.0}));
        CHECK(identical(after_light, after_dark));
        std::size_t lit_inside = 0;
        for (int y = 0; y < viewport.height; ++y)
            for (int x = 0; x < viewport.width; ++x)
                lit_inside += after_light.at(viewport.x + x, viewport.y + y).r != 0.0f ? 1U : 0U;
        CHECK(after_light.lit_count() == lit_inside);
    });
}

TEST_CASE("shadows work under every kind of camera") {
    Stage stage;
    Shot& shot = stage.shot;
    Vec3 sun(0.6f, -1.0f, 0.3f);
    SUBCASE("orthographic") {
        shot.lens = orthographic(5.0, 0.1, 30.0);
        shot.view = glm::lookAt(dvec3(4.0, 5.0, 3.0), dvec3(0.0, 0.0, -5.0), dvec3(0.0, 1.0, 0.0));
    }
    SUBCASE("orthographic, looking along the sun") {
        shot.lens = orthographic(5.0, 0.1, 30.0);
        shot.view =
            glm::lookAt(dvec3(0.0, 8.0, -5.0), dvec3(0.0, 0.0, -5.0), dvec3(0.0, 0.0, -1.0));
        sun = {0.0f, -1.0f, 0.0f};
    }
    SUBCASE("wide, reversed, infinite and upside down") {
        shot.lens = perspective(120.0, 1.1, 0.1, infinity);
        shot.convention = {ClipDepth::zero_to_one, ClipOrigin::upper_left, true, {}};
    }
    SUBCASE("in a mirror, within an offset viewport") {
        shot.view = glm::scale(glm::dmat4(1.0), {-1.0, 1.0, 1.0});
        shot.lens = with_oblique_near_plane(shot.lens, {0.0, 0.0, -2.0},
                                            glm::normalize(dvec3(0.3, 0.0, -1.0)));
        shot.size = {860, 760};
        shot.viewport = {37, 19, 800, 720};
    }
    stage.add(lamp_at({0.0f, 0.5f, -5.5f}), cube);
    stage.add_sun(sun);
    shot.settings.sun->intensity = 3.0f;
    check_foggy_shot(shot, BackEnd::raster);
}

TEST_CASE("random shadowed scenes match") {
    for_each_seed(8, [](Random& random) {
        Solids solids = yard();
        for (int i = 0; i < 8; ++i) {
            const glm::dmat4 place =
                glm::translate(glm::dmat4(1.0), dvec3(0.0, 1.0, -7.0) + random.in_cube(-4.0, 4.0));
            solids.add(glm::scale(glm::rotate(place, random.uniform(0.0, 3.0), random.direction()),
                                  random.in_cube(0.1, 0.6)));
        }
        Stage stage(solids);
        for (int i = random.integer(1, 3); i > 0; --i) {
            const Vec3 position(random.uniform(-4.0, 4.0), random.uniform(2.5, 4.0),
                                random.uniform(-10.0, 0.0));
            const Vec3 direction(random.direction() - dvec3(0.0, 1.2, 0.0));
            if (random.chance())
                stage.add(lamp_at(position),
                          {GL_TEXTURE_CUBE_MAP, GL_DEPTH_COMPONENT32F, random_convention(random),
                           random.chance(), false, 128});
            else
                stage.add(
                    spot_at(position, direction, static_cast<float>(random.uniform(0.3, 1.0))),
                    {GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F, random_convention(random)});
        }
        if (random.chance()) stage.add_sun(Vec3(random.direction() - dvec3(0.0, 1.1, 0.0)));
        Frame& settings = stage.shot.settings;
        settings.anisotropy = random.pick({0.0f, 0.4f, 0.7f});
        settings.extinction = random.pick({0.0f, 0.0f, 0.05f});
        settings.air.density = random.pick({0.0f, 0.05f});
        settings.air.color = Vec3(0.0f);
        stage.shot.spheres = random_spheres(random, stage.shot, random.pick({0, 3}));
        check_foggy_shot(stage.shot, random.pick({BackEnd::raster, BackEnd::compute}));
    });
}

TEST_CASE("shafts do not shimmer as the camera or a light creeps") {
    for (const bool moves_light : {true, false}) {
        std::optional<fog_reference::FogVerdict> earlier;
        for (int frame = 0; frame < 3; ++frame) {
            const double creep = 0.01 * frame;
            Stage stage;
            stage.add(
                spot_at(Vec3(-1.0 + (moves_light ? creep : 0.0), 3.5, -3.0), {0.3f, -1.0f, -0.5f}));
            stage.add_sun({-0.1f, -0.35f, 1.0f});
            stage.shot.settings.sun->intensity = 4.0f;
            if (!moves_light)
                stage.shot.view = glm::lookAt(dvec3(creep, 0.0, 0.0), dvec3(2.0 * creep, 0.0, -5.0),
                                              dvec3(0.0, 1.0, 0.0));
            const fog_reference::FogVerdict verdict = check_foggy_shot(stage.shot);
            if (earlier) CHECK(shimmer(*earlier, verdict) <= fog_reference::max_shimmer);
            earlier = verdict;
        }
    }
}

TEST_CASE("nor does a lone shaft from a window") {
    std::optional<fog_reference::FogVerdict> earlier;
    for (int frame = 0; frame < 4; ++frame) {
        Stage stage(room_with_window());
        stage.add_sun({-1.0f, -0.55f, 0.25f}, 7.0);
        const double creep = 0.004 * frame;
        stage.shot.view = glm::lookAt(dvec3(creep, creep, 0.0), dvec3(2.0 * creep, 0.0, -5.0),
                                      dvec3(0.0, 1.0, 0.0));
        const ScopedScene scene(stage.shot);
        const fog_reference::FogVerdict verdict =
            judge_pictures(stage.shot, render_pictures(stage.shot, BackEnd::compute));
        if (earlier) CHECK(shimmer(*earlier, verdict) <= fog_reference::max_shimmer);
        earlier = verdict;
    }
}

TEST_CASE("a shaft's edge stays crisp at 1080p") {
    // The sun shines down past the edge of a roof that points at the eye, so the right edge is a
    // step.
    Stage stage(Solids().add({-30.0, 6.0, -40.0}, {0.0, 6.2, 5.0}));
    Shot& shot = stage.shot;
    shot.size = {1200, 1080};
    shot.view = glm::lookAt(dvec3(0.0), dvec3(0.1, 0.0, -1.0), dvec3(0.0, 1.0, 0.0));
    shot.settings.sun = Sun{};
    shot.settings.air.distance = 25.0f;
    shot.shadow_maps = {stage.maps.flat(
        sun_light, glm::lookAt(dvec3(0.0), dvec3(0.0, -1.0, 0.0), dvec3(0.0, 0.0, 1.0)),
        orthographic(30.0, -50.0, 50.0))};
    const ScopedScene scene(shot);
    const Image picture = render_pictures(shot, BackEnd::compute).after;
    std::vector<double> row;
    for (int x = 400; x < 640; ++x) row.push_back(picture.at(x, 300).r);
    CHECK(row.front() * row.back() == 0.0);
    CHECK(row.front() + row.back() > 0.0);
    CHECK(edge_width(row) <= fog_reference::max_shaft_widening);
}

TEST_CASE("hundreds of shadowed lights all show, among thousands of plain ones") {
    Random random(3);
    Stage stage(Solids()
                    .add({-60.0, -3.0, -90.0}, {60.0, -1.5, 0.0})
                    .add({-60.0, 0.0, -90.0}, {-0.5, 0.2, -8.0}));
    Shot& shot = stage.shot;
    const auto somewhere = [&] {
        return Vec3(random.uniform(-20.0, 20.0), random.uniform(0.5, 2.0),
                    -random.uniform(10.0, 50.0));
    };
    for (int i = 0; i < 256; ++i) {
        Light spot = spot_at(somewhere(), {0.0f, -1.0f, 0.0f}, 0.5f);
        spot.range = 4.0f;
        stage.add(spot, {GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F, {}, false, false, 32});
    }
    for (int i = 0; i < 2000; ++i)
        shot.lights.push_back({somewhere() + Vec3(0.0f, 6.0f, 0.0f), 0.5f, Vec3(1.0f), 2.0f});
    ScopedContext fog;
    const ScopedScene scene(shot, fog);
    const fog_reference::FogVerdict verdict =
        judge_pictures(shot, render_pictures(shot, BackEnd::compute, fog));
    INFO(verdict.summary);
    CHECK(verdict.leaks == 0);
    CHECK(verdict.mean_error <= 0.03); // under pressure, shafts get softer than the rule
    CHECK(gpu_memory_bytes(fog) <= std::size_t{140} << 20U);
}

TEST_CASE("a light's bounds keep its glow in its room, exactly") {
    for_each_seed(20, [](Random& random) {
        Shot shot = random_camera(random, 80);
        shot.lights = random_lights(random, shot, 3);
        for (Light& light : shot.lights) {
            const dvec3 center =
                dvec3(light.position) + random.in_cube(-0.3, 0.3) * double{light.range};
            light.bounds =
                glm::scale(glm::rotate(glm::translate(glm::dmat4(1.0), center),
                                       random.uniform(0.0, 3.0), random.direction()),
                           random.in_cube(0.2, 0.8) * std::max(double{light.range}, 1.0));
        }
        shot.surface = random_surface(random, shot);
        check_shot(shot);
    });
}

TEST_SUITE_END;

} // namespace fog_test
