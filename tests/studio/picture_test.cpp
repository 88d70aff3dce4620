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
    const float brightness = difference(fogged, Pixels(fogged.size(), glm::vec3(0.0f)));
    CHECK(brightness > 0.15f);
    CHECK(brightness < 0.6f);
    CHECK(difference(fogged, render(yard, showing(Show::no_fog))) > 0.02f);
}
