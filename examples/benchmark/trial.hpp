// One scene on one target: checking and timing each renderer there.
#pragma once

#include "benchmark/pixel_sample.hpp"
#include "benchmark/settings.hpp"
#include "benchmark/stage.hpp"
#include "benchmark/stopwatch.hpp"

namespace bench {

/// What is empty does not apply to the renderer, or was not asked for.
struct Measurement {
    RendererKind renderer;
    std::optional<double> build_ms;
    double draw_ms = 0.0;
    double total_ms = 0.0;
    double cpu_us = 0.0;
    double first_frame_ms = 0.0;
    std::size_t gpu_bytes = 0;
    /// The share of the sampled pixels that it changed.
    double fog_share = 0.0;
    std::optional<double> overdraw;
    std::optional<fog_reference::Verdict> verdict;
};

class Trial {
  public:
    /// Keeps references to the stage and the scene. `check_as` is the precision of the stage's
    /// colour format, or empty to skip the accuracy check.
    Trial(const Stage& stage, const Scene& scene, Source source, std::uint32_t seed,
          const std::optional<fog_reference::Precision>& check_as);

    /// Makes a new renderer of this kind, judges its picture, and times it. Writes the picture to
    /// `png_path` unless that is empty.
    Measurement measure(const RendererKind& kind, const Stopwatch& stopwatch,
                        const std::string& png_path) const;

  private:
    void supply(Renderer& renderer, const Glows& glows) const;
    void inspect_picture(Renderer& renderer, Measurement& measurement) const;
    void time_passes(Renderer& renderer, const Stopwatch& stopwatch,
                     Measurement& measurement) const;

    const Stage& stage_;
    const Scene& scene_;
    Source source_;
    std::optional<fog_reference::Precision> check_as_;
    fog_spheres::Frame frame_;
    PixelReader reader_;
    std::vector<glm::ivec2> positions_;
    std::optional<fog_reference::Reference> reference_;
    /// For `Source::moving`: where the glows are on every other frame.
    Glows moved_;
    /// For `Source::buffer`.
    example::GlObject sphere_buffer_;
};

} // namespace bench
