// Uses every public function, so that the compiler generates, and can warn of, all the library.
#include <fog_spheres.hpp>

#if FOG_SPHERES_VERSION < 10100
#error "the version is missing, or is of no use to the preprocessor"
#endif

bool make_every_call(void* (*load)(const char*), fog_spheres::Frame& frame) {
    fog_spheres::Context first(load, fog_spheres::Options{});
    fog_spheres::Context fog = std::move(first);
    const fog_spheres::Sphere sphere{{0, 2, -5}, 3.0f, fog_spheres::heatmap_color(1), 0.5f};
    const fog_spheres::Light light;
    const fog_spheres::Mist mist;
    const fog_spheres::ShadowMap map;
    fog_spheres::Diagnosis diagnosis;
    frame.scattering = fog_spheres::suggest_scattering(3.0f, 0.1f, 20.0f);
    const fog_spheres::TransparencyBindings bindings;

    const bool succeeded = compile_programs(fog) && create_buffers(fog) &&
                           use_sphere_buffer(fog, 1, 1) && upload_spheres(fog, &sphere, 1) &&
                           upload_lights(fog, &light, 1) && upload_mist(fog, &mist, 1) &&
                           use_shadow_maps(fog, &map, 1) && capture_depth_convention(fog, frame) &&
                           render_fog_spheres(fog, frame) && build_buckets(fog, frame) &&
                           draw_tiles(fog) && diagnose(fog, diagnosis) &&
                           bind_transparency(fog, bindings) &&
                           !transparency_glsl(bindings).empty() && gpu_memory_bytes(fog) > 0;
    destroy(fog);
    return succeeded;
}
