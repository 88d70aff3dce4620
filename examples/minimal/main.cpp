// The least that a program does to get fog: draw the opaque things, then call render_fog_spheres.
#include "common/check.hpp"
#include "common/courtyard.hpp"
#include "common/demo.hpp"

#include <fog_spheres.hpp>

#include <vector>

namespace {

using example::check;

// Position, radius, linear colour, intensity.
const std::vector<fog_spheres::Sphere> spheres = {
    {{-3.0f, 1.5f, 0.5f}, 3.0f, {1.0f, 0.45f, 0.12f}, 0.7f},
    {{3.2f, 1.2f, 0.0f}, 2.6f, {0.15f, 0.45f, 1.0f}, 0.7f},
    {{0.3f, 3.0f, -3.5f}, 2.2f, {0.35f, 1.0f, 0.45f}, 0.4f},
};

class Minimal final : public example::Demo {
  public:
    explicit Minimal(GLADloadfunc load_gl_function) : fog_(load_gl_function) {
        check(upload_spheres(fog_, spheres.data(), spheres.size())); // again whenever they change
    }
    ~Minimal() override { destroy(fog_); } // while the GL context is still current

    void draw(int width, int height, float seconds) override {
        const example::CameraMatrices camera = courtyard_.draw(width, height, seconds);

        // The fog. It finds the depth in the bound framebuffer, and leaves GL's state as it was.
        fog_spheres::Frame frame;
        frame.view = camera.view;
        frame.projection = camera.projection;
        check(render_fog_spheres(fog_, frame));
    }

  private:
    example::Courtyard courtyard_;
    fog_spheres::Context fog_;
};

} // namespace

int main(int argc, char** argv) {
    return example::run_demo(argc, argv, "fog_minimal", "Three fog spheres among pillars.",
                             example::make_demo<Minimal>);
}
