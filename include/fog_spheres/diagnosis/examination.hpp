// Finds out what is wrong with a frame's fog, by drawing it again with one thing changed at a time.
#pragma once

#include "probe.hpp"
#include "statistics.hpp"
#include "words.hpp"

namespace fog_spheres::detail {

/// The least share of white that shows. A target that holds display values gains 8 levels in 255.
/// Linear light gains 25 over black once it is encoded, but only 3 over a mid grey.
inline constexpr float faintest_display_value = 0.03f;
inline constexpr float faintest_linear_value = 0.01f;
inline constexpr float faintest_opacity = 0.03f;
inline constexpr float hiding_opacity = 0.98f;
/// An opacity is the difference of two pictures, which leaves this much rounding.
inline constexpr float opacity_error = 1e-5f;

/// `diagnosis` must already hold the counts of what was uploaded, and of the pixels.
class Examination {
  public:
    Examination(Renderer& renderer, const Plan& plan, const Rectangle& pixels, float white,
                Diagnosis& diagnosis)
        : renderer_(renderer), plan_(plan), frame_(plan.frame), probe_(renderer, plan, pixels),
          white_(white), diagnosis_(diagnosis) {}

    Result run() {
        FOG_SPHERES_TRY(probe_.start());
        FOG_SPHERES_TRY(measure(frame_, light_, opacity_));
        count_pixels();
        FOG_SPHERES_TRY(find_scattering());
        if (diagnosis_.surface_pixels == 0)
            report(diagnosis_, Finding::depth_never_drawn,
                   {"The depth holds no surface: it is as a clear leaves it. Unless only sky is in "
                    "view, draw the fog after the opaque pass, or set Frame::depth_texture to the "
                    "depth that pass drew (in a deferred renderer, the G-buffer's)."});
        if (diagnosis_.fog_pixels == 0) return explain_absence();
        judge_strength();
        return {};
    }

  private:
    [[nodiscard]] bool has_medium() const {
        return frame_.air.density > 0.0f || diagnosis_.mists > 0;
    }
    [[nodiscard]] bool has_lamps() const { return frame_.sun || diagnosis_.lights > 0; }

    Result measure(const Frame& frame, PixelValues& light, PixelValues& opacity) {
        FOG_SPHERES_TRY(probe_.measure_light(frame, light));
        opacity.assign(light.size(), 0.0f);
        return has_medium() ? probe_.measure_opacity(frame, opacity) : Result{};
    }

    void count_pixels() {
        const PixelValues depths = probe_.depths();
        for (std::size_t i = 0; i < depths.size(); ++i) {
            const bool is_surface = depths[i] != 0.0f && depths[i] != 1.0f;
            if (is_surface) ++diagnosis_.surface_pixels;
            if (is_surface && opacity_[i] > hiding_opacity) ++diagnosis_.hidden_pixels;
            if (light_[i] > 0.0f || opacity_[i] > opacity_error) ++diagnosis_.fog_pixels;
            if (light_[i] >= white_) ++diagnosis_.saturated_pixels;
        }
        diagnosis_.brightness = level_of_top(light_, 0.01) / white_;
    }

    /// The picture is linear in the scattering, so two values of it give its part alone.
    Result find_scattering() {
        if (!has_lamps()) return {};
        Frame frame = frame_;
        PixelValues scattered;
        frame.scattering = 1.0f;
        FOG_SPHERES_TRY(probe_.measure_light(frame, scattered));
        PixelValues rest;
        frame.scattering = 0.0f;
        FOG_SPHERES_TRY(probe_.measure_light(frame, rest));
        for (std::size_t i = 0; i < rest.size(); ++i) {
            // The two pictures may take different short cuts, each within 1% of the truth.
            const bool is_rounding = scattered[i] < 1.02f * rest[i];
            scattered[i] = is_rounding ? 0.0f : scattered[i] - rest[i];
        }
        diagnosis_.suggested_scattering = pleasing_scale(glow_of(scattered, white_));
        saturates_without_scattering_ = saturates(count_above(rest, white_));
        return {};
    }

    [[nodiscard]] bool saturates(std::uint32_t pixels) const {
        return pixels > diagnosis_.pixels / 4;
    }

