#include "benchmark/inspector.hpp"

#include "reference/read_back.hpp"

#include <algorithm>

namespace bench {
namespace {

/// The rule for fog is promised from this height up.
constexpr int least_height_for_fog_rule = 720;

/// Whether an 8-bit target ran out of range, which says nothing about the renderer.
bool is_clipped(const fog_reference::Pixel& pixel, const ColorFormat& format) {
    return format.internal_format == GL_RGBA8 &&
           glm::any(glm::greaterThanEqual(pixel.after, glm::vec3(1.0f)));
}

} // namespace

Inspector::Inspector(const Stage& stage, const Scene& scene, const fog_spheres::Frame& frame,
                     const ColorFormat& format, std::uint32_t seed, bool check)
    : stage_(stage), format_(format), reader_(stage.target()),
      positions_(sample_positions({stage.target().width, stage.target().height}, seed)) {
    if (!check) return;
    fog_spheres::Frame whole = frame;
    whole.viewport = {0, 0, stage.target().width, stage.target().height};
    const Glows& glows = scene.glows;
    const fog_reference::Reference& reference = reference_.emplace(
        whole, glows.spheres, glows.lights,
        fog_reference::Surroundings{glows.mists, fog_reference::read_shadow_maps(glows.shadow_maps),
                                    fog_reference::read_noise(frame.noise.texture)});
    if (reference.has_fog_or_shadows()) right_fog_ = right_fog(reference, reader_.read(positions_));
}

double Inspector::fog_share(const Work& render) const {
    const Pixels pixels = drawn_over(0.0f, render);
    const auto with_fog = std::count_if(pixels.begin(), pixels.end(), [](const auto& pixel) {
        return pixel.after != pixel.before;
    });
    return static_cast<double>(with_fog) / static_cast<double>(pixels.size());
}

std::optional<Score> Inspector::score(const Work& render) const {
    if (!reference_) return std::nullopt;
    return right_fog_.empty() ? score_glows(*reference_, render) : score_fog(*reference_, render);
}

Inspector::Pixels Inspector::drawn_over(float grey, const Work& render) const {
    stage_.clear_color(grey);
    render();
    Pixels pixels = reader_.read(positions_);
    for (fog_reference::Pixel& pixel : pixels) pixel.before = glm::vec3(grey);
    return pixels;
}

/// Makes pixels that were drawn over black linear, and leaves out those that are clipped.
Inspector::Pixels Inspector::decoded(Pixels pixels) const {
    if (format_.gamma == 1.0f) return pixels;
    pixels.erase(std::remove_if(pixels.begin(), pixels.end(),
                                [&](const auto& pixel) { return is_clipped(pixel, format_); }),
                 pixels.end());
    for (fog_reference::Pixel& pixel : pixels) {
        pixel.after = glm::pow(pixel.after, glm::vec3(format_.gamma));
    }
    return pixels;
}

Score Inspector::score_glows(const fog_reference::Reference& reference, const Work& render) const {
    Pixels pixels = decoded(drawn_over(0.0f, render));
    fog_reference::Verdict verdict = judge(reference, pixels, format_.precision);
    Score score;
    score.mean_error = verdict.mean_error;

    // A light's tolerance follows its brightest pixel, so the verdict needs the bulbs. They would
    // bias the mean error, which stays that of the even sample.
    if (const std::vector<glm::ivec2> bulbs = reference.bulb_pixels(); !bulbs.empty()) {
        const Pixels brightest = decoded(reader_.read(bulbs));
        pixels.insert(pixels.end(), brightest.begin(), brightest.end());
        verdict = judge(reference, pixels, format_.precision);
    }
    score.share_of_tolerance = std::max(verdict.worst_pixel, verdict.worst_total);
    score.breaks_rule = !verdict.passed();
    score.summary = verdict.summary;
    return score;
}

Score Inspector::score_fog(const fog_reference::Reference& reference, const Work& render) const {
    const Pixels over_black = decoded(drawn_over(0.0f, render));
    // Over white, a gamma-encoded target is clipped, so its transmittance goes unmeasured.
    const bool linear = format_.gamma == 1.0f;
    const fog_reference::FogVerdict verdict =
        linear ? judge_fog(reference, right_fog_, over_black, drawn_over(1.0f, render),
                           format_.precision)
               : judge_fog(reference, over_black, {}, format_.precision);
    return {verdict.mean_error,
            std::max({verdict.mean_error / verdict.allowed_mean_error,
                      verdict.transmittance_error / verdict.allowed_transmittance_error,
                      verdict.outlier_share / fog_reference::max_outlier_share}),
            linear ? std::optional(verdict.transmittance_error) : std::nullopt,
            verdict.outlier_share,
            !verdict.passed() && stage_.target().height >= least_height_for_fog_rule,
            verdict.summary};
}

} // namespace bench
