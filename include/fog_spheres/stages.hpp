// A frame from end to end. All that can fail comes before `run`, so a failure draws nothing.
#pragma once

#include "frame/slices.hpp"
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
    bool sorts_again = false; ///< whether the glows are sorted into tiles, whatever the stages

    [[nodiscard]] bool include(Stage stage) const { return first == stage || last == stage; }
    [[nodiscard]] bool include(Pass pass) const {
        return include(traits_of(pass).stage) ||
               (sorts_again && (pass == Pass::build_masks || pass == Pass::store_tiles));
    }
};

inline void run(Renderer& renderer, const Plan& plan, Stages stages) {
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const bool builds = stages.include(Stage::build);
    const bool shades_image = stages.include(Stage::draw) && uses_compute(plan.frame);

    // Every query comes before the first command: see Scoped.
    std::optional<DepthSource> depth;
    if (builds && plan.depth.texture.name == objects.depth_copy.texture.name) depth.emplace(gl);
    std::optional<ScopedImageUnit> image;
    if (shades_image || (plan.features & with_fog) != 0) image.emplace(gl);
    std::optional<ScopedBinding> dispatches;
    if (contains(plan.passes, Pass::shade_edges))
        dispatches.emplace(gl, gl::dispatch_indirect_buffer, gl::dispatch_indirect_buffer_binding);
    ScopedBindings bindings(gl, bindings_of(objects, plan));
    const bool maps_are_readable =
        builds && contains(plan.passes, Pass::build_tables) && borrow_maps(renderer, bindings);
    if (shades_image) bindings.borrow_as_image(plan.frame.color_texture);
    std::optional<ScopedDraws> draws;
    if (stages.include(Stage::draw) && !shades_image) draws.emplace(renderer, plan);

    bindings.apply();
    gl.texture_barrier(); // the depth may be attached, with the opaque pass's writes in flight
    if (depth) depth->copy_to(objects.depth_copy, depth_texels(plan.frame, plan.region));
    if (draws) draws->apply(renderer, plan);
    for (const Pass pass : plan.passes) {
        if (!stages.include(pass)) continue;
        if (traits_of(pass).stage == Stage::draw && !traits_of(pass).is_draw)
            bind_image(gl, image_of(objects, plan));
        switch (pass) {
        case Pass::build_masks: build_masks(renderer, plan); break;
        case Pass::store_tiles: store_tiles(renderer, plan); break;
        case Pass::make_noise: make_noise(renderer, plan); break;
        case Pass::build_tables: build_tables(renderer, plan, maps_are_readable); break;
        case Pass::shade_tiles: shade_tiles(renderer, plan); break;
        case Pass::shade_air: shade_air(renderer, plan); break;
        case Pass::shade_nodes: shade_nodes(renderer, plan); break;
        case Pass::spread_lattice: spread_lattice(renderer, plan); break;
        case Pass::shade_edges: shade_edges(renderer, plan); break;
        default:
            if (draws) draw(renderer, plan, pass, *draws);
        }
    }
}

/// The same, but with the glows drawn in as many slices as the driver needs.
inline void run_in_slices(Renderer& renderer, const Plan& plan, Stages stages) {
    if (renderer.gl.dialect.loop_turns == 0 || !stages.include(Stage::draw) || plan.frame.heatmap)
        return run(renderer, plan, stages);
    Slicer slicer(renderer.gl, renderer.objects.scene, plan, frame_workload(plan));
    const int first_end = slicer.end_of_slice(0);
    if (first_end == plan.uniforms.fs_scene.glow_count) return run(renderer, plan, stages);

    if (stages.include(Stage::build)) run(renderer, plan, {Stage::build, Stage::build});
    Plan slice = plan;
    glsl::FsScene& ids = slice.uniforms.fs_scene;
    for (ids.slice_end = first_end; ids.slice_begin < ids.glow_count;) {
        renderer.gl.memory_barrier(gl::shader_storage_barrier_bit); // the masks may be in use
        run(renderer, slice, {Stage::draw, Stage::draw, true});
        ids.slice_begin = ids.slice_end;
        ids.slice_end = slicer.end_of_slice(ids.slice_begin);
    }
    renderer.has_masks = false;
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

/// Makes room for the copies of the host's depth and colour that the plan needs, and names them.
inline Result reserve_copies(Renderer& renderer, Plan& plan) {
    Objects& objects = renderer.objects;
    if (plan.depth.texture.name == 0) {
        FOG_SPHERES_TRY(reserve_for_depth(renderer.gl, objects.depth_copy, plan.depth.texture,
                                          depth_texels(plan.frame, plan.pixels)));
        plan.depth.texture = objects.depth_copy.texture;
    }
    if (plan.underneath.format != gl::none) {
        FOG_SPHERES_TRY(reserve(renderer.gl, objects.color_copy, plan.underneath, plan.pixels));
        plan.underneath = objects.color_copy.texture;
    }
    return {};
}

/// Starts all the programs that a frame lacks, before `prepare` waits for the first.
inline void start_programs(Renderer& renderer, const Plan& plan, Stages stages) {
    const Driver& gl = renderer.gl;
    Objects& objects = renderer.objects;
    for (const Pass pass : plan.passes)
        if (stages.include(traits_of(pass).stage) && pass != Pass::build_tables)
            start_program(gl, objects.programs, variant_of(gl, plan, pass));
    if (!stages.include(Stage::build) || !contains(plan.passes, Pass::build_tables)) return;
    for (const MapGroup& group : objects.scene.shadows.groups)
        start_program(gl, objects.programs, variant_for(gl, plan, group));
}

inline Result prepare_and_run(Renderer& renderer, Plan& plan, Stages stages) {
    if (stages.include(Stage::draw))
        FOG_SPHERES_TRY(plan_target(renderer.gl, renderer.objects.scene, renderer.window, plan));
    if (plan.passes.empty()) return {};
    FOG_SPHERES_TRY(reserve_copies(renderer, plan));
    start_programs(renderer, plan, stages);
    for (const Pass pass : plan.passes)
        if (stages.include(traits_of(pass).stage)) FOG_SPHERES_TRY(prepare(renderer, plan, pass));
    run_in_slices(renderer, plan, stages);
    return {};
}

/// Plans a frame, and runs it up to the end of `last`.
inline Result begin_frame(Renderer& renderer, const Frame& frame, Stage last) {
    renderer.plan.reset();
    renderer.has_masks = false;
    const Scene& scene = renderer.objects.scene;

    Plan plan;
    FOG_SPHERES_TRY(make_plan(renderer.gl, renderer.options, scene, frame, renderer.window, plan));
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
        start_program(gl, renderer.objects.programs, variant);
    return finish_programs(gl, renderer.objects.programs);
}

} // namespace fog_spheres::detail
