// One scene on one target: checking and timing each renderer there.
#pragma once

#include "benchmark/glass.hpp"
#include "benchmark/inspector.hpp"
#include "benchmark/scene_textures.hpp"

namespace bench {

/// What a group of measurements has in common.
struct Conditions {
    std::string scene;
    glm::ivec2 size{0};
    ColorFormat format;
    int samples = 1;
    DepthStorage depth = DepthStorage::texture;
    Source source = Source::still;
    std::uint32_t seed = 0;
    std::uint32_t pose = 0;

    /// All of it, fit for a heading or a file name.
    [[nodiscard]] std::string label() const;
};

/// Each time is the best of the rounds. What is empty does not apply to the renderer, or was not
/// asked for.
struct Measurement {
    RendererKind renderer;
    std::optional<double> build_ms;
    std::optional<double> draw_ms;
    std::optional<double> total_ms;
    std::optional<double> glass_ms;
    std::optional<double> cpu_us;
    double first_frame_ms = 0.0;
    std::size_t gpu_bytes = 0;
    /// The share of the sampled pixels that it changed.
    double fog_share = 0.0;
    std::optional<double> overdraw;
    std::optional<Score> score;
    /// For a renderer that keeps a history: its score without one.
    std::optional<Score> first_score;
};

class Trial {
  public:
    /// Keeps references to the stage and the settings.
    Trial(const Stage& stage, Scene scene, const Conditions& conditions, const Settings& settings);

    /// Makes a new renderer of each kind and judges its picture. Then times them in turns, because
    /// a GPU's clock wanders.
    [[nodiscard]] std::vector<Measurement> measure(const std::vector<RendererKind>& kinds,
                                                   const Stopwatch& stopwatch) const;

  private:
    struct Rival {
        std::unique_ptr<Renderer> renderer;
        fog_spheres::Frame frame;
        std::optional<Glass> glass;
        Measurement measurement;
    };

    [[nodiscard]] Rival enter(const RendererKind& kind) const;
    void inspect(Rival& rival) const;
    void time_passes(Rival& rival, const Stopwatch& stopwatch) const;
    void supply(Renderer& renderer, const Glows& glows) const;
    void render(const Rival& rival) const;

    const Stage& stage_;
    const Settings& settings_;
    Conditions conditions_;
    Scene scene_;
    example::GpuMesh geometry_;
    SceneTextures textures_;
    fog_spheres::Frame frame_;
    Inspector inspector_;
    /// For `Source::moving`: where the glows are on every other frame.
    Glows moved_;
    /// For `Source::buffer`.
    example::GlObject sphere_buffer_;
};

} // namespace bench
