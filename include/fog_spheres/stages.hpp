// A frame from end to end. Each stage is first prepared, which can fail but draws nothing, and then
// run, which cannot fail.
#pragma once

#include "passes.hpp"

namespace fog_spheres::detail {

inline Result check_spheres_are_live(const Renderer& renderer) {
    const Glows& glows = renderer.objects.glows;
    if (glows.borrowed_buffer == 0) return {};
    return check_borrowed_buffer(renderer.gl, glows.borrowed_buffer, glows.sphere_count,
                                 glows.borrowed_offset);
}

/// Checks the target as it is now, and fills in how it rounds.
inline Result prepare_target(const Driver& gl, Plan& plan) {
    if (is_empty(plan.pixels)) return {};
    if (!uses_compute(plan.frame))
        if (Result result = inspect_framebuffer(gl, plan.target); !result) return result;
    describe_target(plan.target.precision, plan.frame.dither, plan.uniforms);
    return check_sample_counts(plan);
}

inline Result reserve_memory(Renderer& renderer, Plan& plan) {
    if (plan.route == Route::nothing) return {};
    Result result;
    if (plan.depth.texture.name == 0) {
        result = reserve(renderer.gl, renderer.objects.depth_copy, plan.depth.texture, plan.pixels);
        plan.depth.texture = renderer.objects.depth_copy.texture;
    }
    // Raster frames of the same glows may or may not be binned, and must not allocate in between.
    if (result && (plan.binned || plan.route == Route::raster))
        result = reserve_masks(renderer, plan);
    if (result && plan.route == Route::raster) result = reserve_pool(renderer, plan);
    return result;
}

inline Result require_route(Renderer& renderer, const Plan& plan) {
    Result result = plan.binned ? require_passes(renderer, plan, Pass::bin) : Result{};
    if (!result || plan.route == Route::nothing) return result;
    if (plan.route == Route::direct) return require_passes(renderer, plan, Pass::draw_direct);
    if (plan.route == Route::compute) return require_passes(renderer, plan, Pass::shade_tiles);
    result = require_passes(renderer, plan, Pass::store_tiles, Pass::draw_pixels);
    if (result && plan.binned) result = require_passes(renderer, plan, Pass::draw_overflow);
    if (result && plan.depth.texture.samples > 0)
        result = require_passes(renderer, plan, Pass::draw_samples);
    return result;
}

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

/// Builds a frame's buckets and, for Stages::both, draws them.
inline Result begin_frame(Renderer& renderer, const Frame& frame, Stages stages) {
    Plan& plan = renderer.plan.emplace();
    renderer.has_masks = false;
    Result result = make_plan(renderer.gl, renderer.options, renderer.objects.glows, frame, plan);
    if (result) result = check_spheres_are_live(renderer);
    if (result && stages == Stages::both) result = prepare_target(renderer.gl, plan);
    if (result) result = reserve_memory(renderer, plan);
    if (result) result = require_route(renderer, plan);
    if (result)
        run(renderer, plan, stages);
    else
        renderer.plan.reset();
    return result;
}

inline Result check_frame_is_built(const Renderer& renderer, const char* caller) {
    if (renderer.plan) return check_spheres_are_live(renderer);
    return {Code::out_of_order, std::string(caller) +
                                    " needs a successful build_buckets or render_fog_spheres since "
                                    "the last upload. Call that first."};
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
    if (Result result = check_frame_is_built(renderer, "draw_tiles"); !result) return result;
    Plan& plan = *renderer.plan;
    if (!is_unchanged(renderer.gl, plan.depth.texture))
        return {Code::invalid_depth,
                "The depth texture was deleted or resized after build_buckets. Build again."};
    if (!is_unchanged(renderer.gl, plan.target.texture))
        return {Code::invalid_target,
                "Frame::color_texture was deleted or resized after build_buckets. Build again."};
    if (Result result = prepare_target(renderer.gl, plan); !result) return result;
    if (Result result = require_route(renderer, plan); !result) return result;
    run(renderer, plan, Stages::draw);
    return {};
}

/// Compiles every program for the textures of a frame, or failing those, the bound framebuffer's.
inline Result compile_set_up(Renderer& renderer, const Frame& frame) {
    const Driver& gl = renderer.gl;
    Target target;
    if (uses_compute(frame))
        if (Result result =
                inspect_color_texture(gl, frame.color_texture, frame.color_layer, target);
            !result)
            return result;
    Depth depth;
    if (Result result = inspect_depth(gl, frame, depth); !result) {
        if (frame.depth_texture != 0) return result;
        depth.texture.kind.target = gl::texture_2d; // nothing is bound yet: take the usual kind
    }
    return require_programs(gl, renderer.objects.programs,
                            variants_for(find_depth_sampler(depth.texture.kind.target),
                                         find_image_format(target.texture.format)));
}

/// Binds the frame last built for the host's transparent surfaces.
inline Result lend_frame(Renderer& renderer, const TransparencyBindings& bindings) {
    const Driver& gl = renderer.gl;
    constexpr gl::Uint lent_buffers = glsl::FS_MASKS_BINDING + 1;
    if (bindings.uniform_buffer >= gl.symbol(gl::max_uniform_buffer_bindings) ||
        bindings.first_storage_buffer >
            gl.symbol(gl::max_shader_storage_buffer_bindings) - lent_buffers)
        return {Code::invalid_argument,
                "TransparencyBindings are past this GL's last binding point. Choose lower ones; "
                "the storage buffers take three in a row."};
    if (Result result = check_frame_is_built(renderer, "bind_transparency"); !result) return result;

    const Plan& plan = *renderer.plan;
    if (plan.route != Route::nothing && !renderer.has_masks) { // a frame of few glows did without
        if (Result result = reserve_masks(renderer, plan); !result) return result;
        if (Result result = require_passes(renderer, plan, Pass::bin); !result) return result;
        const ScopedPasses passes(renderer);
        build_masks(renderer, plan);
    }
    Buffer& uniforms = renderer.objects.uniforms;
    if (Result result = upload(gl, uniforms, &plan.uniforms, sizeof(plan.uniforms)); !result)
        return result;
    const BufferRange whole{uniforms.name};
    bind_ranges(gl, uniform_buffers, bindings.uniform_buffer, &whole, 1);
    bind_ranges(gl, storage_buffers, bindings.first_storage_buffer,
                storage_bindings(renderer.objects).data(), lent_buffers);
    return {};
}

} // namespace fog_spheres::detail
