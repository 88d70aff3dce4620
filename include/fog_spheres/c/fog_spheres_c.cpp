// The whole of the library fog_spheres_c: each function converts its arguments, and calls the C++.
// To do without a build system, compile this file as C++17 with glm on the include path.
#include "../../fog_spheres.h"
#include "../../fog_spheres.hpp"
#include "convert.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is C's
struct fog_spheres_context : fog_spheres::Context {
    using Context::Context;
};

namespace {

using namespace fog_spheres;
using namespace fog_spheres::detail::c;

// These are noexcept because no exception may unwind into C. Only `new` can throw one.

template <class Work>
fog_spheres_result with_context(fog_spheres_context* context, Work work) noexcept {
    return to_c(context != nullptr ? work(*context) : refuse_null("context"));
}

template <class Cpp, class C, class Work>
fog_spheres_result with_struct(fog_spheres_context* context, const C* caller, const char* name,
                               Work work) noexcept {
    return with_context(context, [&](Context& fog) {
        Cpp cpp;
        const Result read = read_struct(caller, name, cpp);
        return read ? work(fog, cpp) : read;
    });
}

Result make_context(fog_spheres_loader load, void* user, const fog_spheres_options* c_options,
                    fog_spheres_context** context) noexcept {
    if (context == nullptr) return refuse_null("context");
    *context = nullptr;
    if (load == nullptr) return refuse_null("load");
    Options options;
    const Result read =
        c_options != nullptr ? read_struct(c_options, "options", options) : Result{};
    const auto load_function = [&](const char* name) { return load(name, user); };
    // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): ending the program is the contract
    if (read) *context = new fog_spheres_context(load_function, options);
    return read;
}

Result write_glsl(const fog_spheres_transparency_bindings* c_bindings, char* text,
                  std::size_t capacity, std::size_t* size) noexcept {
    if (size == nullptr) return refuse_null("size");
    TransparencyBindings bindings;
    if (Result read = read_struct(c_bindings, "transparency_bindings", bindings); !read)
        return read;
    const std::string glsl = transparency_glsl(bindings);
    *size = glsl.size() + 1;
    if (text == nullptr) return {};
    if (capacity < *size)
        return refuse("The GLSL needs a capacity of " + std::to_string(*size) + " bytes.");
    std::memcpy(text, glsl.c_str(), *size);
    return {};
}

} // namespace

uint32_t fog_spheres_version() { return FOG_SPHERES_VERSION; }

// ---- Defaults

void fog_spheres_default_sphere(fog_spheres_sphere* sphere) {
    if (sphere != nullptr) *sphere = to_c<fog_spheres_sphere>(Sphere{});
}

void fog_spheres_default_light(fog_spheres_light* light, size_t size) {
    write_struct(to_c<fog_spheres_light>(Light{}), light, size);
}

void fog_spheres_default_mist(fog_spheres_mist* mist, size_t size) {
    write_struct(to_c<fog_spheres_mist>(Mist{}), mist, size);
}

void fog_spheres_default_shadow_map(fog_spheres_shadow_map* map, size_t size) {
    write_struct(to_c<fog_spheres_shadow_map>(ShadowMap{}), map, size);
}

void fog_spheres_default_frame(fog_spheres_frame* frame, size_t size) {
    write_struct(to_c<fog_spheres_frame>(Frame{}), frame, size);
}

void fog_spheres_default_options(fog_spheres_options* options, size_t size) {
    write_struct(to_c<fog_spheres_options>(Options{}), options, size);
}

void fog_spheres_default_transparency_bindings(fog_spheres_transparency_bindings* bindings,
                                               size_t size) {
    write_struct(to_c<fog_spheres_transparency_bindings>(TransparencyBindings{}), bindings, size);
}

void fog_spheres_default_diagnosis(fog_spheres_diagnosis* diagnosis, size_t size) {
    write_struct(to_c<fog_spheres_diagnosis>(Diagnosis{}), diagnosis, size);
}

// ---- The context

fog_spheres_result fog_spheres_new_context(fog_spheres_loader load, void* user,
                                           const fog_spheres_options* options,
                                           fog_spheres_context** context) {
    return to_c(make_context(load, user, options, context));
}

void fog_spheres_delete_context(fog_spheres_context* context) { delete context; }

// ---- The scene

fog_spheres_result fog_spheres_upload_spheres(fog_spheres_context* context,
                                              const fog_spheres_sphere* spheres, size_t count) {
    return with_context(context, [&](Context& fog) {
        return upload_spheres(fog, reinterpret_cast<const Sphere*>(spheres), count);
    });
}

