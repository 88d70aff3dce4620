// The public functions, each handing over to its part of the library.
#pragma once

#include "diagnosis/diagnose.hpp"
#include "stages.hpp"
#include "transparency.hpp"

namespace fog_spheres {

namespace detail {

/// Does `work` with the Context's renderer, if GL calls are safe.
template <class Work>
Result with_renderer(Context& context, Work work) {
    Renderer* renderer = Renderer::of(context);
    FOG_SPHERES_TRY(make_ready(renderer));
    const ScopedBinding edited_buffer(renderer->gl, gl::copy_write_buffer);
    return work(*renderer);
}

/// The same for work on the scene, which makes any buckets stale.
template <class Work>
Result with_scene(Context& context, Work work) {
    return with_renderer(context, [&](Renderer& renderer) {
        renderer.plan.reset();
        return work(renderer.gl, renderer.objects.scene);
    });
}

} // namespace detail

template <class Loader, class>
FOG_SPHERES_COLD Context::Context(Loader&& load, const Options& options)
    : renderer_(std::make_unique<detail::Renderer>()) {
    renderer_->gl.load_with(load);
    renderer_->gl.restores_state = options.restore_gl_state;
    renderer_->options = options;
}

inline Result upload_spheres(Context& context, const Sphere* spheres, std::size_t count) {
    return detail::with_scene(context, [&](auto& gl, auto& scene) {
        return set_spheres(gl, scene.spheres, spheres, count);
    });
}

inline Result use_sphere_buffer(Context& context, GlName buffer, std::size_t count,
                                std::size_t byte_offset) {
    return detail::with_scene(context, [&](auto& gl, auto& scene) {
        return borrow_spheres(gl, scene.spheres, buffer, count, byte_offset);
    });
}

inline Result upload_lights(Context& context, const Light* lights, std::size_t count) {
    return detail::with_scene(
        context, [&](auto& gl, auto& scene) { return set_lights(gl, scene, lights, count); });
}

inline Result upload_mist(Context& context, const Mist* mists, std::size_t count) {
    return detail::with_scene(context, [&](auto& gl, auto& scene) {
        return set_mists(gl, scene.buffer, scene.mists, mists, count);
    });
}

inline Result use_shadow_maps(Context& context, const ShadowMap* maps, std::size_t count) {
    return detail::with_scene(
        context, [&](auto& gl, auto& scene) { return set_shadow_maps(gl, scene, maps, count); });
}

inline Result render_fog_spheres(Context& context, const Frame& frame) {
    return detail::with_renderer(
        context, [&](auto& renderer) { return begin_frame(renderer, frame, detail::Stage::draw); });
}

inline Result build_buckets(Context& context, const Frame& frame) {
    return detail::with_renderer(context, [&](auto& renderer) {
        return begin_frame(renderer, frame, detail::Stage::build);
    });
}

inline Result draw_tiles(Context& context) {
    return detail::with_renderer(context, detail::finish_frame);
}

inline Result capture_depth_convention(Context& context, Frame& frame) {
    return detail::with_renderer(context, [&](auto& renderer) {
        frame.depth_convention = current_convention(renderer.gl);
        return Result{};
    });
}

inline std::string transparency_glsl(const TransparencyBindings& bindings) {
    return detail::transparency_source(bindings);
}

inline Result bind_transparency(Context& context, const TransparencyBindings& bindings) {
    return detail::with_renderer(context,
                                 [&](auto& renderer) { return lend_frame(renderer, bindings); });
}

inline Result diagnose(Context& context, Diagnosis& diagnosis, float white) {
    return detail::with_renderer(
        context, [&](auto& renderer) { return diagnose_last_frame(renderer, white, diagnosis); });
}

inline float suggest_scattering(float lamp_throw, float mean_illuminance, float view_distance) {
    return detail::pleasing_scale(
        detail::estimate_glow(lamp_throw, mean_illuminance, view_distance));
}

inline Result compile_programs(Context& context, const Frame& frame) {
    return detail::with_renderer(context,
                                 [&](auto& renderer) { return compile_set_up(renderer, frame); });
}

inline Result create_buffers(Context& context) {
    return detail::make_ready(detail::Renderer::of(context));
}

inline std::size_t gpu_memory_bytes(const Context& context) {
    const detail::Renderer* renderer = detail::Renderer::of(context);
    if (renderer == nullptr) return 0;
    std::size_t bytes = 0;
    for (const detail::Texture* texture : textures_of(renderer->objects))
        bytes += size_in_bytes(*texture);
    for (const detail::Buffer* buffer : buffers_of(renderer->objects)) bytes += buffer->size;
    return bytes;
}

inline Vec3 heatmap_color(unsigned count) {
    return detail::glsl::Shader().fs_heatmap_color(static_cast<int>(glm::min(count, 65536U)));
}

FOG_SPHERES_COLD inline Result destroy(Context& context) {
    const detail::Renderer* held = detail::Renderer::of(context);
    if (held == nullptr || held->objects.vertex_array == 0) return {};
    return detail::with_renderer(context, [](auto& renderer) {
        delete_objects(renderer);
        renderer.plan.reset();
        return Result{};
    });
}

} // namespace fog_spheres
