// A frame from end to end. All that can fail comes before `run`, so a failure draws nothing.
#pragma once

#include "passes/compute.hpp"
#include "passes/lattice.hpp"
#include "passes/masks.hpp"
#include "passes/noise.hpp"
#include "passes/raster.hpp"
#include "passes/tables.hpp"

#include <optional>

namespace fog_spheres::detail {

/// The first and the last of the stages that one call runs.
struct Stages {
    Stage first;
    Stage last;

    [[nodiscard]] bool include(Stage stage) const { return first == stage || last == stage; }
};

inline void run(Renderer& renderer, const Plan& plan, Stages stages) {
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const ScopedBindings bindings(gl, bindings_of(objects, plan));
    gl.texture_barrier(); // the depth may be attached, with the opaque pass's writes in flight
    if (stages.include(Stage::build) && plan.depth.texture.name == objects.depth_copy.texture.name)
        copy_depth(gl, objects.depth_copy, plan.region);

    std::optional<ScopedImage> image;
    std::optional<ScopedDraws> draws;
    for (const Pass pass : plan.passes) {
        if (!stages.include(traits_of(pass).stage)) continue;
        if (!image && traits_of(pass).stage == Stage::draw && !traits_of(pass).is_draw)
            image.emplace(gl, image_of(objects, plan));
        switch (pass) {
        case Pass::build_masks: build_masks(renderer, plan); break;
        case Pass::store_tiles: store_tiles(renderer, plan); break;
        case Pass::make_noise: make_noise(renderer, plan); break;
        case Pass::build_tables: build_tables(renderer, plan); break;
        case Pass::shade_tiles: shade_tiles(renderer, plan); break;
        case Pass::shade_air: shade_air(renderer, plan); break;
        case Pass::shade_nodes: shade_nodes(renderer, plan); break;
        case Pass::spread_lattice: spread_lattice(renderer, plan); break;
        case Pass::shade_edges: shade_edges(renderer, plan); break;
        default: draw(renderer, plan, pass, draws ? *draws : draws.emplace(renderer, plan));
        }
    }
}

/// Gets all that a pass needs and that can fail: its memory, and its program.
inline Result prepare(Renderer& renderer, Plan& plan, Pass pass) {
    switch (pass) {
    case Pass::build_tables: return prepare_tables(renderer, plan);
    case Pass::build_masks: FOG_SPHERES_TRY(reserve_masks(renderer, plan)); break;
    case Pass::make_noise: FOG_SPHERES_TRY(reserve_noise(renderer)); break;
    case Pass::shade_air: FOG_SPHERES_TRY(reserve_fog_image(renderer, plan)); break;
    case Pass::shade_nodes: FOG_SPHERES_TRY(reserve_lattice(renderer, plan)); break;
    case Pass::store_tiles:
        // Such a frame needs masks or not as the camera moves, which must not allocate.
        FOG_SPHERES_TRY(reserve_masks(renderer, plan));
        FOG_SPHERES_TRY(reserve_pool(renderer, plan));
        break;
    default: break;
    }
    return require_program(renderer.gl, renderer.objects.programs,
                           variant_of(renderer.gl, plan, pass));
}

inline Result prepare_and_run(Renderer& renderer, Plan& plan, Stages stages) {
    if (stages.include(Stage::draw)) FOG_SPHERES_TRY(plan_target(renderer.gl, plan));
    if (plan.passes.empty()) return {};
    if (plan.depth.texture.name == 0) {
        DepthCopy& copy = renderer.objects.depth_copy;
        FOG_SPHERES_TRY(reserve(renderer.gl, copy, plan.depth.texture, plan.pixels));
        plan.depth.texture = copy.texture;
    }
    for (const Pass pass : plan.passes)
        if (stages.include(traits_of(pass).stage)) FOG_SPHERES_TRY(prepare(renderer, plan, pass));
    run(renderer, plan, stages);
    return {};
}

/// Plans a frame, and runs it up to the end of `last`.
inline Result begin_frame(Renderer& renderer, const Frame& frame, Stage last) {
    renderer.plan.reset();
    renderer.has_masks = false;
    const Scene& scene = renderer.objects.scene;

    Plan plan;
    FOG_SPHERES_TRY(make_plan(renderer.gl, renderer.options, scene, frame, plan));
    FOG_SPHERES_TRY(check_spheres_are_live(renderer.gl, scene.spheres));
    FOG_SPHERES_TRY(prepare_and_run(renderer, plan, {Stage::build, last}));
    renderer.plan = plan;
    return {};
}

inline Result check_frame_is_built(const Renderer& renderer, const char* caller) {
    if (renderer.plan && !is_unchanged(renderer.gl, renderer.plan->noise))
        return failure(
            Code::invalid_argument,
            {"Frame::noise.texture was deleted or resized after build_buckets. Build again."});
    if (renderer.plan) return check_spheres_are_live(renderer.gl, renderer.objects.scene.spheres);
    return failure(Code::out_of_order,
                   {caller, " needs a successful build_buckets or render_fog_spheres since the "
                            "last upload. Call that first."});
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
    return prepare_and_run(renderer, plan, {Stage::draw, Stage::draw});
}

/// Compiles every program for the textures of a frame or, failing those, the bound framebuffer's.
inline Result compile_set_up(Renderer& renderer, const Frame& frame) {
    const Driver& gl = renderer.gl;
    Target target;
    if (uses_compute(frame)) FOG_SPHERES_TRY(inspect_color_texture(gl, frame, target));
    if (!uses_compute(frame) && !inspect_framebuffer(gl, target)) target = {}; // none is bound yet
    Depth depth;
    if (const Result found = inspect_depth(gl, frame, depth); !found) {
        if (frame.depth_texture != 0) return found;
        depth.texture.kind.target = gl::texture_2d; // nothing is bound yet: take the usual kind
    }
    const DepthSampler* sampler = find_depth_sampler(depth.texture.kind.target);
    if (image_format_for(target) == nullptr) return {}; // sized to a minimised window
    for (const Variant& variant :
         variants_for(sampler, uses_compute(frame), image_format_for(target), gl.dialect))
        FOG_SPHERES_TRY(require_program(gl, renderer.objects.programs, variant));
    return {};
}

} // namespace fog_spheres::detail