fog_spheres_result fog_spheres_use_sphere_buffer(fog_spheres_context* context, uint32_t buffer,
                                                 size_t count, size_t byte_offset) {
    return with_context(
        context, [&](Context& fog) { return use_sphere_buffer(fog, buffer, count, byte_offset); });
}

fog_spheres_result fog_spheres_upload_lights(fog_spheres_context* context,
                                             const fog_spheres_light* lights, size_t count) {
    return with_context(context, [&](Context& fog) {
        return pass_array(fog, lights, count, max_lights, "light", upload_lights);
    });
}

fog_spheres_result fog_spheres_upload_mist(fog_spheres_context* context,
                                           const fog_spheres_mist* mists, size_t count) {
    return with_context(context, [&](Context& fog) {
        return pass_array(fog, mists, count, max_mists, "mist", upload_mist);
    });
}

fog_spheres_result fog_spheres_use_shadow_maps(fog_spheres_context* context,
                                               const fog_spheres_shadow_map* maps, size_t count) {
    return with_context(context, [&](Context& fog) {
        return pass_array(fog, maps, count, max_shadow_maps, "shadow_map", use_shadow_maps);
    });
}

// ---- Drawing

fog_spheres_result fog_spheres_render(fog_spheres_context* context,
                                      const fog_spheres_frame* frame) {
    return with_struct<Frame>(context, frame, "frame", render_fog_spheres);
}

fog_spheres_result fog_spheres_build_buckets(fog_spheres_context* context,
                                             const fog_spheres_frame* frame) {
    return with_struct<Frame>(context, frame, "frame", build_buckets);
}

fog_spheres_result fog_spheres_draw_tiles(fog_spheres_context* context) {
    return with_context(context, draw_tiles);
}

fog_spheres_result fog_spheres_capture_depth_convention(fog_spheres_context* context,
                                                        fog_spheres_frame* frame) {
    return with_struct<Frame>(context, frame, "frame", [&](Context& fog, Frame& captured) {
        const Result result = capture_depth_convention(fog, captured);
        if (result)
            update_struct(frame, [&](fog_spheres_frame& whole) {
                CopyToC{}(whole.depth_convention, captured.depth_convention);
            });
        return result;
    });
}

// ---- Transparent surfaces

fog_spheres_result fog_spheres_transparency_glsl(const fog_spheres_transparency_bindings* bindings,
                                                 char* text, size_t capacity, size_t* size) {
    return to_c(write_glsl(bindings, text, capacity, size));
}

fog_spheres_result
fog_spheres_bind_transparency(fog_spheres_context* context,
                              const fog_spheres_transparency_bindings* bindings) {
    return with_struct<TransparencyBindings>(context, bindings, "transparency_bindings",
                                             bind_transparency);
}

// ---- When there is no fog to see

fog_spheres_result fog_spheres_diagnose(fog_spheres_context* context,
                                        fog_spheres_diagnosis* diagnosis, float white) {
    return with_context(context, [&](Context& fog) {
        Diagnosis found;
        Result result = check_struct(diagnosis, "diagnosis");
        if (result) result = diagnose(fog, found, white);
        if (result)
            write_struct(to_c<fog_spheres_diagnosis>(found), diagnosis, struct_size_at(diagnosis));
        return result;
    });
}

float fog_spheres_suggest_scattering(float lamp_throw, float mean_illuminance,
                                     float view_distance) {
    return suggest_scattering(lamp_throw, mean_illuminance, view_distance);
}

// ---- Set-up and tear-down

fog_spheres_result fog_spheres_compile_programs(fog_spheres_context* context,
                                                const fog_spheres_frame* frame) {
    if (frame != nullptr) return with_struct<Frame>(context, frame, "frame", compile_programs);
    return with_context(context, [](Context& fog) { return compile_programs(fog); });
}

fog_spheres_result fog_spheres_create_buffers(fog_spheres_context* context) {
    return with_context(context, create_buffers);
}

size_t fog_spheres_gpu_memory_bytes(const fog_spheres_context* context) {
    return context != nullptr ? gpu_memory_bytes(*context) : 0;
}

void fog_spheres_heatmap_color(uint32_t count, float color[3]) {
    const Vec3 found = heatmap_color(count);
    if (color != nullptr) std::memcpy(color, &found, sizeof(found));
}

fog_spheres_result fog_spheres_destroy(fog_spheres_context* context) {
    return with_context(context, [](Context& fog) { return destroy(fog); });
}
