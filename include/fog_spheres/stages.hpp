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
    describe_target(plan.target, plan.frame.dither, plan.uniforms);
    return check_sample_counts(plan);
}

inline Result prepare_build(Renderer& renderer, Plan& plan) {
    if (Result result = check_spheres_are_live(renderer); !result) return result;
    if (plan.route == Route::nothing) return {};
    if (plan.depth.texture.name == 0) {
        if (Result result =
                reserve(renderer.gl, renderer.objects.depth_copy, plan.depth.texture, plan.pixels);
            !result)
            return result;
        plan.depth.texture = renderer.objects.depth_copy.texture;
    }
    if (plan.route == Route::raster || plan.route == Route::compute)
        if (Result result = prepare_masks(renderer, plan); !result) return result;
    if (plan.route != Route::raster) return {};
    if (Result result = prepare_pool(renderer, plan); !result) return result;
    return require_passes(renderer, plan, {Pass::store_tiles});
}

inline Result prepare_draw(Renderer& renderer, const Plan& plan) {
    switch (plan.route) {
    case Route::nothing: return {};
    case Route::raster_few: return require_passes(renderer, plan, {Pass::walk_few});
    case Route::raster:
        return require_passes(
            renderer, plan,
            {Pass::draw_pixels, Pass::walk_tiles,
             plan.depth.texture.samples > 0 ? Pass::draw_samples : Pass::draw_pixels});
    default: return require_passes(renderer, plan, {shading_pass(plan)});
    }
}

enum class Stages { build, draw, both };

inline void run(Renderer& renderer, Plan& plan, Stages stages) {
    if (plan.route == Route::nothing) return;
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const bool builds = stages != Stages::draw;

    if (builds && plan.depth.texture.name == objects.depth_copy.texture.name)
        copy_depth(gl, objects.depth_copy, plan.region);
    const ScopedPasses passes(renderer);
    const ScopedDepth depth(gl, plan.depth.texture, objects.sampler);

    if (builds && plan.route == Route::raster)
        gl.clear_named_buffer_sub_data(objects.pool.name, gl::r32ui, 0,
                                       gl::Size{4} * glsl::FS_POOL_HEADS, gl::red_integer,
                                       gl::unsigned_int_type, nullptr);
    if (builds && (plan.route == Route::raster || plan.route == Route::compute))
        build_masks(renderer, plan);
    if (builds && plan.route == Route::raster) store_tiles(renderer, plan);
    if (stages == Stages::build) return;

    if (uses_compute(plan.frame))
        shade_tiles(renderer, plan);
    else
        draw_quads(renderer, plan);
}

/// Builds a frame's buckets and, for Stages::both, draws them.
inline Result begin_frame(Renderer& renderer, const Frame& frame, Stages stages) {
    renderer.plan.reset();
    renderer.has_masks = false;
    const bool draws = stages == Stages::both;

    Plan plan;
    Result result = make_plan(renderer.gl, renderer.objects.glows, frame, plan);
    if (result && draws) result = prepare_target(renderer.gl, plan);
    if (result) result = prepare_build(renderer, plan);
    if (result && draws) result = prepare_draw(renderer, plan);
    if (!result) return result;
    run(renderer, plan, stages);
    renderer.plan = plan;
    return {};
}

inline Result check_frame_is_built(const Renderer& renderer, const char* caller) {
    if (renderer.plan) return check_spheres_are_live(renderer);
    return {Code::out_of_order,
            std::string(caller) + " needs a successful build_buckets or render_fog_spheres since "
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
    if (Result result = prepare_draw(renderer, plan); !result) return result;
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
    for (const Variant& variant : variants_for(find_depth_sampler(depth.texture.kind.target),
                                               find_image_format(target.texture.format)))
        if (Result result = require_program(gl, renderer.objects.programs, variant); !result)
            return result;
    return {};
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
        if (Result result = prepare_masks(renderer, plan); !result) return result;
        const ScopedPasses passes(renderer);
        build_masks(renderer, plan);
    }
    Buffer& uniforms = renderer.objects.uniforms;
    if (Result result = upload(gl, uniforms, &plan.uniforms, sizeof(plan.uniforms)); !result)
        return result;
    gl.bind_buffers_base(gl::uniform_buffer, bindings.uniform_buffer, 1, &uniforms.name);

    const gl::Uint generic = gl.symbol(gl::shader_storage_buffer_binding);
    const StorageBindings ours = storage_bindings(renderer.objects);
    for (gl::Uint i = 0; i < lent_buffers; ++i)
        bind_storage(gl, bindings.first_storage_buffer + i, ours[i]);
    gl.bind_buffer(gl::shader_storage_buffer, generic);
    return {};
}

} // namespace fog_spheres::detail
