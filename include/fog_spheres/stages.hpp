// A frame from end to end. All that can fail comes before `run`, so a failure draws nothing.
#pragma once

#include "passes.hpp"

namespace fog_spheres::detail {

enum class Stages { build, draw, both };

inline void run(Renderer& renderer, const Plan& plan, Stages stages) {
    if (plan.route == Route::nothing) return;
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const ScopedPasses passes(renderer);
    const ScopedDepth depth(gl, plan.depth.texture, objects.sampler);

    if (stages != Stages::draw) {
        if (plan.depth.texture.name == objects.depth_copy.texture.name)
            copy_depth(gl, objects.depth_copy, plan.region);
        if (plan.binned) build_masks(renderer, plan);
        if (plan.route == Route::raster) store_tiles(renderer, plan);
    }
    if (stages == Stages::build) return;
    if (plan.route == Route::compute)
        shade_tiles(renderer, plan);
    else
        draw_quads(renderer, plan);
}

inline Result reserve_memory(Renderer& renderer, Plan& plan) {
    if (plan.route == Route::nothing) return {};
    if (plan.depth.texture.name == 0) {
        DepthCopy& copy = renderer.objects.depth_copy;
        FOG_SPHERES_TRY(reserve(renderer.gl, copy, plan.depth.texture, plan.pixels));
        plan.depth.texture = copy.texture;
    }
    // A raster frame may be binned or not as the camera moves, which must not allocate.
    if (plan.binned || plan.route == Route::raster) FOG_SPHERES_TRY(reserve_masks(renderer, plan));
    return plan.route == Route::raster ? reserve_pool(renderer, plan) : Result{};
}

inline Result require_programs(Renderer& renderer, const Plan& plan) {
    const bool raster = plan.route == Route::raster;
    const std::pair<Pass, bool> passes[] = {
        {Pass::bin, plan.binned},
        {Pass::store_tiles, raster},
        {Pass::shade_tiles, plan.route == Route::compute},
        {Pass::draw_pixels, raster},
        {Pass::draw_samples, raster && plan.depth.texture.samples > 0},
        {Pass::draw_overflow, raster && plan.binned},
        {Pass::draw_direct, plan.route == Route::direct},
    };
    for (const auto& [pass, used] : passes)
        if (used)
            FOG_SPHERES_TRY(require_program(renderer.gl, renderer.objects.programs,
                                            variant_of(renderer.gl, plan, pass)));
    return {};
}

/// Builds a frame's buckets and, for Stages::both, draws them.
inline Result begin_frame(Renderer& renderer, const Frame& frame, Stages stages) {
    renderer.plan.reset();
    renderer.has_masks = false;
    const Glows& glows = renderer.objects.glows;

    Plan plan;
    FOG_SPHERES_TRY(make_plan(renderer.gl, renderer.options, glows, frame, plan));
    FOG_SPHERES_TRY(check_spheres_are_live(renderer.gl, glows));
    if (stages == Stages::both) FOG_SPHERES_TRY(plan_target(renderer.gl, plan));
    FOG_SPHERES_TRY(reserve_memory(renderer, plan));
    FOG_SPHERES_TRY(require_programs(renderer, plan));
    run(renderer, plan, stages);
    renderer.plan = plan;
    return {};
}

inline Result check_frame_is_built(const Renderer& renderer, const char* caller) {
    if (renderer.plan) return check_spheres_are_live(renderer.gl, renderer.objects.glows);
    return failure(Code::out_of_order,
                   {caller, " needs a successful build_buckets or render_fog_spheres since the "
                            "last upload. Call that first."});
}

/// Whether a texture is still as it was when the frame was planned.
inline bool is_unchanged(const Driver& gl, const Texture& planned) {
    if (planned.name == 0) return true;
    const Texture now = inspect_texture(gl, planned.name);
    return now.kind.target == planned.kind.target && now.width == planned.width &&
           now.height == planned.height && (now.has_depth || now.format == planned.format);
}

/// Draws the frame last built.
inline Result finish_frame(Renderer& renderer) {
    FOG_SPHERES_TRY(check_frame_is_built(renderer, "draw_tiles"));
    Plan& plan = *renderer.plan;
    if (!is_unchanged(renderer.gl, plan.depth.texture))
        return failure(
            Code::invalid_depth,
            {"The depth texture was deleted or resized after build_buckets. Build again."});
    if (!is_unchanged(renderer.gl, plan.target.texture))
        return failure(
            Code::invalid_target,
            {"Frame::color_texture was deleted or resized after build_buckets. Build again."});
    FOG_SPHERES_TRY(plan_target(renderer.gl, plan));
    FOG_SPHERES_TRY(require_programs(renderer, plan));
    run(renderer, plan, Stages::draw);
    return {};
}

/// Compiles every program for the textures of a frame or, failing those, the bound framebuffer's.
inline Result compile_set_up(Renderer& renderer, const Frame& frame) {
    const Driver& gl = renderer.gl;
    Target target;
    if (uses_compute(frame)) FOG_SPHERES_TRY(inspect_color_texture(gl, frame, target));
    Depth depth;
    if (const Result found = inspect_depth(gl, frame, depth); !found) {
        if (frame.depth_texture != 0) return found;
        depth.texture.kind.target = gl::texture_2d; // nothing is bound yet: take the usual kind
    }
    const DepthSampler* sampler = find_depth_sampler(depth.texture.kind.target);
    for (const Variant& variant :
         variants_for(sampler, find_image_format(target.texture.format), gl.dialect))
        FOG_SPHERES_TRY(require_program(gl, renderer.objects.programs, variant));
    return {};
}

} // namespace fog_spheres::detail
