// Checks a Frame and decides how to draw it. Nothing here gives the GPU any work.
#pragma once

#include "convention.hpp"
#include "pool.hpp"
#include "region.hpp"
#include "settings.hpp"
#include "variants.hpp"
#include "view.hpp"

namespace fog_spheres::detail {

enum class Route {
    nothing, ///< no pixel can have fog
    direct,  ///< one quad, with no buckets
    raster,  ///< store the tiles' buckets, then draw the tiles
    compute, ///< shade the tiles in the pass that builds their buckets
};

struct Plan {
    Frame frame;
    Depth depth;
    Target target;
    Rectangle pixels; ///< all that the frame may touch; buffers are sized for this, to stay steady
    Rectangle region; ///< the part of it that can have fog
    std::optional<Survey> survey;

    Route route = Route::nothing;
    /// Whether the route starts with coarse buckets. Without them every glow is a candidate in
    /// every tile, and no tile may overflow the pool.
    bool binned = false;
    unsigned features = 0;
    glsl::Shader uniforms;
};

inline Variant variant_of(const Driver& gl, const Plan& plan, Pass pass) {
    const bool srgb = plan.uniforms.fs_integers.dither == glsl::FS_DITHER_SRGB;
    const DepthSampler* depth = find_depth_sampler(plan.depth.texture.kind.target);
    const ImageFormat* color = find_image_format(plan.target.texture.format);
    return make_variant(pass, plan.features | (srgb ? with_extras : 0), depth, color, gl.dialect);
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

inline unsigned choose_features(const Plan& plan, const Glows& glows, const Dialect& dialect) {
    const Frame& frame = plan.frame;
    const glsl::vec4& far_reach = plan.uniforms.fs_camera.far_reach;
    const bool lights = !glows.lights.empty();
    const bool odd_rays = plan.uniforms.fs_integers.orthographic != 0 || far_reach.x != 0.0f ||
                          far_reach.y != 0.0f || frame.logarithmic_depth ||
                          frame.ignore_clip_planes;
    const bool odd_fog =
        frame.extinction > 0.0f || (lights && frame.anisotropy != 0.0f) || glows.has_wide_source;
    const bool odd_output = frame.gamma != 1.0f || frame.heatmap;
    const bool may_be_deep = plan.survey ? is_deep(*plan.survey) : glows.sphere_count > 0;
    const bool few_records = record_count(glows) <= dialect.uniform_records;

    return (odd_rays || odd_fog || odd_output ? with_extras : 0) | (lights ? with_lights : 0) |
           (may_be_deep ? with_smooth_sums : 0) | (few_records ? with_few_records : 0);
}

/// Buckets save at most the work of every glow but one, and cost as much as this many evaluations.
inline constexpr std::int64_t evaluations_per_build = 200000;

inline bool is_too_small_for_buckets(const Plan& plan) {
    if (!plan.survey || plan.depth.texture.samples > 0 || plan.frame.heatmap) return false;
    const int glows = plan.survey->glow_count;
    return glows <= glsl::FS_DIRECT_GLOWS &&
           (glows - 1) * area(plan.region) <= evaluations_per_build;
}

inline void choose_route(Plan& plan) {
    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    const bool many = integers.glow_count > glsl::FS_CHUNK;
    if (is_empty(plan.region)) {
        plan.route = Route::nothing;
    } else if (uses_compute(plan.frame)) {
        plan.route = Route::compute;
        plan.binned = many;
    } else if (is_too_small_for_buckets(plan)) {
        plan.route = Route::direct;
    } else {
        plan.route = Route::raster;
        plan.binned = many || most_pool_words(plan.region, integers.glow_count,
                                              integers.sphere_count) > integers.pool_words;
    }
    integers.binned = plan.binned ? 1 : 0;
}

/// The raster back end's target is not looked at here: it may be bound only for the draw.
inline Result make_plan(const Driver& gl, const Options& options, const Glows& glows,
                        const Frame& frame, Plan& plan) {
    plan.frame = frame;
    if (uses_compute(frame)) FOG_SPHERES_TRY(inspect_color_texture(gl, frame, plan.target));
    glm::dvec4 viewport(0.0);
    FOG_SPHERES_TRY(find_viewport(gl, frame, plan.target, viewport));
    plan.pixels = drawable_pixels(gl, frame, plan.target, viewport);
    if (is_empty(plan.pixels)) return {}; // a minimised window, whose projection is often NaN

    const DepthConvention convention = complete_convention(gl, frame.depth_convention);
    FOG_SPHERES_TRY(describe_settings(frame, plan.uniforms));
    FOG_SPHERES_TRY(describe_view(frame, convention, viewport, plan.uniforms));
    FOG_SPHERES_TRY(inspect_depth(gl, frame, plan.depth));
    FOG_SPHERES_TRY(fit_to_depth(gl, frame, plan.depth.extent, plan.pixels));

    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    describe_glows(glows, integers);
    integers.quad_vertices = gl.fills_rectangles ? 3 : 4;
    integers.depth_layer = plan.depth.layer;
    integers.depth_samples = plan.depth.texture.samples;
    integers.pool_words = pool_words(plan.pixels, integers.glow_count, options);
    plan.uniforms.fs_scalars.ceiling = small_float_ceiling;

    set_region(plan, frame.intensity != 0.0f ? plan.pixels : Rectangle{});
    plan.survey = survey_view(glows, plan.uniforms);
    if (plan.survey) set_region(plan, plan.survey->bounds);
    plan.features = choose_features(plan, glows, gl.dialect);
    choose_route(plan);
    return {};
}

/// Checks the target as it is now, and fills in how it rounds.
inline Result plan_target(const Driver& gl, Plan& plan) {
    if (is_empty(plan.pixels)) return {};
    if (!uses_compute(plan.frame)) FOG_SPHERES_TRY(inspect_framebuffer(gl, plan.target));
    describe_target(plan.target.precision, plan.frame.dither, plan.uniforms);

    const int samples = plan.depth.texture.samples;
    if (samples == 0 || samples == plan.target.samples) return {};
    if (uses_compute(plan.frame))
        return failure(
            Code::invalid_depth,
            {"The depth is multisampled, which the compute back end cannot read. For the raster "
             "back end, leave Frame::color_texture 0 and bind a framebuffer."});
    return failure(Code::invalid_depth,
                   {"The depth has ", samples, " samples and the framebuffer ", plan.target.samples,
                    ". Draw the fog before resolving, or pass a resolved depth."});
}

} // namespace fog_spheres::detail
