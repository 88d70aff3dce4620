// Checks a Frame and decides how to draw it. Nothing here gives the GPU any work.
#pragma once

#include "convention.hpp"
#include "pool.hpp"
#include "variants.hpp"
#include "view.hpp"

namespace fog_spheres::detail {

/// How a frame is drawn.
enum class Route {
    nothing, ///< no pixel can have fog
    direct,  ///< one quad, with no buckets
    raster,  ///< store the tiles' buckets, then draw the tiles
    compute, ///< shade the tiles in the pass that builds their buckets
};

struct Plan {
    Frame frame;
    Route route = Route::nothing;
    /// Whether the route starts with coarse buckets. Without them every glow is a candidate in
    /// every tile, and no tile may overflow the pool.
    bool binned = false;
    bool uniform_records = false; ///< whether the placed glows fit a uniform block
    bool has_wide_source = false;
    glsl::Shader uniforms;
    Depth depth;
    Target target;
    Rectangle pixels; ///< all that the frame may touch; buffers are sized for this, to stay steady
    Rectangle region; ///< the part of it that can have fog
    std::optional<Survey> survey;
};

inline bool uses_compute(const Frame& frame) { return frame.color_texture != 0; }

inline Features features_of(const Plan& plan) {
    const glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    const Frame& frame = plan.frame;
    const bool lights = integers.glow_count > integers.sphere_count;
    const glsl::vec4& far_reach = plan.uniforms.fs_camera.far_reach;
    const bool oblique = far_reach.x != 0.0f || far_reach.y != 0.0f;
    return {integers.orthographic != 0 || oblique || integers.dither == glsl::FS_DITHER_SRGB ||
                frame.logarithmic_depth || frame.ignore_clip_planes || frame.extinction > 0.0f ||
                (lights && frame.anisotropy != 0.0f) || plan.has_wide_source ||
                frame.gamma != 1.0f || frame.heatmap,
            lights};
}

inline Variant variant_of(const Plan& plan, Pass pass) {
    if (pass == Pass::bin) return {pass, features_of(plan)};
    return {pass, features_of(plan), find_depth_sampler(plan.depth.texture.kind.target),
            find_image_format(plan.target.texture.format),
            plan.uniform_records && reads_records(pass)};
}

/// Checks the frame's settings, and fills in their uniforms.
inline Result describe_settings(const Frame& frame, glsl::Shader& shader) {
    struct Setting {
        const char* rule;
        const float& value;
        float least;
        float most;
    };
    constexpr float huge = 3.5e37f;
    const LogarithmicDepth logarithmic =
        frame.logarithmic_depth.value_or(LogarithmicDepth{1.0f, 1.0f});
    for (const Setting& setting :
         {Setting{"intensity must be finite", frame.intensity, -huge, huge},
          Setting{"scattering must be finite, and 0 or more", frame.scattering, 0.0f, huge},
          Setting{"anisotropy must be from -0.9 to 0.9", frame.anisotropy, -0.9f, 0.9f},
          Setting{"extinction must be finite, and 0 or more", frame.extinction, 0.0f, huge},
          Setting{"gamma must be from 0.1 to 10", frame.gamma, 0.1f, 10.0f},
          Setting{"logarithmic_depth needs a finite far_distance above 0", logarithmic.far_distance,
                  1e-30f, huge},
          Setting{"logarithmic_depth needs a finite scale above 0", logarithmic.scale, 1e-30f,
                  huge}})
        if (!all_finite(setting.value) || setting.value < setting.least ||
            setting.value > setting.most)
            return {Code::invalid_argument, std::string("Frame::") + setting.rule + "."};

    constexpr double four_pi = 12.566370614359172;
    const double most = glsl::FS_MAX_COLOR;
    glsl::FsScalars& scalars = shader.fs_scalars;
    scalars.sphere_gain = frame.intensity;
    scalars.light_gain = static_cast<float>(
        glm::clamp(double{frame.intensity} * frame.scattering / four_pi, -most, most));
    scalars.anisotropy = frame.anisotropy;
    scalars.extinction = frame.extinction;
    scalars.inverse_gamma = 1.0f / frame.gamma;
    shader.fs_integers.heatmap = frame.heatmap ? 1 : 0;
    return {};
}

/// (x, y, width, height).
inline glm::dvec4 viewport_of(const Driver& gl, const Plan& plan) {
    if (const auto& given = plan.frame.viewport)
        return glm::dvec4(given->x, given->y, given->width, given->height);
    if (uses_compute(plan.frame))
        return glm::dvec4(0, 0, plan.target.texture.width, plan.target.texture.height);
    glm::vec4 current(0.0f);
    gl.get_floati_v(gl::viewport, 0, &current.x);
    return glm::dvec4(current);
}

/// Cuts `plan.pixels` to those with a depth, which is only right if the rest cannot be drawn
/// anyway.
inline Result fit_to_depth(const Driver& gl, Plan& plan) {
    if (!plan.depth.extent) return {};
    const Rectangle extent = *plan.depth.extent;
    const auto is_covered = [&](const Rectangle& r) {
        return is_empty(r) || (r.x_end <= extent.x_end && r.y_end <= extent.y_end);
    };
    Rectangle drawn = plan.pixels;
    if (!is_covered(drawn) &&
        !uses_compute(plan.frame)) { // a viewport may overhang its framebuffer
        drawn = intersection(drawn, plan.frame.depth_texture == 0 ? extent : scissor_rectangle(gl));
        const auto color = framebuffer_is_complete(gl) ? color_attachment(gl) : std::nullopt;
        if (color) drawn = intersection(drawn, color->extent().value_or(drawn));
    }
    if (!is_covered(drawn))
        return {Code::invalid_depth,
                "The depth is too small: it is " + size_text(extent.x_end, extent.y_end) +
                    ", and the viewport needs " + size_text(drawn.x_end, drawn.y_end) +
                    ". Resize it, or set Frame::viewport."};
    plan.pixels = intersection(plan.pixels, extent);
    return {};
}

inline Result check_sample_counts(const Plan& plan) {
    const int samples = plan.depth.texture.samples;
    if (samples == 0 || samples == plan.target.samples) return {};
    if (uses_compute(plan.frame))
        return {Code::invalid_depth,
                "The depth is multisampled, which the compute back end cannot read. For the raster "
                "back end, leave Frame::color_texture 0 and bind a framebuffer."};
    return {Code::invalid_depth, "The depth has " + std::to_string(samples) +
                                     " samples and the framebuffer " +
                                     std::to_string(plan.target.samples) +
                                     ". Draw the fog before resolving, or pass a resolved depth."};
}

inline void set_region(Plan& plan, const Rectangle& region) {
    plan.region = is_empty(region) ? Rectangle{} : region;
    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    integers.x_begin = plan.region.x_begin;
    integers.y_begin = plan.region.y_begin;
    integers.x_end = plan.region.x_end;
    integers.y_end = plan.region.y_end;
    integers.columns = tiles_between(integers.x_begin, integers.x_end);
    integers.rows = tiles_between(integers.y_begin, integers.y_end);
}

/// Buckets save at most the work of every glow but one, and building them costs about as much as
/// this many evaluations.
inline constexpr std::int64_t evaluations_per_build = 200000;

inline void choose_route(Plan& plan) {
    const std::optional<Survey>& survey = plan.survey;
    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    if (is_empty(plan.region)) return;
    if (uses_compute(plan.frame)) {
        plan.route = Route::compute;
        plan.binned = integers.glow_count > glsl::FS_CHUNK;
    } else if (survey && survey->glow_count <= glsl::FS_DIRECT_GLOWS &&
               (survey->glow_count - 1) * area(plan.region) <= evaluations_per_build &&
               plan.depth.texture.samples == 0 && !plan.frame.heatmap) {
        plan.route = Route::direct;
    } else {
        plan.route = Route::raster;
        plan.binned = !survey || most_pool_words(*survey) > integers.pool_words;
    }
    integers.binned = plan.binned ? 1 : 0;
}

/// The raster back end's target is not looked at here: it may be bound only for the draw.
inline Result make_plan(const Driver& gl, const Options& options, const Glows& glows,
                        const Frame& frame, Plan& plan) {
    plan.frame = frame;
    if (uses_compute(frame))
        if (Result result =
                inspect_color_texture(gl, frame.color_texture, frame.color_layer, plan.target);
            !result)
            return result;

    const glm::dvec4 viewport = viewport_of(gl, plan);
    if (viewport.z < 0.0 || viewport.w < 0.0)
        return {Code::invalid_argument,
                "Frame::viewport must not have a negative width or height."};
    if (viewport.z > max_viewport_size || viewport.w > max_viewport_size)
        return {Code::limit_exceeded, "The viewport is over " + std::to_string(max_viewport_size) +
                                          " pixels along a side. Draw it in parts."};
    plan.pixels = pixels_of(viewport);
    if (uses_compute(frame))
        plan.pixels = intersection(intersection(plan.pixels, extent_of(plan.target.texture)),
                                   scissor_rectangle(gl));
    if (is_empty(plan.pixels)) return {}; // a minimised window, whose projection is often NaN

    if (Result result = describe_settings(frame, plan.uniforms); !result) return result;
    if (Result result = describe_view(frame, complete_convention(gl, frame.depth_convention),
                                      viewport, plan.uniforms);
        !result)
        return result;
    if (Result result = inspect_depth(gl, frame, plan.depth); !result) return result;
    if (Result result = fit_to_depth(gl, plan); !result) return result;

    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    integers.sphere_count = static_cast<int>(glows.sphere_count);
    integers.glow_count = static_cast<int>(glow_count(glows));
    integers.first_sphere_row = static_cast<int>(glows.borrowed_offset % storage_alignment / 16);
    integers.mask_chunks = (integers.glow_count + glsl::FS_CHUNK - 1) / glsl::FS_CHUNK;
    integers.quad_vertices = gl.fills_rectangles ? 3 : 4;
    integers.depth_layer = plan.depth.layer;
    integers.depth_samples = plan.depth.texture.samples;
    plan.uniforms.fs_scalars.ceiling = small_float_ceiling;

    integers.pool_words = static_cast<int>(pool_words(plan.pixels, integers.glow_count, options));

    set_region(plan, frame.intensity != 0.0f ? plan.pixels : Rectangle{});
    plan.survey = survey_view(glows, plan.uniforms);
    if (plan.survey) set_region(plan, plan.survey->bounds);
    plan.has_wide_source = glows.has_wide_source;
    plan.uniform_records = record_count(glows) <= gl.dialect.uniform_records;
    choose_route(plan);
    return {};
}

} // namespace fog_spheres::detail
