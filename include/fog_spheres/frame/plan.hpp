// Checks a Frame and decides how to draw it. Nothing here gives the GPU any work.
#pragma once

#include "../host/convention.hpp"
#include "../host/depth.hpp"
#include "../host/region.hpp"
#include "../programs/variants.hpp"
#include "fog.hpp"
#include "pool.hpp"
#include "settings.hpp"
#include "survey.hpp"
#include "view.hpp"

#include <optional>

namespace fog_spheres::detail {

struct Plan {
    Frame frame;
    Depth depth;
    Target target;
    /// The copy of the target that the draws composite over. It has no format if they blend.
    Texture underneath;
    Texture noise;    ///< named 0 unless the caller's is used
    Rectangle pixels; ///< all that the frame may touch; buffers are sized for this, to stay steady
    Rectangle region; ///< the part of it that can have fog
    std::optional<Survey> survey;

    Passes passes; ///< none if no pixel can have fog
    unsigned features = 0;
    glsl::Shader uniforms;
};

inline Variant variant_of(const Driver& gl, const Plan& plan, Pass pass) {
    return settle({pass, plan.features, find_depth_sampler(plan.depth.texture.kind.target),
                   image_format_for(plan.target)},
                  gl.dialect);
}

inline void set_region(Plan& plan, const Rectangle& region) {
    plan.region = is_empty(region) ? Rectangle{} : region;
    const Rectangle& r = plan.region;
    plan.uniforms.fs_region = {r.x_begin,
                               r.y_begin,
                               r.x_end,
                               r.y_end,
                               tiles_between(r.x_begin, r.x_end),
                               tiles_between(r.y_begin, r.y_end)};
}

/// Maps whose light is gone, or whose sun this frame lacks, cost nothing.
inline bool has_tables(const Frame& frame, const Scene& scene) {
    return shadowed_lamp_count(scene) > 0 || (frame.sun && has_sun_maps(scene.shadows));
}

/// Whether the frame takes the lattice, rather than the tile pass.
inline bool has_fog(const Plan& plan, const Scene& scene) {
    return plan.uniforms.fs_air.is_everywhere != 0 || !scene.mists.packed.empty() ||
           has_tables(plan.frame, scene);
}

/// All but `with_encoding`, which waits for the target.
inline unsigned choose_features(const Plan& plan, const Scene& scene, const Dialect& dialect) {
    const Frame& frame = plan.frame;
    const glsl::vec4& far_reach = plan.uniforms.fs_depth.far_reach;
    const bool lights = !scene.lights.packed.empty();
    unsigned features = lights ? with_lights : 0;
    if (plan.uniforms.fs_camera.orthographic != 0 || far_reach.x != 0.0f || far_reach.y != 0.0f ||
        frame.logarithmic_depth || frame.ignore_clip_planes || frame.depth_viewport)
        features |= with_any_camera;
    if (frame.extinction > 0.0f || (lights && frame.anisotropy != 0.0f) ||
        scene.lights.needs_weights)
        features |= with_weights;
    if (plan.survey ? is_deep(*plan.survey) : scene.spheres.count > 0) features |= with_smooth_sums;
    if (record_count(scene) <= dialect.uniform_records) features |= with_few_records;
    if (has_fog(plan, scene)) {
        const std::size_t shadowed = shadowed_lamp_count(scene);
        if (plan.frame.sun) features |= with_sun;
        const bool weights = glow_count(scene) > 0 || (frame.sun && frame.extinction > 0.0f);
        features = (features & (with_any_camera | with_sun)) | with_fog |
                   (weights ? with_weights : 0) | (shadowed > 0 ? with_shadowed_lights : 0) |
                   (glow_count(scene) > shadowed ? with_lights : 0) |
                   (uses_compute(frame) ? 0 : with_fog_image);
    }
    if (is_marched(plan.uniforms)) features |= with_march;
    return features;
}

/// Buckets save at most the work of every glow but one.
inline bool is_too_small_for_buckets(const Plan& plan) {
    if (!plan.survey || plan.frame.heatmap) return false;
    const int glows = plan.survey->glow_count;
    return glows <= glsl::FS_DIRECT_GLOWS &&
           (glows - 1) * area(plan.region) <= glsl::FS_EVALUATIONS_PER_BUILD;
}

inline glsl::FsLattice describe_lattice(const Plan& plan, const Route& route) {
    const int height = plan.pixels.y_end - plan.pixels.y_begin;
    static_assert(1 << 3 == glsl::FS_BLOCK, "a cell is a block wide, or half that");
    const glsl::FsScene& counts = plan.uniforms.fs_scene;
    const bool has_few = glm::max(counts.glow_count, counts.mist_count) <= glsl::FS_BATCH;
    const bool is_tall = height >= glsl::FS_WIDE_CELL_HEIGHT;
    const int cell_bits = is_tall && has_few ? 3 : 2;
    const float contrast =
        1.0f + (is_tall && !has_few ? glsl::FS_CROWDED_CELL_CONTRAST : glsl::FS_CELL_CONTRAST);
    const float cell_size = plan.uniforms.fs_camera.pixel_size * static_cast<float>(1 << cell_bits);
    // Without air, a borrowed node could bring fog to a pixel that has none.
    const bool borrows = has_air(plan.frame) && height >= glsl::FS_BORROWING_HEIGHT;
    return {route.has_fog,  cell_bits, cell_size, contrast, route.has_pool,
            !route.compute, borrows,   0,         0};
}

inline Route choose_route(const Plan& plan, const Scene& scene) {
    const glsl::FsScene& counts = plan.uniforms.fs_scene;
    Route route;
    route.compute = uses_compute(plan.frame);
    route.multisampled = plan.depth.texture.samples > 0;
    route.has_fog = has_fog(plan, scene);
    route.has_tables = has_tables(plan.frame, scene);
    route.has_built_in_noise = has_noise(plan.frame, scene.mists) && plan.noise.name == 0;
    if (route.has_fog) {
        route.has_masks = counts.mask_batches > 0;
        route.has_lattice = route.has_masks || (plan.features & with_march) != 0;
        route.has_pool = counts.glow_count > glsl::FS_BATCH && (plan.features & with_lights) != 0;
        return route;
    }
    route.direct = !route.multisampled && is_too_small_for_buckets(plan);
    const bool may_overflow = !route.compute && !route.direct &&
                              most_pool_words(plan.region, counts.glow_count, counts.sphere_count) >
                                  plan.uniforms.fs_raster.pool_words;
    route.has_masks = counts.glow_count > glsl::FS_BATCH || may_overflow;
    return route;
}

/// The raster back end's target is not looked at here: it may be bound only for the draw.
inline Result make_plan(const Driver& gl, const Options& options, const Scene& scene,
                        const Frame& frame, WindowGauge& window, Plan& plan) {
    plan.frame = frame;
    if (uses_compute(frame) && frame.keep_stencil_test)
        return failure(Code::invalid_argument,
                       {"Frame::keep_stencil_test needs the raster back end. Leave "
                        "Frame::color_texture 0, and bind the framebuffer."});
    if (uses_compute(frame)) FOG_SPHERES_TRY(inspect_color_texture(gl, frame, plan.target));
    glm::dvec4 viewport(0.0);
    FOG_SPHERES_TRY(find_viewport(gl, frame, plan.target, viewport));
    plan.pixels = drawable_pixels(gl, frame, plan.target, viewport);
    if (is_empty(plan.pixels)) return {}; // a minimised window, whose projection is often NaN

    const DepthConvention convention =
        with_defaults(frame.depth_convention, current_convention(gl));
    FOG_SPHERES_TRY(describe_settings(frame, plan.uniforms));
    FOG_SPHERES_TRY(describe_view(frame, convention, viewport, plan.uniforms));
    FOG_SPHERES_TRY(check_fog(frame));
    describe_air_and_sun(frame, scene.mists, plan.uniforms);
    if (has_noise(frame, scene.mists))
        FOG_SPHERES_TRY(describe_noise(gl, frame.noise, plan.noise, plan.uniforms));
    FOG_SPHERES_TRY(inspect_depth(gl, frame, plan.depth));
    FOG_SPHERES_TRY(
        map_depth(gl, frame, plan.depth, viewport, window, plan.pixels, plan.uniforms.fs_depth));
    if (is_empty(plan.pixels)) return {};

    glsl::Shader& uniforms = plan.uniforms;
    uniforms.fs_scene = describe_scene(scene);
    uniforms.fs_depth.layer = plan.depth.layer;
    uniforms.fs_depth.samples = plan.depth.texture.samples;
    uniforms.fs_raster.quad_vertices = gl.fills_rectangles ? 3 : 4;
    uniforms.fs_raster.pool_words = pool_words(plan.pixels, uniforms.fs_scene.glow_count, options);
    uniforms.fs_target.ceiling = small_float_ceiling;

    set_region(plan, frame.intensity != 0.0f || has_fog(plan, scene) ? plan.pixels : Rectangle{});
    plan.survey = survey_view(scene, uniforms);
    if (plan.survey && uniforms.fs_air.is_everywhere == 0) set_region(plan, plan.survey->bounds);
    if (is_empty(plan.region)) return {};
    plan.features = choose_features(plan, scene, gl.dialect);
    const Route route = choose_route(plan, scene);
    plan.passes = passes_for(route);
    uniforms.fs_lattice = describe_lattice(plan, route);
    uniforms.fs_scene.has_masks = contains(plan.passes, Pass::build_masks) ? 1 : 0;
    return {};
}

/// Whether the fog can add less than nothing.
inline bool may_darken(const Frame& frame, const Scene& scene) {
    const Sun sun = frame.sun.value_or(Sun{});
    return frame.intensity < 0.0f || is_negative(frame.air.color) ||
           is_negative(sun.color * sun.intensity) || scene.lights.darkens || scene.mists.darkens ||
           (scene.spheres.borrowed_buffer != 0 ? frame.sphere_buffer_may_darken
                                               : scene.spheres.darkens);
}

inline bool is_encoded(const Plan& plan) {
    return plan.frame.gamma != 1.0f || plan.target.precision.is_srgb;
}

/// Whether blending would give a wrong result. It cannot decode, or stop at black. It rounds after
/// the dither, which is harmless only where whole steps of a normalised format are added.
inline bool must_see_underneath(const Plan& plan, const Scene& scene) {
    const int dither = plan.uniforms.fs_target.dither;
    const bool hides = plan.uniforms.fs_air.form != glsl::FS_FORM_CLEAR;
    return is_encoded(plan) || may_darken(plan.frame, scene) ||
           dither == glsl::FS_DITHER_R11G11B10 || (dither == glsl::FS_DITHER_UNORM && hides);
}

/// Checks the target as it is now, and fills in how the fog gets into it.
inline Result plan_target(const Driver& gl, const Scene& scene, WindowGauge& window, Plan& plan) {
    if (is_empty(plan.pixels)) return {};
    if (!uses_compute(plan.frame)) FOG_SPHERES_TRY(inspect_framebuffer(gl, plan.target));
    describe_target(plan.target.precision, plan.frame.dither, plan.uniforms);
    FOG_SPHERES_TRY(
        check_depth_scale(gl, plan.frame, plan.depth, plan.target, plan.pixels, window));
    const bool copies = !uses_compute(plan.frame) && must_see_underneath(plan, scene);
    plan.underneath =
        copies ? describe_copy(format_holding(plan.target.precision), plan.target.samples)
               : Texture{};
    plan.uniforms.fs_target.underneath = !copies                   ? glsl::FS_UNDERNEATH_UNSEEN
                                         : plan.target.samples > 0 ? glsl::FS_UNDERNEATH_SAMPLES
                                                                   : glsl::FS_UNDERNEATH_PIXELS;
    plan.features &= ~with_encoding;
    if (copies || is_encoded(plan) || plan.frame.heatmap) plan.features |= with_encoding;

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
