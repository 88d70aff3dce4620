// Judging a renderer's picture against the reference, by its scene's accuracy rule.
#pragma once

#include "benchmark/pixel_sample.hpp"
#include "benchmark/settings.hpp"
#include "benchmark/stage.hpp"
#include "benchmark/stopwatch.hpp"
#include "reference/fog_accuracy.hpp"

namespace bench {

/// What is empty is not part of the scene's rule.
struct Score {
    /// The mean size of the errors over the mean fog.
    double mean_error = 0.0;
    /// The worst of the rule's measures, as a share of what it allows.
    double share_of_tolerance = 0.0;
    std::optional<double> transmittance_error;
    std::optional<double> outlier_share;
    bool breaks_rule = false;
    std::string summary;
};

/// Each function takes a `render` that adds the fog to the stage's target, and overwrites its
/// colour.
class Inspector {
  public:
    /// Keeps a reference to the stage, whose opaque pass for `frame` must be drawn. Without
    /// `check` it scores nothing, and spares the reference's time.
    Inspector(const Stage& stage, const Scene& scene, const fog_spheres::Frame& frame,
              const ColorFormat& format, std::uint32_t seed, bool check);

    /// The share of the sampled pixels that it changes.
    [[nodiscard]] double fog_share(const Work& render) const;

    /// The light that is added comes from the first call of `render`.
    [[nodiscard]] std::optional<Score> score(const Work& render) const;

  private:
    using Pixels = std::vector<fog_reference::Pixel>;

    [[nodiscard]] Pixels drawn_over(float grey, const Work& render) const;
    [[nodiscard]] Pixels decoded(Pixels pixels) const;
    [[nodiscard]] Score score_glows(const fog_reference::Reference& reference,
                                    const Work& render) const;
    [[nodiscard]] Score score_fog(const fog_reference::Reference& reference,
                                  const Work& render) const;

    const Stage& stage_;
    ColorFormat format_;
    PixelReader reader_;
    std::vector<glm::ivec2> positions_;
    std::optional<fog_reference::Reference> reference_;
    /// The right picture at `positions_`, if the scene is under the rule for fog.
    std::vector<fog_reference::Fog> right_fog_;
};

} // namespace bench
