#include "support.hpp"

#include "common/headless_context.hpp"
#include "render/picture.hpp"

#include <glm/gtx/component_wise.hpp>

using namespace studio;

namespace {

constexpr glm::ivec2 size(160, 90);
using Pixels = std::vector<glm::vec3>;

struct Screen {
    Pixels render(const Document& document, const ViewSettings& view) {
        picture.render(document, view, size);
        picture.show({0, 0}, size);
        Pixels pixels(size.x * size.y);
        glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_FLOAT, pixels.data());
        CHECK(glGetError() == GL_NO_ERROR);
        return pixels;
    }

    example::HeadlessContext context{{false, false, example::DefaultFramebuffer{size.x, size.y}}};
    Picture picture{example::HeadlessContext::get_proc_address};
};

/// The mean over pixels of the largest difference in a channel.
float difference(const Pixels& a, const Pixels& b) {
    float sum = 0.0f;
    for (std::size_t i = 0; i < a.size(); ++i) sum += glm::compMax(glm::abs(a[i] - b[i]));
    return sum / static_cast<float>(a.size());
}

float brightness(const Pixels& pixels) {
    return difference(pixels, Pixels(pixels.size(), glm::vec3(0.0f)));
}

ViewSettings showing(Show show) {
    ViewSettings view;
    view.show = show;
    view.msaa = false;
    return view;
}

} // namespace

TEST_CASE_FIXTURE(Screen, "the garden glows, and the split screen is half without and half with") {
    const Document garden("garden");
    const Pixels clear = render(garden, showing(Show::no_fog));
    Pixels expected = render(garden, showing(Show::fog));
    CHECK(difference(expected, clear) > 0.03f);

    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (i % size.x < size.x / 2) expected[i] = clear[i];
    }
    CHECK(difference(render(garden, showing(Show::split)), expected) < 0.001f);
}

TEST_CASE_FIXTURE(Screen, "reversed depth does not change the picture") {
    const Document garden("garden");
    ViewSettings view;
    for (const bool orthographic : {false, true}) {
        view.orthographic = orthographic;
        view.reversed_depth = false;
        const Pixels usual = render(garden, view);
        view.reversed_depth = true;
        CHECK(difference(render(garden, view), usual) < 0.002f);
    }
}

TEST_CASE_FIXTURE(Screen, "every renderer of spheres draws the same picture") {
    const Document scene("benchmark/garden");
    ViewSettings view = showing(Show::fog);
    const Pixels ours = render(scene, view);
    for (const bench::RendererKind& kind : bench::renderer_kinds()) {
        CAPTURE(kind.name);
        view.renderer = &kind;
        const bool draws_spheres = view.uses_library() || kind.role == bench::Role::sphere_baseline;
        CHECK((difference(render(scene, view), ours) < 0.002f) == draws_spheres);
    }
}

TEST_CASE_FIXTURE(Screen,
                  "a scene lit in candela is neither black nor white, and its lights glow") {
    const Document yard(fixture("yard.gltf").string());
    const Pixels fogged = render(yard, showing(Show::fog));
    CHECK(brightness(fogged) > 0.15f);
    CHECK(brightness(fogged) < 0.6f);
    CHECK(difference(fogged, render(yard, showing(Show::no_fog))) > 0.02f);
}

TEST_CASE_FIXTURE(Screen, "each part of a set-up reaches the picture, and undo takes it back") {
    using Edit = void (*)(Setup&);
    const std::vector<std::pair<std::string, Edit>> edits = {
        {"sun", [](Setup& setup) { setup.sun.reset(); }},
        {"sun's shadows", [](Setup& setup) { setup.sun.value().shadows = false; }},
        {"sun's direction", [](Setup& setup) { setup.sun.value().direction.y = -0.2f; }},
        {"air", [](Setup& setup) { setup.air.density = 0.0f; }},
        {"mist", [](Setup& setup) { setup.mists.clear(); }},
        {"wind", [](Setup& setup) { setup.noise.wind *= -1.0f; }},
        {"light's shadows", [](Setup& setup) { setup.lights[0].shadows = false; }},
        {"light's place", [](Setup& setup) { setup.lights[0].position.z -= 2.0f; }},
        {"light's cone", [](Setup& setup) { setup.lights[0].outer_cone_angle = 0.8f; }},
        {"light's bounds",
         [](Setup& setup) {
             setup.lights[0].room = Box{{0, 2, 0}};
         }},
    };
    Document hall("hall");
    ViewSettings view = showing(Show::fog);
    view.time = 10.0;
    const Pixels before = render(hall, view);
    for (const auto& edit : edits) {
        CAPTURE(edit.first);
        edit.second(hall.edit());
        CHECK(difference(render(hall, view), before) > 0.001f);
        hall.undo();
        CHECK(difference(render(hall, view), before) == 0.0f);
    }
}

TEST_CASE_FIXTURE(Screen, "the baselines that draw fog come close to the library's hall") {
    const Document hall("hall");
    ViewSettings view = showing(Show::fog);
    view.settles_at_once = true;
    const Pixels ours = render(hall, view);
    const float all_the_fog = difference(ours, render(hall, showing(Show::no_fog)));
    int baselines = 0;
    for (const bench::RendererKind& kind : bench::renderer_kinds()) {
        if (!kind.draws_fog) continue;
        CAPTURE(kind.name);
        view.renderer = &kind;
        CHECK(difference(render(hall, view), ours) < 0.5f * all_the_fog);
        ++baselines;
    }
    CHECK(baselines == 2);
}

TEST_CASE_FIXTURE(Screen, "too many shadows are refused, and the studio then goes on") {
    Document hall("hall");
    const Light torch = hall.setup().lights[0];
    hall.edit().lights.assign(max_shadowed_lights + 1, torch);
    check_fails_with("at most 64 lights", [&] { render(hall, showing(Show::fog)); });
    hall.undo();
    CHECK(brightness(render(hall, showing(Show::fog))) > 0.1f);
}
