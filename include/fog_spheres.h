// fog_spheres for C99, and for any language that can call C. Link fog_spheres_c. MIT licence.
//
//     fog_spheres_context* fog = NULL;
//     fog_spheres_new_context(load, NULL, NULL, &fog);
//     fog_spheres_upload_spheres(fog, spheres, count);       // whenever they change
//
//     fog_spheres_frame frame;                               // after the opaque pass
//     fog_spheres_default_frame(&frame, sizeof frame);
//     memcpy(frame.view, view, sizeof frame.view);
//     memcpy(frame.projection, projection, sizeof frame.projection);
//     fog_spheres_result result = fog_spheres_render(fog, &frame);
//     if (result.code != FOG_SPHERES_OK) puts(result.message);
//
//     fog_spheres_destroy(fog);                              // while GL is still current
//     fog_spheres_delete_context(fog);
//
// Each function does what its namesake in fog_spheres.hpp does; the contracts are there. No pointer
// is kept after a call. A null one is FOG_SPHERES_INVALID_ARGUMENT unless a comment allows it.
#ifndef FOG_SPHERES_H
#define FOG_SPHERES_H

#include "fog_spheres/c/types.h"
#include "fog_spheres/version.h"

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C
#include <stddef.h>

// Only the shared library's own build defines FOG_SPHERES_C_EXPORTS. Its users define nothing.
#if !defined(FOG_SPHERES_C_EXPORTS)
#define FOG_SPHERES_API
#elif defined(_WIN32)
#define FOG_SPHERES_API __declspec(dllexport)
#else
#define FOG_SPHERES_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// The FOG_SPHERES_VERSION of the library that was loaded, which may be newer than this header.
FOG_SPHERES_API uint32_t fog_spheres_version(void);

// ---- Defaults
//
// `size` is the `sizeof` of the struct. It is stored as `struct_size`, and no later call touches a
// byte past it. That is how an old program keeps working when a struct has grown. Null is ignored.

FOG_SPHERES_API void fog_spheres_default_sphere(fog_spheres_sphere* sphere);
FOG_SPHERES_API void fog_spheres_default_light(fog_spheres_light* light, size_t size);
FOG_SPHERES_API void fog_spheres_default_mist(fog_spheres_mist* mist, size_t size);
FOG_SPHERES_API void fog_spheres_default_shadow_map(fog_spheres_shadow_map* map, size_t size);
FOG_SPHERES_API void fog_spheres_default_frame(fog_spheres_frame* frame, size_t size);
FOG_SPHERES_API void fog_spheres_default_options(fog_spheres_options* options, size_t size);
FOG_SPHERES_API void
fog_spheres_default_transparency_bindings(fog_spheres_transparency_bindings* bindings, size_t size);
FOG_SPHERES_API void fog_spheres_default_diagnosis(fog_spheres_diagnosis* diagnosis, size_t size);

// ---- The context

typedef struct fog_spheres_context fog_spheres_context;

typedef void (*fog_spheres_gl_function)(void);
/// Maps a GL function's name to its address, as `glfwGetProcAddress` does.
typedef fog_spheres_gl_function (*fog_spheres_loader)(const char* name, void* user);

/// Sets `*context` to a new context, or to null on failure. `load` is called with `user`, during
/// this call only. `user` and `options` may be null.
FOG_SPHERES_API fog_spheres_result fog_spheres_new_context(fog_spheres_loader load, void* user,
                                                           const fog_spheres_options* options,
                                                           fog_spheres_context** context);

/// Frees the context's memory and makes no GL call: see `fog_spheres_destroy`. Null is ignored.
FOG_SPHERES_API void fog_spheres_delete_context(fog_spheres_context* context);

// ---- The scene
//
// An array may be null if `count` is 0. Its elements must all have the same `struct_size`.

FOG_SPHERES_API fog_spheres_result fog_spheres_upload_spheres(fog_spheres_context* context,
                                                              const fog_spheres_sphere* spheres,
                                                              size_t count);
FOG_SPHERES_API fog_spheres_result fog_spheres_use_sphere_buffer(fog_spheres_context* context,
                                                                 uint32_t buffer, size_t count,
                                                                 size_t byte_offset);
FOG_SPHERES_API fog_spheres_result fog_spheres_upload_lights(fog_spheres_context* context,
                                                             const fog_spheres_light* lights,
                                                             size_t count);
FOG_SPHERES_API fog_spheres_result fog_spheres_upload_mist(fog_spheres_context* context,
                                                           const fog_spheres_mist* mists,
                                                           size_t count);
FOG_SPHERES_API fog_spheres_result fog_spheres_use_shadow_maps(fog_spheres_context* context,
                                                               const fog_spheres_shadow_map* maps,
                                                               size_t count);

// ---- Drawing

/// `render_fog_spheres`.
FOG_SPHERES_API fog_spheres_result fog_spheres_render(fog_spheres_context* context,
                                                      const fog_spheres_frame* frame);
FOG_SPHERES_API fog_spheres_result fog_spheres_build_buckets(fog_spheres_context* context,
                                                             const fog_spheres_frame* frame);
FOG_SPHERES_API fog_spheres_result fog_spheres_draw_tiles(fog_spheres_context* context);
FOG_SPHERES_API fog_spheres_result
fog_spheres_capture_depth_convention(fog_spheres_context* context, fog_spheres_frame* frame);

// ---- Transparent surfaces

/// Sets `*size` to the bytes of the GLSL, its final NUL included, and writes it to `text`. Pass a
/// null `text` to learn the size alone. Otherwise a `capacity` below that size is an error.
FOG_SPHERES_API fog_spheres_result fog_spheres_transparency_glsl(
    const fog_spheres_transparency_bindings* bindings, char* text, size_t capacity, size_t* size);
FOG_SPHERES_API fog_spheres_result fog_spheres_bind_transparency(
    fog_spheres_context* context, const fog_spheres_transparency_bindings* bindings);

// ---- When there is no fog to see

/// Pass a `white` of 1 unless the target has an exposure still to come.
FOG_SPHERES_API fog_spheres_result fog_spheres_diagnose(fog_spheres_context* context,
                                                        fog_spheres_diagnosis* diagnosis,
                                                        float white);
FOG_SPHERES_API float fog_spheres_suggest_scattering(float lamp_throw, float mean_illuminance,
                                                     float view_distance);

// ---- Set-up and tear-down

/// `frame` may be null, for the default one.
FOG_SPHERES_API fog_spheres_result fog_spheres_compile_programs(fog_spheres_context* context,
                                                                const fog_spheres_frame* frame);
FOG_SPHERES_API fog_spheres_result fog_spheres_create_buffers(fog_spheres_context* context);
/// 0 for null.
FOG_SPHERES_API size_t fog_spheres_gpu_memory_bytes(const fog_spheres_context* context);
/// Null is ignored.
FOG_SPHERES_API void fog_spheres_heatmap_color(uint32_t count, float color[3]);
/// Frees the GL objects. The context can be used again, until `fog_spheres_delete_context`.
FOG_SPHERES_API fog_spheres_result fog_spheres_destroy(fog_spheres_context* context);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
