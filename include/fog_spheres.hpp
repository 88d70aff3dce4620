// fog_spheres: light shafts, glows, air and mist for any OpenGL 4.5 engine. MIT licence.
//
//     fog_spheres::Context fog(glfwGetProcAddress);
//     upload_spheres(fog, spheres.data(), spheres.size());   // whenever they change
//
//     fog_spheres::Frame frame;                              // after the opaque pass
//     frame.view = view;
//     frame.projection = projection;
//     if (auto result = render_fog_spheres(fog, frame); !result) log(result.message());
//
//     fog_spheres::destroy(fog);                             // while GL is still current
//
// Every call that takes a Context needs the same GL context to be current, and leaves its state as
// it was. A call that fails draws nothing and leaves the Context usable.
#ifndef FOG_SPHERES_HPP
#define FOG_SPHERES_HPP

// <windows.h> may have defined these.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include "fog_spheres/diagnosis/types.hpp"
#include "fog_spheres/types.hpp"
#include "fog_spheres/version.h"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

namespace fog_spheres {

namespace detail {
struct Renderer;
}

/// Holds the GL functions and objects. Move-only. Its destructor makes no GL call, because most
/// programs close their window first: call `destroy` to free the objects.
class Context {
  public:
    /// `load` maps a GL function's name to its address, as `glfwGetProcAddress` does. It is not
    /// kept. A function that it lacks is reported by the first call that uses the Context.
    template <class Loader, class = decltype(std::declval<Loader&>()(""))>
    explicit Context(Loader&& load, const Options& options = {});

  private:
    friend detail::Renderer;
    std::unique_ptr<detail::Renderer> renderer_;
};

// ---- What glows

/// Replaces the set of spheres with a copy of these. Spheres with a non-finite field or a negative
/// radius are skipped and reported as `Code::invalid_sphere`; the others still draw.
inline Result upload_spheres(Context& context, const Sphere* spheres, std::size_t count);

/// Replaces the set of spheres with `count` records in the caller's GL buffer, from `byte_offset`
/// (a multiple of 16). Every frame reads the buffer in place and skips bad records silently. It
/// stays the caller's, and must live until the set is replaced.
inline Result use_sphere_buffer(Context& context, GlName buffer, std::size_t count,
                                std::size_t byte_offset = 0);

/// Replaces the set of lights. Bad ones are skipped and reported as `Code::invalid_light`.
inline Result upload_lights(Context& context, const Light* lights, std::size_t count);

/// Replaces the set of shadow maps. Call it after `upload_lights`, and again whenever a shadowed
/// light moves or a map's matrix changes. Every frame reads the textures in place; they stay the
/// caller's, and must live until the set is replaced. On failure the previous set stays.
inline Result use_shadow_maps(Context& context, const ShadowMap* maps, std::size_t count);

// ---- What hides

/// Replaces the set of mists, whose order does not matter. Bad ones are skipped and reported as
/// `Code::invalid_mist`.
inline Result upload_mist(Context& context, const Mist* mists, std::size_t count);

// ---- Drawing

/// Puts the fog over the target's RGB: `build_buckets`, then `draw_tiles`.
inline Result render_fog_spheres(Context& context, const Frame& frame);

/// First stage: sorts the scene into the screen tiles of this frame, and reads the shadow maps.
inline Result build_buckets(Context& context, const Frame& frame);

/// Second stage: shades the tiles of the last `build_buckets`, and blends each pixel once. The
/// depth and the scene must not change in between.
inline Result draw_tiles(Context& context);

/// Fills `frame.depth_convention` from the current GL state. Call it during the opaque pass if the
/// engine resets clip control, the depth range or the depth function before it draws the fog.
inline Result capture_depth_convention(Context& context, Frame& frame);

// ---- Transparent surfaces

/// GLSL to paste into a fragment shader, after `#version` (430 or later) and any `#extension`.
/// It defines
///
///     vec3 fog_spheres_over(vec3 color, vec3 window_position);   // pass gl_FragCoord.xyz
///     vec3 fog_spheres_in_front(vec3 window_position);
///
/// The first is the surface's colour as seen through the fog, ready for alpha blending. The second
/// is only the light that the fog adds. All its other names start with `fs_`, `Fs` or `FS_`.
inline std::string transparency_glsl(const TransparencyBindings& bindings);

/// Binds what that GLSL reads, for the frame last built, and leaves it bound. Call it after each
/// `render_fog_spheres` or `build_buckets`.
inline Result bind_transparency(Context& context, const TransparencyBindings& bindings);

// ---- When there is no fog to see

/// Looks at the frame last built, and says what is wrong with it and what to change. Call it right
/// after `render_fog_spheres`, with the GL state as it was then. `white` is the value in the target
/// that ends up white on the screen: 1 over the exposure. This is for debugging: it draws the frame
/// again several times, off screen, and waits for the GPU. The target is not touched.
inline Result diagnose(Context& context, Diagnosis& diagnosis, float white = 1.0f);

/// A `Frame::scattering` for a scene that has not been drawn yet, by the rule that `diagnose` uses.
/// With the exposure applied, `lamp_throw` is the distance at which a typical lamp's illuminance is
/// 0.9, and `mean_illuminance` is that of all the lamps, averaged over the surfaces.
/// `view_distance` is how far off those usually are. Gives 0 unless `lamp_throw` is above 0.
inline float suggest_scattering(float lamp_throw, float mean_illuminance, float view_distance);

// ---- Set-up and tear-down

/// Compiles now every program that frames with this one's textures and the bound framebuffer can
/// need. Matrices are ignored. Optional: otherwise a frame compiles what it lacks.
inline Result compile_programs(Context& context, const Frame& frame = {});

/// Creates the GL objects now. Optional: otherwise the first use does. Buffers grow on demand.
inline Result create_buffers(Context& context);

/// The size of the buffers and textures that the Context owns.
inline std::size_t gpu_memory_bytes(const Context& context);

/// The linear colour that `Frame::heatmap` adds where a pixel evaluates `count` glows.
inline Vec3 heatmap_color(unsigned count);

/// Frees the GL objects and forgets all that was uploaded. Safe to call twice; the Context can be
/// used again afterwards. Under another GL context, or none, it fails and keeps them all.
inline Result destroy(Context& context);

} // namespace fog_spheres

#include "fog_spheres/interface.hpp"

#undef FOG_SPHERES_COLD
#undef FOG_SPHERES_TRY
#pragma pop_macro("max")
#pragma pop_macro("min")

#endif
