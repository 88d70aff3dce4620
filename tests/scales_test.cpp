// Scenes whose lengths differ by many powers of ten.
#include "support/canvas.hpp"

namespace fog_test {

TEST_SUITE_BEGIN("scales");

TEST_CASE("a spot with no limit to its range matches in any unit") {
    for (const float metre : {1.0f, 1e-3f, 1e-9f, 100.0f, 1e9f}) {
        for (const float degrees : {20.0f, 2.0f}) {
            for (const Vec3& position : {Vec3(0.0f), Vec3(0.3f, -0.2f, -8.0f)}) {
                CAPTURE(metre);
                CAPTURE(degrees);
                CAPTURE(position.z);
                Shot shot;
                shot.size = {41, 41};
                shot.background = glm::vec4(0.0f);
                shot.lens = perspective(3.0 * degrees, 1.0, 0.01 * metre, 100.0 * metre);
                shot.settings.scattering = 0.01f / metre;
                shot.spheres.clear();
                Light spot{position * metre, std::numeric_limits<float>::max(), Vec3(1.0f),
                           10.0f * metre * metre};
                spot.outer_cone_angle = glm::radians(degrees);
                for (const float bulb : {0.05f, 0.0f}) {
                    CAPTURE(bulb);
                    spot.source_radius = bulb * metre;
                    shot.lights = {spot};
                    check_visible_shot(shot);
                }
            }
        }
    }
}

TEST_CASE("an orthographic camera's distant far plane costs no precision") {
    Shot shot;
    shot.size = {48, 48};
    shot.spheres.insert(shot.spheres.end(), 5, {{0.0f, 0.0f, -4.0f}, 80.0f, Vec3(0.1f)});
    shot.lights = {{{0.5f, 0.5f, -5.0f}, 1.0f, Vec3(1.0f), 50.0f}};
    shot.surface = wall({0.0, 0.0, -5.0}, {0.5, 0.2, 1.0});
    for (const double far_plane : {1e6, 1e7}) {
        for (const double near_plane : {0.1, 4.6, -far_plane}) {
            for (const Convention& convention : {Convention{}, reversed_zero_to_one}) {
                CAPTURE(far_plane);
                CAPTURE(near_plane);
                CAPTURE(convention);
                shot.lens = orthographic(1.5, near_plane, far_plane);
                shot.convention = convention;
                check_visible_shot(shot);
            }
        }
    }
}

TEST_SUITE_END;

} // namespace fog_test
