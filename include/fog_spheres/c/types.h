// The values that pass through the C interface. Each field means what the field of the same name
// does in fog_spheres/types.hpp, which holds the contracts.
//
// - A vector is 3 floats, and a matrix 16, column by column as GL takes them.
// - A truth value is an `int32_t`, and so is an enumerator.
// - A field that is optional in C++ counts only if the `has_` field before it is not 0.
// - A struct that starts with `struct_size` may gain fields at its end, and must be filled by its
//   `fog_spheres_default_` function first. The other structs never change. None has padding.
#ifndef FOG_SPHERES_C_TYPES_H
#define FOG_SPHERES_C_TYPES_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C
#include <stdint.h>

enum {
    FOG_SPHERES_MAX_SPHERES = 1048576,
    FOG_SPHERES_MAX_LIGHTS = 65536,
    FOG_SPHERES_MAX_MISTS = 65536,
    FOG_SPHERES_MAX_SHADOWED_LIGHTS = 1024,
    FOG_SPHERES_MAX_SHADOW_MAPS = 8192,
    FOG_SPHERES_MAX_VIEWPORT_SIZE = 16384
};

/// The `outer_cone_angle` of a light that shines every way.
#define FOG_SPHERES_POINT_LIGHT_ANGLE 3.14159265f

/// The `light` of a shadow map that belongs to the sun.
enum { FOG_SPHERES_SUN_LIGHT = -1 };

enum { FOG_SPHERES_SHAPE_ELLIPSOID, FOG_SPHERES_SHAPE_BOX };
enum { FOG_SPHERES_CLIP_DEPTH_NEGATIVE_ONE_TO_ONE, FOG_SPHERES_CLIP_DEPTH_ZERO_TO_ONE };
enum { FOG_SPHERES_CLIP_ORIGIN_LOWER_LEFT, FOG_SPHERES_CLIP_ORIGIN_UPPER_LEFT };

/// Also the record of `fog_spheres_use_sphere_buffer`, so it is 32 bytes for good.
typedef struct fog_spheres_sphere {
    float position[3];
    float radius;
    float color[3];
    float intensity;
} fog_spheres_sphere;

typedef struct fog_spheres_light {
    uint32_t struct_size;
    float position[3];
    float range;
    float color[3];
    float intensity;
    float direction[3];
    float inner_cone_angle;
    float outer_cone_angle;
    float source_radius;
    int32_t has_bounds;
    float bounds[16];
} fog_spheres_light;

typedef struct fog_spheres_sun {
    float direction[3];
    float color[3];
    float intensity;
} fog_spheres_sun;

typedef struct fog_spheres_air {
    float density;
    float height;
    float falloff;
    float up[3];
    float color[3];
    float albedo;
    float noise;
    float distance;
} fog_spheres_air;

typedef struct fog_spheres_mist {
    uint32_t struct_size;
    float transform[16];
    int32_t shape; ///< a FOG_SPHERES_SHAPE_
    float density;
    float fade;
    float color[3];
    float albedo;
    float noise;
} fog_spheres_mist;

typedef struct fog_spheres_noise {
    float size;
    float offset[3];
    uint32_t texture;
} fog_spheres_noise;

typedef struct fog_spheres_viewport {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} fog_spheres_viewport;

/// Floats, which are all that GL keeps of the arguments of `glDepthRange`.
typedef struct fog_spheres_depth_range {
    float near_value;
    float far_value;
} fog_spheres_depth_range;

typedef struct fog_spheres_depth_convention {
    int32_t has_clip_depth;
    int32_t clip_depth; ///< a FOG_SPHERES_CLIP_DEPTH_
    int32_t has_clip_origin;
    int32_t clip_origin; ///< a FOG_SPHERES_CLIP_ORIGIN_
    int32_t has_range;
    fog_spheres_depth_range range;
    int32_t has_reversed;
    int32_t reversed;
} fog_spheres_depth_convention;

typedef struct fog_spheres_logarithmic_depth {
    float far_distance;
    float scale;
} fog_spheres_logarithmic_depth;

typedef struct fog_spheres_shadow_map {
    uint32_t struct_size;
    int32_t light; ///< an index into the lights, or FOG_SPHERES_SUN_LIGHT
    uint32_t texture;
    int32_t layer;
    int32_t has_viewport;
    fog_spheres_viewport viewport;
    float view_projection[16];
    float radial_range;
    fog_spheres_depth_convention depth_convention;
} fog_spheres_shadow_map;

