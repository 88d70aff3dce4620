// Reads what a shadowed light adds to a ray from its table.

#include "shadows/table.glsl"

#ifndef FS_TABLES_AT // a transparent surface has its own texture unit, or none
#define FS_TABLES_AT FS_TABLES_UNIT
#endif

#if FS_TEXTURES
layout(binding = FS_TABLES_AT) uniform sampler3D fs_tables;
float fs_table_texel(vec3 texel) {
    return textureLod(fs_tables, (texel + 0.5) * fs_shadows.inverse_size.xyz, 0.0).r;
}
#else
float fs_table_texel(vec3 texel) { return 0.0; }
#endif

// Keeps rounding from reaching into the next table, or into texels that were never written.
const float FS_TEXEL_MARGIN = 0.005;

// Makes the difference of two readings negative where it is only their rounding.
const float FS_ROUNDED_UP = 1.00001;

// A ray's place in the texture, but for the step.
struct FsLookup {
    FsTableRay ray;
    vec2 texel;
};

FsLookup fs_look_up(FsTable table, FsRay ray, bool is_sun) {
    FsTableRay in_table = fs_table_ray(table, ray, is_sun);
    float last_plane = fs_plane_count(table) - 1.0;
    float plane = clamp(0.5 * last_plane + in_table.plane * table.spacing.x, FS_TEXEL_MARGIN,
                        last_plane - FS_TEXEL_MARGIN);
    float place =
        clamp(fs_ray_coordinate(table, in_table.place, is_sun), 0.0, float(FS_TABLE_RAYS - 1));
    return FsLookup(in_table, vec2(place, table.place.x + plane));
}

// `share` is of the way through the steps.
float fs_read(FsTable table, vec2 texel, float share) {
    float last = fs_last_step(table);
    return fs_table_texel(
        vec3(texel, table.place.z + clamp(share * last, FS_TEXEL_MARGIN, last - FS_TEXEL_MARGIN)));
}

// Whether the ray has met no light at all by distance t. Between the table's rays, light from
// inside a room would seep out through its walls. So each plane also has two gates, which hold for
// each light ray the places of the view rays that have been in the dark all the way to it. Those
// are not rounded to the table's rays, and so follow the walls exactly.
bool fs_is_gated(FsTable table, FsLookup lookup, float t, bool is_sun) {
    if (fs_has_parallel_planes(is_sun)) return false;
    float tap = fs_tap_coordinate(table, lookup.ray.origin + t * lookup.ray.direction, is_sun);
    return lookup.ray.place > fs_read(table, vec2(FS_TABLE_RAYS, lookup.texel.y), tap) &&
           -lookup.ray.place > fs_read(table, vec2(FS_TABLE_RAYS + 1, lookup.texel.y), tap);
}

// The share of its colour that a shadowed lamp adds to the part of a ray that fs_stretch covers.
float fs_shadowed_light(FsRay ray, FsGlow lamp) {
    FsLampChord whole = fs_lamp_chord(ray, lamp);
    ray.span = fs_stretch.span;
    FsSpan part = fs_overlap(whole.chord, fs_bounded_chord(ray, lamp, whole.center));
    FsTable table = fs_load_table(lamp.table);
    float sum = 0.0;
    if (fs_has_length(part) && fs_plane_count(table) > 0.0) {
        FsLookup lookup = fs_look_up(table, ray, false);
        float radius = 1.0 / lamp.inverse_radius;
        FsSpan octaves =
            FsSpan(fs_octaves_of(part.begin, whole.root), fs_octaves_of(part.end, whole.root));
        float to_share = 1.0 / max(fs_length(whole.octaves), 1e-20);
        FsSpan shares = fs_shifted(octaves, -whole.octaves.begin);
        float before = 0.0;
        if (part.begin > whole.chord.begin)
            before = fs_read(table, lookup.texel, shares.begin * to_share);

        if (!fs_marched()) { // the table holds the air's weights
            sum = fs_read(table, lookup.texel, shares.end * to_share) - FS_ROUNDED_UP * before;
        } else {
            // Each piece takes the weight of one Gauss point, and is as long as that point's share.
            float panels = min(ceil(fs_length(octaves) / FS_LAMP_PANEL_OCTAVES), FS_MOST_PANELS);
            float size = fs_length(octaves) / panels;
            for (float panel = 0.0; panel < panels; ++panel) {
                vec3 ends = (shares.begin + (panel + FS_GAUSS_ENDS) * size) * to_share;
                vec3 after =
                    vec3(fs_read(table, lookup.texel, ends.x), fs_read(table, lookup.texel, ends.y),
                         fs_read(table, lookup.texel, ends.z));
                vec3 t =
                    fs_from_octaves(octaves.begin + (panel + FS_GAUSS_NODES) * size, whole.root);
                sum += dot(after - vec3(before, after.xy),
                           fs_fog_weights((whole.center.z + t) * radius));
                before = after.z;
            }
        }
        if (fs_is_gated(table, lookup, (whole.center.z + part.end) * radius, false)) sum = 0.0;
    }
    return max(sum, 0.0) * fs_length(whole.octaves) / whole.root;
}
