// Glows that are thinner than a pixel: they keep their energy, stay steady, and stay behind walls.
#include "support/canvas.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace fog_test {
namespace {

/// The side of a pixel, one unit away, in a view of 60 degrees and 1,080 lines.
const double pixel_angle = 2.0 * std::tan(glm::radians(30.0)) / 1080.0;

/// The middle of such a view, over black.
Shot crop(glm::ivec2 size) {
    Shot shot;
    shot.size = size;
    shot.background = glm::vec4(0.0f);
    shot.lens = perspective(2.0 * glm::degrees(std::atan(0.5 * size.y * pixel_angle)),
                            static_cast<double>(size.x) / size.y, 1.0, infinity);
    shot.spheres.clear();
    return shot;
}

Light lamp(float distance, float range) {
    return {{0.0f, 0.0f, -distance}, range, Vec3(1.0f), 100.0f};
}

Light aimed(Light light, const Vec3& direction, float degrees, float hardness = 0.0f) {
    light.direction = direction;
    light.outer_cone_angle = glm::radians(degrees);
    light.inner_cone_angle = hardness * light.outer_cone_angle;
    return light;
}

/// The sum over the pixels that a distant light would give if each were its area's mean. A spot
/// must have no glare; a point light's phase function integrates to 1 whatever it is.
double true_total(const Shot& shot) {
    const Light& light = shot.lights[0];
    const double range = light.range;
    const double bulb = light.source_radius;
    constexpr int steps = 10000;
    double radial = 0.0;
    for (int i = 0; i < steps; ++i) {
        const double r = (i + 0.5) * range / steps;
        radial += r * r * (1.0 - std::pow(r / range, 4)) / (r * r + bulb * bulb) * range / steps;
    }
    const double outer = 1.0 - std::cos(double{light.outer_cone_angle});
    const double inner = 1.0 - std::cos(double{light.inner_cone_angle});
    const double share_of_sky = outer > 1.5 ? 1.0 : 0.5 * (inner + (outer - inner) / 3.0);
    return shot.settings.scattering * light.intensity * radial * share_of_sky /
           std::pow(pixel_angle * light.position.z, 2);
}

struct Extremes {
    double least = infinity;
    double most = 0.0;

    void include(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    [[nodiscard]] double ratio() const { return most / least; }
};

struct Flicker {
    Extremes total;
    Extremes peak;
};

/// What `draw` gives as the camera slides over a pixel, a quarter at a time.
template <class Draw>
Flicker slide(Shot shot, double distance, const Draw& draw) {
    Flicker flicker;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            shot.view[3] = {glm::dvec2(x, y) * (0.25 * pixel_angle * distance), 0.0, 1.0};
            const Image image = draw(shot);
            flicker.total.include(image.total().r);
            flicker.peak.include(image.peak());
        }
    }
    return flicker;
}

/// Checks that a shot's one light matches the reference, and is steady.
Flicker check_steady(const Shot& shot, double total_ratio) {
    check_visible_shot(shot);
    const Flicker flicker = slide(shot, -shot.lights[0].position.z,
                                  [](const Shot& at) { return render(at, BackEnd::raster); });
    CHECK(flicker.total.ratio() < total_ratio);
    CHECK(flicker.peak.ratio() < 2.0);
    return flicker;
}

void check_energy(const Flicker& flicker, const Shot& shot) {
    CHECK(flicker.total.least > 0.9 * true_total(shot));
    CHECK(flicker.total.most < 1.1 * true_total(shot));
}

} // namespace

TEST_SUITE_BEGIN("thin");

