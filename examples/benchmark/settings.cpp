#include "benchmark/settings.hpp"

#include <CLI/CLI.hpp>

#include <sstream>

namespace bench {
namespace {

/// A step of 1/255 at the encoded value is 2.2 v^0.545 / 255 at the linear value v. This is that
/// curve's tangent at v = 0.05, which lies above it.
constexpr fog_reference::Precision gamma_encoded_unorm8{0.00077, 0.0184};

const std::vector<ColorFormat> color_formats = {
    {"rgba16f", GL_RGBA16F, fog_reference::float16},
    {"r11g11b10f", GL_R11F_G11F_B10F, fog_reference::float10},
    {"rgba32f", GL_RGBA32F, fog_reference::float32},
    {"rgba8", GL_RGBA8, gamma_encoded_unorm8, 2.2f},
};

constexpr const char* footer =
    R"(Lists are separated by commas, and every combination is measured. Columns:
  build_ms, draw_ms  each pass on its own; total_ms: a whole frame, measured separately
  speedup            the fastest baseline's total on the same pipeline, over this row's
  vs_tiled, vs_froxels, vs_march
                     the same for tiled-compute, froxels and half-march
  floor_ms           that pipeline's floor, times fog_%, the share of pixels with fog
  over_floor         total_ms over floor_ms
  glass_ms           one transparent surface over the whole screen; floor-raster's has no fog
  overdraw           samples blended, per sample of the target
  error_%            mean error against the double-precision reference; froxels have had 32 frames
                     to settle, and unsettled_% is their error on the first
  t_error            mean error of the transmittance
  outlier_%          pixels out by more than 10% of their value plus 2% of the mean
  tolerance          the worst error as a share of what the accuracy rule allows; fog_spheres
                     must stay within 1, or the program fails (with fog or shadows, from 720p up)
  cpu_us             upload and render, on the CPU (a software GL does its work there too)
  first_ms           from nothing to the first finished frame. Drivers cache shaders: for a cold
                     start take the first row, with MESA_SHADER_CACHE_DISABLE=true or
                     __GL_SHADER_DISK_CACHE=0)";

glm::ivec2 parse_size(const std::string& text) {
    if (text == "720p") return {1280, 720};
    if (text == "1080p") return {1920, 1080};
    if (text == "4k" || text == "4K") return {3840, 2160};
    std::istringstream stream(text);
    glm::ivec2 size(0);
    char separator = 0;
    stream >> size.x >> separator >> size.y;
    if (stream.fail() || !stream.eof() || separator != 'x' || std::min(size.x, size.y) < 1 ||
        std::max(size.x, size.y) > fog_spheres::max_viewport_size) {
        throw CLI::ValidationError("--sizes",
                                   text + " is not 720p, 1080p, 4k or a size like 640x360");
    }
    return size;
}

template <class Value>
CLI::Option* add_list(CLI::App& app, const std::string& flag, std::vector<Value>& values,
                      const std::string& description) {
    return app.add_option(flag, values, description)->delimiter(',')->capture_default_str();
}

/// An option that picks from `all` by name. What `chosen` holds already is the default.
template <class Value, class NameOf>
void add_choices(CLI::App& app, const std::string& flag, std::vector<Value>& chosen,
                 const std::vector<Value>& all, NameOf name_of, const std::string& description) {
    std::map<std::string, Value> by_name;
    for (const Value& value : all) by_name.emplace(name_of(value), value);
    const auto choose = [&chosen, by_name](const std::vector<std::string>& names) {
        chosen.clear();
        for (const std::string& name : names) chosen.push_back(by_name.at(name));
    };
    app.add_option_function<std::vector<std::string>>(flag, choose, description)
        ->delimiter(',')
        ->check(CLI::IsMember(by_name))
        ->default_str(chosen.size() == all.size() ? "all" : name_of(chosen.front()));
}

} // namespace

const char* source_name(Source source) {
    return source == Source::still ? "still" : source == Source::moving ? "moving" : "buffer";
}

std::variant<Settings, int> parse_settings(int argc, const char* const* argv) {
    Settings settings;
    settings.scenes = scene_names();
    settings.formats = {color_formats.front()};
    settings.samples = {1};
    settings.depths = {DepthStorage::texture};
    settings.sources = {Source::still};
    settings.seeds = {17}; // its overdraw and share of pixels with fog are typical of all seeds
    settings.poses = {0};
    settings.renderers = renderer_kinds();
    std::vector<std::string> sizes;

    CLI::App app(
        "Times fog_spheres (the renderers raster and compute) beside the usual techniques.");
    app.footer(footer);
    const auto name_member = [](const auto& value) { return value.name; };
    add_list(app, "--scenes", settings.scenes, "What glows")
        ->check(CLI::IsMember(scene_names()))
        ->default_str("all");
    add_list(app, "--sizes", sizes, "720p, 1080p, 4k or WIDTHxHEIGHT")
        ->default_str("4k, or 640x360 on a software GL");
    add_choices(app, "--formats", settings.formats, color_formats, name_member,
                "Of the colour target; rgba8 is gamma-encoded");
    add_choices(app, "--renderers", settings.renderers, renderer_kinds(), name_member,
                "What draws the fog");
    add_list(app, "--samples", settings.samples, "Per pixel; multisampling is raster only")
        ->check(CLI::IsMember({1, 2, 4, 8}));
    add_choices(app, "--depth", settings.depths,
                {DepthStorage::texture, DepthStorage::renderbuffer}, depth_storage_name,
                "Where the depth is; baselines copy a renderbuffer each frame");
    add_choices(app, "--sources", settings.sources, {Source::still, Source::moving, Source::buffer},
                source_name, "Upload once, upload every frame, or use the caller's GPU buffer");
    add_list(app, "--seed", settings.seeds, "Places the glows and the landscape");
    add_list(app, "--pose", settings.poses, "0 is the standard camera; any other number seeds one");
    app.add_option("--budget", settings.budget_ms, "Milliseconds to spend on each measurement")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_option("--rounds", settings.rounds,
                   "Time the renderers in turns this often, and keep the best")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_flag("--glass", settings.glass, "Also time a screen full of transparent surface");
    app.add_option("--baseline-limit", settings.most_baseline_spheres,
                   "Skip the baselines above this many spheres")
        ->default_str("100000, or 10000 on a software GL");
    app.add_flag("!--no-check", settings.check, "Do not compare the pictures with the reference");
    app.add_option("--max-error", settings.most_error_percent,
                   "Fail if any renderer's error_% is above this");
    app.add_option("--csv", settings.csv_path, "Also write the table to this file");
    app.add_option("--png", settings.png_folder, "Write each picture into this folder");

    try {
        app.parse(argc, argv);
        for (const std::string& size : sizes) settings.sizes.push_back(parse_size(size));
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }
    return settings;
}

} // namespace bench
