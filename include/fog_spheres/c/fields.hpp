// Which field of each C struct stands for which field of its C++ twin.
//
// Each `pair_fields` calls `pair(c_field, field)` for every field, or `pair(c_has, c_field, field)`
// for an optional one. The one list serves to copy both ways: see convert.hpp.
#pragma once

#include "../../fog_spheres.h"
#include "../diagnosis/types.hpp"
#include "../types.hpp"

#include <cstddef>

namespace fog_spheres::detail::c {

// Naming each field once makes it impossible to pair the wrong two.
#define FOG_SPHERES_PAIR(field) pair(c.field, cpp.field)
#define FOG_SPHERES_PAIR_OPTIONAL(field) pair(c.has_##field, c.field, cpp.field)

template <class Pair>
void pair_fields(fog_spheres_sphere& c, Sphere& cpp, Pair pair) {
    FOG_SPHERES_PAIR(position);
    FOG_SPHERES_PAIR(radius);
    FOG_SPHERES_PAIR(color);
    FOG_SPHERES_PAIR(intensity);
}

template <class Pair>
void pair_fields(fog_spheres_light& c, Light& cpp, Pair pair) {
    FOG_SPHERES_PAIR(position);
    FOG_SPHERES_PAIR(range);
    FOG_SPHERES_PAIR(color);
    FOG_SPHERES_PAIR(intensity);
    FOG_SPHERES_PAIR(direction);
    FOG_SPHERES_PAIR(inner_cone_angle);
    FOG_SPHERES_PAIR(outer_cone_angle);
    FOG_SPHERES_PAIR(source_radius);
    FOG_SPHERES_PAIR_OPTIONAL(bounds);
}

template <class Pair>
void pair_fields(fog_spheres_sun& c, Sun& cpp, Pair pair) {
    FOG_SPHERES_PAIR(direction);
    FOG_SPHERES_PAIR(color);
    FOG_SPHERES_PAIR(intensity);
}

template <class Pair>
void pair_fields(fog_spheres_air& c, Air& cpp, Pair pair) {
    FOG_SPHERES_PAIR(density);
    FOG_SPHERES_PAIR(height);
    FOG_SPHERES_PAIR(falloff);
    FOG_SPHERES_PAIR(up);
    FOG_SPHERES_PAIR(color);
    FOG_SPHERES_PAIR(albedo);
    FOG_SPHERES_PAIR(noise);
    FOG_SPHERES_PAIR(distance);
}

template <class Pair>
void pair_fields(fog_spheres_mist& c, Mist& cpp, Pair pair) {
    FOG_SPHERES_PAIR(transform);
    FOG_SPHERES_PAIR(shape);
    FOG_SPHERES_PAIR(density);
    FOG_SPHERES_PAIR(fade);
    FOG_SPHERES_PAIR(color);
    FOG_SPHERES_PAIR(albedo);
    FOG_SPHERES_PAIR(noise);
}

template <class Pair>
void pair_fields(fog_spheres_noise& c, Noise& cpp, Pair pair) {
    FOG_SPHERES_PAIR(size);
    FOG_SPHERES_PAIR(offset);
    FOG_SPHERES_PAIR(texture);
}

template <class Pair>
void pair_fields(fog_spheres_viewport& c, Viewport& cpp, Pair pair) {
    FOG_SPHERES_PAIR(x);
    FOG_SPHERES_PAIR(y);
    FOG_SPHERES_PAIR(width);
    FOG_SPHERES_PAIR(height);
}

template <class Pair>
void pair_fields(fog_spheres_depth_range& c, DepthRange& cpp, Pair pair) {
    FOG_SPHERES_PAIR(near_value);
    FOG_SPHERES_PAIR(far_value);
}

template <class Pair>
void pair_fields(fog_spheres_depth_convention& c, DepthConvention& cpp, Pair pair) {
    FOG_SPHERES_PAIR_OPTIONAL(clip_depth);
    FOG_SPHERES_PAIR_OPTIONAL(clip_origin);
    FOG_SPHERES_PAIR_OPTIONAL(range);
    FOG_SPHERES_PAIR_OPTIONAL(reversed);
}

template <class Pair>
void pair_fields(fog_spheres_logarithmic_depth& c, LogarithmicDepth& cpp, Pair pair) {
    FOG_SPHERES_PAIR(far_distance);
    FOG_SPHERES_PAIR(scale);
}

template <class Pair>
void pair_fields(fog_spheres_shadow_map& c, ShadowMap& cpp, Pair pair) {
    FOG_SPHERES_PAIR(light);
    FOG_SPHERES_PAIR(texture);
    FOG_SPHERES_PAIR(layer);
    FOG_SPHERES_PAIR_OPTIONAL(viewport);
    FOG_SPHERES_PAIR(view_projection);
    FOG_SPHERES_PAIR(radial_range);
    FOG_SPHERES_PAIR(depth_convention);
}

template <class Pair>
void pair_fields(fog_spheres_frame& c, Frame& cpp, Pair pair) {
    FOG_SPHERES_PAIR(view);
    FOG_SPHERES_PAIR(projection);
    FOG_SPHERES_PAIR(depth_texture);
    FOG_SPHERES_PAIR(color_texture);
    FOG_SPHERES_PAIR(depth_layer);
    FOG_SPHERES_PAIR(color_layer);
    FOG_SPHERES_PAIR_OPTIONAL(viewport);
    FOG_SPHERES_PAIR(depth_convention);
    FOG_SPHERES_PAIR_OPTIONAL(logarithmic_depth);
    FOG_SPHERES_PAIR(ignore_clip_planes);
    FOG_SPHERES_PAIR(intensity);
    FOG_SPHERES_PAIR(scattering);
    FOG_SPHERES_PAIR(anisotropy);
    FOG_SPHERES_PAIR(extinction);
    FOG_SPHERES_PAIR(gamma);
    FOG_SPHERES_PAIR(dither);
    FOG_SPHERES_PAIR(heatmap);
    FOG_SPHERES_PAIR_OPTIONAL(sun);
    FOG_SPHERES_PAIR(air);
    FOG_SPHERES_PAIR(noise);
    FOG_SPHERES_PAIR_OPTIONAL(depth_viewport);
    FOG_SPHERES_PAIR(keep_stencil_test);
    FOG_SPHERES_PAIR(sphere_buffer_may_darken);
}

template <class Pair>
void pair_fields(fog_spheres_options& c, Options& cpp, Pair pair) {
    FOG_SPHERES_PAIR(restore_gl_state);
    FOG_SPHERES_PAIR(max_tile_pool_bytes);
}

template <class Pair>
void pair_fields(fog_spheres_transparency_bindings& c, TransparencyBindings& cpp, Pair pair) {
    FOG_SPHERES_PAIR(uniform_buffer);
    FOG_SPHERES_PAIR(first_storage_buffer);
    FOG_SPHERES_PAIR_OPTIONAL(first_texture_unit);
}

template <class Pair>
void pair_fields(fog_spheres_diagnosis& c, Diagnosis& cpp, Pair pair) {
    FOG_SPHERES_PAIR(text);
    FOG_SPHERES_PAIR(findings);
    FOG_SPHERES_PAIR(spheres);
    FOG_SPHERES_PAIR(lights);
    FOG_SPHERES_PAIR(mists);
    FOG_SPHERES_PAIR(shadow_maps);
    FOG_SPHERES_PAIR(pixels);
    FOG_SPHERES_PAIR(surface_pixels);
    FOG_SPHERES_PAIR(fog_pixels);
    FOG_SPHERES_PAIR(saturated_pixels);
    FOG_SPHERES_PAIR(hidden_pixels);
    FOG_SPHERES_PAIR(lights_with_empty_maps);
    FOG_SPHERES_PAIR(blocked_lights);
    FOG_SPHERES_PAIR(brightness);
    FOG_SPHERES_PAIR(suggested_scattering);
}

#undef FOG_SPHERES_PAIR_OPTIONAL
#undef FOG_SPHERES_PAIR

// Arrays of spheres are passed on as they are.
static_assert(sizeof(fog_spheres_sphere) == sizeof(Sphere));
static_assert(offsetof(fog_spheres_sphere, radius) == offsetof(Sphere, radius));
static_assert(offsetof(fog_spheres_sphere, color) == offsetof(Sphere, color));
static_assert(offsetof(fog_spheres_sphere, intensity) == offsetof(Sphere, intensity));

// Constants and enumerators are passed on by value.
static_assert(FOG_SPHERES_POINT_LIGHT_ANGLE == point_light_angle);
static_assert(static_cast<std::size_t>(FOG_SPHERES_SUN_LIGHT) == sun_light);
static_assert(FOG_SPHERES_MAX_SPHERES == max_spheres);
static_assert(FOG_SPHERES_MAX_LIGHTS == max_lights);
static_assert(FOG_SPHERES_MAX_MISTS == max_mists);
static_assert(FOG_SPHERES_MAX_SHADOWED_LIGHTS == max_shadowed_lights);
static_assert(FOG_SPHERES_MAX_SHADOW_MAPS == max_shadow_maps);
static_assert(FOG_SPHERES_MAX_VIEWPORT_SIZE == max_viewport_size);
static_assert(FOG_SPHERES_SHAPE_BOX == static_cast<int>(Shape::box));
static_assert(FOG_SPHERES_CLIP_DEPTH_ZERO_TO_ONE == static_cast<int>(ClipDepth::zero_to_one));
static_assert(FOG_SPHERES_CLIP_ORIGIN_UPPER_LEFT == static_cast<int>(ClipOrigin::upper_left));
static_assert(FOG_SPHERES_OK == static_cast<int>(Code::ok));
static_assert(FOG_SPHERES_NO_GL_CONTEXT == static_cast<int>(Code::no_gl_context));
static_assert(FOG_SPHERES_UNSUPPORTED_GL == static_cast<int>(Code::unsupported_gl));
static_assert(FOG_SPHERES_COMPILE_FAILED == static_cast<int>(Code::compile_failed));
static_assert(FOG_SPHERES_OUT_OF_MEMORY == static_cast<int>(Code::out_of_memory));
static_assert(FOG_SPHERES_INVALID_ARGUMENT == static_cast<int>(Code::invalid_argument));
static_assert(FOG_SPHERES_LIMIT_EXCEEDED == static_cast<int>(Code::limit_exceeded));
static_assert(FOG_SPHERES_INVALID_SPHERE == static_cast<int>(Code::invalid_sphere));
static_assert(FOG_SPHERES_INVALID_LIGHT == static_cast<int>(Code::invalid_light));
static_assert(FOG_SPHERES_INVALID_BUFFER == static_cast<int>(Code::invalid_buffer));
static_assert(FOG_SPHERES_INVALID_MATRIX == static_cast<int>(Code::invalid_matrix));
static_assert(FOG_SPHERES_UNKNOWN_CONVENTION == static_cast<int>(Code::unknown_convention));
static_assert(FOG_SPHERES_INVALID_DEPTH == static_cast<int>(Code::invalid_depth));
static_assert(FOG_SPHERES_INVALID_TARGET == static_cast<int>(Code::invalid_target));
static_assert(FOG_SPHERES_OUT_OF_ORDER == static_cast<int>(Code::out_of_order));
static_assert(FOG_SPHERES_INVALID_MIST == static_cast<int>(Code::invalid_mist));
static_assert(FOG_SPHERES_INVALID_SHADOW_MAP == static_cast<int>(Code::invalid_shadow_map));
static_assert(FOG_SPHERES_FINDING_NO_PIXELS == static_cast<int>(Finding::no_pixels));
static_assert(FOG_SPHERES_FINDING_NOTHING_UPLOADED == static_cast<int>(Finding::nothing_uploaded));
static_assert(FOG_SPHERES_FINDING_NOTHING_IN_VIEW == static_cast<int>(Finding::nothing_in_view));
static_assert(FOG_SPHERES_FINDING_HIDDEN_BY_DEPTH == static_cast<int>(Finding::hidden_by_depth));
static_assert(FOG_SPHERES_FINDING_HIDDEN_BY_SHADOWS ==
              static_cast<int>(Finding::hidden_by_shadows));
static_assert(FOG_SPHERES_FINDING_DEPTH_NEVER_DRAWN ==
              static_cast<int>(Finding::depth_never_drawn));
static_assert(FOG_SPHERES_FINDING_TOO_FAINT == static_cast<int>(Finding::too_faint));
static_assert(FOG_SPHERES_FINDING_TOO_BRIGHT == static_cast<int>(Finding::too_bright));
static_assert(FOG_SPHERES_FINDING_TOO_THICK == static_cast<int>(Finding::too_thick));
static_assert(FOG_SPHERES_FINDING_EMPTY_SHADOW_MAP == static_cast<int>(Finding::empty_shadow_map));
static_assert(FOG_SPHERES_FINDING_BLOCKED_LIGHT == static_cast<int>(Finding::blocked_light));

} // namespace fog_spheres::detail::c