TEST_CASE("a distant lamp is steady and keeps its energy") {
    for (const Light& light : {lamp(200.0f, 10.0f), lamp(1000.0f, 10.0f), lamp(1000.0f, 4.0f),
                               lamp(1000.0f, 0.5f), lamp(30000.0f, 1.0f)}) {
        for (const float anisotropy : {0.0f, 0.6f, 0.9f, -0.7f}) {
            for (const float bulb : {0.05f, 0.0f, 0.4f}) {
                CAPTURE(light.position.z);
                CAPTURE(light.range);
                CAPTURE(anisotropy);
                CAPTURE(bulb);
                Shot shot = crop(glm::ivec2(light.position.z > -500.0f ? 100 : 40));
                shot.lights = {light};
                shot.lights[0].source_radius = bulb;
                shot.settings.anisotropy = anisotropy;
                check_energy(check_steady(shot, 1.1), shot);
            }
        }
    }
}

TEST_CASE("a thin beam is steady and keeps its energy") {
    for (const float degrees : {2.0f, 0.5f, 0.1f, 0.01f}) {
        for (const float hardness : {0.0f, 1.0f}) {
            for (const Vec3& direction : {Vec3(1.0f, 0.0f, 0.0f), Vec3(1.0f, 0.06f, 0.0f)}) {
                CAPTURE(degrees);
                CAPTURE(hardness);
                CAPTURE(direction.y);
                Shot shot = crop({168, 36});
                shot.lights = {aimed(lamp(30.0f, 5.0f), direction, degrees, hardness)};
                shot.lights[0].position.x = -2.5f;
                const Flicker flicker = check_steady(shot, 1.25);
                if (hardness == 0.0f) check_energy(flicker, shot);
            }
        }
    }
}

TEST_CASE("a distant spot is steady from every side") {
    for (const float degrees : {1.0f, 10.0f, 35.0f, 80.0f}) {
        for (const float tilt : {0.0f, 0.5f, 0.9f, 1.2f, 3.0f, 1000.0f}) {
            for (const float range : {10.0f, 1.0f}) {
                CAPTURE(degrees);
                CAPTURE(tilt);
                CAPTURE(range);
                // The eye is this many times the cone's angle from its axis, or at right angles.
                const float angle = glm::radians(std::min(tilt * degrees, 90.0f));
                Shot shot = crop({28, 28});
                shot.lights = {aimed(lamp(1000.0f, range),
                                     {0.0f, -std::sin(angle), std::cos(angle)}, degrees)};
                const Flicker flicker = check_steady(shot, 1.25);
                const double middle = 0.5 * (flicker.total.least + flicker.total.most);
                CHECK(middle / true_total(shot) == doctest::Approx(1.0).epsilon(0.1).scale(0.0));
            }
        }
    }
}

