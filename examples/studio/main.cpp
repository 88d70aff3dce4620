// The studio: shows the fog in a scene, and lets you tune it. docs/studio.md is its manual.
#include "common/headless_context.hpp"
#include "common/png.hpp"
#include "options.hpp"
#include "render/picture.hpp"
#include "setup/cpp_export.hpp"
#include "setup/files.hpp"
#include "ui/application.hpp"
#include "ui/gui.hpp"
#include "ui/overlay.hpp"

#include <iostream>

namespace studio {
namespace {

void take_screenshot(const Document& document, const Options& options) {
    const glm::ivec2 size = options.size;
    example::ContextOptions with_framebuffer;
    with_framebuffer.default_framebuffer = {size.x, size.y};
    const example::HeadlessContext context(with_framebuffer);

    Picture picture(example::HeadlessContext::get_proc_address);
    ViewSettings view = options.view;
    view.settles_at_once = true;
    picture.render(document, view, size);
    picture.show({0, 0}, size);
    if (has_captions(options.view.show)) {
        Gui gui;
        ImGui::GetIO().DisplaySize = to_imgui(size);
        gui.draw([&] { draw_captions(options.view.show, {{0, 0}, size}); });
    }
    example::write_framebuffer_png(options.screenshot, size.x, size.y);
}

void run(const Options& options) {
    Document document(options.source);
    Camera& camera = document.camera();
    if (options.eye) camera.position = *options.eye;
    if (options.target) camera.look_along(*options.target - camera.position);

    if (options.screenshot.empty() && options.save.empty() && options.export_cpp.empty()) {
        run_in_window(std::move(document), options.view, options.size);
        return;
    }
    if (!document.notice().empty()) std::cerr << document.notice() << '\n';
    if (!options.save.empty()) document.save(options.save);
    if (!options.export_cpp.empty())
        write_file_atomically(options.export_cpp, to_cpp(document.setup()));
    if (!options.screenshot.empty()) take_screenshot(document, options);
}

} // namespace
} // namespace studio

int main(int argc, char** argv) {
    try {
        const auto parsed = studio::parse_options(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        studio::run(std::get<studio::Options>(parsed));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "fog_studio: " << error.what() << '\n';
        return 1;
    }
}
