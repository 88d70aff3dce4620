// Times fog_spheres beside the published technique and the floors, with no display. See --help.
#include "benchmark/report.hpp"
#include "common/headless_context.hpp"

#include <cstdlib>
#include <filesystem>
#include <iostream>

namespace bench {
namespace {

class Benchmark {
  public:
    explicit Benchmark(Settings settings)
        : settings_(std::move(settings)), stopwatch_(settings_.budget_ms),
          report_(settings_.csv_path) {
        // A software GL would take minutes over the full load. llvmpipe also ends a shader's loops
        // after 65,535 iterations, which would make the tiled baselines drop spheres.
        const bool software = example::is_software_gl();
        if (settings_.sizes.empty())
            settings_.sizes = {software ? glm::ivec2(640, 360) : glm::ivec2(3840, 2160)};
        most_baseline_spheres_ =
            settings_.most_baseline_spheres.value_or(software ? 10'000 : 100'000);
        if (!settings_.png_folder.empty())
            std::filesystem::create_directories(settings_.png_folder);
    }

    /// False if a picture of fog_spheres broke the accuracy rule.
    bool run() {
        std::cout << glGetString(GL_RENDERER) << ", OpenGL " << glGetString(GL_VERSION) << '\n';
        for (const std::uint32_t seed : settings_.seeds) {
            const example::Mesh landscape = make_landscape(seed);
            for (const glm::ivec2& size : settings_.sizes) {
                for (const ColorFormat& format : settings_.formats) {
                    for (const int samples : settings_.samples) {
                        run_scenes(Stage(landscape, size,
                                         {format.internal_format, GL_DEPTH_COMPONENT32F, samples}),
                                   format, seed);
                    }
                }
            }
        }
        return accurate_;
    }

  private:
    void run_scenes(const Stage& stage, const ColorFormat& format, std::uint32_t seed) {
        const example::RenderTarget& target = stage.target();
        const auto check_as = settings_.check ? std::optional(format.precision) : std::nullopt;
        for (const std::uint32_t pose : settings_.poses) {
            for (const std::string& name : settings_.scenes) {
                const Scene scene = make_scene(name, seed, pose);
                for (const Source source : settings_.sources) {
                    if (source == Source::buffer && scene.glows.spheres.empty()) continue;
                    run_renderers(Trial(stage, scene, source, seed, check_as), scene.glows,
                                  {name,
                                   {target.width, target.height},
                                   format.name,
                                   target.format.samples,
                                   source,
                                   seed,
                                   pose});
                }
            }
        }
    }

    void run_renderers(const Trial& trial, const Glows& glows, const Conditions& conditions) {
        std::vector<Measurement> measurements;
        for (const RendererKind& kind : settings_.renderers) {
            const bool too_slow =
                kind.role == Role::sphere_baseline && glows.spheres.size() > most_baseline_spheres_;
            if (too_slow || !kind.supports(glows, conditions.samples)) continue;
            const std::string name = conditions.label() + "_" + kind.name;
            measurements.push_back(trial.measure(kind, stopwatch_, png_path(name)));

            const auto& verdict = measurements.back().verdict;
            if (kind.role == Role::library && verdict && !verdict->passed()) {
                std::cerr << name << " breaks the accuracy rule: " << verdict->summary << '\n';
                accurate_ = false;
            }
        }
        report_.add(conditions, measurements);
    }

    [[nodiscard]] std::string png_path(const std::string& name) const {
        return settings_.png_folder.empty() ? "" : settings_.png_folder + "/" + name + ".png";
    }

    example::HeadlessContext context_; // first, so that it outlives every GL object
    Settings settings_;
    Stopwatch stopwatch_;
    Report report_;
    std::size_t most_baseline_spheres_ = 0;
    bool accurate_ = true;
};

} // namespace
} // namespace bench

int main(int argc, char** argv) try {
    const auto parsed = bench::parse_settings(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return bench::Benchmark(std::get<bench::Settings>(parsed)).run() ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::cerr << "fog_benchmark: " << error.what() << '\n';
    return EXIT_FAILURE;
}