TEST_CASE("thin lights are as steady and as bright with a shadow map") {
    Shot shot = crop({40, 40});
    SUBCASE("a lamp") { shot.lights = {lamp(1000.0f, 10.0f)}; }
    SUBCASE("a small lamp") { shot.lights = {lamp(1000.0f, 0.5f)}; }
    SUBCASE("a spot") { shot.lights = {aimed(lamp(1000.0f, 10.0f), {1.0f, 0.0f, 0.0f}, 30.0f)}; }
    SUBCASE("a beam") { shot.lights = {aimed(lamp(250.0f, 5.0f), {1.0f, 0.0f, 0.0f}, 0.1f)}; }
    const Light& light = shot.lights[0];

    // It looks along +X, and holds nothing until it is filled with its near plane.
    const example::GlObject texture = example::create_texture_2d(GL_DEPTH_COMPONENT32F, 16, 16);
    ShadowMap map;
    map.texture = texture;
    map.view_projection = glm::mat4(perspective(90.0, 1.0, 0.01, 20.0)) *
                          glm::lookAt(light.position, light.position + Vec3(1.0f, 0.0f, 0.0f),
                                      Vec3(0.0f, 1.0f, 0.0f));
    const auto slide_with_depth = [&](float depth) {
        glClearTexImage(texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
        upload(host().fog(), shot);
        check_ok(use_shadow_maps(host().fog(), &map, 1));
        const Flicker flicker = slide(shot, -light.position.z,
                                      [](const Shot& at) { return render(at, BackEnd::raster); });
        check_ok(use_shadow_maps(host().fog(), nullptr, 0));
        return flicker;
    };
    const Flicker open = slide_with_depth(1.0f);
    CHECK(open.total.ratio() < 1.15);
    CHECK(open.peak.ratio() < 2.0);
    check_energy(open, shot);
    // The map covers all of a spot, and a sixth of a point light.
    const double left = light.outer_cone_angle < 3.0f ? 0.0 : 5.0 / 6.0;
    CHECK(std::abs(slide_with_depth(0.0f).total.most / open.total.most - left) < 0.07);
}

TEST_CASE("a beam from the eye is steady, however narrow") {
    Shot shot = crop({16, 16});
    shot.lights = {aimed(lamp(0.0f, 50.0f), {0.0f, 0.0f, -1.0f}, 0.35f)};
    const double wide_total = check_visible_shot(shot).total().r;
    for (const float offset : {0.0f, 0.25f, 0.5f}) {
        const float slope = offset * static_cast<float>(pixel_angle);
        shot.lights = {aimed(lamp(0.0f, 50.0f), {slope, slope, -1.0f}, 0.0035f)};
        CHECK(1e4 * check_visible_shot(shot).total().r / wide_total ==
              doctest::Approx(1.0).epsilon(0.05));
    }
}

TEST_CASE("thin glows match anywhere in any view") {
    Shot shot;
    shot.size = {48, 48};
    shot.spheres = {{{1.0f, 1.0f, -6.0f}, 0.02f, Vec3(1.0f), 50.0f}};
    shot.lights = {
        {{-2.0f, 2.0f, -6.0f}, 0.03f, Vec3(1.0f), 1e4f},
        {{2.0f, -2.0f, -5.9f}, 1.5f},
        aimed({{-2.0f, -2.0f, -5.0f}, 6.0f, Vec3(1.0f), 1e4f}, {1.0f, 0.7f, -0.5f}, 0.2f),
        aimed({{0.3f, -0.2f, 0.1f}, 20.0f, Vec3(1.0f), 1e4f}, {0.0f, 0.2f, -1.0f}, 0.1f)};
    SUBCASE("perspective") {}
    SUBCASE("wide") { shot.lens = perspective(130.0); }
    SUBCASE("orthographic") { shot.lens = orthographic(3.0); }
    SUBCASE("in haze, with glare") {
        shot.settings.extinction = 0.2f;
        shot.settings.anisotropy = 0.7f;
    }
    SUBCASE("cut by a wall") { shot.surface = wall({0.0, 0.0, -6.0}); }
    check_visible_shot(shot);
}

TEST_CASE("a widened glow stays behind a wall") {
    Shot shot = crop({24, 24});
    SUBCASE("a sphere") { shot.spheres = {{{0.0f, 0.0f, -100.1f}, 0.05f}}; }
    SUBCASE("a speck") { shot.spheres = {{{0.0f, 0.0f, -100.01f}, 0.001f, Vec3(1.0f), 1e4f}}; }
    SUBCASE("a lamp") { shot.lights = {lamp(100.1f, 0.05f)}; }
    SUBCASE("a beam") { shot.lights = {aimed(lamp(100.02f, 1.0f), {1.0f, 0.0f, 0.0f}, 0.1f)}; }
    const double whole = check_visible_shot(shot).total().r;
    shot.surface = wall({0.0, 0.0, -100.0});
    CHECK(check_shot(shot).lit_count() == 0);
    // Nor does a wall just behind it hide any.
    const double depth =
        shot.spheres.empty() ? shot.lights[0].position.z : shot.spheres[0].position.z;
    shot.surface = wall({0.0, 0.0, 2.0 * depth + 100.0});
    CHECK(check_shot(shot).total().r / whole == doctest::Approx(1.0).epsilon(1e-3));
}

TEST_SUITE_END;

} // namespace fog_test
