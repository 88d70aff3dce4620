// Shades a frame that has only the air and the sun. Their closed forms cost less, for every pixel,
// than a lattice's three passes do.
//
// Reads: the scene, the depth, the tables. Writes: the image, the heads in the pool.
#define FS_PIXELS 4
#define FS_ROW_GAP 2

#include "shading/air_fog.glsl"
#include "shading/fog_tile.glsl"

// A strip is a fraction of a degree long, so only the pixels at its ends are looked up in the sun's
// table. Strips share those, in rows across the tile.
const int END_ROWS = FS_TILE / FS_BLOCK + 1;
shared vec4 s_lookups[END_ROWS * FS_TILE]; // where it is, and the y of its origin and its direction
shared float s_dawns[END_ROWS * FS_TILE];

bool reads_table() { return fs_sunny() && fs_sun_has_table(); }

void look_up_end(int index) {
    ivec2 pixel = strip_corner() - strip_in_tile() +
                  ivec2(index & (FS_TILE - 1), uint(index) / uint(FS_TILE) * uint(FS_BLOCK));
    FsLookup lookup = fs_look_up_sun(fs_ray(vec2(pixel) + 0.5, 0.0));
    s_lookups[index] = vec4(lookup.at, lookup.ray.origin.y, lookup.ray.direction.y);
    s_dawns[index] = fs_dawn(fs_sun_table(), lookup);
}

int first_end() {
    return int(uint(strip_in_tile().y) / uint(FS_BLOCK)) * FS_TILE + strip_in_tile().x;
}

// The planes of a whole turn end at an upright one, so a strip meets their seam only by rounding.
FsLookup lookup_between(vec4 first, vec4 last, int row) {
    vec4 change = (last - first) / float(FS_BLOCK);
    if (abs(last.y - first.y) > 0.75 * fs_sun.place.y * fs_shadows.inverse_size.y) change.y = 0.0;
    vec4 own = (first + float(strip_in_tile().y & 1) * change) + float(row * FS_ROW_GAP) * change;
    return FsLookup(FsTableRay(0.0, vec2(0.0, own.z), vec2(0.0, own.w)), own.xy);
}

// What a row gathers.
struct Gathered {
    float depth;    // optical
    float sunlight; // the phase times the measure that is surely lit
    float tabled;   // and times that of which the table holds a share
    float step_index;
    float share;
};

Gathered g_rows[FS_PIXELS];

Gathered gather_unshadowed(FsRay ray) {
    FsAirOnRay air = fs_air_on(ray);
    float sunlight = bool(FS_SUN) ? fs_sun_measure(air, air.span.end) * fs_sun_phase(ray) : 0.0;
    return Gathered(fs_whole_air_depth(air), sunlight, 0.0, 0.0, 0.0);
}

Gathered gather_shadowed(FsRay ray, FsLookup lookup) {
    FsAirOnRay air = fs_air_on(ray);
    float share = fs_tabled_share(lookup, air.span.end);
    vec2 parts = fs_split_sun_measure(air, lookup, air.span.end) * fs_sun_phase(ray);
    return Gathered(fs_whole_air_depth(air), parts.y, parts.x, fs_sun_step_at(lookup, air.span.end),
                    share);
}

// No row uses its reading of the table until all have asked for theirs.
void gather_from_table() {
    vec4 first = s_lookups[first_end()];
    vec4 last = s_lookups[first_end() + FS_TILE];
    EACH_ROW(g_rows[row] = gather_shadowed(ROW_RAY, lookup_between(first, last, row)))
    // Few rays end so soon after their dawn that it matters.
    float earliest = FS_ENDLESS;
    EACH_ROW(earliest = min(earliest, g_rows[row].step_index))
    if (earliest < ceil(max(s_dawns[first_end()], s_dawns[first_end() + FS_TILE]))) {
        EACH_ROW(float dawn = fs_dawn(fs_sun_table(), lookup_between(first, last, row));
                 g_rows[row].share *= fs_share_after_dawn(dawn, g_rows[row].step_index))
    }
    EACH_ROW(g_rows[row].sunlight += g_rows[row].tabled * g_rows[row].share)
}

FsFog fog_of(Gathered gathered) {
    FsFog fog = fs_air_alone(gathered.depth);
    if (bool(FS_SUN)) fog.light += fs_sun.color.rgb * max(gathered.sunlight, 0.0);
    return shows_heatmap() ? heat_of(1) : fog;
}

void main() {
    fetch_strip(strip_corner(), 0);
    begin_tile();
    if (reads_table() && THREAD < END_ROWS * FS_TILE) look_up_end(THREAD);
    if (bool(FS_SUN + FS_FOG_IMAGE)) barrier();
    aim_strip(vec2(strip_corner()) + 0.5);
    end_strip();
    if (reads_table()) {
        gather_from_table();
    } else {
        EACH_ROW(g_rows[row] = gather_unshadowed(ROW_RAY))
    }
    Colors colors = begin_strip();
    EACH_ROW(put_row(colors, row, fog_of(g_rows[row])))
    finish_strip(colors, 0u);
    end_tile();
}
