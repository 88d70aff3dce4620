// Reads the light tables.

#include "shadows/table.glsl"

#ifndef FS_TABLES_AT // a transparent surface has its own texture unit, or none
#define FS_TABLES_AT FS_TABLES_UNIT
#endif

#if FS_TEXTURES
layout(binding = FS_TABLES_AT) uniform sampler3D fs_tables;
float fs_table_texel(vec3 at) { return textureLod(fs_tables, at, 0.0).r; }
#else
float fs_table_texel(vec3 at) { return 0.0; }
#endif

// Keeps rounding from reaching into the next table, or into texels that were never written.
const float FS_TEXEL_MARGIN = 0.005;

// Where a ray lies in a table.
struct FsLookup {
    FsTableRay ray;
    vec2 at; // in the texture, but for the layer
};

FsLookup fs_look_up(FsTable table, FsRay ray, bool is_sun) {
    vec2 uv = vec2(fs_turn_to_ray(ray, table.u.xyz).z, fs_turn_to_ray(ray, table.v.xyz).z);
    if (fs_orthographic()) uv = vec4(fs_origin(ray), 1.0) * mat2x4(table.u, table.v);
    float plane = uv.x;
    float place = uv.y;
    if (!fs_has_parallel_planes(is_sun)) {
        uv.x = abs(uv.x) < 1e-18 ? 1e-18 : uv.x;
        plane = (uv.y < 0.0 ? -1.0 : 1.0) * fs_angle(abs(uv.y), uv.x);
        place = length(uv);
    }
    vec2 direction = vec2(fs_turn_to_ray(ray, table.axis.xyz).z, place);
    FsTableRay in_plane =
        fs_orthographic() ? fs_orthographic_table_ray(table, place)
                          : FsTableRay(fs_angle(direction.y, direction.x), vec2(0.0), direction);
    vec2 last = vec2(fs_last_ray(table), fs_plane_count(table) - 1.0);
    vec2 texel = clamp(vec2(fs_ray_coordinate(table, in_plane.place, is_sun),
                            0.5 * last.y + plane * table.spacing.x),
                       vec2(FS_TEXEL_MARGIN), last - FS_TEXEL_MARGIN);
    return FsLookup(in_plane,
                    (vec2(table.rays.x, table.place.x) + 0.5 + texel) * fs_shadows.inverse_size.xy);
}

float fs_read(FsTable table, FsLookup lookup, float step_index) {
    return fs_table_texel(
        vec3(lookup.at, clamp(step_index, FS_TEXEL_MARGIN, fs_step_count(table) - FS_TEXEL_MARGIN) *
                                fs_shadows.inverse_size.z +
                            (table.place.z + 1.5) * fs_shadows.inverse_size.z));
}

// A ray's *dawn* is the place among the steps at which it first meets light. Interpolation spreads
// that light over the whole of its step, and over the rays and planes round it, so it would seep
// out through a room's walls. This gives the share of a reading that is real: none before the dawn,
// and all from the end of its step on. Dawns interpolate well, since they follow the walls.
float fs_share_after_dawn(float dawn, float step_index) {
    float share = (step_index - dawn) / (max(step_index - floor(dawn), 1e-9) * (1.0 - fract(dawn)));
    return dawn > 0.0 ? clamp(share, 0.0, 1.0) : 1.0;
}

float fs_dawn(FsTable table, FsLookup lookup) {
    return fs_table_texel(vec3(lookup.at, (table.place.z + 0.5) * fs_shadows.inverse_size.z)) *
           (FS_DAWN_SCALE / float(FS_TAPS_PER_STEP));
}
