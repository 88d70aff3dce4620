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

// What each row of a strip gathers.
struct Gathered {
    vec4 depths;   // optical
    vec4 sunlight; // the lit measure times the phase
};

Gathered gather_unshadowed() {
    Gathered rows;
    EACH_ROW(FsAirOnRay air = fs_air_on(ROW_RAY); rows.depths[row] = fs_whole_air_depth(air);
             rows.sunlight[row] =
                 bool(FS_SUN) ? fs_sun_measure(air, air.span.end) * fs_sun_phase(ROW_RAY) : 0.0)
    return rows;
}

// No row waits for its reading of the table until all have asked for theirs.
Gathered gather_shadowed() {
    vec4 first = s_lookups[first_end()];
    vec4 last = s_lookups[first_end() + FS_TILE];
    Gathered rows;
    vec4 steps;
    vec4 shares;
    vec4 tabled;
    EACH_ROW(FsAirOnRay air = fs_air_on(ROW_RAY);
             FsLookup lookup = lookup_between(first, last, row);
             steps[row] = fs_sun_step_at(lookup, air.span.end);
             shares[row] = fs_read(fs_sun_table(), lookup, steps[row]);
             rows.depths[row] = fs_whole_air_depth(air);
             vec2 parts = fs_split_sun_measure(air, lookup, air.span.end) * fs_sun_phase(ROW_RAY);
             tabled[row] = parts.x; rows.sunlight[row] = parts.y)
    // Few rays end so soon after their dawn that it matters.
    if (any(lessThan(steps,
                     vec4(ceil(max(s_dawns[first_end()], s_dawns[first_end() + FS_TILE])))))) {
        EACH_ROW(shares[row] *= fs_share_after_dawn(
                     fs_dawn(fs_sun_table(), lookup_between(first, last, row)), steps[row]))
    }
    rows.sunlight = max(rows.sunlight + tabled * shares, 0.0);
    return rows;
}

FsFog fog_of(Gathered rows, int row) {
    FsFog fog = fs_air_alone(rows.depths[row]);
    if (bool(FS_SUN)) fog.light += fs_sun.color.rgb * rows.sunlight[row];
    return shows_heatmap() ? heat_of(1) : fog;
}

void main() {
    fetch_strip(strip_corner(), 0);
    begin_tile();
    if (reads_table() && THREAD < END_ROWS * FS_TILE) look_up_end(THREAD);
    if (bool(FS_SUN + FS_FOG_IMAGE)) barrier();
    aim_strip(vec2(strip_corner()) + 0.5);
    end_strip();
    Gathered rows = reads_table() ? gather_shadowed() : gather_unshadowed();
    Colors colors = begin_strip();
    EACH_ROW(put_row(colors, row, fog_of(rows, row)))
    finish_strip(colors, 0u);
    end_tile();
}