typedef struct fog_spheres_frame {
    uint32_t struct_size;
    float view[16];
    float projection[16];

    uint32_t depth_texture;
    uint32_t color_texture;
    int32_t depth_layer;
    int32_t color_layer;
    int32_t has_viewport;
    fog_spheres_viewport viewport;

    fog_spheres_depth_convention depth_convention;
    int32_t has_logarithmic_depth;
    fog_spheres_logarithmic_depth logarithmic_depth;
    int32_t ignore_clip_planes;

    float intensity;
    float scattering;
    float anisotropy;
    float extinction;

    float gamma;
    int32_t dither;
    int32_t heatmap;

    int32_t has_sun;
    fog_spheres_sun sun;
    fog_spheres_air air;
    fog_spheres_noise noise;

    int32_t has_depth_viewport;
    fog_spheres_viewport depth_viewport;
    int32_t keep_stencil_test;
    int32_t sphere_buffer_may_darken;
} fog_spheres_frame;

typedef struct fog_spheres_options {
    uint32_t struct_size;
    int32_t restore_gl_state;
    uint64_t max_tile_pool_bytes;
} fog_spheres_options;

typedef struct fog_spheres_transparency_bindings {
    uint32_t struct_size;
    uint32_t uniform_buffer;
    uint32_t first_storage_buffer;
    int32_t has_first_texture_unit;
    uint32_t first_texture_unit;
} fog_spheres_transparency_bindings;

/// The bits of `findings`. Later versions may add more.
enum {
    FOG_SPHERES_FINDING_NO_PIXELS = 1 << 0,
    FOG_SPHERES_FINDING_NOTHING_UPLOADED = 1 << 1,
    FOG_SPHERES_FINDING_NOTHING_IN_VIEW = 1 << 2,
    FOG_SPHERES_FINDING_HIDDEN_BY_DEPTH = 1 << 3,
    FOG_SPHERES_FINDING_HIDDEN_BY_SHADOWS = 1 << 4,
    FOG_SPHERES_FINDING_DEPTH_NEVER_DRAWN = 1 << 5,
    FOG_SPHERES_FINDING_TOO_FAINT = 1 << 6,
    FOG_SPHERES_FINDING_TOO_BRIGHT = 1 << 7,
    FOG_SPHERES_FINDING_TOO_THICK = 1 << 8,
    FOG_SPHERES_FINDING_EMPTY_SHADOW_MAP = 1 << 9,
    FOG_SPHERES_FINDING_BLOCKED_LIGHT = 1 << 10
};

/// See fog_spheres/diagnosis/types.hpp.
typedef struct fog_spheres_diagnosis {
    uint32_t struct_size;
    char text[2048]; ///< ended by a NUL
    uint32_t findings;
    uint32_t spheres;
    uint32_t lights;
    uint32_t mists;
    uint32_t shadow_maps;
    uint32_t pixels;
    uint32_t surface_pixels;
    uint32_t fog_pixels;
    uint32_t saturated_pixels;
    uint32_t hidden_pixels;
    uint32_t lights_with_empty_maps;
    uint32_t blocked_lights;
    float brightness;
    float suggested_scattering;
} fog_spheres_diagnosis;

/// Later versions may add codes.
enum {
    FOG_SPHERES_OK,
    FOG_SPHERES_NO_GL_CONTEXT,
    FOG_SPHERES_UNSUPPORTED_GL,
    FOG_SPHERES_COMPILE_FAILED,
    FOG_SPHERES_OUT_OF_MEMORY,
    FOG_SPHERES_INVALID_ARGUMENT,
    FOG_SPHERES_LIMIT_EXCEEDED,
    FOG_SPHERES_INVALID_SPHERE,
    FOG_SPHERES_INVALID_LIGHT,
    FOG_SPHERES_INVALID_BUFFER,
    FOG_SPHERES_INVALID_MATRIX,
    FOG_SPHERES_UNKNOWN_CONVENTION,
    FOG_SPHERES_INVALID_DEPTH,
    FOG_SPHERES_INVALID_TARGET,
    FOG_SPHERES_OUT_OF_ORDER,
    FOG_SPHERES_INVALID_MIST,
    FOG_SPHERES_INVALID_SHADOW_MAP
};

typedef struct fog_spheres_result {
    int32_t code;      ///< FOG_SPHERES_OK, which is 0, or another of the codes above
    char message[508]; ///< the cause and the cure, ended by a NUL; empty on success
} fog_spheres_result;

// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
