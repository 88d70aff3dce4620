// What to measure, from the command line.
#pragma once

#include "benchmark/renderer.hpp"
#include "benchmark/stage.hpp"
#include "reference/accuracy.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <variant>

namespace bench {

struct ColorFormat {
    std::string name;
    GLenum internal_format = GL_NONE;
    /// Of the linear colour.
    fog_reference::Precision precision;
    float gamma = 1.0f;
};

/// Where a frame's spheres come from.
enum class Source {
    still,  ///< uploaded once
    moving, ///< uploaded every frame, which the total includes
    buffer, ///< the caller's own GPU buffer
};

const char* source_name(Source source);

/// Every combination of the lists is measured.
struct Settings {
    std::vector<std::string> scenes;
    /// Empty leaves it to the kind of GL.
    std::vector<glm::ivec2> sizes;
    std::vector<ColorFormat> formats;
    std::vector<int> samples;
    std::vector<DepthStorage> depths;
    std::vector<Source> sources;
    std::vector<std::uint32_t> seeds;
    std::vector<std::uint32_t> poses;
    std::vector<RendererKind> renderers;

    double budget_ms = 12.0;
    int rounds = 3;
    /// Whether to time a screen of transparent surfaces too.
    bool glass = false;
    /// Empty leaves it to the kind of GL.
    std::optional<std::size_t> most_baseline_spheres;
    bool check = true;
    /// The mean error above which any renderer fails the run.
    std::optional<double> most_error_percent;
    /// Empty for none.
    std::string csv_path;
    std::string png_folder;
};

/// The settings; or, once it has printed help or an error, the status to exit with.
std::variant<Settings, int> parse_settings(int argc, const char* const* argv);

} // namespace bench
