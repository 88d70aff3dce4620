#include "options.hpp"

#include "scene/built_in.hpp"
#include "setup/fields.hpp"
#include "setup/files.hpp"
#include "setup/text.hpp"

#include <CLI/CLI.hpp>

namespace studio {
namespace {

/// An option whose value is one of `names`. `choose` is given its index.
template <class Choose>
void add_choice(CLI::App& app, const char* flag, const std::vector<std::string>& names,
                const char* help, Choose choose) {
    const auto take = [names, choose](const std::string& name) {
        choose(
            static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin()));
    };
    app.add_option_function<std::string>(flag, take, help)
        ->check(CLI::IsMember(names))
        ->default_str(names[0]);
}

/// Unlike `CLI::Range`, this refuses NaN.
std::string check_finite(const std::string& text) {
    return std::abs(std::strtod(text.c_str(), nullptr)) <= double{largest_value}
               ? ""
               : text + " is out of range";
}

void add_point(CLI::App& app, const char* flag, std::optional<glm::vec3>& point, const char* help) {
    const auto take = [&point](const std::vector<float>& xyz) { point = {xyz[0], xyz[1], xyz[2]}; };
    app.add_option_function<std::vector<float>>(flag, take, help)
        ->expected(3)
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check(check_finite)
        ->option_text("X,Y,Z");
}

void add_output(CLI::App& app, const char* flag, std::string& path, const std::string& extension,
                const char* help) {
    const auto check_name = [extension](const std::string& name) {
        const bool fits = extension.empty() ? !name.empty() : extension_of(name) == extension;
        return fits ? std::string() : "needs a name such as fog" + extension;
    };
    app.add_option(flag, path, help)
        ->check(check_name)
        ->option_text("FILE" + extension)
        ->group("With no window");
}

void add_view_options(CLI::App& app, Options& options) {
    ViewSettings& view = options.view;
    std::vector<std::string> renderers;
    for (const bench::RendererKind& kind : bench::renderer_kinds()) renderers.push_back(kind.name);

    add_choice(app, "--show", {show_names.begin(), show_names.end()}, "What the picture shows",
               [&view](std::size_t index) { view.show = static_cast<Show>(index); });
    add_choice(app, "--renderer", renderers,
               "What draws the fog: raster and compute are the library",
               [&view](std::size_t index) { view.renderer = &bench::renderer_kinds()[index]; });
    app.add_flag("--orthographic", view.orthographic, "Use an orthographic camera");
    app.add_flag("--reversed-depth", view.reversed_depth, "Store near as 1 and far as 0");
    app.add_flag_callback(
        "--no-msaa", [&view] { view.msaa = false; },
        "Turn off 4x MSAA, as compute renderers always do");
    const auto take_size = [&options](const std::vector<int>& size) {
        options.size = {size[0], size[1]};
    };
    app.add_option_function<std::vector<int>>("--size", take_size,
                                              "Of the window or screenshot (1280x720)")
        ->expected(2)
        ->allow_extra_args(false)
        ->delimiter('x')
        ->check(CLI::Range(1, 8192))
        ->option_text("WIDTHxHEIGHT");
    add_point(app, "--eye", options.eye, "Put the camera here");
    add_point(app, "--look-at", options.target, "Aim the camera at this point");
    app.add_option("--time", view.time, "Of the fireflies, ripples and wind")
        ->check(check_finite)
        ->option_text("SECONDS");
}

void check_renderer_limits(ViewSettings& view) {
    if (!view.uses_library() &&
        (view.orthographic || view.reversed_depth || view.show == Show::heatmap)) {
        throw CLI::ValidationError("--renderer " + view.renderer->name,
                                   "only raster and compute have a heatmap, an orthographic camera "
                                   "and reversed depth");
    }
    view.limit_to_renderer();
}

} // namespace

std::variant<Options, int> parse_options(int argc, char** argv) {
    Options options;
    CLI::App app("Shows fog_spheres in a scene, and lets you tune it by eye.", "fog_studio");
    app.add_option("scene", options.source,
                   "A .gltf or .glb file, a saved .json set-up, or a built-in scene");
    app.footer("Built-in scenes: " + comma_separated(built_in_scene_names()));
    add_view_options(app, options);
    add_output(app, "--screenshot", options.screenshot, ".png",
               "Render the picture; needs no display");
    add_output(app, "--save", options.save, ".json", "Write the set-up");
    add_output(app, "--export-cpp", options.export_cpp, "", "Write the set-up as C++");
    try {
        app.parse(argc, argv);
        check_renderer_limits(options.view);
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }
    return options;
}

} // namespace studio
