// Times fog_spheres beside the usual techniques, with no display. See --help.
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

    /// False if a picture of fog_spheres broke the accuracy rule, or any was over `--max-error`.
    bool run() {
        std::cout << glGetString(GL_RENDERER) << ", OpenGL " << glGetString(GL_VERSION) << '\n';
        for (const std::uint32_t seed : settings_.seeds) {
            for (const glm::ivec2& size : settings_.sizes) {
                for (const ColorFormat& format : settings_.formats) {
                    for (const int samples : settings_.samples) {
                        for (const DepthStorage depth : settings_.depths) {
                            run_scenes({{}, size, format, samples, depth, {}, seed, {}});
                        }
                    }
                }
            }
        }
        return accurate_;
    }

  private:
    /// Fills in the pose, the scene and the source, in every way.
    void run_scenes(Conditions conditions) {
        const Stage stage(
            conditions.size,
            {conditions.format.internal_format, GL_DEPTH_COMPONENT32F, conditions.samples},
            conditions.depth);
        for (const std::uint32_t pose : settings_.poses) {
            for (const std::string& name : settings_.scenes) {
                const Scene scene = make_scene(name, conditions.seed, pose);
                for (const Source source : settings_.sources) {
                    if (source == Source::buffer && scene.glows.spheres.empty()) continue;
                    conditions.scene = name;
                    conditions.source = source;
                    conditions.pose = pose;
                    run_renderers(stage, scene, conditions);
                }
            }
        }
    }

    void run_renderers(const Stage& stage, const Scene& scene, const Conditions& conditions) {
        std::vector<RendererKind> kinds;
        for (const RendererKind& kind : settings_.renderers) {
            const bool too_slow = kind.role == Role::sphere_baseline &&
                                  scene.glows.spheres.size() > most_baseline_spheres_;
            if (!too_slow && kind.supports(scene, conditions.samples)) kinds.push_back(kind);
        }
        if (kinds.empty()) return;
        const std::vector<Measurement> measurements =
            Trial(stage, scene, conditions, settings_).measure(kinds, stopwatch_);
        report_.add(conditions, measurements);
        for (const Measurement& measurement : measurements) {
            if (measurement.score) check(*measurement.score, measurement.renderer, conditions);
        }
    }

    void check(const Score& score, const RendererKind& kind, const Conditions& conditions) {
        const std::optional<double>& limit = settings_.most_error_percent;
        const bool over_limit = limit && !(100.0 * score.mean_error <= *limit);
        if (!over_limit && !(kind.role == Role::library && score.breaks_rule)) return;
        std::cerr << conditions.label() << '_' << kind.name
                  << (over_limit ? " is over --max-error: " : " breaks the accuracy rule: ")
                  << score.summary << '\n';
        accurate_ = false;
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
