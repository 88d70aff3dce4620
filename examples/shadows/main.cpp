// Light shafts: draw shadow maps as an engine already does, and tell fog_spheres where they are.
#include "common/check.hpp"
#include "common/courtyard.hpp"
#include "common/demo.hpp"
#include "common/shadow_painter.hpp"

#include <fog_spheres.hpp>

#include <array>
#include <cmath>

namespace {

using example::check;

std::array<fog_spheres::Light, 2> lights_at(float seconds) {
    fog_spheres::Light beam; // sweeps from behind the pillars
    beam.position = {-3.0f, 4.5f, -7.0f};
    beam.direction = {0.25f + 0.3f * std::sin(0.5f * seconds), -0.45f, 1.0f};
    beam.range = 18.0f;
    beam.color = {0.45f, 0.65f, 1.0f};
    beam.intensity = 1200.0f;
    beam.inner_cone_angle = 0.35f;
    beam.outer_cone_angle = 0.45f;

    fog_spheres::Light lamp; // circles one of them
    lamp.position = {1.5f + 0.7f * std::cos(0.7f * seconds), 1.6f,
                     1.5f - 0.7f * std::sin(0.7f * seconds)};
    lamp.range = 7.0f;
    lamp.color = {1.0f, 0.5f, 0.2f};
    lamp.intensity = 120.0f;
    return {beam, lamp};
}

class Shadows final : public example::Demo {
  public:
    explicit Shadows(GLADloadfunc load_gl_function) : fog_(load_gl_function) {}
    ~Shadows() override { destroy(fog_); }

    void draw(int width, int height, float seconds) override {
        const std::array<fog_spheres::Light, 2> lights = lights_at(seconds);
        check(upload_lights(fog_, lights.data(), lights.size()));

        // A ShadowMap is a light's index, a texture, and the matrix that drew it. The textures are
        // read in place, so this call is needed again only when one of those three changes.
        const std::array<fog_spheres::ShadowMap, 2> maps = {
            painter_.draw_spot(courtyard_.mesh(), lights[0], 0, spot_map_),
            painter_.draw_cube(courtyard_.mesh(), lights[1], 1, cube_map_)};
        check(use_shadow_maps(fog_, maps.data(), maps.size()));

        const example::CameraMatrices camera = courtyard_.draw(width, height, seconds);
        fog_spheres::Frame frame;
        frame.view = camera.view;
        frame.projection = camera.projection;
        frame.anisotropy = 0.4f; // shafts are brightest towards their light
        check(render_fog_spheres(fog_, frame));
    }

  private:
    example::Courtyard courtyard_;
    example::ShadowPainter painter_;
    example::GlObject spot_map_ = example::create_shadow_texture(GL_TEXTURE_2D, 1024);
    example::GlObject cube_map_ = example::create_shadow_texture(GL_TEXTURE_CUBE_MAP, 512);
    fog_spheres::Context fog_;
};

} // namespace

int main(int argc, char** argv) {
    return example::run_demo(argc, argv, "fog_shadows",
                             "A spot and a lamp cast shafts between pillars.",
                             example::make_demo<Shadows>);
}