    /// What would bring the fog's brightness to a pleasing one.
    [[nodiscard]] std::string cure() const {
        std::string words;
        const float scale = pleasing_scale(glow_of(light_, white_));
        if (diagnosis_.suggested_scattering > 0.0f && !saturates_without_scattering_)
            words = " Set Frame::scattering to " + rounded(diagnosis_.suggested_scattering) + ".";
        else if (scale > 0.0f && (has_lamps() || diagnosis_.spheres > 0))
            words = " Set Frame::intensity to " + rounded(frame_.intensity * scale) + ".";
        if (has_medium()) words += " Check the density and color of the air and the mists.";
        if (frame_.extinction > 0.0f) words += " Frame::extinction dims the fog too.";
        if (plan_.target.precision.is_float && white_ == 1.0f)
            words += " If your exposure is not 1, tell diagnose what value shows as white.";
        return words;
    }

    void judge_strength() {
        const Precision& precision = plan_.target.precision;
        const bool is_linear = precision.is_float || precision.is_srgb || frame_.gamma != 1.0f;
        const float faintest = is_linear ? faintest_linear_value : faintest_display_value;
        if (diagnosis_.brightness < faintest && level_of_top(opacity_, 0.01) < faintest_opacity)
            report(diagnosis_, Finding::too_faint,
                   {"The fog is too faint to see: nearly all of it is under ",
                    rounded(diagnosis_.brightness).c_str(), " of white.", cure().c_str()});
        if (saturates(diagnosis_.saturated_pixels))
            report(diagnosis_, Finding::too_bright,
                   {"The fog saturates: it alone is white on ", diagnosis_.saturated_pixels,
                    " pixels.", cure().c_str()});
        if (diagnosis_.hidden_pixels > 0.95 * diagnosis_.surface_pixels)
            report(diagnosis_, Finding::too_thick,
                   {"The fog hides nearly every surface. Lower the density of the air and the "
                    "mists: 1 / density is about how far one can see."});
    }

    Result has_any_fog(const Frame& frame, bool& found) {
        PixelValues light;
        PixelValues opacity;
        FOG_SPHERES_TRY(measure(frame, light, opacity));
        found = count_above(light, 0.0f) > 0 || count_above(opacity, opacity_error) > 0;
        return {};
    }

    /// One of 0 and 1 is the far end of the depth, whatever its convention.
    Result has_fog_without_surfaces(const Frame& frame, bool& found) {
        for (const float depth : {1.0f, 0.0f}) {
            probe_.clear_depth(depth);
            FOG_SPHERES_TRY(has_any_fog(frame, found));
            if (found) break;
        }
        return {};
    }

    /// Takes away one thing after another that could hide the fog, until some shows.
    Result explain_absence() {
        Frame plain = frame_;
        plain.intensity = plain.scattering = 1.0f;
        plain.extinction = 0.0f;
        bool found = false;
        FOG_SPHERES_TRY(has_any_fog(plain, found));
        if (found) {
            report(diagnosis_, Finding::too_faint,
                   {"The frame's settings turn the fog off: Frame::intensity is ",
                    rounded(frame_.intensity).c_str(), " and Frame::scattering is ",
                    rounded(frame_.scattering).c_str(), ".", cure().c_str()});
            return {};
        }
        FOG_SPHERES_TRY(has_fog_without_surfaces(plain, found));
        if (found) {
            report(diagnosis_, Finding::hidden_by_depth,
                   {"All the fog in view is behind the depth. If no wall is in the way, check that "
                    "the depth was cleared to far and not to near, that these matrices drew it, "
                    "and Frame::depth_convention."});
            return {};
        }
        if (diagnosis_.shadow_maps > 0) {
            const ScopedNoShadows no_shadows(renderer_);
            FOG_SPHERES_TRY(has_fog_without_surfaces(plain, found));
        }
        if (found)
            report(diagnosis_, Finding::hidden_by_shadows,
                   {"All the fog in view is in shadow. Check that each shadow map is given with "
                    "the view_projection and the depth_convention that drew it."});
        else
            report(diagnosis_, Finding::nothing_in_view,
                   {"Nothing that makes fog is in view. Check that positions are in the space that "
                    "Frame::view takes, that they lie between the clip planes, and that no radius, "
                    "intensity or color is 0."});
        return {};
    }

    Renderer& renderer_;
    const Plan& plan_;
    const Frame& frame_;
    Probe probe_;
    float white_;
    Diagnosis& diagnosis_;
    PixelValues light_;
    PixelValues opacity_;
    bool saturates_without_scattering_ = false;
};

} // namespace fog_spheres::detail
