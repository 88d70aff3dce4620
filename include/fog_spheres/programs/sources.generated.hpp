// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

namespace fog_spheres::detail::sources {

struct File {
    const char* name;
    const char* text;
};

/// A shader: its own definitions, and then these of `files`. The first declares the uniforms' types.
struct Entry {
    const char* head;
    const int* files;
    int file_count;
};

inline constexpr File files[] = {
{"shaders/culling/batch.glsl", R"glsl(







layout(local_size_x = FS_THREADS) in;

const int THREADS = FS_THREADS;
#define THREAD int(gl_LocalInvocationIndex)
#define TILE ivec2(gl_WorkGroupID.xy)



shared ivec2 s_corner;
shared FsBundle s_tile;
shared int s_found;
shared int s_ids[FS_BATCH];
shared Record s_bodies[FS_BATCH];
#if FS_LIGHTS
shared Record s_cones[FS_BATCH];
#endif


const int TOUCHING = 0;
const int ROUGH = 1;
const int SMOOTH = 2;
shared int s_list_sizes[3];
shared int s_lists[2][FS_BATCH];
shared int s_wide_count;


int quotient(int a, int b) { return int(uint(a) / uint(b)); }
int remainder(int a, int b) { return int(uint(a) % uint(b)); }

void append(int list, int index) {
    int slot = atomicAdd(s_list_sizes[list], 1);
    s_lists[min(list, ROUGH)][list == SMOOTH ? FS_BATCH - 1 - slot : slot] = index;
}

void reset_batch() {
    if (THREAD < 3) s_list_sizes[THREAD] = 0;
    if (THREAD == 0) {
        s_corner = (fs_first_tile() + TILE) * FS_TILE;
        s_found = 0;
        s_wide_count = 0;
    }
}


int g_mask_batch = THREAD;
uvec4 g_pending = uvec4(0u);


void take_candidates(inout uint bits, int first_id, inout int index) {
    while (bits != 0u && index < FS_BATCH) s_ids[index++] = first_id + fs_pop_bit(bits);
}




void gather_candidates() {
    for (bool done = g_mask_batch >= fs_scene.glow_batches; !done;) {
        uvec4 bits = g_pending;
        if (bits == uvec4(0u)) bits = fs_candidates(TILE, g_mask_batch);
        ivec4 counts = bitCount(bits);
        int count = counts.x + counts.y + counts.z + counts.w;
        if (count > 0) {
            int index = atomicAdd(s_found, count);
            take_candidates(bits.x, g_mask_batch * FS_BATCH, index);
            take_candidates(bits.y, g_mask_batch * FS_BATCH + FS_PAGE, index);
            take_candidates(bits.z, g_mask_batch * FS_BATCH + 2 * FS_PAGE, index);
            take_candidates(bits.w, g_mask_batch * FS_BATCH + 3 * FS_PAGE, index);
        }
        g_pending = bits;
        if (bits == uvec4(0u)) g_mask_batch += THREADS;
        done = bits != uvec4(0u) || g_mask_batch >= fs_scene.glow_batches;
    }
}

void keep_glow(int index, FsGlow glow) {
    s_bodies[index] = pack_body(glow);
#if FS_LIGHTS
    s_cones[index] = pack_cone(glow);
#endif
    append(TOUCHING, index);
}

FsGlow kept_glow(int index) {
    FsGlow glow = unpack_body(s_bodies[index]);
#if FS_LIGHTS
    glow = with_cone(glow, s_cones[index]);
#endif
    return glow;
}

bool touches(FsBundle bundle, FsGlow glow, FsPassage passage) {
    bool meets = glow.inverse_radius > 0.0 && fs_meets(bundle, glow, passage);
    if (meets && fs_is_spot(glow)) meets = fs_meets_cone(bundle, glow, passage);
    return meets;
}


void keep_touching(int candidates) {
    if (THREAD < candidates) {
        FsBundle tile = fs_tile_bundle(s_corner);
        if (THREAD == 0) s_tile = tile;
        for (int index = THREAD; index < candidates; index += THREADS) {
            if (fs_scene.has_masks == 0) s_ids[index] = index;
            FsGlow glow = fs_load_glow(s_ids[index]);
            FsPassage passage = fs_passage(tile, glow);
            if (touches(tile, glow, passage)) {
                keep_glow(index, glow);
                if (bool(FS_SMOOTH_SUMS) && fs_lattice.has_pool == 0 && !fs_is_light(glow) &&
                    fs_is_wide(tile, passage))
                    atomicAdd(s_wide_count, 1);
            }
        }
    }
}
)glsl"},
{"shaders/culling/blocks.glsl", R"glsl(




const int PAGES = FS_BATCH / FS_PAGE;
#define SAMPLES (bool(FS_MULTISAMPLED) ? fs_depth.samples : 1)


shared int s_farthest[FS_BLOCKS];
shared int s_nearest[FS_BLOCKS];
shared uint s_uneven_blocks;



shared uint s_buckets[PAGES * FS_BLOCKS * 2];

shared uint s_shown_pages;
shared uint s_cut_blocks;

int bucket_index(int page, int block) { return 2 * (page * FS_BLOCKS + block); }

uvec2 bucket_of(int page, int block) {
    return uvec2(s_buckets[bucket_index(page, block)], s_buckets[bucket_index(page, block) + 1]);
}

int page_count(int list) { return quotient(s_list_sizes[list] + FS_PAGE - 1, FS_PAGE); }


ivec2 strip_corner(int strip) {
    return s_corner + ivec2(remainder(strip, FS_TILE), quotient(strip, FS_TILE) * FS_PIXELS);
}

void reset_depth() {
    if (THREAD < FS_BLOCKS) {
        s_farthest[THREAD] = floatBitsToInt(1.0);
        s_nearest[THREAD] = floatBitsToInt(0.0);
    }
    if (bool(FS_MULTISAMPLED) && THREAD == 0) {
        s_uneven_blocks = 0u;
        s_cut_blocks = 0u;
    }
}

void reset_buckets() {
    if (bool(FS_STORES) && THREAD == 0) s_shown_pages = 0u;
    for (int turn = 0; turn < s_buckets.length() / THREADS; ++turn)
        s_buckets[THREAD + turn * THREADS] = 0u;
}


void request_depth() { fetch_strip(strip_corner(THREAD), 0); }



bool take_batch(bool wants_depth) {
    int found = fs_scene.glow_count;
    if (fs_scene.has_masks != 0) {
        gather_candidates();
        barrier();
        found = s_found;

        if (found > 0 && wants_depth) request_depth();
    }
    keep_touching(min(found, FS_BATCH));
    barrier();
    return found > FS_BATCH;
}


void measure_tile() {
    if (fs_scene.has_masks == 0) request_depth();
    for (int turn = 0; turn < FS_STRIPS / THREADS; ++turn) {
        int strip = THREAD + turn * THREADS;
        int block = quotient(strip, FS_BLOCK);
        vec2 depths = vec2(FS_ENDLESS, -FS_ENDLESS);
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            if (turn > 0 || sample_index > 0) fetch_strip(strip_corner(strip), sample_index);
            EACH_ROW(depths = vec2(min(depths.x, g_depth[row]), max(depths.y, g_depth[row])))
#if FS_MULTISAMPLED
            float difference = 0.0;
            EACH_ROW(difference += abs(g_depth[row] - strip_depth(strip_corner(strip), row, 0)))
            if (difference > 0.0) atomicOr(s_uneven_blocks, 1u << block);
#endif
        }
        vec2 nearness = abs(vec2(fs_nearness(depths.x), fs_nearness(depths.y)));
        atomicMin(s_farthest[block], floatBitsToInt(min(nearness.x, nearness.y)));
        atomicMax(s_nearest[block], floatBitsToInt(max(nearness.x, nearness.y)));
    }
    barrier();
}


void fill_buckets(int list) {
    int first_slot = quotient(THREAD, FS_BLOCKS);
    if (first_slot < s_list_sizes[list]) {
        int block = remainder(THREAD, FS_BLOCKS);
        FsBundle bundle = fs_part_of(s_tile, strip_corner(block * FS_BLOCK));
        bundle.end = fs_end_range(bundle, intBitsToFloat(s_nearest[block]),
                                  intBitsToFloat(s_farthest[block]));
        uint shown_pages = 0u;
        for (int slot = first_slot; slot < s_list_sizes[list]; slot += THREADS / FS_BLOCKS) {
            FsGlow glow = kept_glow(s_lists[list][slot]);
            FsPassage passage = fs_passage(bundle, glow);
            if (touches(bundle, glow, passage)) {
                int bucket = bucket_index(quotient(slot, FS_PAGE), block);
                uint bit = 1u << remainder(slot, FS_PAGE);
                bool whole = !fs_is_light(glow) && fs_is_whole(bundle, glow, passage);
                atomicOr(s_buckets[bucket + (whole ? 0 : 1)], bit);
                if (fs_is_light(glow)) atomicOr(s_buckets[bucket], bit);
                if (bool(FS_MULTISAMPLED) && !whole) atomicOr(s_cut_blocks, 1u << block);
                shown_pages |= 1u << quotient(slot, FS_PAGE);
            }
        }
        if (bool(FS_STORES)) atomicOr(s_shown_pages, shown_pages);
    }
}
)glsl"},
{"shaders/culling/masks.glsl", R"glsl(






#ifndef FS_MASKS_AT
#define FS_MASKS_AT FS_MASKS_BINDING
#endif
#ifndef FS_MASKS_ACCESS
#define FS_MASKS_ACCESS readonly
#endif

layout(std430, binding = FS_MASKS_AT) FS_MASKS_ACCESS restrict buffer FsMasks {
    uvec4 fs_masks[];
};

ivec2 fs_first_tile() { return ivec2(uvec2(fs_region.x_begin, fs_region.y_begin) / uint(FS_TILE)); }


ivec2 fs_tile_of(ivec2 pixel) { return ivec2(uvec2(pixel) / uint(FS_TILE)) - fs_first_tile(); }

bool fs_spans_x(int x) { return x >= fs_region.x_begin && x < fs_region.x_end; }

bool fs_in_region(ivec2 pixel) {
    return fs_spans_x(pixel.x) && pixel.y >= fs_region.y_begin && pixel.y < fs_region.y_end;
}


int fs_pop_bit(inout uint bits) {
    int place = findMSB(bits);
    bits ^= 1u << place;
    return place;
}


uvec4 fs_candidates(ivec2 tile, int batch) {
    return fs_masks[tile.x * fs_scene.mask_batches + batch] &
           fs_masks[(fs_region.columns + tile.y) * fs_scene.mask_batches + batch];
}


struct FsCursor {
    int first_batch;
    int next_batch;
    int end_batch;
    uvec4 words;
    int first_id;
};

FsCursor fs_glow_candidates() { return FsCursor(0, 0, fs_scene.glow_batches, uvec4(0u), 0); }

FsCursor fs_mist_candidates() {
    return FsCursor(fs_scene.glow_batches, fs_scene.glow_batches, fs_scene.mask_batches, uvec4(0u),
                    0);
}


bool fs_next_candidate(ivec2 tile, inout FsCursor cursor, out int id) {
    while (cursor.words.x == 0u &&
           (cursor.words != uvec4(0u) || cursor.next_batch < cursor.end_batch)) {
        if (cursor.words == uvec4(0u)) {
            cursor.first_id = (cursor.next_batch - cursor.first_batch) * FS_BATCH;
            cursor.words = fs_candidates(tile, cursor.next_batch++);
        } else {
            cursor.first_id += FS_PAGE;
            cursor.words = uvec4(cursor.words.yzw, 0u);
        }
    }
    bool found = cursor.words.x != 0u;
    id = found ? cursor.first_id + fs_pop_bit(cursor.words.x) : 0;
    return found;
}
)glsl"},
{"shaders/culling/passage.glsl", R"glsl(







struct FsPassage {
    vec3 center;
    vec3 sway;
    FsRange h2;
    FsRange entry;
    FsRange exit;
};

FsPassage fs_passage(FsBundle bundle, FsGlow glow) {
    if (fs_is_light(glow)) bundle.spread += fs_widening(glow);
    FsPassage passage;
    passage.center = fs_center_from_ray(bundle.middle, glow);
    vec2 across = abs(passage.center.xy);
    if (fs_orthographic()) {
        passage.sway = vec3(bundle.spread * glow.inverse_radius, 0.0);
    } else {

        passage.sway.xy = bundle.spread * length(glow.center);
        float by_yaw = bundle.spread.x * (across.x + passage.sway.x);
        passage.sway.y += by_yaw * (abs(bundle.middle.pitch.y) + bundle.spread.y);
        passage.sway.z = by_yaw + bundle.spread.y * (across.y + passage.sway.y);
    }
    vec2 closest = max(across - passage.sway.xy, 0.0);
    vec2 farthest = across + passage.sway.xy;
    passage.h2 = FsRange(1.0 - dot(farthest, farthest), 1.0 - dot(closest, closest));
    FsRange h = FsRange(sqrt(max(passage.h2.least, 0.0)), sqrt(max(passage.h2.most, 0.0)));
    FsRange middle = FsRange(passage.center.z - passage.sway.z, passage.center.z + passage.sway.z);
    passage.entry = FsRange(middle.least - h.most, middle.most - h.least);
    passage.exit = FsRange(middle.least + h.least, middle.most + h.most);
    return passage;
}


bool fs_meets(FsBundle bundle, FsGlow glow, FsPassage passage) {
    return passage.h2.most > 0.0 && passage.entry.least < bundle.end.most * glow.inverse_radius &&
           passage.exit.most > bundle.start.least * glow.inverse_radius;
}




bool fs_meets_cone(FsBundle bundle, FsGlow light, FsPassage passage) {
    float spread = length(bundle.spread) + fs_widening(light);
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    FsSpan span = FsSpan(max(bundle.start.least * light.inverse_radius, passage.entry.least),
                         min(bundle.end.most * light.inverse_radius, passage.exit.most));
    for (int turn = 0; turn < 2 && fs_has_length(span); ++turn) {
        float width = spread * (fs_orthographic() ? light.inverse_radius : span.end);

        float behind = dot(axis, passage.center) - width;
        if (axis.z > 1e-3) span.begin = max(span.begin, behind / axis.z);
        if (axis.z < -1e-3) span.end = min(span.end, behind / axis.z);
        vec3 apex = passage.center - axis * (width / sine);
        span = fs_clip_to_cone(fs_shifted(span, -apex.z), fs_slice(apex, axis), light.outer);
        span = fs_shifted(span, apex.z);
    }
    return fs_has_length(span);
}


bool fs_is_whole(FsBundle bundle, FsGlow sphere, FsPassage passage) {
    return !fs_hazy() && passage.entry.least >= bundle.start.most * sphere.inverse_radius &&
           passage.exit.most <= bundle.end.least * sphere.inverse_radius;
}
)glsl"},
{"shaders/culling/smoothness.glsl", R"glsl(











const float FS_GAUSS_OFFSET = sqrt(float(FS_TILE * FS_TILE - 1) / 12.0);


float fs_falloff_change(FsPassage passage) {
    return length(passage.sway.xy) / max(passage.h2.least, 1e-6);
}



float fs_falloff_error(FsBundle tile, float change) {
    float bend = fs_orthographic() ? 0.0 : length(tile.spread) / tile.cosine.most;
    return 4.0 / 3.0 * change * (change + 0.5 * bend);
}


bool fs_is_wide(FsBundle tile, FsPassage passage) {
    return passage.h2.least > 0.0 &&
           fs_falloff_error(tile, fs_falloff_change(passage)) < FS_SMOOTH_TOLERANCE;
}




bool fs_is_smooth(FsBundle tile, FsGlow sphere, FsPassage passage, FsRange layer) {
    FsRange start = fs_scaled(tile.start, sphere.inverse_radius);
    FsRange end = fs_scaled(layer, sphere.inverse_radius);
    bool hidden = end.most <= max(start.least, passage.entry.least);
    bool enters = passage.entry.least >= start.most;
    bool leaves = passage.exit.most <= end.least;
    bool steady =
        (enters || passage.entry.most <= start.least) && (leaves || end.most <= passage.exit.least);
    float shortest =
        max(min(end.least, passage.exit.least) - max(start.most, passage.entry.most), 1e-20);


    float change = fs_falloff_change(passage);
    float surface_sway = 0.5 * (passage.exit.most - passage.exit.least);
    float surface_error = change * (surface_sway + (change + length(tile.spread)) / 3.0);
    float length_error = (enters ? surface_error : 0.5 * (start.most - start.least)) +
                         (leaves ? surface_error : 0.0);
    float error = fs_falloff_error(tile, change) + (length_error + 1e-7) / shortest;
    if (fs_hazy()) {

        float extinction = fs_extinction(sphere);
        float thickness = leaves ? 0.0 : end.most - end.least;
        error += extinction * (length_error + extinction * surface_sway * surface_sway +
                               thickness * thickness / (2.0 * shortest));
    }
    return hidden || (steady && passage.h2.least > 0.0 && error < FS_SMOOTH_TOLERANCE);
}
)glsl"},
{"shaders/culling/tile_pass.glsl", R"glsl(





void begin_tile();
void use_batch(int list);
void end_tile(bool has_smooth_sum);


void main() {
    begin_tile();
    reset_depth();
    bool measured = false;
    bool layered = false;
    bool has_smooth_sum = false;

    for (bool more = true; more;) {
        reset_batch();
        reset_buckets();
        barrier();
        more = take_batch(!measured);

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) measure_tile();
            measured = true;
            int list = TOUCHING;
            if (bool(FS_SMOOTH_SUMS) && s_wide_count >= FS_LEAST_WIDE_SPHERES) {
                if (!layered) {
                    choose_split();
                    barrier();
                    measure_layers();
                    barrier();
                    layered = true;
                }
                sort_by_smoothness();
                barrier();
                sample_smooth_spheres();
                has_smooth_sum = has_smooth_sum || s_list_sizes[SMOOTH] > 0;
                list = ROUGH;
            }
            fill_buckets(list);
            barrier();
            use_batch(list);
        }
        if (more) barrier();
    }

    if (has_smooth_sum) {
        finish_smooth_sum();
        barrier();
    }
    end_tile(has_smooth_sum);
}
)glsl"},
{"shaders/emitters/glows.glsl", R"glsl(



#ifndef FS_SPHERES_AT
#define FS_SPHERES_AT FS_SPHERES_BINDING
#endif

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_vectors[];
};

FsGlow fs_load_sphere(int index) {
    uvec4 shape = fs_sphere_vectors[fs_scene.first_sphere_vector + 2 * index];
    uvec4 color = fs_sphere_vectors[fs_scene.first_sphere_vector + 2 * index + 1];
    FsGlow sphere = fs_place_sphere(uintBitsToFloat(shape), uintBitsToFloat(color));

    const uint exponent = 0x7F800000u;
    if (any(equal(max(shape & exponent, color & exponent), uvec4(exponent))) || int(shape.w) < 0)
        sphere.inverse_radius = 0.0;
    return sphere;
}

FsGlow fs_load_glow(int id) {
    FsGlow glow = bool(FS_LIGHTS) && id >= fs_scene.sphere_count
                      ? fs_place_light(fs_load_light(id - fs_scene.sphere_count))
                      : fs_load_sphere(id);
    if (id < fs_scene.slice_begin || id >= fs_scene.slice_end) glow.inverse_radius = 0.0;
    return glow;
}


int fs_cone_index(int id) { return fs_scene.glow_count + id - fs_scene.sphere_count; }
)glsl"},
{"shaders/emitters/light.glsl", R"glsl(

















#ifndef FS_ALWAYS_WEIGHTS
#define FS_ALWAYS_WEIGHTS 0
#endif

const float FS_LN_2 = 0.69314718;




float fs_lamp_integral(FsSpan chord, float miss_squared, float source_squared) {
    float least_k = miss_squared + source_squared;
    float inverse_root = inversesqrt(least_k);
    float size = fs_length(chord);
    float product = chord.begin * chord.end;
    float angle = fs_angle(size, (least_k + product) * inverse_root);
    float mean_r2 = miss_squared + product + size * size / 3.0;
    return max((1.0 - source_squared * source_squared) * angle * inverse_root +
                   (source_squared - mean_r2) * size,
               0.0);
}







struct FsPanels {
    float count;
    float octaves;
    vec2 halves;
    float shrink;
};

FsPanels fs_panels(FsSpan chord, FsSlice slice, float per_unit, float extinction) {

    vec2 t = vec2(chord.begin, chord.end);
    vec2 larger = sqrt(slice.miss * slice.miss + t * t) + abs(t);
    vec2 smaller = larger.yx * (slice.miss * slice.miss / (larger.x * larger.y));
    vec2 rising = mix(larger, smaller, lessThan(t, vec2(0.0)));
    vec2 falling = mix(smaller, larger, lessThan(t, vec2(0.0)));

    FsPanels panels;
    panels.octaves = log2((rising.y * slice.inverse_miss) * (falling.x * slice.inverse_miss));
    panels.count = per_unit * FS_LN_2 * panels.octaves;

    if (fs_hazy() || fs_foggy())
        panels.count += FS_PANELS_PER_HAZY_OCTAVE * panels.octaves *
                            sqrt(extinction * max(larger.x, larger.y)) +
                        FS_PANELS_PER_OPTICAL_DEPTH * extinction * fs_length(chord);
    panels.halves = 0.5 * vec2(rising.x, falling.y);
    panels.shrink = 1.0;
    if (panels.count > 1.0) {
        panels.count = min(ceil(panels.count), FS_MOST_PANELS);
        panels.octaves /= panels.count;
        panels.shrink = exp2(-panels.octaves);
        panels.halves.y = 0.5 * falling.x * panels.shrink;
    }
    return panels;
}



vec3 fs_distance_weights(vec3 t, vec3 r2, FsGlow light, float middle) {
    vec3 value = 1.0 - r2 * r2;
    if (fs_hazy()) value *= exp(-fs_extinction(light) * max(middle + t, 0.0));
#if FS_FOG
    if (fs_foggy()) value *= fs_fog_weights((middle + t) / light.inverse_radius);
#endif
    return value;
}




vec3 fs_within_cone(vec3 x, vec3 y, FsSlice slice, FsGlow spot) {
    x -= slice.axis.x;
    y -= slice.axis.y;
    return (spot.outer - 0.5 * slice.off_plane) - 0.5 * (x * x + y * y);
}

vec3 fs_cone_fade(vec3 within, FsGlow spot) {
    vec3 fade = clamp(within / max(spot.outer - spot.inner, 1e-15), 0.0, 1.0);
    return fade * fade;
}


vec3 fs_weights_at(vec3 t, vec3 r2, vec3 inverse_r, FsSlice slice, FsGlow light, float middle,
                   bool fading) {
    vec3 value = fs_distance_weights(t, r2, light, middle);
    if (fading)
        value *= fs_cone_fade(fs_within_cone(slice.miss * inverse_r, t * inverse_r, slice, light),
                              light);
    if (fs_glares()) value *= fs_phase(-t * inverse_r);
    return value;
}


float fs_weighted_integral(FsSpan chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    if (fs_hazy())
        chord.end = min(chord.end, max(chord.begin, -middle) + FS_DARK_OPTICAL_DEPTH / extinction);
    if (fs_foggy()) {
        float radius = 1.0 / light.inverse_radius;
        extinction += radius * fs_fog_rate(FsSpan((middle + chord.begin) * radius,
                                                  (middle + chord.end) * radius));
    }

    float size = fs_length(chord);
    vec3 t = chord.begin + FS_GAUSS_NODES * size;
    vec3 r2 = slice.miss * slice.miss + t * t;
    float sum = 0.0;

    if (size * size < FS_SHORT_ACROSS * r2.y - FS_SHORT_ALONG * t.y * t.y &&
        extinction * size < 1.0) {
        vec3 weights = fs_weights_at(t, r2, inversesqrt(r2), slice, light, middle, fading);
        sum = size * dot(FS_GAUSS_SHARES, weights / (r2 + light.source_squared));
    } else {
        FsPanels panels =
            fs_panels(chord, slice, fading ? FS_PANELS_IN_FADE : FS_PANELS_IN_CORE, extinction);
        vec3 growth = exp2(FS_GAUSS_NODES * panels.octaves);
        do {
            vec3 r = panels.halves.x * growth + panels.halves.y * growth.zyx;
            t = panels.halves.x * growth - panels.halves.y * growth.zyx;
            panels.halves *= vec2(growth.y * growth.y, panels.shrink);
            r2 = r * r;
            vec3 softened = r2 + light.source_squared;
            vec3 inverse = 1.0 / (r * softened);
            vec3 weights = fs_weights_at(t, r2, inverse * softened, slice, light, middle, fading);
            sum += dot(FS_GAUSS_SHARES, weights * (r2 * inverse));
        } while (--panels.count > 0.0);
        sum *= FS_LN_2 * panels.octaves;
    }
    return max(sum, 0.0);
}



FsSpan fs_split_by_cones(inout FsSpan chord, FsSlice slice, FsGlow spot) {
    chord = fs_clip_to_cone(chord, slice, spot.outer);
    FsSpan core = chord;
    if (fs_has_length(chord)) {
        core = fs_clip_to_cone(chord, slice, spot.inner);
        if (!fs_has_length(core)) core.begin = core.end = 0.5 * (chord.begin + chord.end);
    }
    return core;
}


float fs_plain_integral(FsSpan chord, FsRay ray, vec3 center, FsGlow light) {
    FsSpan core = chord;
    float integral = 0.0;
    if (fs_is_spot(light)) {
        FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, light.axis));
        core = fs_split_by_cones(chord, slice, light);
        FsSpan rise = FsSpan(chord.begin, core.begin);
        FsSpan fall = FsSpan(core.end, chord.end);
        if (fs_has_length(rise))
            integral += fs_weighted_integral(rise, slice, light, center.z, true);
        if (fs_has_length(fall))
            integral += fs_weighted_integral(fall, slice, light, center.z, true);
    }
    if (fs_has_length(core))
        integral += fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    return integral;
}



float fs_integral_in_parts(FsSpan chord, FsRay ray, vec3 center, FsGlow light) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, light.axis));
    FsSpan core = chord;
    if (fs_is_spot(light)) core = fs_split_by_cones(chord, slice, light);
    float integral = 0.0;
    for (float t = chord.begin; t < chord.end;) {
        bool in_core = t >= core.begin && t < core.end;
        float end = t < core.begin ? core.begin : in_core ? core.end : chord.end;
        integral += fs_weighted_integral(FsSpan(t, end), slice, light, center.z, !in_core);
        t = end;
    }
    return integral;
}


FsSpan fs_bounded_chord(FsRay ray, FsGlow light, vec3 center) {
    FsSpan chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    if (bool(FS_WEIGHTS) && light.bounds >= 0) {
        FsAffine bounds = fs_load_bounds(light.bounds);
        vec3 closest = fs_rotate_to_world(fs_turn_from_ray(ray, vec3(-center.xy, 0.0)));
        float range = 1.0 / light.inverse_radius;
        FsLine line = FsLine(range * fs_linear_part(bounds, closest) + fs_translation(bounds),
                             range * fs_linear_part(bounds, fs_rotate_to_world(fs_direction(ray))));
        chord = fs_overlap(chord, fs_inside_cube(line));
    }
    return chord;
}


float fs_light(FsRay ray, vec3 center, FsGlow light) {
    FsSpan chord = fs_bounded_chord(ray, light, center);
#if FS_ALWAYS_WEIGHTS
    return fs_integral_in_parts(chord, ray, center, light);
#elif FS_WEIGHTS
    bool weighted = fs_foggy() || fs_glares() || fs_hazy() ||
                    light.source_squared > FS_WIDE_SOURCE * FS_WIDE_SOURCE;
    return weighted ? fs_integral_in_parts(chord, ray, center, light)
                    : fs_plain_integral(chord, ray, center, light);
#else
    return fs_plain_integral(chord, ray, center, light);
#endif
}
)glsl"},
{"shaders/emitters/scene.glsl", R"glsl(




#ifndef FS_SCENE_AT
#define FS_SCENE_AT FS_SCENE_BINDING
#endif

layout(std430, binding = FS_SCENE_AT) readonly restrict buffer FsSceneBuffer { vec4 fs_vectors[]; };

FsLight fs_load_light(int index) {
    int at = FS_LIGHT_VECTORS * index;
    return FsLight(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3]);
}

FsAffine fs_load_affine(int at) {
    return FsAffine(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2]);
}

vec3 fs_linear_part(FsAffine transform, vec3 v) {
    return vec3(dot(transform.x.xyz, v), dot(transform.y.xyz, v), dot(transform.z.xyz, v));
}

vec3 fs_translation(FsAffine transform) {
    return vec3(transform.x.w, transform.y.w, transform.z.w);
}

FsAffine fs_load_bounds(int index) {
    return fs_load_affine(fs_scene.first_bounds_vector + FS_AFFINE_VECTORS * index);
}

FsMist fs_load_mist(int index) {
    int at = fs_scene.first_mist_vector + FS_MIST_VECTORS * index;
    return FsMist(fs_load_affine(at), fs_vectors[at + 3], fs_vectors[at + 4]);
}

FsTable fs_load_table(int index) {
    int at = fs_scene.first_table_vector + FS_TABLE_VECTORS * index;
    return FsTable(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3],
                   fs_vectors[at + 4], fs_vectors[at + 5], fs_vectors[at + 6], fs_vectors[at + 7]);
}

FsMap fs_load_map(int index) {
    int at = fs_scene.first_map_vector + FS_MAP_VECTORS * index;
    return FsMap(fs_vectors[at], fs_vectors[at + 1], fs_vectors[at + 2], fs_vectors[at + 3],
                 fs_vectors[at + 4], fs_vectors[at + 5], fs_vectors[at + 6]);
}
)glsl"},
{"shaders/emitters/shadowed_light.glsl", R"glsl(





struct FsLampOnRay {
    FsGlow lamp;
    FsTable table;
    FsLookup lookup;
    float miss;
    float middle;
};

float fs_step_at(FsLampOnRay on, float t) {
    return fs_lamp_step(on.table, on.lookup.ray, on.miss, t);
}




float fs_bare_light(FsLampOnRay on, FsSpan chord) {
    const float widest = FS_WIDEST_BULB * FS_WIDEST_BULB;
    float source_squared = on.lamp.source_squared;
    return fs_lamp_integral(chord, on.miss * on.miss, min(source_squared, widest)) *
           ((0.35 + widest) / (0.35 + max(source_squared, widest)));
}



float fs_tabled_light(FsLampOnRay on, float first, FsSpan part, float last_step) {

    bool reaches_rim = part.end > 0.0 && part.end * part.end >= 0.999 * (1.0 - on.miss * on.miss);
    float sum = fs_bare_light(on, FsSpan(first, part.end)) *
                fs_read(on.table, on.lookup, reaches_rim ? last_step + 1.0 : last_step);
    if (part.begin > first) {
        float before = fs_bare_light(on, FsSpan(first, part.begin)) *
                       fs_read(on.table, on.lookup, fs_step_at(on, part.begin));
        sum = sum > (1.0 + FS_TABLE_NOISE) * before ? sum - before : 0.0;
    }
    return sum;
}



vec2 fs_means_between(FsLampOnRay on, vec3 steps) {
    const float least = 0.5 * FS_LEAST_READ_STEPS;
    float count = fs_step_count(on.table);
    steps.y = clamp(steps.y, least, count - least);
    steps.xz = clamp(steps.xz, vec2(0.0, steps.y + least), vec2(steps.y - least, count));
    vec3 sums = vec3(fs_read(on.table, on.lookup, steps.x), fs_read(on.table, on.lookup, steps.y),
                     fs_read(on.table, on.lookup, steps.z));
    return (sums.yz - sums.xy) / fs_angles_between_steps(on.table, steps);
}



float fs_marched_light(FsLampOnRay on, FsSpan part) {
    float miss_squared = on.miss * on.miss;
    float least_k = miss_squared + on.lamp.source_squared;
    float size = on.table.spacing.y;
    float step_index = fs_step_at(on, part.begin);
    float sum = 0.0;
    for (float t = part.begin; t < part.end;) {
        float to = min(t * sqrt(1.0 + size * size) + size * sqrt(least_k + t * t), part.end);
        float next_step = fs_step_at(on, to);
        vec3 nodes = t + (to - t) * FS_TWO_GAUSS_NODES.xyy;
        vec3 r2 = miss_squared + nodes * nodes;
        vec3 values =
            fs_distance_weights(nodes, r2, on.lamp, on.middle) / (r2 + on.lamp.source_squared);
        vec2 means =
            fs_means_between(on, vec3(step_index, fs_step_at(on, 0.5 * (t + to)), next_step));
        sum += 0.5 * (to - t) * dot(means, values.xy);
        t = to;
        step_index = next_step;
    }
    return sum;
}


float fs_shadowed_light(FsRay ray, vec3 center, FsGlow lamp) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, lamp.axis));
    FsSpan whole = fs_lit_chord(ray, center, slice, lamp);
    ray.span = fs_stretch.span;
    FsSpan part = fs_overlap(whole, fs_bounded_chord(ray, lamp, center));
    float sum = 0.0;
    if (fs_has_length(part)) {
        FsTable table = fs_load_table(lamp.table);
        FsLampOnRay on =
            FsLampOnRay(lamp, table, fs_look_up(table, ray, false), slice.miss, center.z);
        float last_step = fs_step_at(on, part.end);
        float real = fs_share_after_dawn(fs_dawn(table, on.lookup), last_step);
        if (fs_plane_count(table) > 0.0)
            sum = real * (fs_marched() ? fs_marched_light(on, part)
                                       : fs_tabled_light(on, whole.begin, part, last_step));
    }
    return max(sum, 0.0);
}
)glsl"},
{"shaders/emitters/sphere.glsl", R"glsl(










float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}


float fs_mean_transmittance(FsSpan part) {
    float depth = (fs_fog_rate(part) + fs_lighting.extinction) * fs_length(part);
    float panels = clamp(ceil(depth / FS_SPHERE_PANEL_DEPTH), 1.0, FS_MOST_PANELS);
    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        vec3 t = part.begin + (panel + FS_GAUSS_NODES) * (fs_length(part) / panels);
        sum +=
            dot(FS_GAUSS_SHARES, exp(-fs_optical_depth(t) - fs_lighting.extinction * max(t, 0.0)));
    }
    return sum / panels;
}



float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    float middle = center.z * sphere.magnification;
    sphere.inverse_radius *= sphere.magnification;
    FsSpan chord = fs_visible_chord(ray, sphere, middle, h);
    float half_length = clamp(0.5 * fs_length(chord), 0.0, 1.0);
#if FS_FOG
    if (fs_foggy())
        half_length *= fs_mean_transmittance(
            FsSpan((middle + chord.begin) / sphere.inverse_radius,
                   (middle + chord.begin + 2.0 * half_length) / sphere.inverse_radius));
#endif
    if (fs_hazy() && !fs_foggy())
        half_length =
            0.5 * fs_hazed_length(middle + chord.begin, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
}
)glsl"},
{"shaders/emitters/sun.glsl", R"glsl(





float fs_sun_measure(FsAirOnRay air, float t) {
    return fs_marched() ? fs_way_in_air(air, vec3(t)).x : fs_air_scatter_sum(air, t);
}

bool fs_sunny() { return bool(FS_SUN) && fs_sun.shines != 0; }
bool fs_sun_has_table() { return fs_sun.place.y > 0.0; }

float fs_sun_phase(FsRay ray) {
    return fs_phase(vec3(-fs_direction_from_ray(ray, fs_sun.direction.xyz).z)).x;
}

FsLookup fs_look_up_sun(FsRay ray) { return fs_look_up(fs_sun_table(), ray, true); }

float fs_sun_step_at(FsLookup lookup, float t) {
    return fs_sun_step(fs_sun_table(), fs_distance_from_axis(lookup.ray, t));
}

bool fs_is_past_table(FsLookup lookup, float t) {
    return fs_distance_from_axis(lookup.ray, t) > fs_sun.steps.w;
}



vec2 fs_split_sun_measure(FsAirOnRay air, FsLookup lookup, float t) {
    float whole = fs_sun_measure(air, t);
    float tabled = whole;
    if (fs_is_past_table(lookup, t))
        tabled = fs_sun_measure(air, fs_way_to(lookup.ray, fs_sun.steps.w));
    return vec2(tabled, whole - tabled);
}

float fs_tabled_share(FsLookup lookup, float t) {
    return fs_read(fs_sun_table(), lookup, fs_sun_step_at(lookup, t));
}


vec3 fs_lit_measures(FsLookup lookup, vec3 t) {
    vec3 shares = vec3(1.0);
    if (fs_sun_has_table())
        shares = vec3(fs_tabled_share(lookup, t.x), fs_tabled_share(lookup, t.y),
                      fs_tabled_share(lookup, t.z));
    mat2x3 parts = transpose(mat3x2(fs_split_sun_measure(fs_stretch.air, lookup, t.x),
                                    fs_split_sun_measure(fs_stretch.air, lookup, t.y),
                                    fs_split_sun_measure(fs_stretch.air, lookup, t.z)));
    return parts[0] * shares + parts[1];
}


struct FsSunlight {
    FsLookup lookup;
    float gathered;
};



float fs_sunlight_in_stretch(inout FsSunlight sunlight) {
    FsSpan span = fs_stretch.span;
    float panels = fs_sun_has_table() && fs_stretch.in_mist ? FS_SUN_PANELS : 1.0;
    float size = fs_length(span) / panels;
    float sum = 0.0;
    for (float panel = 0.0; panel < panels; ++panel) {
        float begin = span.begin + panel * size;
        vec3 t = begin + FS_GAUSS_NODES * size;
        vec3 lit = fs_lit_measures(sunlight.lookup, begin + FS_GAUSS_ENDS * size);
        vec3 weights = fs_fog_weights(t);
        if (fs_hazy()) weights *= exp(-fs_lighting.extinction * max(t, 0.0));
        sum += dot(lit - vec3(sunlight.gathered, lit.xy), weights);
        sunlight.gathered = lit.z;
    }
    return sum;
}


vec3 fs_end_sunlight(FsLookup lookup, FsRay ray, float sum) {
    float end = fs_stretch.air.span.end;
    if (fs_sun_has_table() && !fs_is_past_table(lookup, end))
        sum *= fs_share_after_dawn(fs_dawn(fs_sun_table(), lookup), fs_sun_step_at(lookup, end));
    return fs_sun.color.rgb * (max(sum, 0.0) * fs_sun_phase(ray));
}
)glsl"},
{"shaders/emitters/widening.glsl", R"glsl(

















float fs_blunted_miss(float miss, FsThinness thin) {
    float sum = thin.least + thin.core;
    float root = thin.least / (1.0 + 2.0 * (fs_lacking_squared(thin) - miss * miss) / (sum * sum));
    return sqrt(max(root * root - thin.core * thin.core, 0.0));
}


vec3 fs_bearing_at(float angle, vec3 along, vec3 across) {

    float x2 = 0.25 * angle * angle;
    float sine = 0.5 * angle * (1.0 - x2 / 6.0 * (1.0 - x2 / 20.0 * (1.0 - x2 / 42.0)));
    float cosine = sqrt(max(1.0 - sine * sine, 0.0));
    return (1.0 - 2.0 * sine * sine) * along + 2.0 * sine * cosine * across;
}




float fs_turn_bearing(inout vec3 bearing, FsThinness thin, float widths, int turn) {
    vec3 along = normalize(thin.aside);
    vec3 across = cross(thin.sight, along);
    float side = dot(bearing, across);

    float squeeze = min(max(thin.wedge * widths, FS_WEDGE_FADE * (thin.wedge - 1.0)), 1.0);
    float mean_share = clamp(2.0 - 2.0 * widths, 0.0, 1.0);
    float share = squeeze * (1.0 - mean_share);
    vec2 towards = vec2(dot(bearing, along), abs(side));
    if (turn > 0) {
        towards = thin.wedge < 1.0 ? vec2(sqrt(1.0 - thin.wedge * thin.wedge), thin.wedge)
                                   : vec2(-1.0, 0.0);
        squeeze = (float(turn) - 0.5) / float(FS_APEX_BEARINGS);
    }
    float angle = fs_angle(towards.y, towards.x);
    bearing = fs_bearing_at((side < 0.0 ? -squeeze : squeeze) * angle, along, across);
    return turn > 0 ? mean_share * angle / (FS_PI * float(FS_APEX_BEARINGS)) : share;
}



void fs_move_ray(inout FsRay ray, inout vec3 center, FsGlow light, vec3 bearing, float miss) {
    if (fs_orthographic()) {
        center.xy = -miss * bearing.xy;
        ray.yaw.y = (light.center.x - center.x) / light.inverse_radius;
        ray.pitch.y = (light.center.y - center.y) / light.inverse_radius;
    } else {
        float inverse_remoteness = inversesqrt(dot(light.center, light.center));
        vec3 sight = light.center * inverse_remoteness;
        float sine = min(miss * inverse_remoteness, 1.0);
        float cosine = (center.z < 0.0 ? -1.0 : 1.0) * sqrt(1.0 - sine * sine);
        vec3 direction = cosine * sight + sine * bearing;
        float level = max(length(direction.xz), 1e-9);
        ray.yaw = direction.zx / level;
        ray.pitch = vec2(level, direction.y);
        center = vec3(fs_turn_to_ray(ray, miss * (sine * sight - cosine * bearing)).xy,
                      cosine / inverse_remoteness);
    }
}




int fs_widen(inout FsRay ray, inout vec3 center, inout FsGlow light, int turn) {
    int next_turn = 0;
    if (fs_is_light(light) && dot(center.xy, center.xy) < light.thin_within) {
        FsThinness thin = fs_thinness(light);
        vec2 offset = vec2(abs(center.x) < FS_TINY ? FS_TINY : center.x, center.y);
        float miss = length(offset);
        vec3 bearing = vec3(-offset / miss, 0.0);
        if (!fs_orthographic())
            bearing = fs_turn_from_ray(ray, normalize(vec3(bearing.xy * center.z, miss)));

        float shrink = 1.0 / thin.magnification;
        float share = shrink * shrink;
        miss *= shrink;
        float widths = miss * inversesqrt(max(fs_lacking_squared(thin), 1e-36));
        if (thin.wedge < FS_ROUND_WEDGE) {
            share *= fs_turn_bearing(bearing, thin, widths, turn);
            if (widths < 1.0 && turn < FS_APEX_BEARINGS) next_turn = turn + 1;
        }
        if (widths < 1.0 && (fs_orthographic() || center.z > 0.0))
            miss = fs_blunted_miss(miss, thin);
        fs_move_ray(ray, center, light, bearing, miss);
        light.color *= share;
    }
    return next_turn;
}
)glsl"},
{"shaders/geometry/angle.glsl", R"glsl(



const float FS_PI = 3.14159265;


float fs_angle(float y, float x) {
    float ratio = min(y, abs(x)) / max(y, abs(x));
    float r2 = ratio * ratio;
    float angle = ratio * (FS_ATAN_0 +
                           r2 * (FS_ATAN_1 + r2 * (FS_ATAN_2 + r2 * (FS_ATAN_3 + r2 * FS_ATAN_4))));
    if (y > abs(x)) angle = 0.5 * FS_PI - angle;
    return x < 0.0 ? FS_PI - angle : angle;
}
)glsl"},
{"shaders/geometry/bundle.glsl", R"glsl(



struct FsBundle {
    FsRay middle;
    vec2 spread;

    FsRange far_reach;
    FsRange cosine;
    FsRange start;
    FsRange end;
};


float fs_half_size(int pixels) { return 0.5 * float(pixels) - 0.45; }


FsBundle fs_tile_bundle(ivec2 corner) {
    vec2 window = vec2(corner) + 0.5 * float(FS_TILE);
    vec2 slope = abs(fs_slope(window));
    vec2 change = fs_half_size(FS_TILE) *
                  vec2(fs_camera.slope_x.x, abs(fs_camera.slope_y.x) + fs_camera.slope_y.y);
    vec2 least = max(slope - change, 0.0);
    vec2 most = slope + change;

    FsBundle tile;
    tile.middle = fs_ray(window, 0.0);
    tile.spread = change;
    if (!fs_orthographic()) {


        float cos_yaw = inversesqrt(1.0 + least.x * least.x);
        float tan_pitch_squared = least.y * least.y / (1.0 + most.x * most.x);
        tile.spread.x = change.x * cos_yaw * cos_yaw;
        tile.spread.y =
            cos_yaw * (change.y + most.y * most.x * tile.spread.x) / (1.0 + tan_pitch_squared);
    }
    float tilt = fs_half_size(FS_TILE) * (abs(fs_depth.far_reach.x) + abs(fs_depth.far_reach.y));

    float rounding = 4e-7 * (abs(fs_depth.far_reach.z) + abs(fs_depth.near_step));
    float nearer = fs_orthographic() ? -(tilt + rounding) : tilt;
    tile.far_reach = FsRange(fs_far_reach(window) + nearer, fs_far_reach(window) - nearer);
    tile.cosine = FsRange(inversesqrt(1.0 + dot(least, least)), inversesqrt(1.0 + dot(most, most)));
    tile.start = FsRange(fs_start_distance(tile.far_reach.least, tile.cosine.least),
                         fs_start_distance(tile.far_reach.most, tile.cosine.most));
    tile.end = FsRange(FS_ENDLESS, FS_ENDLESS);
    return tile;
}


FsBundle fs_part_of(FsBundle tile, ivec2 corner) {
    FsBundle block = tile;
    block.middle = fs_ray(vec2(corner) + 0.5 * float(FS_BLOCK), 0.0);
    block.spread *= fs_half_size(FS_BLOCK) / fs_half_size(FS_TILE);
    return block;
}


FsRange fs_end_range(FsBundle bundle, float most_nearness, float least_nearness) {
    return FsRange(fs_end_distance(bundle.far_reach.least, bundle.cosine.least, most_nearness),
                   fs_end_distance(bundle.far_reach.most, bundle.cosine.most, least_nearness));
}
)glsl"},
{"shaders/geometry/cone.glsl", R"glsl(






struct FsSlice {
    float miss;
    float inverse_miss;
    vec2 axis;
    float off_plane;
};


FsSlice fs_slice(vec3 apex, vec3 axis) {
    FsSlice slice;
    vec2 to_ray = -vec2(abs(apex.x) < FS_TINY ? FS_TINY : apex.x, apex.y);
    slice.inverse_miss = inversesqrt(dot(to_ray, to_ray));
    slice.miss = dot(to_ray, to_ray) * slice.inverse_miss;
    to_ray *= slice.inverse_miss;
    slice.axis = vec2(dot(axis.xy, to_ray), axis.z);
    float normal = axis.x * to_ray.y - axis.y * to_ray.x;
    slice.off_plane = normal * normal;
    return slice;
}


struct FsWedge {
    vec2 low;
    vec2 high;
    float sine_squared;
};




FsWedge fs_wedge(FsSlice slice, float versine) {
    float sine_squared = versine * (2.0 - versine) - slice.off_plane;
    vec2 along = slice.axis * (1.0 - versine);
    vec2 aside = vec2(-slice.axis.y, slice.axis.x) * sqrt(max(sine_squared, 0.0));
    return FsWedge(along - aside, along + aside, sine_squared);
}



FsSpan fs_clip_to_cone(FsSpan chord, FsSlice slice, float versine) {
    FsWedge wedge = fs_wedge(slice, versine);
    if (wedge.low.x > 1e-20) chord.begin = max(chord.begin, slice.miss * wedge.low.y / wedge.low.x);
    if (wedge.high.x > 1e-20) chord.end = min(chord.end, slice.miss * wedge.high.y / wedge.high.x);
    if (min(wedge.sine_squared, max(wedge.low.x, wedge.high.x)) <= 1e-20) chord.end = -FS_ENDLESS;
    return chord;
}
)glsl"},
{"shaders/geometry/gauss.glsl", R"glsl(

const vec3 FS_GAUSS_NODES = vec3(0.11270167, 0.5, 0.88729833);
const vec3 FS_GAUSS_SHARES = vec3(5.0, 8.0, 5.0) / 18.0;

const vec3 FS_GAUSS_ENDS = vec3(5.0, 13.0, 18.0) / 18.0;

const vec2 FS_TWO_GAUSS_NODES = vec2(0.21132487, 0.78867513);


vec3 fs_parabola(vec3 values) {
    float from_middle = FS_GAUSS_NODES.z - 0.5;
    float slope = (values.z - values.x) / (2.0 * from_middle);
    float curve = (0.5 * (values.x + values.z) - values.y) / (from_middle * from_middle);
    return vec3(values.y - 0.5 * slope + 0.25 * curve, slope - curve, curve);
}
)glsl"},
{"shaders/geometry/ray.glsl", R"glsl(






struct FsRay {
    vec2 yaw;
    vec2 pitch;
    FsSpan span;
};

vec2 fs_slope(vec2 window) {
    return vec2(fs_camera.slope_x.x * window.x + fs_camera.slope_x.z,
                fs_camera.slope_y.y * window.y +
                    (fs_camera.slope_y.x * window.x + fs_camera.slope_y.z));
}

vec2 fs_turn(float slope) {
    return vec2(1.0, slope) * (fs_orthographic() ? 1.0 : inversesqrt(1.0 + slope * slope));
}

vec2 fs_yaw(vec2 window) { return fs_turn(fs_slope(window).x); }
vec2 fs_pitch(vec2 window, vec2 yaw) { return fs_turn(fs_slope(window).y * yaw.x); }

float fs_far_reach(vec2 window) {
    vec3 plane = fs_depth.far_reach.xyz;
    return bool(FS_ANY_CAMERA) ? plane.y * window.y + (plane.x * window.x + plane.z) : plane.z;
}


float fs_distance(float reach, float cosine) {
    return fs_orthographic() ? reach : 1.0 / max(reach * cosine, 1.0 / FS_ENDLESS);
}

bool fs_unclipped() { return bool(FS_ANY_CAMERA) && fs_depth.ignore_clip_planes != 0; }

float fs_start_distance(float far_reach, float cosine) {
    float reach = far_reach + fs_depth.near_step;

    float start = bool(FS_ANY_CAMERA) ? fs_distance(reach, cosine) : 1.0 / (reach * cosine);
    return fs_unclipped() ? (fs_orthographic() ? -FS_ENDLESS : 0.0) : start;
}


float fs_nearness(float depth) {
    return clamp((depth - fs_depth.far_value) * fs_depth.to_nearness, 0.0, 1.0);
}

float fs_end_distance(float far_reach, float cosine, float nearness) {
    float end = fs_distance(far_reach + nearness * fs_depth.near_step, cosine);
    if (bool(FS_ANY_CAMERA) && fs_depth.log_unit > 0.0)
        end = (exp2((1.0 - nearness) * fs_depth.log_exponent) - 1.0) * fs_depth.log_unit / cosine;
    return fs_unclipped() && nearness == 0.0 ? FS_ENDLESS : end;
}



float fs_depth_scale(float t) { return fs_orthographic() ? 1000.0 * fs_camera.pixel_size : t; }


float fs_nearness_tolerance(vec2 window, float nearness, float share) {
    float reach = fs_far_reach(window) + nearness * fs_depth.near_step;
    bool is_logarithmic = bool(FS_ANY_CAMERA) && fs_depth.log_unit > 0.0;
    return share * (is_logarithmic ? log2(exp(1.0)) / fs_depth.log_exponent
                                   : abs(fs_depth_scale(reach) / fs_depth.near_step));
}

FsSpan fs_orthographic_span(vec2 window, float depth) {
    float tilt = dot(fs_depth.far_reach.xy, window);
    float near = tilt + fs_depth.linear.w;
    float end = tilt + fs_depth.linear.y + (depth - fs_depth.linear.x) * fs_depth.linear.z;
    bool is_endless = fs_unclipped() && fs_nearness(depth) == 0.0;
    return FsSpan(fs_unclipped() ? -FS_ENDLESS : near,
                  is_endless ? FS_ENDLESS : clamp(end, near, max(fs_far_reach(window), near)));
}


FsSpan fs_span(vec2 window, float cosine, float depth) {
    float far_reach = fs_far_reach(window);
    return fs_orthographic() ? fs_orthographic_span(window, depth)
                             : FsSpan(fs_start_distance(far_reach, cosine),
                                      fs_end_distance(far_reach, cosine, fs_nearness(depth)));
}

FsRay fs_ray(vec2 window, float depth) {
    vec2 yaw = fs_yaw(window);
    vec2 pitch = fs_pitch(window, yaw);
    return FsRay(yaw, pitch, fs_span(window, yaw.x * pitch.x, depth));
}



vec3 fs_turn_to_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.yaw.x + v.x * ray.yaw.y;
    return vec3(v.x * ray.yaw.x - v.z * ray.yaw.y, v.y * ray.pitch.x - ahead * ray.pitch.y,
                ahead * ray.pitch.x + v.y * ray.pitch.y);
}


vec3 fs_turn_from_ray(FsRay ray, vec3 v) {
    float ahead = v.z * ray.pitch.x - v.y * ray.pitch.y;
    return fs_orthographic()
               ? v
               : vec3(v.x * ray.yaw.x + ahead * ray.yaw.y, v.y * ray.pitch.x + v.z * ray.pitch.y,
                      ahead * ray.yaw.x - v.x * ray.yaw.y);
}


vec3 fs_origin(FsRay ray) {
    return fs_orthographic() ? vec3(ray.yaw.y, ray.pitch.y, 0.0) : vec3(0.0);
}

vec3 fs_direction(FsRay ray) {
    return fs_orthographic() ? vec3(0.0, 0.0, 1.0)
                             : vec3(ray.pitch.x * ray.yaw.y, ray.pitch.y, ray.pitch.x * ray.yaw.x);
}

vec3 fs_direction_from_ray(FsRay ray, vec3 v) {
    return fs_orthographic() ? v : fs_turn_to_ray(ray, v);
}





vec3 fs_center_from_ray(FsRay ray, FsGlow glow) {
    return fs_orthographic() ? glow.center - vec3(ray.yaw.y, ray.pitch.y, 0.0) * glow.inverse_radius
                             : fs_turn_to_ray(ray, glow.center);
}


float fs_half_chord_squared(vec3 center) {
    return clamp(fma(-center.y, center.y, fma(-center.x, center.x, 1.0)), 0.0, 1.0);
}


FsSpan fs_visible_chord(FsRay ray, FsGlow glow, float middle, float half_chord) {
    return FsSpan(max(ray.span.begin * glow.inverse_radius - middle, -half_chord),
                  min(ray.span.end * glow.inverse_radius - middle, half_chord));
}
)glsl"},
{"shaders/geometry/shapes.glsl", R"glsl(




struct FsLine {
    vec3 origin;
    vec3 step;
};


FsSpan fs_inside_ball(FsLine line, out float h2) {
    float inverse_step2 = 1.0 / dot(line.step, line.step);
    float middle = -dot(line.origin, line.step) * inverse_step2;
    vec3 closest = line.origin + middle * line.step;
    h2 = max(1.0 - dot(closest, closest), 0.0);
    float half_chord = sqrt(h2 * inverse_step2);
    return FsSpan(middle - half_chord, middle + half_chord);
}


void fs_cross_slabs(FsLine line, float half_size, out vec3 entries, out vec3 exits) {
    vec3 inverse = 1.0 / mix(line.step, vec3(1e-20), lessThan(abs(line.step), vec3(1e-20)));
    entries = -line.origin * inverse - half_size * abs(inverse);
    exits = -line.origin * inverse + half_size * abs(inverse);
}

float fs_greatest(vec3 v) { return max(max(v.x, v.y), v.z); }

FsSpan fs_inside_cube(FsLine line) {
    vec3 entries;
    vec3 exits;
    fs_cross_slabs(line, 1.0, entries, exits);
    return FsSpan(fs_greatest(entries), -fs_greatest(-exits));
}
)glsl"},
{"shaders/geometry/span.glsl", R"glsl(


struct FsSpan {
    float begin;
    float end;
};

float fs_length(FsSpan span) { return span.end - span.begin; }
bool fs_has_length(FsSpan span) { return span.end > span.begin; }
FsSpan fs_overlap(FsSpan a, FsSpan b) { return FsSpan(max(a.begin, b.begin), min(a.end, b.end)); }
FsSpan fs_shifted(FsSpan span, float by) { return FsSpan(span.begin + by, span.end + by); }


struct FsRange {
    float least;
    float most;
};

FsRange fs_scaled(FsRange range, float by) { return FsRange(range.least * by, range.most * by); }
)glsl"},
{"shaders/medium/air.glsl", R"glsl(





struct FsAirOnRay {
    FsSpan span;
    float exponent;
    float growth;
    float first_density;
    float inverse_growth;
};

FsAirOnRay fs_air_on(FsRay ray) {
    FsSpan span = FsSpan(fs_orthographic() ? max(ray.span.begin, -fs_air.reach) : ray.span.begin,
                         min(ray.span.end, fs_air.reach));
    float growth = fs_direction_from_ray(ray, fs_air.exponent.xyz).z;
    float exponent = fs_air.exponent.w + growth * min(span.begin, fs_air.reach);
    if (fs_orthographic()) exponent += dot(fs_air.exponent.xyz, fs_origin(ray));

    exponent = min(exponent, 30.0);
    return FsAirOnRay(span, exponent, growth, exp(exponent), 1.0 / growth);
}


vec3 fs_way_in_air(FsAirOnRay air, vec3 t) {
    return max(min(t, air.span.end) - air.span.begin, 0.0);
}


vec3 fs_air_density(FsAirOnRay air, vec3 t) {
    return air.growth == 0.0 ? vec3(air.first_density)
                             : exp(min(air.exponent + air.growth * fs_way_in_air(air, t), 35.0));
}


vec3 fs_mean_decay(vec3 x) {
    return mix((1.0 - exp(-x)) / x, 1.0 + x * (x / 6.0 - 0.5), lessThan(x, vec3(0.03)));
}




vec3 fs_air_depth(FsAirOnRay air, vec3 t) {
    vec3 way = fs_way_in_air(air, t);
    vec3 x = air.growth * way;
    vec3 depth = air.first_density * way;
    if (air.growth != 0.0)
        depth = mix((fs_air_density(air, t) - air.first_density) * air.inverse_growth,
                    depth * (1.0 + x * (0.5 + x / 6.0)), lessThan(abs(x), vec3(0.1)));
    return depth;
}



float fs_air_scatter_sum(FsAirOnRay air, float t) {
    float size = fs_way_in_air(air, vec3(t)).x;
    float depth = fs_air_depth(air, vec3(t)).x;
    float haze = bool(FS_WEIGHTS) ? fs_lighting.extinction : 0.0;
    float sum = (fs_air.scattering * size + fs_air.albedo * depth) *
                fs_mean_decay(vec3(bool(FS_WEIGHTS) ? depth + haze * size : depth)).x;
    return bool(FS_WEIGHTS) ? sum * exp(-haze * max(air.span.begin, 0.0)) : sum;
}
)glsl"},
{"shaders/medium/haze.glsl", R"glsl(



bool fs_hazy() { return bool(FS_WEIGHTS) && fs_lighting.extinction > 0.0; }


float fs_extinction(FsGlow glow) {
    return clamp(fs_lighting.extinction / glow.inverse_radius, 1e-15, 1e15);
}


float fs_hazed_length(float begin, float size, float extinction) {
    float clear = clamp(-begin, 0.0, size);
    float x = extinction * (size - clear);
    float mean = x < 0.03 ? 1.0 - 0.5 * x : (1.0 - exp(-x)) / x;
    return clear + (size - clear) * mean * exp(-extinction * max(begin, 0.0));
}

bool fs_glares() { return bool(FS_WEIGHTS) && fs_lighting.anisotropy != 0.0; }



vec3 fs_phase(vec3 cosine) {
    vec3 root = inversesqrt(fs_lighting.phase.x + fs_lighting.phase.y * cosine);
    return fs_lighting.phase.z * root * root * root;
}
)glsl"},
{"shaders/medium/march.glsl", R"glsl(















const int FS_KEPT_MISTS = 16;
struct FsKept {
    uvec4 low;
    uvec4 high;
};

void fs_push(inout FsKept kept, int id) {
    kept.high = kept.high << 16u | uvec4(kept.low.w, kept.high.xyz) >> 16u;
    kept.low = kept.low << 16u | uvec4(uint(id), kept.low.xyz >> 16u);
}

int fs_pop(inout FsKept kept) {
    int id = int(kept.low.x & 0xFFFFu);
    kept.low = kept.low >> 16u | uvec4(kept.low.yzw, kept.high.x) << 16u;
    kept.high = kept.high >> 16u | uvec4(kept.high.yzw, 0u) << 16u;
    return id;
}


struct FsAhead {
    float edge;
    float peak;
    bool in_mist;
    bool is_noisy;
};

struct FsMarch {
    FsLine world;
    ivec2 tile;
    float end;
    int met;
    FsKept kept;
    FsCursor rest;
    float last_exit;
    int stretches_left;
    float noisy_length;
    FsAhead ahead;
};

void fs_look_ahead(inout FsAhead ahead, FsCrossing crossing, float t) {
    vec4 later = mix(vec4(FS_ENDLESS), crossing.edges, greaterThan(crossing.edges, vec4(t)));
    ahead.edge = min(ahead.edge, min(min(later.x, later.y), min(later.z, later.w)));
    if (crossing.edges.x <= t && t < crossing.edges.w) {
        ahead.peak += crossing.peak;
        ahead.in_mist = true;
        ahead.is_noisy = ahead.is_noisy || crossing.is_noisy;
    }
}


FsMarch fs_begin_march(FsRay ray, ivec2 tile, inout bool is_fine) {
    FsCursor candidates = fs_mist_candidates();
    FsMarch march =
        FsMarch(fs_world_line(ray), tile, ray.span.end, 0, FsKept(uvec4(0u), uvec4(0u)), candidates,
                -FS_ENDLESS, 0, 0.0, FsAhead(FS_ENDLESS, 0.0, false, false));
    for (int id; fs_next_candidate(tile, candidates, id);) {
        FsMist mist = fs_load_mist(id);
        FsLine line = fs_line_in_mist(mist, march.world);
        FsCrossing crossing = fs_cross(mist, line);
        is_fine = is_fine || fs_is_fine_detail(mist, line);
        if (fs_has_length(fs_overlap(fs_span_of(crossing), ray.span))) {
            if (march.met < FS_KEPT_MISTS) {
                fs_push(march.kept, id);
                march.rest = candidates;
            }
            ++march.met;
            march.last_exit = max(march.last_exit, min(crossing.edges.w, ray.span.end));
            fs_look_ahead(march.ahead, crossing, ray.span.begin);
        }
    }
    march.stretches_left =
        clamp(FS_MIST_VISITS / max(march.met, 1), FS_LEAST_STRETCHES, FS_MOST_STRETCHES);
    return march;
}

bool fs_in_air(float t) { return t >= fs_stretch.air.span.begin && t < fs_stretch.air.span.end; }


float fs_falloff_limit(float t) {
    FsAirOnRay air = fs_stretch.air;
    float rate = max(abs(air.growth), 1e-20);

    float folds = air.growth < 0.0
                      ? rate * (t - air.span.begin)
                      : min(rate * (air.span.end - t),
                            log(rate) - (air.exponent + air.growth * (t - air.span.begin)));
    float longer = air.growth < 0.0 ? folds * folds : max(0.4 * folds, folds - 8.0);
    return max(FS_STRETCH_FOLDS, longer) / rate;
}



float fs_noise_limit(FsMarch march) {
    return max(fs_noise.stretch, FS_NOISE_GROWTH * march.noisy_length);
}


float fs_noise_strength(FsMarch march) {
    return clamp(2.0 - fs_noise_limit(march) / (FS_NOISE_FADE * fs_noise.stretch), 0.0, 1.0);
}

bool fs_is_noisy(FsMarch march, float t) {
    return (march.ahead.is_noisy || (fs_air.noise > 0.0 && fs_in_air(t))) &&
           fs_noise_strength(march) > 0.0;
}


float fs_stretch_end(FsMarch march, float t, float depth) {
    FsAirOnRay air = fs_stretch.air;
    float density = march.ahead.peak;
    float size = FS_ENDLESS;
    if (fs_in_air(t)) {
        density += fs_air_density(air, vec3(t)).x * (1.0 + fs_air.noise);
        size = fs_falloff_limit(t);

        float hazed = fs_lighting.extinction * max(t, 0.0);
        if (fs_sun.shines != 0 && hazed < FS_OPAQUE_DEPTH) {
            density += fs_lighting.extinction;
            depth += hazed;
        }
    }

    size = min(size, (FS_STRETCH_DEPTH + 0.5 * depth) / max(density, 1e-30));
    if (fs_is_noisy(march, t)) size = min(size, fs_noise_limit(march));
    float end = min(t + max(size, 1e-6 * abs(t)), march.ahead.edge);


    if (march.ahead.in_mist && march.stretches_left < max(2 * march.met, FS_MOST_STRETCHES / 4))
        end = max(end, mix(march.last_exit, t, 1.0 - 1.0 / float(max(march.stretches_left, 1))));
    float air_edge = t < air.span.begin ? air.span.begin : air.span.end;
    return min(end, t < air_edge ? min(air_edge, march.end) : march.end);
}


struct FsSamples {
    vec3 density;
    vec3 thinning;
    vec3 scattering;
    mat3 color;
};

void fs_add_part(inout FsSamples sums, vec3 density, vec4 color_albedo) {
    sums.thinning += min(density, 0.0);
    density = max(density, 0.0);
    sums.density += density;
    sums.scattering += density * color_albedo.a;
    sums.color += outerProduct(color_albedo.rgb, density);
}


void fs_sample_mists(inout FsMarch march, FsSpan span, vec3 noise, inout FsSamples sums) {
    FsAhead ahead = FsAhead(FS_ENDLESS, 0.0, false, false);
    FsKept kept = march.kept;
    FsCursor rest = march.rest;
    int id = 0;
    for (int i = 0; i < min(march.met, FS_KEPT_MISTS) ||
                    (march.met > FS_KEPT_MISTS && fs_next_candidate(march.tile, rest, id));
         ++i) {
        FsMist mist = fs_load_mist(i < FS_KEPT_MISTS ? fs_pop(kept) : id);
        FsLine line = fs_line_in_mist(mist, march.world);
        FsCrossing crossing = fs_cross(mist, line);
        if (fs_has_length(fs_span_of(crossing))) fs_look_ahead(ahead, crossing, span.end);



        FsSpan part = fs_overlap(fs_span_of(crossing), span);
        if (fs_has_length(part)) {
            vec3 density = fs_density_in(mist, line, part.begin + FS_GAUSS_NODES * fs_length(part));
            density *= fs_length(part) * fs_stretch.inverse_length;
            fs_add_part(sums, density * max(1.0 + fs_mist_noise(mist) * noise, 0.0),
                        mist.color_albedo);
        }
    }
    march.ahead = ahead;
}



vec3 fs_march_on(inout FsMarch march, float t, inout float depth) {
    FsSpan span = FsSpan(t, fs_stretch_end(march, t, depth));
    float size = fs_length(span);
    vec3 nodes = t + FS_GAUSS_NODES * size;
    fs_stretch.span = span;
    fs_stretch.in_mist = march.ahead.in_mist;
    fs_stretch.inverse_length = 1.0 / size;
    if (march.ahead.in_mist) --march.stretches_left;

    vec3 noise = vec3(0.0);
    if (fs_is_noisy(march, t)) {
        noise = fs_noise_strength(march) * fs_noise_at(march.world, nodes);
        march.noisy_length += size;
    }
    FsSamples sums = FsSamples(vec3(0.0), vec3(0.0), vec3(0.0), mat3(0.0));
    if (fs_in_air(t))
        fs_add_part(sums,
                    fs_air_density(fs_stretch.air, nodes) * max(1.0 + fs_air.noise * noise, 0.0),
                    vec4(fs_air.color.rgb, fs_air.albedo));
    if (march.ahead.in_mist || span.end >= march.ahead.edge)
        fs_sample_mists(march, span, noise, sums);

    vec3 density = max(sums.density + sums.thinning, 0.0);
    float added = size * dot(FS_GAUSS_SHARES, density);

    vec3 kept = density / max(sums.density, 1e-36) * min(1.0, FS_OPAQUE_DEPTH / max(added, 1e-9));
    fs_stretch.depth = vec4(depth, fs_parabola(sums.density * kept) * size / vec3(1.0, 2.0, 3.0));
    fs_stretch.scattering = fs_parabola(fs_air.scattering + sums.scattering * kept);

    vec3 weights = FS_GAUSS_SHARES * size * kept * exp(-fs_optical_depth(nodes));

    if (added > 2.0)
        weights *= exp(-depth) * (1.0 - exp(-added)) / max(dot(weights, sums.density), 1e-30);
    depth += added;
    return sums.color * weights;
}
)glsl"},
{"shaders/medium/mist.glsl", R"glsl(






FsLine fs_world_line(FsRay ray) {
    vec3 rounding = vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
    return FsLine(fs_rotate_to_world(fs_origin(ray) - rounding),
                  fs_rotate_to_world(fs_direction(ray)));
}

float fs_mist_density(FsMist mist) { return mist.traits.x; }
float fs_mist_fade(FsMist mist) { return mist.traits.y; }
float fs_mist_noise(FsMist mist) { return mist.traits.z; }
bool fs_is_box(FsMist mist) { return fs_mist_fade(mist) != FS_ELLIPSOID; }

vec3 fs_mist_from_eye(FsMist mist) { return fs_translation(mist.shape) - fs_camera.eye.xyz; }

FsLine fs_line_in_mist(FsMist mist, FsLine world) {
    return FsLine(fs_linear_part(mist.shape, world.origin - fs_mist_from_eye(mist)),
                  fs_linear_part(mist.shape, world.step));
}

struct FsCrossing {

    vec4 edges;
    float peak;
    bool is_noisy;
};

FsSpan fs_span_of(FsCrossing crossing) { return FsSpan(crossing.edges.x, crossing.edges.w); }

FsCrossing fs_cross(FsMist mist, FsLine line) {
    float share = 1.0;
    FsSpan span = fs_is_box(mist) ? fs_inside_cube(line) : fs_inside_ball(line, share);
    FsSpan inner = span;
    if (fs_mist_fade(mist) > 0.0) {

        vec3 entries;
        vec3 exits;
        fs_cross_slabs(line, 1.0 - fs_mist_fade(mist), entries, exits);
        vec3 middle = vec3(0.5 * (span.begin + span.end));
        entries = mix(entries, vec3(span.begin), greaterThan(entries, middle));
        exits = mix(exits, vec3(span.end), lessThan(exits, middle));
        inner = fs_overlap(span, FsSpan(fs_greatest(entries), -fs_greatest(-exits)));
    } else if (fs_mist_density(mist) < 0.0 && !fs_is_box(mist)) {

        inner = FsSpan(mix(span.begin, span.end, 0.25), mix(span.begin, span.end, 0.75));
    }
    float peak = max(fs_mist_density(mist), 0.0) * share * (1.0 + fs_mist_noise(mist));
    return FsCrossing(vec4(span.begin, inner.begin, inner.end, span.end), peak,
                      fs_mist_noise(mist) > 0.0);
}


vec3 fs_density_in(FsMist mist, FsLine line, vec3 t) {
    vec3 x = line.origin.x + t * line.step.x;
    vec3 y = line.origin.y + t * line.step.y;
    vec3 z = line.origin.z + t * line.step.z;
    vec3 share = fs_is_box(mist) ? vec3(1.0) : max(1.0 - (x * x + y * y + z * z), 0.0);
    float fade = fs_mist_fade(mist);
    if (fade > 0.0)
        share = smoothstep(0.0, fade, 1.0 - abs(x)) * smoothstep(0.0, fade, 1.0 - abs(y)) *
                smoothstep(0.0, fade, 1.0 - abs(z));
    return fs_mist_density(mist) * share;
}


bool fs_is_fine_detail(FsMist mist, FsLine line) {
    FsAffine shape = mist.shape;
    float cell = fs_lattice.cell_size * (fs_orthographic() ? 1.0 : length(fs_mist_from_eye(mist)));
    vec3 cells = cell * vec3(length(shape.x.xyz), length(shape.y.xyz), length(shape.z.xyz));
    vec3 shrink = 1.0 / (1.0 + FS_CELL_REACH * cells);
    return fs_greatest(cells) > 1.0 / FS_FINE_MIST_RADIUS &&
           fs_has_length(fs_inside_cube(FsLine(line.origin * shrink, line.step * shrink)));
}
)glsl"},
{"shaders/medium/noise.glsl", R"glsl(





#ifndef FS_NOISE_AT
#define FS_NOISE_AT FS_NOISE_UNIT
#endif

#if FS_TEXTURES
layout(binding = FS_NOISE_AT) uniform sampler3D fs_noise_texture;
float fs_noise_texel(vec3 at) { return textureLod(fs_noise_texture, at, 0.0).r; }
#else
float fs_noise_texel(vec3 at) { return 0.5; }
#endif



vec3 fs_noise_at(FsLine world, vec3 t) {
    mat3x4 rows = mat3x4(fs_noise.u, fs_noise.v, fs_noise.w);
    vec3 origin = vec4(world.origin, 1.0) * rows;
    vec3 along = vec4(world.step, 0.0) * rows;
    return 2.0 * vec3(fs_noise_texel(origin + t.x * along), fs_noise_texel(origin + t.y * along),
                      fs_noise_texel(origin + t.z * along)) -
           1.0;
}
)glsl"},
{"shaders/medium/stretch.glsl", R"glsl(








#ifndef FS_ONLY_MARCHES
#define FS_ONLY_MARCHES 0
#endif

bool fs_marched() {
    return bool(FS_MARCH) && (bool(FS_ONLY_MARCHES) || fs_air.form == FS_FORM_MARCHED);
}
bool fs_foggy() { return fs_marched() || (bool(FS_FOG) && fs_air.form != FS_FORM_CLEAR); }

struct FsStretch {
    FsSpan span;
    FsAirOnRay air;

    bool in_mist;
    float inverse_length;
    vec4 depth;
    vec3 scattering;
};


FsStretch fs_stretch = FsStretch(FsSpan(0.0, 0.0), FsAirOnRay(FsSpan(0.0, 0.0), 0.0, 0.0, 0.0, 0.0),
                                 false, 0.0, vec4(0.0), vec3(0.0));

vec3 fs_stretch_x(vec3 t) { return (t - fs_stretch.span.begin) * fs_stretch.inverse_length; }

vec3 fs_optical_depth(vec3 t) {
    vec3 x = fs_stretch_x(t);
    vec4 c = fs_stretch.depth;
    return fs_marched() ? max(c.x + x * (c.y + x * (c.z + x * c.w)), 0.0)
                        : fs_air_depth(fs_stretch.air, t);
}


vec3 fs_fog_weights(vec3 t) {
    vec3 scattering;
    if (fs_marched()) {
        vec3 x = fs_stretch_x(t);
        vec3 c = fs_stretch.scattering;
        scattering = max(c.x + x * (c.y + x * c.z), 0.0);
    } else {
        scattering = fs_air.scattering + fs_air.albedo * fs_air_density(fs_stretch.air, t) *
                                             step(abs(t), vec3(fs_air.reach));
    }
    return scattering * exp(-fs_optical_depth(t));
}



float fs_fog_rate(FsSpan part) {
    FsAirOnRay air = fs_stretch.air;
    return fs_marched() ? (dot(fs_stretch.depth.yzw, vec3(1.0)) + FS_PARABOLA_RATE) *
                              fs_stretch.inverse_length
                        : fs_air_density(air, vec3(air.growth > 0.0 ? part.end : part.begin)).x +
                              abs(air.growth);
}
)glsl"},
{"shaders/passes/build_masks.comp", R"glsl(








layout(local_size_x = FS_BATCH) in;

layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records {
    Record b_records[];
};



shared uvec2 s_reaches[2][FS_BATCH];

uint bits_of_page(int axis, uint line, int page) {
    uint bits = 0u;
    for (int bit = 0; bit < FS_PAGE; ++bit) {
        uvec2 reach = s_reaches[axis][page * FS_PAGE + bit];
        if (line - reach.x < reach.y) bits |= 1u << bit;
    }
    return bits;
}

ivec4 place_glow(int id) {
    FsGlow glow = fs_load_glow(id);
    if (fs_lattice.is_used != 0) {
        b_records[id] = pack_body(glow);
        if (fs_is_light(glow)) b_records[fs_cone_index(id)] = pack_cone(glow);
    }
    return fs_screen_bounds(glow);
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int batch = int(gl_WorkGroupID.x);
    ivec4 bounds = ivec4(0);
    int id = batch * FS_BATCH + thread;
    int mist = id - fs_scene.glow_batches * FS_BATCH;
    if (id < fs_scene.glow_count)
        bounds = place_glow(id);
    else if (mist >= 0 && mist < fs_scene.mist_count)
        bounds = fs_screen_bounds(fs_place_mist(fs_load_mist(mist)));

    ivec2 first = fs_tile_of(bounds.xy);
    ivec2 lines =
        all(lessThan(bounds.xy, bounds.zw)) ? fs_tile_of(bounds.zw - 1) - first + 1 : ivec2(0);
    s_reaches[0][thread] = uvec2(first.x, lines.x);
    s_reaches[1][thread] = uvec2(first.y, lines.y);
    barrier();

    int count = batch < fs_scene.glow_batches ? fs_scene.glow_count - (id - thread)
                                              : fs_scene.mist_count - (mist - thread);
    for (int line = thread; line < fs_region.columns + fs_region.rows; line += FS_BATCH) {
        int axis = int(line >= fs_region.columns);
        uvec4 words = uvec4(0u);
        for (int page = (min(count, FS_BATCH) - 1) / FS_PAGE; page >= 0; --page)
            words =
                uvec4(bits_of_page(axis, uint(line - axis * fs_region.columns), page), words.xyz);
        fs_masks[line * fs_scene.mask_batches + batch] = words;
    }
}
)glsl"},
{"shaders/passes/build_tables.comp", R"glsl(







layout(local_size_x = FS_TABLE_THREADS) in;
layout(binding = 0) writeonly restrict uniform image3D u_tables;




int steps_in_use(Plane plane, FsTableRay ray) {
    FsTable table = plane.table;
    if (!IS_SUN || fs_orthographic()) return int(fs_step_count(table));
    float before = fs_place_of_ray(table, float(max(own_ray(table) - 2, 0)), true);
    float after = fs_place_of_ray(table, float(own_ray(table) + 2), true);
    vec4 inside =
        (axes_of(plane) * ray.direction) * mat4x3(fs_shadows.left.xyz, fs_shadows.bottom.xyz,
                                                  fs_shadows.right.xyz, fs_shadows.top.xyz);
    if (any(lessThan(inside, vec4(ray.place - after - plane.width)))) return 0;

    float strip = float(FS_BLOCK) * fs_camera.pixel_size;
    float widest = (sin(clamp(0.5 * FS_PI, before, after)) + 0.25 * strip) * fs_air.reach;
    return int(min(fs_sun_step(table, widest) + 3.0, fs_step_count(table)));
}

vec3 running_sums(float before, vec3 terms) {
    float first = before + terms.x;
    return vec3(first, first + terms.y, first + terms.y + terms.z);
}

void store(ivec3 ray, int layer, float value) {
    imageStore(u_tables, ray + ivec3(0, 0, layer), vec4(value));
}


void store_ray(Plane plane, Walk walk, Hold hold, ivec3 texel) {

    vec3 measures = vec3(IS_SUN ? fs_sun_measure(fs_stretch.air, walk.t) : 0.0);
    vec3 sums = measures;
    int steps = steps_in_use(plane, walk.ray);
    uvec3 first_lit = uvec3(0u);
    int dark_steps = 0;
    for (int first = 0; first < steps; first += FS_STRIDE) {
        uvec3 lit = held_taps(plane.table, hold, first + ivec3(0, 1, 2), own_ray(plane.table));
        if (first_lit == uvec3(0u)) {
            first_lit = lit;
            dark_steps = first;
        }

        bool is_over = walk.t >= walk.span.end && measures.z > 1e-30;
        Stride stride = take_stride(plane, walk, first, lit != uvec3(0u) && !is_over);
        vec3 values = stride.weights * shares_of(lit);
        measures = running_sums(measures.z, stride.measures);
        sums = running_sums(sums.z, stride.measures * values);

        values =
            mix(values, holds_sums() ? sums : sums / measures, greaterThan(measures, vec3(1e-30)));
        if (first == 0) store(texel, 1, holds_sums() ? 0.0 : values.x);
        store(texel, first + 2, values.x);
        store(texel, first + 3, values.y);
        store(texel, first + 4, values.z);
    }
    int dark_taps = dark_steps * FS_TAPS_PER_STEP + count_dark_taps(first_lit.x);
    if (first_lit.x == 0u) dark_taps += count_dark_taps(first_lit.y);
    if (first_lit.xy == uvec2(0u)) dark_taps += count_dark_taps(first_lit.z);
    store(texel, 0, float(dark_taps) / FS_DAWN_SCALE);
}



shared ivec2 s_group;
shared int s_steps_in_use;

FsTable table_of(ivec2 group) {
    return IS_SUN ? fs_sun_table() : fs_load_table(fs_shadows.first_built + group.y);
}

int first_plane_of(FsTable table, ivec2 group) {
    return group.x * (ray_count(table) < FS_MOST_RAYS ? 4 : 2);
}

void read_maps_and_depth(FsTable table, int index) {
    Plane plane = plane_of(table, index);
    FsTableRay in_plane = ray_of(plane, own_ray(table));
    float end = view_ray(plane, in_plane).span.end;
    int steps = int(fs_step_count(table));
    if (IS_SUN) {
        atomicMax(s_steps_in_use, steps_in_use(plane, in_plane) + FS_STRIDE);
        barrier();
        steps = min(steps, s_steps_in_use);
    }
    for (int word = own_ray(table); word < 4 * steps; word += ray_count(table))
        read_taps(plane, word >> 2, word & 3);
    s_surfaces[THREAD] = step_before(plane, in_plane, end);
}

void build_ray(FsTable table, int index) {
    Plane plane = plane_of(table, index);
    FsTableRay in_plane = ray_of(plane, own_ray(table));
    store_ray(plane, begin_walk(plane, in_plane, view_ray(plane, in_plane)),
              find_hold(table, own_ray(table)),
              ivec3(table.rays.x, table.place.xz) + ivec3(own_ray(table), index, 0));
}

void main() {
    ivec2 group = ivec2(gl_WorkGroupID.xy);
    FsTable table = table_of(group);
    if (float(first_plane_of(table, group)) >= fs_plane_count(table)) return;
    if (THREAD == 0) {
        s_turn_count = 1;
        s_steps_in_use = 0;
        s_group = group;
    }
    barrier();
    read_maps_and_depth(table, first_plane_of(table, group) + own_plane(table));
    barrier();
    table = table_of(s_group);
    int index = first_plane_of(table, s_group) + own_plane(table);
    if (float(index) < fs_plane_count(table)) build_ray(table, index);
}
)glsl"},
{"shaders/passes/draw_direct.frag", R"glsl(







uniform vec4 u_records[4 * FS_DIRECT_GLOWS];

int look_up(int page, int place) { return 4 * place; }
Record load_body(int at) { return Record(u_records[at], u_records[at + 1]); }
Record load_cone(int at) { return Record(u_records[at + 2], u_records[at + 3]); }

void main() {
    fetch_strip(ivec2(gl_FragCoord.xy), 0);
    aim_strip(fragment_center());
    clear_fog();
    uint glows = (1u << fs_scene.glow_count) - 1u;
    uint lights = bool(FS_LIGHTS) ? glows & (~0u << fs_scene.sphere_count) : 0u;
    shade_bucket(0, uvec2(lights, glows));
    write_fog(fs_glowing(g_fog[0]));
}
)glsl"},
{"shaders/passes/draw_fog.frag", R"glsl(











layout(binding = FS_FOG_IMAGE_UNIT) uniform sampler2D u_fog;


bool find_lender(inout ivec2 pixel, float depth) {
    ivec2 own = pixel;
    bool found = lies_at(pixel, depth);

    ivec2 offset = ivec2(1, 0);
    for (int i = 0; i < 8 && !found; ++i) {
        pixel = clamp_to_region(own + offset);
        found = lies_at(pixel, depth);
        offset = i == 3 ? ivec2(1, 1) : ivec2(-offset.y, offset.x);
    }
    return found;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 lender = pixel;
#if FS_PER_SAMPLE
    float depth = fetch_depth(pixel, FS_SAMPLE);
    bool has_lender = find_lender(lender, depth);
#endif
    vec4 stored = texelFetch(u_fog, lender - fs_first_tile() * FS_TILE, 0);
    FsFog fog = FsFog(stored.rgb, stored.a);
#if FS_PER_SAMPLE
    FsDetail detail;
    if (!has_lender) fog = fs_walk(pixel, depth, detail);
#endif
    write_fog(fog);
}
)glsl"},
{"shaders/passes/draw_from_masks.frag", R"glsl(







void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    FsDetail detail;
    FsFog fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), detail);
    write_fog(shows_heatmap() ? heat_of(detail.evaluated) : fog);
}
)glsl"},
{"shaders/passes/draw_tiles.frag", R"glsl(








#if FS_FEW_RECORDS
layout(std140, binding = 0) uniform Records { Record b_records[FS_UNIFORM_RECORDS]; };
#else
layout(std430, binding = FS_RECORDS_BINDING) readonly buffer Records { Record b_records[]; };
#endif

layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolWords { int b_words[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolBuckets { uvec2 b_buckets[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolVectors { vec4 b_vectors[]; };

flat in ivec2 v_addresses;

int look_up(int page, int place) { return b_words[page + FS_PAGE_IDS + place]; }
Record load_body(int id) { return b_records[id]; }
Record load_cone(int id) { return b_records[fs_cone_index(id)]; }
vec4 load_smooth_vector(int index) { return b_vectors[(v_addresses.y >> 2) + index]; }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec2 in_tile = uvec2(pixel & (FS_TILE - FS_BLOCK));
    int block = int((in_tile.y * uint(FS_BLOCKS_ACROSS) + in_tile.x) / uint(FS_BLOCK));

    fetch_strip(pixel, FS_SAMPLE);
    aim_strip(fragment_center());
    clear_fog();
    int link = v_addresses.x;
    for (bool more = link != 0; more;) {
        int page = link & ~FS_MORE_PAGES;
        shade_bucket(page, b_buckets[(page >> 1) + block]);
        more = link != page;
        if (more) link = b_words[page + FS_PAGE_NEXT];
    }
    if (bool(FS_SMOOTH_SUMS) && v_addresses.y != 0) shade_smooth_sum(pixel);
    write_fog(shows_heatmap() ? heat_of(g_evaluated) : fs_glowing(g_fog[0]));
}
)glsl"},
{"shaders/passes/make_noise.comp", R"glsl(






layout(local_size_x = FS_NOISE_TEXELS) in;
layout(binding = 0, r16f) writeonly restrict uniform image3D u_noise;


vec3 gradient_at(uvec3 corner, uint cells) {
    uint bits = corner.x + 32u * (corner.y + 32u * (corner.z + 32u * cells));
    for (int turn = 0; turn < 3; ++turn) bits = (bits ^ (bits >> 15u)) * 0x9E3779B1u;
    return normalize(vec3((uvec3(bits) >> uvec3(22u, 12u, 2u)) & 1023u) - 511.5);
}

float gradient_noise(vec3 position, uint cells) {
    vec3 at = position * float(cells);
    vec3 within = fract(at);
    vec3 eased = within * within * within * (10.0 + within * (6.0 * within - 15.0));
    float sum = 0.0;
    for (uint i = 0u; i < 8u; ++i) {
        uvec3 corner = (uvec3(i) >> uvec3(0u, 1u, 2u)) & 1u;
        vec3 weights = mix(1.0 - eased, eased, vec3(corner));
        sum += weights.x * weights.y * weights.z *
               dot(gradient_at((uvec3(at) + corner) % cells, cells), within - vec3(corner));
    }
    return sum;
}

void main() {
    vec3 position = (vec3(gl_GlobalInvocationID) + 0.5) / float(FS_NOISE_TEXELS);

    float noise = gradient_noise(position, 5u) + 0.6 * gradient_noise(position, 9u) +
                  0.35 * gradient_noise(position, 16u);
    imageStore(u_noise, ivec3(gl_GlobalInvocationID), vec4(clamp(0.5 + noise, 0.0, 1.0)));
}
)glsl"},
{"shaders/passes/read_depth.comp", R"glsl(




layout(local_size_x = FS_TILE) in;
layout(binding = 0, r32f) writeonly restrict uniform image2D u_copy;

void main() {
    ivec2 tile = ivec2(fs_region.x_begin, fs_region.y_begin) / FS_TILE + ivec2(gl_WorkGroupID.xy);
    for (int row = 0; row < FS_TILE; ++row) {
        ivec2 pixel = tile * FS_TILE + ivec2(gl_LocalInvocationID.x, row);
        if (pixel == clamp_to_region(pixel)) imageStore(u_copy, pixel, vec4(fetch_depth(pixel, 0)));
    }
}
)glsl"},
{"shaders/passes/shade_air.comp", R"glsl(











const int END_ROWS = FS_TILE / FS_BLOCK + 1;
shared vec4 s_lookups[END_ROWS * FS_TILE];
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


FsLookup lookup_between(vec4 first, vec4 last, int row) {
    vec4 change = (last - first) / float(FS_BLOCK);
    if (abs(last.y - first.y) > 0.75 * fs_sun.place.y * fs_shadows.inverse_size.y) change.y = 0.0;
    vec4 own = (first + float(strip_in_tile().y & 1) * change) + float(row * FS_ROW_GAP) * change;
    return FsLookup(FsTableRay(0.0, vec2(0.0, own.z), vec2(0.0, own.w)), own.xy);
}


struct Gathered {
    float depth;
    float sunlight;
    float tabled;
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


void gather_from_table() {
    vec4 first = s_lookups[first_end()];
    vec4 last = s_lookups[first_end() + FS_TILE];
    EACH_ROW(g_rows[row] = gather_shadowed(ROW_RAY, lookup_between(first, last, row)))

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
)glsl"},
{"shaders/passes/shade_rays.comp", R"glsl(
















layout(local_size_x = FS_NODES_ACROSS * FS_NODES_ACROSS) in;

layout(std430, binding = FS_RECORDS_BINDING) readonly restrict buffer Records {
    Record b_records[];
};
layout(std430, binding = FS_POOL_BINDING) readonly restrict buffer Pool { int b_pool[]; };



struct Glows {
    int link;
    int page;
    uint bucket;
    FsCursor candidates;
};

Glows glows_at(ivec2 pixel) {
    Glows glows = Glows(0, 0, 0u, fs_glow_candidates());
    if (bool(FS_LIGHTS) && fs_lattice.has_pool != 0) {
        ivec2 tile = fs_tile_of(pixel);
        int link = b_pool[FS_POOL_HEADS + 2 * (tile.y * fs_region.columns + tile.x)];
        if (link != FS_NO_BUCKETS) glows.link = link;
        if (link != FS_NO_BUCKETS) glows.candidates.end_batch = 0;
    }
    return glows;
}

bool next_glow(ivec2 pixel, inout Glows glows, out int id) {
    ivec2 block = (pixel & (FS_TILE - 1)) / FS_BLOCK;
    while (bool(FS_LIGHTS) && glows.bucket == 0u && glows.link != 0) {
        glows.page = glows.link & ~FS_MORE_PAGES;
        int words = glows.page + 2 * (block.y * FS_BLOCKS_ACROSS + block.x);
        glows.bucket = uint(b_pool[words] | b_pool[words + 1]);
        glows.link = glows.link != glows.page ? b_pool[glows.page + FS_PAGE_NEXT] : 0;
    }
    bool stored = bool(FS_LIGHTS) && glows.bucket != 0u;
    if (stored) id = b_pool[glows.page + FS_PAGE_IDS + fs_pop_bit(glows.bucket)];
    return stored || fs_next_candidate(fs_tile_of(pixel), glows.candidates, id);
}

void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel) {
#if FS_LIGHTS || FS_SHADOWED_LIGHTS
    Glows glows = glows_at(pixel);
    for (int id = 0; next_glow(pixel, glows, id);)
        fs_add_glow(sum, ray,
                    with_cone(unpack_body(b_records[id]), b_records[max(fs_cone_index(id), 0)]));
#endif
}


bool find_edge(out ivec2 pixel) {
    uint thread = (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) * gl_WorkGroupSize.x +
                  gl_LocalInvocationIndex;
    uint chunk = thread / uint(FS_CHUNK_EDGES);
    uint place = thread % uint(FS_CHUNK_EDGES);
    pixel = ivec2(0);
    if (chunk >= b_queue[FS_LATTICE_CHUNKS]) return false;
    uint head = b_queue[chunk_address(int(chunk))];
    uint in_tile = b_queue[chunk_address(0) + word_of_edge(thread)] >> shift_of_edge(thread);
    pixel = lattice_origin() + ivec2((uvec2(head, head >> 10u) & 1023u) * uint(FS_TILE) +
                                     uvec2(in_tile, in_tile / uint(FS_TILE)) % uint(FS_TILE));
    return place < head >> 20u;
}

void main() {
    keep_ballast();
    uint thread = gl_LocalInvocationIndex;
    ivec2 node = ivec2(gl_WorkGroupID.xy * uint(FS_NODES_ACROSS) +
                       uvec2(thread % uint(FS_NODES_ACROSS), thread / uint(FS_NODES_ACROSS)));
    ivec2 pixel = pixel_of_node(node);
    bool shades_edges = fs_lattice.shades_edges != 0;
    bool has_pixel = shades_edges ? find_edge(pixel) : fs_in_region(pixel);


    FsFog fog = fs_glowing(vec3(FS_ENDLESS));
    FsDetail detail = FsDetail(0, FS_GRAIN_FINE);
    if (has_pixel)
        fog = fs_fog_along(fs_ray(vec2(pixel) + 0.5, fetch_depth(pixel, 0)), pixel, detail);
    if (has_pixel && shows_heatmap()) fog = heat_of(detail.evaluated);

    if (!shades_edges) {
        if (all(lessThanEqual(node, last_node())))
            b_nodes[node_index(node)] =
                pack_node(fog, shows_heatmap() ? FS_GRAIN_FINE : detail.grain);
        if (node == ivec2(0)) {
            b_queue[0] = uint(FS_EDGE_GROUPS_ACROSS);
            b_queue[1] = b_queue[FS_LATTICE_CHUNKS] = 0u;
            b_queue[2] = 1u;
        }
    } else if (has_pixel) {
        put_pixel(pixel, fog);
    }
}
)glsl"},
{"shaders/passes/shade_tiles.comp", R"glsl(











int g_list = TOUCHING;

int look_up(int page, int place) { return s_lists[g_list][page * FS_PAGE + place]; }
Record load_body(int index) { return s_bodies[index]; }
#if FS_LIGHTS
Record load_cone(int index) { return s_cones[index]; }
#endif
vec4 load_smooth_vector(int index) { return s_smooth[index]; }

void begin_tile() { clear_fog(); }

void use_batch(int list) {
    g_list = list;
    for (int page = 0; page < page_count(list); ++page) {
        uvec2 bucket = bucket_of(page, quotient(THREAD, FS_BLOCK));
        if (bucket != uvec2(0u)) {
            aim_strip(vec2(strip_corner(THREAD)) + 0.5);
            shade_bucket(page, bucket);
        }
    }
}

void end_tile(bool has_smooth_sum) {
    ivec2 first = strip_corner(THREAD);
    if (has_smooth_sum) {
        aim_strip(vec2(first) + 0.5);
        shade_smooth_sum(first);
    }
    if (g_evaluated > 0 && fs_spans_x(first.x)) {
        Colors colors = load_colors(first);
        EACH_ROW(composite_row(colors, row,
                               shows_heatmap() ? heat_of(g_evaluated) : fs_glowing(g_fog[row])))
        store_colors(first, colors);
    }
}
)glsl"},
{"shaders/passes/spread_lattice.comp", R"glsl(












struct Cell {
    mat4 fog;
    vec4 nearness;
    bool is_alike;
    bool lends;
};


const int NODES_ACROSS = FS_TILE / FS_PIXELS + 1;
shared vec4 s_fog[NODES_ACROSS * NODES_ACROSS];
shared vec4 s_traits[NODES_ACROSS * NODES_ACROSS];

void share_node() {
    ivec2 own = ivec2(gl_LocalInvocationIndex % uint(NODES_ACROSS),
                      gl_LocalInvocationIndex / uint(NODES_ACROSS));
    int cells = FS_TILE >> fs_lattice.cell_bits;
    if (max(own.x, own.y) <= cells) {
        ivec2 at = ivec2(gl_WorkGroupID.xy) * cells + own;
        vec4 node = b_nodes[node_index(at)];
        float nearness = fs_nearness(fetch_depth(clamp_to_region(pixel_of_node(at)), 0));
        s_fog[THREAD] = vec4(node.rgb, 1.0 - transmittance_of_node(node));
        s_traits[THREAD] =
            vec4(nearness, abs(node.r) + abs(node.g) + abs(node.b), grain_of_node(node), 0.0);
    }
}

float most_of(vec4 v) { return max(max(v.x, v.y), max(v.z, v.w)); }

Cell cell_of(ivec2 pixel) {
    ivec2 first = (pixel & (FS_TILE - 1)) >> fs_lattice.cell_bits;
    ivec4 at = first.y * NODES_ACROSS + first.x + ivec4(0, 1, NODES_ACROSS, NODES_ACROSS + 1);
    mat4 traits = transpose(mat4(s_traits[at.x], s_traits[at.y], s_traits[at.z], s_traits[at.w]));
    Cell cell;
    cell.fog = mat4(s_fog[at.x], s_fog[at.y], s_fog[at.z], s_fog[at.w]);
    cell.nearness = traits[0];
    vec4 light = traits[1];
    vec4 opacity = transpose(cell.fog)[3];
    float grain = traits[2].x;
    vec2 most = vec2(most_of(light), most_of(opacity));
    vec2 least = -vec2(most_of(-light), most_of(-opacity));
    cell.is_alike =
        grain < float(FS_GRAIN_FINE) && all(lessThanEqual(most, fs_lattice.contrast * least));
    cell.lends = fs_lattice.borrows != 0 && grain == float(FS_GRAIN_SMOOTH) && most.x < FS_ENDLESS;
    return cell;
}

FsFog fog_of(vec4 blend) { return FsFog(blend.rgb, 1.0 - blend.a); }

float planar_tolerance(float nearness) {
    return fs_nearness_tolerance(vec2(strip_corner()), nearness, FS_PLANAR_TOLERANCE);
}


vec2 place_in_cell(ivec2 pixel) {
    return vec2(pixel & ((1 << fs_lattice.cell_bits) - 1)) * (FS_ROW_GAP > 1 ? 0.125 : 0.25);
}



bool borrow(ivec2 pixel) {
    Cell cell = cell_of(pixel);
    float nearness = fs_nearness(fetch_depth(pixel, 0));
    float tolerance = planar_tolerance(nearness);
    vec4 own = step(abs(cell.nearness - nearness), vec4(tolerance));
    float count = dot(own, own);

    float outside = max(-most_of(-cell.nearness) - nearness, nearness - most_of(cell.nearness));
    bool is_between =
        cell.is_alike && outside <= tolerance * (FS_BETWEEN_TOLERANCE / FS_PLANAR_TOLERANCE);
    if (count > 0.0 ? count == 4.0 : !is_between) return false;

    vec2 at = place_in_cell(pixel);
    vec4 weights = vec2(1.0 - at.x, at.x).xyxy * vec2(1.0 - at.y, at.y).xxyy;

    if (count > 0.0) weights = own * (0.01 + weights);
    put_pixel(pixel, fog_of(cell.fog * (weights / dot(weights, vec4(1.0)))));
    return true;
}



uint blend_strip(Cell cell, ivec2 first, Colors colors) {
    vec2 at = place_in_cell(first);
    vec4 up = at.y + vec4(0.0, 0.25, 0.5, 0.75);
    vec2 ends = cell.nearness.xz + at.x * (cell.nearness.yw - cell.nearness.xz);
    float tolerance = cell.is_alike ? planar_tolerance(min(ends.x, ends.y)) : -1.0;
    vec4 below = cell.fog[0] + at.x * (cell.fog[1] - cell.fog[0]);
    vec4 rise = cell.fog[2] + at.x * (cell.fog[3] - cell.fog[2]) - below;
    uint apart = 0u;
    vec4 planar = ends.x + up * (ends.y - ends.x);
    EACH_ROW(put_row(colors, row, fog_of(below + up[row] * rise)))
    EACH_ROW(if (abs(fs_nearness(g_depth[row]) - planar[row]) > tolerance) apart |= 1u << row)
    apart &= rows_in_region(first);
    finish_strip(colors, apart);
    return apart;
}


uint spread_strip(ivec2 first) {
    fetch_strip(first, 0);
    Colors colors = begin_strip();
    share_node();
    barrier();
    Cell cell = cell_of(first);
    uint edges = blend_strip(cell, first, colors);
    for (uint rest = cell.lends ? edges : 0u; rest != 0u;) {
        int row = fs_pop_bit(rest);
        if (borrow(first + ROW_OFFSET)) edges ^= 1u << row;
    }
    return edges;
}

bool tile_may_have_fog() {
    FsCursor everything = FsCursor(0, 0, fs_scene.mask_batches, uvec4(0u), 0);
    int id;
    return fs_air.is_everywhere != 0 || fs_next_candidate(ivec2(gl_WorkGroupID.xy), everything, id);
}

void main() {
    keep_ballast();
    if (!tile_may_have_fog()) {
        mark_tile(FS_TILE_EMPTY);
        return;
    }
    clear_edges();
    begin_tile();
    uint edges = spread_strip(strip_corner());
    if (edges != 0u) add_edges(edges);
    end_tile();
    barrier();
    if (s_edge_count > 0) queue_edges();
}
)glsl"},
{"shaders/passes/store_tiles.comp", R"glsl(









layout(std430, binding = FS_RECORDS_BINDING) writeonly restrict buffer Records {
    Record b_records[];
};
layout(std430, binding = FS_POOL_BINDING) buffer Pool { uint b_pool[]; };
layout(std430, binding = FS_POOL_BINDING) writeonly buffer PoolVectors { vec4 b_vectors[]; };

shared int s_addresses[PAGES];


int g_first_page = 0;
bool g_overflowed = false;


int allocate(int words) {
    if (g_overflowed) return 0;
    int size = (words + 3) & ~3;
    int heads = (2 * fs_region.columns * fs_region.rows + 3) & ~3;
    int address = FS_POOL_HEADS + heads + int(atomicAdd(b_pool[FS_POOL_USED], uint(size)));
    g_overflowed = address + size > fs_raster.pool_words;
    return g_overflowed ? 0 : address;
}


int add_page(int page, int glows) {
    int address = (s_shown_pages >> page & 1u) != 0u ? allocate(FS_PAGE_IDS + glows) : 0;
    if (address != 0) {
        b_pool[address + FS_PAGE_NEXT] = uint(g_first_page);
        g_first_page = address + (g_first_page != 0 ? FS_MORE_PAGES : 0);
    }
    return address;
}

void begin_tile() {}

void use_batch(int list) {
    int size = s_list_sizes[list];
    for (int page = 0; THREAD == 0 && page < page_count(list); ++page)
        s_addresses[page] = add_page(page, min(size - page * FS_PAGE, FS_PAGE));
    barrier();


    for (int slot = THREAD; slot < page_count(list) * FS_PAGE; slot += THREADS) {
        int page = quotient(slot, FS_PAGE);
        int place = remainder(slot, FS_PAGE);
        int address = s_addresses[page];
        if (address == 0) continue;
        b_pool[address + place] = s_buckets[slot];
        if (slot >= size) continue;
        int index = s_lists[list][slot];
        b_pool[address + FS_PAGE_IDS + place] = uint(s_ids[index]);
        b_records[s_ids[index]] = s_bodies[index];
#if FS_LIGHTS
        if (fs_is_light(unpack_body(s_bodies[index])))
            b_records[fs_cone_index(s_ids[index])] = s_cones[index];
#endif
    }
}

void end_tile(bool has_smooth_sum) {
    if (THREAD != 0) return;
    int smooth_sum = has_smooth_sum ? allocate(4 * FS_SMOOTH_VECTORS) : 0;
    for (int i = 0; smooth_sum != 0 && i < FS_SMOOTH_VECTORS; ++i)
        b_vectors[quotient(smooth_sum, 4) + i] = s_smooth[i];

    int kind = g_first_page != 0 || has_smooth_sum ? FS_TILE_PER_PIXEL : FS_TILE_EMPTY;
    uint depth_matters = has_smooth_sum ? ~0u : s_cut_blocks;
    if (bool(FS_MULTISAMPLED) && kind != FS_TILE_EMPTY && (s_uneven_blocks & depth_matters) != 0u)
        kind = FS_TILE_PER_SAMPLE;
    if (g_overflowed) {
        kind = FS_TILE_FROM_MASKS;
        b_pool[0] = uint(fs_raster.quad_vertices);
        b_pool[1] = uint(fs_region.columns * fs_region.rows);
    }
    int head = FS_POOL_HEADS + 2 * (TILE.y * fs_region.columns + TILE.x);
    b_pool[head] = uint(g_overflowed ? FS_NO_BUCKETS : g_first_page);
    b_pool[head + 1] = uint(smooth_sum | kind);
}
)glsl"},
{"shaders/passes/tile_quads.vert", R"glsl(








layout(location = 0) in ivec2 a_head;
flat out ivec2 v_addresses;

void main() {
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 tile = ivec2(gl_InstanceID % fs_region.columns, gl_InstanceID / fs_region.columns);
    ivec2 begin = ivec2(fs_region.x_begin, fs_region.y_begin);
    ivec2 pixel = (begin / FS_TILE + tile + corner) * FS_TILE;
    vec2 position = vec2(pixel - begin) / vec2(ivec2(fs_region.x_end, fs_region.y_end) - begin);

    if (fs_raster.drawn_tiles == FS_WHOLE_REGION)
        position = vec2(corner);
    else if ((a_head.y & FS_TILE_KINDS) != fs_raster.drawn_tiles)
        position = vec2(-1.0);

    gl_Position = vec4((2.0 * position - 1.0) * vec2(1.0, fs_raster.clip_y_sign), 0.5, 1.0);
    v_addresses = ivec2(a_head.x, a_head.y & ~FS_TILE_KINDS);
}
)glsl"},
{"shaders/passes/transparency.glsl", R"glsl(







FsFog fs_fog_before(vec3 window_position) {
    ivec2 pixel = ivec2(window_position.xy);
    if (!fs_in_region(pixel)) return fs_glowing(vec3(0.0));
    FsDetail detail;
    FsFog fog = fs_walk(pixel, window_position.z, detail);
    return FsFog(clamp(fog.light, -fs_target.ceiling, fs_target.ceiling), fog.transmittance);
}


vec3 fog_spheres_in_front(vec3 fs_window_position) {
    return fs_fog_before(fs_window_position).light;
}


vec3 fog_spheres_over(vec3 fs_color, vec3 fs_window_position) {
    return fs_composite(fs_color, fs_fog_before(fs_window_position));
}
)glsl"},
{"shaders/shading/air_fog.glsl", R"glsl(




float fs_whole_air_depth(FsAirOnRay air) { return fs_air_depth(air, vec3(air.span.end)).x; }

FsFog fs_air_alone(float depth) {
    return FsFog(fs_air.color.rgb * (depth * fs_mean_decay(vec3(depth)).x), exp(-depth));
}


FsFog fs_air_and_sun(FsRay ray) {
    fs_stretch.air = fs_air_on(ray);
    FsFog fog = fs_air_alone(fs_whole_air_depth(fs_stretch.air));
    if (fs_sunny()) {
        FsLookup lookup = fs_look_up_sun(ray);
        fog.light +=
            fs_end_sunlight(lookup, ray, fs_lit_measures(lookup, vec3(fs_stretch.air.span.end)).x);
    }
    return fog;
}
)glsl"},
{"shaders/shading/ballast.glsl", R"glsl(








#if defined(GL_NV_gpu_shader5)
shared uint s_ballast[FS_BALLAST / 4];


void keep_ballast() {
    if (fs_region.rows < 0) atomicAdd(s_ballast[gl_LocalInvocationIndex], 1u);
}
#else
void keep_ballast() {}
#endif
)glsl"},
{"shaders/shading/buckets.glsl", R"glsl(








int look_up(int page, int place);
Record load_body(int handle);
Record load_cone(int handle);

vec3 g_fog[FS_PIXELS];
int g_evaluated;

void clear_fog() {
    EACH_ROW(g_fog[row] = vec3(0.0))
    g_evaluated = 0;
}



void rotate_rows(vec3 fog) {
    float depth = g_depth[0];
    EACH_ROW(g_fog[row] = g_fog[(row + 1) % FS_PIXELS])
    EACH_ROW(g_depth[row] = g_depth[(row + 1) % FS_PIXELS])
    g_fog[FS_PIXELS - 1] = fog;
    g_depth[FS_PIXELS - 1] = depth;
}


FsRay ray_of_turn(int turn) { return fs_ray(g_window + vec2(0.0, float(turn)), g_depth[0]); }

void shade_whole(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_whole_sphere(ROW_RAY, sphere))
    }
}

void shade_cut(int page, uint spheres) {
    while (spheres != 0u) {
        FsGlow sphere = unpack_body(load_body(look_up(page, fs_pop_bit(spheres))));
        EACH_ROW(g_fog[row] += sphere.color * fs_cut_sphere(ROW_RAY, sphere))
    }
}

#if FS_LIGHTS

vec3 add_lights(vec3 fog, FsRay ray, int page, uint lights) {
    int turn = 0;
    do {
        int place = findMSB(lights);
        int handle = look_up(page, place);
        FsGlow light = with_cone(unpack_body(load_body(handle)), load_cone(handle));
        FsRay moved = ray;
        vec3 center = fs_center_from_ray(ray, light);
        turn = fs_widen(moved, center, light, turn);
        fog += light.color * fs_light(moved, center, light);
        if (turn == 0) lights ^= 1u << place;
    } while (lights != 0u);
    return fog;
}



void shade_lights(int page, uint lights) {
    for (int turn = 0; turn < FS_PIXELS; ++turn)
        rotate_rows(add_lights(g_fog[0], ray_of_turn(turn), page, lights));
}
#endif


void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
#if FS_LIGHTS
    uint lights = bucket.x & bucket.y;
    if (bucket.x != bucket.y) {
        end_strip();
        shade_whole(page, bucket.x ^ lights);
        shade_cut(page, bucket.y ^ lights);
    }
    if (lights != 0u) shade_lights(page, lights);
#else
    shade_whole(page, bucket.x);
    if (bucket.y != 0u) {
        end_strip();
        shade_cut(page, bucket.y);
    }
#endif
}
)glsl"},
{"shaders/shading/depth.glsl", R"glsl(



layout(binding = FS_DEPTH_UNIT) uniform FS_DEPTH_SAMPLER u_depth;


ivec2 depth_texel(ivec2 pixel) {
#if FS_ANY_CAMERA || FS_ENCODING
    pixel = ivec2(fs_depth.first_x, fs_depth.first_y) +
            ivec2((vec2(pixel) + fs_depth.to_texel.xy) * fs_depth.to_texel.zw);
#endif
    return pixel;
}


float fetch_depth(ivec2 pixel, int sample_index) {
    return texelFetch(u_depth, FS_DEPTH_TEXEL(depth_texel(pixel), fs_depth.layer, sample_index)).r;
}


ivec2 clamp_to_region(ivec2 pixel) {
    return clamp(pixel, ivec2(fs_region.x_begin, fs_region.y_begin),
                 ivec2(fs_region.x_end, fs_region.y_end) - 1);
}


bool lies_at(ivec2 pixel, float depth) {
    float first = fs_nearness(fetch_depth(pixel, 0));
    return abs(fs_nearness(depth) - first) <=
           fs_nearness_tolerance(vec2(pixel), first, FS_SAMPLE_TOLERANCE);
}
)glsl"},
{"shaders/shading/fog.glsl", R"glsl(


struct FsFog {
    vec3 light;
    float transmittance;
};

FsFog fs_glowing(vec3 light) { return FsFog(light, 1.0); }

vec3 fs_composite(vec3 before, FsFog fog) { return before * fog.transmittance + fog.light; }
)glsl"},
{"shaders/shading/fog_image.glsl", R"glsl(




ivec2 lattice_origin() { return fs_first_tile() * FS_TILE; }


bool stores_fog() { return bool(FS_FOG_IMAGE) && fs_lattice.stores_fog != 0; }

void store_fog(ivec2 pixel, FsFog fog) {
    imageStore(u_color, pixel - lattice_origin(),
               vec4(clamp(fog.light, -fs_target.ceiling, fs_target.ceiling), fog.transmittance));
}

void put_pixel(ivec2 pixel, FsFog fog) {
    if (stores_fog())
        store_fog(pixel, fog);
    else
        composite_pixel(pixel, fog);
}
)glsl"},
{"shaders/shading/fog_tile.glsl", R"glsl(








const int THREADS = FS_TILE * FS_TILE / FS_PIXELS;
layout(local_size_x = THREADS) in;
layout(std430, binding = FS_POOL_BINDING) writeonly restrict buffer Pool { int b_pool[]; };

#define THREAD int(gl_LocalInvocationIndex)

shared int s_kind;

ivec2 strip_in_tile() {
    uint shift = uint(FS_ROW_GAP - 1);
    uint place = gl_LocalInvocationIndex >> shift;
    return ivec2(place % uint(FS_TILE), (place / uint(FS_TILE) * uint(FS_PIXELS) << shift) +
                                            (gl_LocalInvocationIndex & shift));
}

ivec2 strip_corner() {
    return lattice_origin() + ivec2(gl_WorkGroupID.xy) * FS_TILE + strip_in_tile();
}


void begin_tile() {
    if (bool(FS_FOG_IMAGE) && THREAD == 0) s_kind = FS_TILE_EMPTY;
}


Colors begin_strip() { return stores_fog() ? blank_colors() : load_colors(strip_corner()); }

void put_row(inout Colors colors, int row, FsFog fog) {
    composite_row(colors, row, fog);
    if (stores_fog()) colors.rows[row] = vec4(fog.light, fog.transmittance);
}


void finish_strip(Colors colors, uint deferred) {
    if (stores_fog()) {
        EACH_ROW(
            store_fog(strip_corner() + ROW_OFFSET, FsFog(colors.rows[row].rgb, colors.rows[row].a)))
        if ((deferred != 0u || colors.total != 0.0) && s_kind == FS_TILE_EMPTY)
            atomicMax(s_kind, FS_TILE_PER_PIXEL);
    } else {
        colors.unchanged |= deferred;
        store_colors(strip_corner(), colors);
    }
}

void mark_tile(int kind) {
    int tile = int(gl_WorkGroupID.y) * fs_region.columns + int(gl_WorkGroupID.x);
    if (stores_fog() && THREAD == 0) b_pool[FS_POOL_HEADS + 2 * tile + 1] = kind;
}


void end_tile() {
    int samples = bool(FS_MULTISAMPLED) && !shows_heatmap() ? fs_depth.samples : 1;
    for (int i = FS_PIXELS; i < samples * FS_PIXELS; ++i) {
        int row = i % FS_PIXELS;
        ivec2 pixel = clamp_to_region(strip_corner() + ROW_OFFSET);
        if (!lies_at(pixel, fetch_depth(pixel, i / FS_PIXELS)))
            atomicMax(s_kind, FS_TILE_PER_SAMPLE);
    }
    if (bool(FS_FOG_IMAGE)) barrier();
    mark_tile(s_kind);
}
)glsl"},
{"shaders/shading/fragment.glsl", R"glsl(





layout(location = 0) out vec4 o_fog;

#if FS_ENCODING
layout(binding = FS_UNDERNEATH_UNIT) uniform sampler2D u_underneath;
layout(binding = FS_UNDERNEATH_SAMPLES_UNIT) uniform sampler2DMS u_underneath_samples;

vec3 fetch_underneath(ivec2 pixel) {


    if (fs_target.underneath == FS_UNDERNEATH_SAMPLES)
        return texelFetch(u_underneath_samples, pixel, findLSB(gl_SampleMaskIn[0])).rgb;
    return texelFetch(u_underneath, pixel, 0).rgb;
}
#endif


vec2 fragment_center() {
    return bool(FS_MULTISAMPLED) || bool(FS_ENCODING) ? floor(gl_FragCoord.xy) + 0.5
                                                      : gl_FragCoord.xy;
}

void write_fog(FsFog fog) {
    if (magnitude(fog) == 0.0) discard;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = fog.light;
#if FS_ENCODING
    if (fs_target.underneath != FS_UNDERNEATH_UNSEEN)
        color = composite(fetch_underneath(pixel), fog);
#endif
    if (magnitude(fog) > fs_target.unrounded) color = round_for_target(color, pixel);
    o_fog = vec4(color, fog.transmittance);
}
)glsl"},
{"shaders/shading/image.glsl", R"glsl(





layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;

void composite_pixel(ivec2 pixel, FsFog fog) {
    if (!changes_nothing(fog)) {
        vec4 color = imageLoad(u_color, pixel);
        color.rgb = composite(color.rgb, fog);
        if (magnitude(fog) > fs_target.unrounded) color.rgb = round_for_target(color.rgb, pixel);
        imageStore(u_color, pixel, color);
    }
}


struct Colors {
    vec4 rows[FS_PIXELS];
    uint unchanged;
    float total;
};

Colors blank_colors() {
    Colors colors;
    EACH_ROW(colors.rows[row] = vec4(0.0))
    colors.unchanged = 0u;
    colors.total = 0.0;
    return colors;
}


Colors load_colors(ivec2 first) {
    Colors colors = blank_colors();
    EACH_ROW(colors.rows[row] = imageLoad(u_color, first + ROW_OFFSET))
    return colors;
}

void composite_row(inout Colors colors, int row, FsFog fog) {
    colors.rows[row].rgb = composite(colors.rows[row].rgb, fog);
    if (changes_nothing(fog)) colors.unchanged |= 1u << row;
    colors.total += magnitude(fog);
}


uint rows_in_region(ivec2 first) {
    ivec2 ends = ivec2(fs_region.y_begin, fs_region.y_end) - first.y + (FS_ROW_GAP - 1);
    ends = clamp(FS_ROW_GAP > 1 ? ends >> 1 : ends, 0, FS_PIXELS);
    return fs_spans_x(first.x) ? (~0u << ends.x) & ~(~0u << ends.y) : 0u;
}


void store_colors(ivec2 first, Colors colors) {
    if (colors.total > fs_target.unrounded) {
        EACH_ROW(colors.rows[row].rgb = round_for_target(colors.rows[row].rgb, first + ROW_OFFSET))
    }
    uint changed = rows_in_region(first) & ~colors.unchanged;
    if (changed == (1u << FS_PIXELS) - 1u) {
        EACH_ROW(imageStore(u_color, first + ROW_OFFSET, colors.rows[row]))
    } else {
        EACH_ROW(if ((changed & 1u << row) != 0u)
                     imageStore(u_color, first + ROW_OFFSET, colors.rows[row]))
    }
}
)glsl"},
{"shaders/shading/lattice.glsl", R"glsl(














layout(std430, binding = FS_LATTICE_BINDING) buffer LatticeNodes { vec4 b_nodes[]; };
layout(std430, binding = FS_LATTICE_BINDING) buffer LatticeQueue { uint b_queue[]; };


ivec2 last_node() {
    return ivec2(fs_region.columns, fs_region.rows) * FS_TILE >> fs_lattice.cell_bits;
}

ivec2 pixel_of_node(ivec2 node) { return lattice_origin() + (node << fs_lattice.cell_bits); }

int node_index(ivec2 node) { return FS_LATTICE_NODES + node.y * (last_node().x + 1) + node.x; }


vec4 pack_node(FsFog fog, int grain) {
    return vec4(fog.light, fog.transmittance + float(2 * grain));
}

float grain_of_node(vec4 node) { return floor(0.5 * node.a); }
float transmittance_of_node(vec4 node) { return node.a - 2.0 * grain_of_node(node); }


int word_of_edge(uint edge) {
    return int(edge / uint(FS_CHUNK_EDGES) * uint(FS_CHUNK_WORDS) + 1u +
               edge % uint(FS_CHUNK_EDGES) / 3u);
}

uint shift_of_edge(uint edge) { return edge % uint(FS_CHUNK_EDGES) % 3u * 10u; }

int chunk_address(int chunk) { return fs_lattice.first_chunk_word + chunk * FS_CHUNK_WORDS; }
)glsl"},
{"shaders/shading/output.glsl", R"glsl(






bool shows_heatmap() { return bool(FS_ENCODING) && fs_target.heatmap != 0; }


FsFog heat_of(int evaluated) { return fs_glowing(fs_heatmap_color(evaluated)); }


float magnitude(FsFog fog) {

    return max(abs(fog.light.r) + abs(fog.light.g) + abs(fog.light.b), 1.0 - fog.transmittance);
}


bool changes_nothing(FsFog fog) { return floatBitsToUint(magnitude(fog)) == 0u; }

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c,
               lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92,
               lessThan(c, vec3(0.04045)));
}

vec3 signed_power(vec3 c, float exponent) {
    return sign(c) * pow(max(abs(c), 1e-30), vec3(exponent));
}


vec3 composite_linear(vec3 before, FsFog fog) {
    return max(fs_composite(before, fog), min(before, 0.0));
}


vec3 composite(vec3 stored, FsFog fog) {
#if FS_ENCODING
    bool srgb = FS_KNOWN_DITHER < 0 && fs_target.is_srgb != 0;
    vec3 before = stored;
    if (srgb) before = from_srgb(before);
    if (fs_target.gamma != 1.0) before = signed_power(before, fs_target.gamma);
    vec3 after = composite_linear(before, fog);
    bvec3 unchanged = equal(after, before);
    if (fs_target.gamma != 1.0) after = signed_power(after, fs_target.inverse_gamma);
    if (srgb) after = to_srgb(after);
    return mix(after, stored, unchanged);
#else
    return composite_linear(stored, fog);
#endif
}


bool dithers(int kind) {
    return (FS_KNOWN_DITHER < 0 ? fs_target.dither : FS_KNOWN_DITHER) == kind;
}



vec3 dither(vec3 color, ivec2 pixel) {


    uint noise = uint(pixel.x) * 0xC13FA9A9u + uint(pixel.y) * 0x91E10DA5u;
    if (dithers(FS_DITHER_R11G11B10)) {
        const uvec3 kept_bits = uvec3(6u, 6u, 5u);
        uvec3 carried = floatBitsToUint(color) + (uvec3(noise) >> (9u + kept_bits));
        color = uintBitsToFloat(carried & (uvec3(~0u) << (23u - kept_bits)));
    } else {
        float threshold = (float(noise >> 22u) + 0.5) / 1024.0;
        vec3 levels = fs_target.levels.rgb;
        color = floor(color * levels + threshold) / levels;
    }
    return color;
}

bool is_dithered() {
    return FS_KNOWN_DITHER != FS_DITHER_NONE && fs_target.dither != FS_DITHER_NONE;
}

vec3 round_for_target(vec3 color, ivec2 pixel) {
    color = clamp(color, -fs_target.ceiling, fs_target.ceiling);
    return is_dithered() ? dither(color, pixel) : color;
}
)glsl"},
{"shaders/shading/ray_fog.glsl", R"glsl(







struct FsDetail {
    int evaluated;
    int grain;
};


struct FsGlowSum {
    vec3 light;
    float resume;
    FsDetail detail;
};


void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel);

int fs_grain_of(FsGlow glow, vec3 center) {
    float scale = fs_pixel_at(glow) / fs_camera.pixel_size;
    float cell = fs_lattice.cell_size * scale;
    float miss_squared = dot(center.xy, center.xy);
    float reach = 1.0 + FS_CELL_REACH * cell + fs_widening(glow) * scale;
    bool is_small = cell > 1.0 / FS_FINE_GLOW_RADIUS && miss_squared < reach * reach;

    float width_squared = fs_is_spot(glow) ? miss_squared * min(2.0 * glow.outer, 1.0)
                                           : miss_squared + glow.source_squared;
    float cells_squared = fs_is_light(glow) ? width_squared / (cell * cell) : FS_ENDLESS;
    bool is_fine = is_small || cells_squared < FS_FINE_CORE * FS_FINE_CORE;

    bool is_steep = cells_squared < FS_STEEP_CORE * FS_STEEP_CORE && fs_lattice.has_pool == 0;
    return is_fine ? FS_GRAIN_FINE : is_steep ? FS_GRAIN_STEEP : FS_GRAIN_SMOOTH;
}


int fs_add_turn(inout FsGlowSum sum, FsRay ray, FsGlow glow, int turn) {
    vec3 center = fs_center_from_ray(ray, glow);
    sum.detail.grain = max(sum.detail.grain, fs_grain_of(glow, center));
    turn = fs_widen(ray, center, glow, turn);
    float h = sqrt(fs_half_chord_squared(center));
    FsSpan span =
        FsSpan((center.z - h) / glow.inverse_radius, (center.z + h) / glow.inverse_radius);
    if (h > 0.0 && span.end > fs_stretch.span.end) sum.resume = min(sum.resume, span.begin);
    if (h > 0.0 && span.end >= fs_stretch.span.begin && span.begin <= fs_stretch.span.end) {
        FsRay part = FsRay(ray.yaw, ray.pitch, fs_stretch.span);
        float share;
        if (bool(FS_SHADOWED_LIGHTS) &&
            (!bool(FS_LIGHTS) || (fs_is_light(glow) && glow.table >= 0)))
            share = fs_shadowed_light(ray, center, glow);
        else
            share = fs_is_light(glow) ? fs_light(part, center, glow) : fs_cut_sphere(part, glow);
        sum.light += glow.color * share;
    }
    return turn;
}

void fs_add_glow(inout FsGlowSum sum, FsRay ray, FsGlow glow) {
    ++sum.detail.evaluated;
    int turn = 0;
    do turn = fs_add_turn(sum, ray, glow, turn);
    while (turn != 0);
}



float fs_air_stretch_end(FsRay ray, float t) {
    FsSpan air = fs_stretch.air.span;
    float edge = t < air.begin ? air.begin : air.end;
    return bool(FS_LIGHTS) && fs_foggy() && t < edge ? min(edge, ray.span.end) : ray.span.end;
}

FsFog fs_fog_along(FsRay ray, ivec2 pixel, out FsDetail detail) {
    FsGlowSum glows = FsGlowSum(vec3(0.0), -2.0 * FS_ENDLESS, FsDetail(0, FS_GRAIN_SMOOTH));
    FsFog fog = fs_glowing(vec3(0.0));
    FsMarch march;
    FsSunlight sunlight;
    if (fs_marched()) {
        fs_stretch.air = fs_air_on(ray);
        bool is_fine = false;
        march = fs_begin_march(ray, fs_tile_of(pixel), is_fine);
        if (is_fine) glows.detail.grain = FS_GRAIN_FINE;
        if (fs_sunny()) sunlight = FsSunlight(fs_look_up_sun(ray), 0.0);
    } else if (bool(FS_FOG) && fs_air.is_everywhere != 0) {
        fog = fs_air_and_sun(ray);
    }

    float sun = 0.0;
    float depth = 0.0;
    for (float t = ray.span.begin; t < ray.span.end && depth < FS_OPAQUE_DEPTH;
         t = fs_stretch.span.end) {
        if (fs_marched()) {
            fog.light += fs_march_on(march, t, depth);
            if (fs_sunny() && fs_in_air(t)) sun += fs_sunlight_in_stretch(sunlight);
        } else {
            fs_stretch.span = FsSpan(t, fs_air_stretch_end(ray, t));
        }
        if (fs_stretch.span.end > glows.resume) {
            glows.resume = FS_ENDLESS;
            glows.detail.evaluated = 0;
            fs_add_glows(glows, ray, pixel);
        }
    }

    detail = glows.detail;
    if (bool(FS_FOG)) detail.evaluated += fs_air.is_everywhere;
    if (fs_marched()) {
        detail.evaluated += march.met;
        fog.transmittance = exp(-depth);
        if (fs_sunny()) fog.light += fs_end_sunlight(sunlight.lookup, ray, sun);
    }
    if (fs_scene.slice_begin > 0) fog = fs_glowing(vec3(0.0));
    return FsFog(fog.light + glows.light, fog.transmittance);
}
)glsl"},
{"shaders/shading/smooth_lookup.glsl", R"glsl(




vec4 load_smooth_vector(int index);

float smooth_channel(int samples, vec4 weights, float into_layer) {
    return dot(weights, load_smooth_vector(samples) + load_smooth_vector(samples + 1) * into_layer);
}

vec3 smooth_fog(vec4 layers, vec2 in_tile, float depth, float end) {
    vec2 high = (in_tile - 0.5 * float(FS_TILE)) * (0.5 / FS_GAUSS_OFFSET) + 0.5;
    vec2 low = 1.0 - high;
    vec4 weights = vec4(low.x, high.x, low.x, high.x) * vec4(low.y, low.y, high.y, high.y);
    bool second = fs_nearness(depth) < layers.x;
    int red = second ? 1 + FS_SMOOTH_LAYER_VECTORS : 1;
    float into_layer = end - (second ? layers.z : layers.y);
    return vec3(smooth_channel(red, weights, into_layer),
                smooth_channel(red + 2, weights, into_layer),
                smooth_channel(red + 4, weights, into_layer));
}

void shade_smooth_sum(ivec2 first_pixel) {
    ++g_evaluated;
    vec4 layers = load_smooth_vector(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5;
#if FS_LIGHTS && FS_PIXELS != 1


    for (int turn = 0; turn < FS_PIXELS + min(fs_region.rows, 0); ++turn)
        rotate_rows(g_fog[0] + smooth_fog(layers, in_tile + vec2(0.0, float(turn)), g_depth[0],
                                          ray_of_turn(turn).span.end));
#else
    end_strip();
    EACH_ROW(g_fog[row] +=
             smooth_fog(layers, in_tile + vec2(0.0, float(row)), g_depth[row], g_span[row].end))
#endif
}
)glsl"},
{"shaders/shading/smooth_sum.glsl", R"glsl(







const int POINTS = 16;

shared int s_layer_ends[4];
shared float s_split;
shared float s_partial_sums[3][THREADS];
shared vec4 s_smooth[FS_SMOOTH_VECTORS];


FsRange layer_range(int layer) {
    return fs_end_range(s_tile, intBitsToFloat(s_layer_ends[2 * layer]),
                        intBitsToFloat(s_layer_ends[2 * layer + 1]));
}


void choose_split() {
    if (THREAD == 0) {
        int nearest = s_nearest[0];
        int farthest = s_farthest[0];
        for (int block = 1; block < FS_BLOCKS; ++block) {
            nearest = max(nearest, s_nearest[block]);
            farthest = min(farthest, s_farthest[block]);
        }
        s_layer_ends = int[](nearest, nearest, farthest, farthest);
        s_split = 0.5 * (intBitsToFloat(nearest) + intBitsToFloat(farthest));
    }
    for (int channel = 0; channel < 3; ++channel) s_partial_sums[channel][THREAD] = 0.0;
}

vec2 narrow_gap(vec2 gap, float nearness) {
    return nearness < s_split ? vec2(gap.x, max(gap.y, nearness))
                              : vec2(min(gap.x, nearness), gap.y);
}


void measure_layers() {
    vec2 gap = vec2(1.0, 0.0);
    for (int turn = 0; turn < FS_STRIPS / THREADS; ++turn) {
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {

            if (FS_STRIPS > THREADS || bool(FS_MULTISAMPLED))
                fetch_strip(strip_corner(THREAD + turn * THREADS), sample_index);
            EACH_ROW(gap = narrow_gap(gap, fs_nearness(g_depth[row])))
        }
    }
    atomicMin(s_layer_ends[1], floatBitsToInt(abs(gap.x)));
    atomicMax(s_layer_ends[2], floatBitsToInt(abs(gap.y)));
}


void sort_by_smoothness() {
    for (int slot = THREAD; slot < s_list_sizes[TOUCHING]; slot += THREADS) {
        int index = s_lists[TOUCHING][slot];
        FsGlow glow = unpack_body(s_bodies[index]);
        FsPassage passage = fs_passage(s_tile, glow);
        bool joins = !fs_is_light(glow) && fs_is_smooth(s_tile, glow, passage, layer_range(0)) &&
                     fs_is_smooth(s_tile, glow, passage, layer_range(1));
        append(joins ? SMOOTH : ROUGH, index);
    }
}


void sample_smooth_spheres() {
    vec2 side = vec2(THREAD & 1, THREAD >> 1 & 1) * 2.0 - 1.0;
    FsRay ray = fs_ray(vec2(s_corner) + 0.5 * float(FS_TILE) + FS_GAUSS_OFFSET * side, 0.0);
    FsRange range = layer_range(THREAD >> 3 & 1);
    ray.span.end = (THREAD & 4) == 0 ? range.least : range.most;
    vec3 sum = vec3(0.0);
    for (int slot = quotient(THREAD, POINTS); slot < s_list_sizes[SMOOTH];
         slot += THREADS / POINTS) {
        FsGlow sphere = unpack_body(s_bodies[s_lists[ROUGH][FS_BATCH - 1 - slot]]);
        sum += sphere.color * fs_cut_sphere(ray, sphere);
    }
    s_partial_sums[0][THREAD] += sum.r;
    s_partial_sums[1][THREAD] += sum.g;
    s_partial_sums[2][THREAD] += sum.b;
}

vec4 four_samples(int channel, int first) {
    return vec4(s_partial_sums[channel][first], s_partial_sums[channel][first + 1],
                s_partial_sums[channel][first + 2], s_partial_sums[channel][first + 3]);
}


void finish_smooth_sum() {
    if (THREAD < 2 * 3) {
        int layer = THREAD < 3 ? 0 : 1;
        int channel = THREAD - 3 * layer;
        vec4 begin = vec4(0.0);
        vec4 end = vec4(0.0);
        for (int first = 0; first < THREADS; first += POINTS) {
            begin += four_samples(channel, first + 8 * layer);
            end += four_samples(channel, first + 8 * layer + 4);
        }
        FsRange range = layer_range(layer);
        s_smooth[1 + 2 * THREAD] = begin;
        s_smooth[2 + 2 * THREAD] =
            range.most > range.least ? (end - begin) / (range.most - range.least) : vec4(0.0);

        float split = 0.5 * (intBitsToFloat(s_layer_ends[1]) + intBitsToFloat(s_layer_ends[2]));
        if (THREAD == 0) s_smooth[0] = vec4(split, range.least, layer_range(1).least, 0.0);
    }
}
)glsl"},
{"shaders/shading/strip.glsl", R"glsl(





#ifndef FS_ROW_GAP
#define FS_ROW_GAP 1
#endif



#define AT_ROW(index, statement) { const int row = index; statement; }
#if FS_PIXELS == 1
#define EACH_ROW(s) AT_ROW(0, s)
#elif FS_PIXELS == 4
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s)
#else
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s) \
                    AT_ROW(4, s) AT_ROW(5, s) AT_ROW(6, s) AT_ROW(7, s)
#endif



float g_depth[FS_PIXELS];
vec2 g_window;
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
FsSpan g_span[FS_PIXELS];

#define ROW_OFFSET ivec2(0, row* FS_ROW_GAP)
#define ROW_WINDOW (g_window + vec2(ROW_OFFSET))
#define ROW_RAY FsRay(g_yaw, g_pitch[row], g_span[row])

float strip_depth(ivec2 first_pixel, int row, int sample_index) {
    ivec2 pixel = first_pixel + ROW_OFFSET;
    return fetch_depth(FS_PIXELS > 1 ? clamp_to_region(pixel) : pixel, sample_index);
}

void fetch_strip(ivec2 first_pixel, int sample_index) {
    EACH_ROW(g_depth[row] = strip_depth(first_pixel, row, sample_index))
}


void aim_strip(vec2 first_center) {
    g_window = first_center;
    g_yaw = fs_yaw(g_window);
    EACH_ROW(g_pitch[row] = fs_pitch(ROW_WINDOW, g_yaw); g_span[row] = FsSpan(0.0, 0.0))
}


void end_strip() {
    EACH_ROW(g_span[row] = fs_span(ROW_WINDOW, g_yaw.x * g_pitch[row].x, g_depth[row]))
}
)glsl"},
{"shaders/shading/tile_edges.glsl", R"glsl(




shared int s_edge_count;
shared uint s_chunks[FS_TILE * FS_TILE / FS_CHUNK_EDGES * FS_CHUNK_WORDS];
shared int s_first_chunk;


void clear_edges() {
    if (THREAD == 0) s_edge_count = 0;
    s_chunks[THREAD] = 0u;
    s_chunks[s_chunks.length() - 1 - THREAD] = 0u;
}


void add_edges(uint rows) {
    for (uint slot = uint(atomicAdd(s_edge_count, bitCount(rows))); rows != 0u; ++slot) {
        int row = fs_pop_bit(rows);
        ivec2 pixel = strip_in_tile() + ROW_OFFSET;
        atomicOr(s_chunks[word_of_edge(slot)], uint(pixel.y * FS_TILE + pixel.x)
                                                   << shift_of_edge(slot));
    }
}



void queue_edges() {
    int chunks = (s_edge_count + FS_CHUNK_EDGES - 1) / FS_CHUNK_EDGES;
    if (THREAD == 0) {
        s_first_chunk = int(atomicAdd(b_queue[FS_LATTICE_CHUNKS], uint(chunks)));
        const int row_chunks =
            FS_EDGE_GROUPS_ACROSS * FS_NODES_ACROSS * FS_NODES_ACROSS / FS_CHUNK_EDGES;
        atomicMax(b_queue[1], uint((s_first_chunk + chunks + row_chunks - 1) / row_chunks));
    }
    barrier();
    for (int i = THREAD; i < chunks * FS_CHUNK_WORDS; i += THREADS) {
        int count = min(s_edge_count - i / FS_CHUNK_WORDS * FS_CHUNK_EDGES, FS_CHUNK_EDGES);
        uint head = gl_WorkGroupID.x | gl_WorkGroupID.y << 10u | uint(count) << 20u;
        b_queue[chunk_address(s_first_chunk) + i] = i % FS_CHUNK_WORDS == 0 ? head : s_chunks[i];
    }
}
)glsl"},
{"shaders/shading/walk.glsl", R"glsl(





void fs_add_glows(inout FsGlowSum sum, FsRay ray, ivec2 pixel) {
    FsCursor candidates = fs_glow_candidates();
    for (int id; fs_next_candidate(fs_tile_of(pixel), candidates, id);) {
        FsGlow glow = fs_load_glow(id);
        if (glow.inverse_radius > 0.0) fs_add_glow(sum, ray, glow);
    }
}


FsFog fs_walk(ivec2 pixel, float depth, out FsDetail detail) {
    return fs_fog_along(fs_ray(vec2(pixel) + 0.5, depth), pixel, detail);
}
)glsl"},
{"shaders/shadows/holds.glsl", R"glsl(










shared float s_surfaces[FS_TABLE_THREADS];

float surface_of(FsTable table, int ray) { return s_surfaces[slot_of(table, ray)]; }


FsRay view_ray(Plane plane, FsTableRay in_plane) {
    vec3 origin = plane.origin + axes_of(plane) * in_plane.origin;
    vec3 direction = axes_of(plane) * in_plane.direction;
    float level = max(length(direction.xz), 1e-9);
    FsRay ray = FsRay(direction.zx / level, vec2(level, direction.y), FsSpan(0.0, 0.0));
    if (fs_orthographic()) ray = FsRay(vec2(1.0, origin.x), vec2(1.0, origin.y), ray.span);

    float cosine = max(direction.z, 0.01);
    vec2 slope = fs_orthographic() ? origin.xy : direction.xy / cosine;
    vec2 window = vec2((slope.x - fs_camera.slope_x.z) / fs_camera.slope_x.x, 0.0);
    window.y =
        (slope.y - fs_camera.slope_y.z - fs_camera.slope_y.x * window.x) / fs_camera.slope_y.y;
    ivec2 pixel = clamp_to_region(ivec2(clamp(window, 0.0, 1e7)));
    ray.span = fs_span(vec2(pixel) + 0.5, cosine, fetch_depth(pixel, 0));
    return ray;
}


float step_before(Plane plane, FsTableRay ray, float t) {
    t = min(t - FS_SURFACE_MARGIN * fs_depth_scale(t), 1e15);
    if (IS_SUN) return fs_sun_step(plane.table, fs_distance_from_axis(ray, min(t, fs_air.reach)));
    vec2 center = lamp_from(plane, ray);
    return fs_lamp_step(plane.table, ray, center.x,
                        min(t * plane.lamp.inverse_radius - center.y, 1.0));
}

struct Hold {
    int turn_count;
    int lender;
    int own_step;
    int lender_step;
    int steps;
    uint own_taps;
    uint lender_taps;
    uint later_taps;
};


int last_tap_of(FsTable table, int ray) {
    return int(max(
        min(surface_of(table, ray), fs_step_count(table)) * float(FS_TAPS_PER_STEP) - 1.0, 0.0));
}


uint splice(uint before, int tap, uint after) {
    uint earlier = bit_of(tap) - 1u;
    return (before & earlier) | (after & ~earlier);
}


Hold find_hold(FsTable table, int ray) {
    Hold hold;
    hold.turn_count = s_turn_count;
    hold.lender = ray;
    for (int side = -1; side <= 1; side += 2) {
        int beside = clamp(ray + side, 0, int(fs_last_ray(table)));
        if (surface_of(table, beside) > surface_of(table, hold.lender)) hold.lender = beside;
    }
    int own_tap = last_tap_of(table, ray);
    int lender_tap = last_tap_of(table, hold.lender);
    hold.own_step = int(uint(own_tap) / uint(FS_TAPS_PER_STEP));
    hold.lender_step = int(uint(lender_tap) / uint(FS_TAPS_PER_STEP));
    hold.steps = max(int(surface_of(table, hold.lender) + FS_HOLD_STEPS) - hold.own_step, 0);

    uvec3 lit =
        lit_taps(table, hold.turn_count, ivec3(hold.lender_step, hold.own_step, hold.own_step),
                 ivec3(hold.lender, hold.lender, ray));
    hold.later_taps = (lit.x & bit_of(lender_tap)) != 0u ? ALL_TAPS : 0u;
    hold.lender_taps = splice(lit.x, lender_tap, hold.later_taps);
    hold.own_taps =
        splice(lit.z, own_tap, hold.own_step == hold.lender_step ? hold.lender_taps : lit.y);
    return hold;
}


uvec3 held_taps(FsTable table, Hold hold, ivec3 steps, int ray) {
    uvec3 taps = lit_taps(table, hold.turn_count, steps, ivec3(ray));
    if (steps.z >= hold.own_step && steps.x < hold.own_step + hold.steps) {
        uvec3 lent = uvec3(hold.later_taps);
        if (steps.x < hold.lender_step && hold.lender_step > hold.own_step + 1)
            lent = mix(lent, lit_taps(table, hold.turn_count, steps, ivec3(hold.lender)),
                       lessThan(steps, ivec3(hold.lender_step)));
        lent = mix(lent, uvec3(hold.lender_taps), equal(steps, ivec3(hold.lender_step)));
        lent = mix(lent, uvec3(hold.own_taps), equal(steps, ivec3(hold.own_step)));
        taps = mix(taps, lent, lessThan(uvec3(steps - hold.own_step), uvec3(hold.steps)));
    }
    return taps;
}
)glsl"},
{"shaders/shadows/lit_taps.glsl", R"glsl(




const uint ALL_TAPS = 0xF0u * EACH_BYTE;


uint bit_of(int tap) { return 16u << ((tap & 15) + (tap & 12)); }
vec3 shares_of(uvec3 taps) { return vec3(bitCount(taps)) / float(FS_TAPS_PER_STEP); }


int count_dark_taps(uint lit) {
    int bit = findLSB(lit);
    return lit == 0u ? FS_TAPS_PER_STEP : (bit >> 3 << 2) + (bit & 3);
}


uint turned_taps(FsTable table, int turn, int step_index, int ray) {

    const uint top_bits = 128u * EACH_BYTE;
    uvec4 turned =
        (uint(ray) * EACH_BYTE + top_bits - s_turns[turn][slot_of(table, step_index)]) & top_bits;
    return (turned.x >> 3u) + (turned.y >> 2u) + (turned.z >> 1u) + turned.w;
}

uvec3 turned_taps(FsTable table, int turn, ivec3 steps, ivec3 rays) {
    return uvec3(turned_taps(table, turn, steps.x, rays.x),
                 turned_taps(table, turn, steps.y, rays.y),
                 turned_taps(table, turn, steps.z, rays.z));
}


uvec3 lit_taps(FsTable table, int turn_count, ivec3 steps, ivec3 rays) {
    uvec3 dark = turned_taps(table, 0, steps, rays);
    for (int turn = 1; turn < min(turn_count, MOST_TURNS); ++turn)
        dark ^= turned_taps(table, turn, steps, rays);
    return dark ^ ALL_TAPS;
}
)glsl"},
{"shaders/shadows/lookup.glsl", R"glsl(



#ifndef FS_TABLES_AT
#define FS_TABLES_AT FS_TABLES_UNIT
#endif

#if FS_TEXTURES
layout(binding = FS_TABLES_AT) uniform sampler3D fs_tables;
float fs_table_texel(vec3 at) { return textureLod(fs_tables, at, 0.0).r; }
#else
float fs_table_texel(vec3 at) { return 0.0; }
#endif


const float FS_TEXEL_MARGIN = 0.005;


struct FsLookup {
    FsTableRay ray;
    vec2 at;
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





float fs_share_after_dawn(float dawn, float step_index) {
    float share = (step_index - dawn) / (max(step_index - floor(dawn), 1e-9) * (1.0 - fract(dawn)));
    return dawn > 0.0 ? clamp(share, 0.0, 1.0) : 1.0;
}

float fs_dawn(FsTable table, FsLookup lookup) {
    return fs_table_texel(vec3(lookup.at, (table.place.z + 0.5) * fs_shadows.inverse_size.z)) *
           (FS_DAWN_SCALE / float(FS_TAPS_PER_STEP));
}
)glsl"},
{"shaders/shadows/maps.glsl", R"glsl(






const int FLAT_UNIT = FS_FIRST_MAP_UNIT;
const int RECTANGLE_UNIT = FLAT_UNIT + FS_FLAT_MAPS;
const int ARRAY_UNIT = RECTANGLE_UNIT + FS_RECTANGLE_MAPS;
const int CUBE_UNIT = ARRAY_UNIT + FS_ARRAY_MAPS;
const int CUBE_ARRAY_UNIT = CUBE_UNIT + FS_CUBE_MAPS;
layout(binding = FLAT_UNIT) uniform sampler2D u_flat_maps[FS_FLAT_MAPS];
#if FS_RECTANGLE_MAPS
layout(binding = RECTANGLE_UNIT) uniform sampler2DRect u_rectangle_maps[FS_RECTANGLE_MAPS];
#endif
layout(binding = ARRAY_UNIT) uniform sampler2DArray u_array_maps[FS_ARRAY_MAPS];
layout(binding = CUBE_UNIT) uniform samplerCube u_cube_maps[FS_CUBE_MAPS];
layout(binding = CUBE_ARRAY_UNIT) uniform samplerCubeArray u_cube_array_maps[FS_CUBE_ARRAY_MAPS];



#define EACH_OF_FOUR(s) { const int k = 0; s; } { const int k = 1; s; } { const int k = 2; s; } { const int k = 3; s; }


#define AT_MAP(first_unit, count, index, fetch) \
    if (index < count && unit == first_unit + index) { \
        const int i = index % count; \
        EACH_OF_FOUR(stored[k] = fetch.r) \
    } else
#define EACH_MAP(f, c, fetch) AT_MAP(f, c, 0, fetch) AT_MAP(f, c, 1, fetch) AT_MAP(f, c, 2, fetch) \
    AT_MAP(f, c, 3, fetch) AT_MAP(f, c, 4, fetch) AT_MAP(f, c, 5, fetch) AT_MAP(f, c, 6, fetch) \
    AT_MAP(f, c, 7, fetch) {}


bool is_cube(FsMap map) { return !IS_SUN && map.source.x >= float(CUBE_UNIT); }



#define Rays mat3x4



struct Projection {
    vec4 u;
    vec4 v;
    vec4 z;
    vec4 dz;
    vec4 w;
};


Projection project(FsMap map, Rays rays, vec3 sunward) {
    Projection on = Projection(rays * map.x.xyz, rays * map.y.xyz, vec4(map.nearness.w),
                               rays * map.nearness.xyz, rays * map.w.xyz);
    if (IS_SUN)
        on = Projection(on.u + map.x.w, on.v + map.y.w, on.z + on.dz,
                        vec4(-dot(sunward, map.nearness.xyz)), vec4(map.w.w));
    if (is_cube(map)) {
        vec4 major = max(max(abs(rays[0]), abs(rays[1])), abs(rays[2]));
        on = Projection(0.5 * major, 0.5 * major, on.z, map.nearness.z * major, major);
    }
    vec4 scale = 1.0 / max(on.w, 1e-20);
    on.u *= scale;
    on.v *= scale;
    return on;
}

vec4 texels_along(vec4 coordinates, float first, float size) {
    return first + min(clamp(coordinates, 0.0, 1.0) * size, size - 1.0);
}


vec4 fetch_map(FsMap map, Rays rays, Projection on) {
    int unit = int(map.source.x);
    int layer = int(map.source.y);
    vec4 stored = vec4(0.0);
    if (is_cube(map)) {
        mat4x3 ways = transpose(rays);
        EACH_MAP(CUBE_UNIT, FS_CUBE_MAPS, textureLod(u_cube_maps[i], ways[k], 0.0))
        EACH_MAP(CUBE_ARRAY_UNIT, FS_CUBE_ARRAY_MAPS,
                 textureLod(u_cube_array_maps[i], vec4(ways[k], layer), 0.0))
    } else {
        ivec4 x = ivec4(texels_along(on.u, map.viewport.x, map.viewport.z));
        ivec4 y = ivec4(texels_along(on.v, map.viewport.y, map.viewport.w));
        EACH_MAP(FLAT_UNIT, FS_FLAT_MAPS, texelFetch(u_flat_maps[i], ivec2(x[k], y[k]), 0))
#if FS_RECTANGLE_MAPS
        EACH_MAP(RECTANGLE_UNIT, FS_RECTANGLE_MAPS,
                 texelFetch(u_rectangle_maps[i], ivec2(x[k], y[k])))
#endif
        EACH_MAP(ARRAY_UNIT, FS_ARRAY_MAPS,
                 texelFetch(u_array_maps[i], ivec3(x[k], y[k], layer), 0))
    }
    return stored;
}

vec4 distances_to(vec4 nearness, Projection on) {
    return IS_SUN ? (on.z - nearness * on.w) / max(-on.dz, 1e-25)
                  : on.z / max(nearness * on.w - on.dz, 1e-25);
}


vec4 offsets_in_map(Projection on) {
    vec4 offsets = max(abs(on.u - 0.5), abs(on.v - 0.5)) / (0.5 + 1e-6);
    return mix(vec4(2.0), offsets, greaterThan(on.w, vec4(0.0)));
}



mat3x4 read_map(FsMap map, Rays rays, Projection on) {
    vec4 stored = fetch_map(map, rays, on);
    mat3x4 found =
        mat3x4(distances_to(vec4(1.0), on),
               distances_to(clamp((stored - map.decoding.x) * map.decoding.y, 0.0, 1.0), on),
               distances_to(vec4(0.0), on));
    float radial_range = map.decoding.z;
    if (!IS_SUN && radial_range > 0.0) {
        if (is_cube(map)) found = mat3x4(vec4(0.0), vec4(0.0), vec4(FS_ENDLESS));
        found[1] = mix(vec4(FS_ENDLESS), max(stored * radial_range, found[0]),
                       lessThan(stored, vec4(1.0)));
    }
    bvec4 is_outside = greaterThan(offsets_in_map(on), vec4(1.0));
    const vec4 endless = vec4(FS_ENDLESS);
    return mat3x4(mix(found[0], endless, is_outside), mix(found[1], endless, is_outside),
                  mix(found[2], endless, is_outside));
}

const FsSpan NOWHERE = FsSpan(FS_ENDLESS, FS_ENDLESS);



struct Darkness {
    FsSpan first;
    FsSpan second;
    FsSpan decided;
};

FsSpan hull(FsSpan a, FsSpan b) {
    return fs_has_length(a) ? FsSpan(min(a.begin, b.begin), max(a.end, b.end)) : b;
}

void darken(inout Darkness dark, FsSpan part) {
    if (!fs_has_length(part)) return;
    if (!fs_has_length(dark.first) || fs_length(fs_overlap(dark.first, part)) >= 0.0)
        dark.first = hull(dark.first, part);
    else
        dark.second = hull(dark.second, part);
}



void add_map(inout Darkness dark, vec3 found) {
    FsSpan contained = FsSpan(found.x, found.z);
    if (bool(FS_CASCADES)) {
        darken(dark, FsSpan(max(found.y, dark.decided.end), found.z));
        darken(dark, FsSpan(found.y, min(found.z, dark.decided.begin)));
        if (fs_has_length(contained)) dark.decided = hull(dark.decided, contained);
    } else if (found.y < found.z) {
        dark.first = FsSpan(found.y, found.z);
    }
}



mat4 turns_along(Rays rays, vec3 sunward, int first_map, int map_count) {
    Darkness dark[4];
    EACH_OF_FOUR(dark[k] = Darkness(NOWHERE, NOWHERE, NOWHERE))
    int index = first_map;
    do {
        FsMap map = fs_load_map(index);
        Projection on = project(map, rays, sunward);
        if (!bool(FS_CASCADES) || any(lessThanEqual(offsets_in_map(on), vec4(1.0)))) {
            mat4x3 found = transpose(read_map(map, rays, on));
            EACH_OF_FOUR(add_map(dark[k], found[k]))
        }
    } while (bool(FS_CASCADES) && ++index < first_map + map_count);
    mat4 turns;
    EACH_OF_FOUR(turns[k] = vec4(dark[k].first.begin, dark[k].first.end, dark[k].second.begin,
                                 dark[k].second.end))
    return transpose(turns);
}
)glsl"},
{"shaders/shadows/plane.glsl", R"glsl(









const bool IS_SUN = bool(FS_SUN);

#define THREAD int(gl_LocalInvocationIndex)

int ray_count(FsTable table) { return IS_SUN ? FS_MOST_RAYS : int(fs_last_ray(table)) + 1; }
int own_ray(FsTable table) { return THREAD >> 1 & (ray_count(table) - 1); }
int own_plane(FsTable table) {
    return (THREAD & 1) + (!IS_SUN && THREAD >> 1 >= ray_count(table) ? 2 : 0);
}


int slot_of(FsTable table, int index) { return (THREAD & ~(2 * ray_count(table) - 2)) + 2 * index; }

struct Plane {
    FsTable table;
    FsGlow lamp;
    vec3 origin;
    vec3 away;
    vec3 normal;
    float width;
};

Plane plane_of(FsTable table, int index) {
    Plane plane;
    plane.table = table;
    plane.lamp = fs_place_light(fs_load_light(max(int(table.source.x), 0)));
    plane.width = 1.0 / table.spacing.x;
    float coordinate = (float(index) - 0.5 * (fs_plane_count(table) - 1.0)) * plane.width;
    plane.origin = -table.u.w * table.u.xyz - table.v.w * table.v.xyz;
    plane.away = cos(coordinate) * table.u.xyz + sin(coordinate) * table.v.xyz;
    if (fs_has_parallel_planes(IS_SUN)) {
        plane.origin += coordinate * table.u.xyz;
        plane.away = cross(table.axis.xyz, table.u.xyz);
    }
    plane.normal = cross(table.axis.xyz, plane.away);
    return plane;
}


mat2x3 axes_of(Plane plane) { return mat2x3(plane.table.axis.xyz, plane.away); }

FsTableRay ray_of(Plane plane, int index) {
    float place = fs_place_of_ray(plane.table, float(index), IS_SUN);
    return fs_orthographic() ? fs_orthographic_table_ray(plane.table, place)
                             : FsTableRay(place, vec2(0.0), vec2(cos(place), sin(place)));
}


vec2 lamp_from(Plane plane, FsTableRay ray) {
    vec2 to_lamp = (vec2(plane.table.axis.w, 0.0) - ray.origin) * plane.lamp.inverse_radius;
    return vec2(max(abs(to_lamp.x * ray.direction.y - to_lamp.y * ray.direction.x), FS_TINY),
                dot(to_lamp, ray.direction));
}
)glsl"},
{"shaders/shadows/table.glsl", R"glsl(



















const float FS_DAWN_SCALE = float(FS_MOST_STEPS * FS_TAPS_PER_STEP);

FsTable fs_sun_table() {
    return FsTable(fs_sun.u, fs_sun.v, fs_sun.axis, fs_sun.spacing, fs_sun.place, fs_sun.rays,
                   fs_sun.steps, fs_sun.source);
}

float fs_plane_count(FsTable table) { return table.place.y; }
float fs_step_count(FsTable table) { return table.place.w; }
float fs_last_ray(FsTable table) { return table.rays.y; }

bool fs_has_parallel_planes(bool is_sun) { return is_sun && fs_orthographic(); }



float fs_ray_coordinate(FsTable table, float place, bool is_sun) {
    return ((fs_has_parallel_planes(is_sun) ? place : sqrt(place)) - table.rays.z) * table.rays.w;
}

float fs_place_of_ray(FsTable table, float coordinate, bool is_sun) {
    float root = table.rays.z + coordinate / table.rays.w;
    return fs_has_parallel_planes(is_sun) ? root : root * root;
}


struct FsTableRay {
    float place;
    vec2 origin;
    vec2 direction;
};

FsTableRay fs_orthographic_table_ray(FsTable table, float place) {
    vec2 direction = vec2(table.axis.z, -dot(table.axis.xyz, table.v.xyz));
    return FsTableRay(place, place * vec2(-direction.y, direction.x), direction);
}

float fs_distance_from_axis(FsTableRay ray, float t) {
    return fs_orthographic() ? ray.origin.y + t * ray.direction.y : t * ray.direction.y;
}


float fs_way_to(FsTableRay ray, float distance) {
    return (distance - ray.origin.y) / max(ray.direction.y, 1e-12);
}




float fs_sun_step(FsTable table, float distance) {
    if (fs_orthographic()) distance = max(distance - table.steps.x, 0.0);
    return log2(1.0 + distance * table.steps.y) * table.steps.z;
}

float fs_distance_of_sun_step(FsTable table, float step_index) {
    return table.steps.x + (exp2(step_index / table.steps.z) - 1.0) / table.steps.y;
}




float fs_angle_of_lamp_step(FsTable table, float step_index) {
    float root = table.steps.x + step_index / table.steps.z;
    return root * root - FS_STEP_OFFSET;
}



vec2 fs_angles_between_steps(FsTable table, vec3 steps) {
    vec3 parts = fract(steps) * (1.0 - fract(steps));
    float size = 1.0 / table.steps.z;
    return size * ((steps.yz - steps.xy) * (2.0 * table.steps.x + size * (steps.xy + steps.yz)) +
                   size * (parts.yz - parts.xy));
}


float fs_lean(FsTableRay ray) { return fs_orthographic() ? 0.0 : ray.place; }


float fs_lamp_step(FsTable table, FsTableRay ray, float miss, float t) {
    return (sqrt(abs(fs_angle(miss, -t) + (FS_STEP_OFFSET - fs_lean(ray)))) - table.steps.x) *
           table.steps.z;
}


FsSpan fs_lit_chord(FsRay ray, vec3 center, FsSlice slice, FsGlow lamp) {
    FsSpan chord = fs_visible_chord(ray, lamp, center.z, sqrt(fs_half_chord_squared(center)));
    return fs_is_spot(lamp) ? fs_clip_to_cone(chord, slice, lamp.outer) : chord;
}
)glsl"},
{"shaders/shadows/taps.glsl", R"glsl(










const int MOST_TURNS = bool(FS_CASCADES) ? 4 : 2;


shared uvec4 s_turns[MOST_TURNS][FS_TABLE_THREADS];
const uint NO_RAY = uint(FS_MOST_RAYS);
const uint EACH_BYTE = 0x01010101u;

shared int s_turn_count;



vec3 inside_cone(vec3 direction, vec3 axis, float versine) {
    vec3 apart = direction - axis;
    versine *= FS_TAP_CONE;
    if (0.5 * dot(apart, apart) <= versine) return direction;
    vec3 aside = apart - dot(apart, axis) * axis;
    return (1.0 - versine) * axis +
           aside * sqrt(versine * (2.0 - versine) / max(dot(aside, aside), 1e-30));
}



struct Taps {
    vec4 x;
    vec4 y;
};

Taps aim_taps(FsTable table, ivec4 indices) {
    vec4 steps = (vec4(indices) + 0.5) / float(FS_TAPS_PER_STEP);
    vec4 at;
    EACH_OF_FOUR(at[k] = IS_SUN ? fs_distance_of_sun_step(table, steps[k])
                                : fs_angle_of_lamp_step(table, steps[k]))
    return IS_SUN ? Taps(vec4(0.0), at) : Taps(-cos(at), sin(at));
}



Rays rays_of(Plane plane, Taps taps, ivec4 indices) {

    vec4 scatter =
        vec4(indices * int(0x9E3779B9u) + int(0x80000000u)) * (FS_TAP_SCATTER * exp2(-32.0));
    scatter *= fs_has_parallel_planes(IS_SUN) ? vec4(plane.width) : min(plane.width, 0.1) * taps.y;
    vec3 along = fs_rotate_to_world(IS_SUN ? plane.origin : plane.table.axis.xyz);
    Rays rays = outerProduct(IS_SUN ? vec4(1.0) : taps.x, along) +
                outerProduct(taps.y, fs_rotate_to_world(plane.away)) +
                outerProduct(scatter, fs_rotate_to_world(plane.normal));
    if (IS_SUN || !fs_is_spot(plane.lamp)) return rays;
    mat4x3 ways = transpose(rays);
    EACH_OF_FOUR(ways[k] =
                     inside_cone(ways[k], fs_rotate_to_world(plane.lamp.axis), plane.lamp.outer))
    return transpose(ways);
}


float reach_of(Plane plane) {
    if (!IS_SUN) return 0.999 / plane.lamp.inverse_radius;
    return fs_orthographic() ? 0.5 * FS_ENDLESS : fs_air.reach;
}


vec4 places_through(Plane plane, vec4 x, vec4 y) {
    vec4 places;
    if (fs_orthographic()) {
        places = mat2x4(x, y) * fs_orthographic_table_ray(plane.table, 1.0).origin;



        bool is_level = fs_depth.far_reach.xy == vec2(0.0) && !fs_unclipped();
        vec4 depths = x * plane.table.axis.z + y * plane.away.z;
        if (IS_SUN && is_level && plane.table.axis.z < 0.0)
            places =
                mix(places, vec4(plane.table.rays.z), lessThan(depths, vec4(fs_depth.linear.w)));
    } else {
        EACH_OF_FOUR(places[k] = fs_angle(max(y[k], 1e-30), x[k]))
    }
    return places;
}


uint first_rays_after(Plane plane, Taps taps, vec4 distances) {
    vec4 places =
        places_through(plane, IS_SUN ? -distances : plane.table.axis.w + distances * taps.x,
                       IS_SUN ? taps.y : distances * taps.y);
    uint word = 0u;
    EACH_OF_FOUR(float ray = max(fs_ray_coordinate(plane.table, places[k], IS_SUN), 0.0);
                 bool is_crossed =
                     distances[k] < reach_of(plane) && ray <= fs_last_ray(plane.table);
                 word += uint(ceil(is_crossed ? ray : float(NO_RAY))) << 8 * k)
    return word;
}


void keep_turn(Plane plane, Taps taps, int turn, vec4 distances, int step_index, int word) {
    uint rays = NO_RAY * EACH_BYTE;
    if (min(min(distances.x, distances.y), min(distances.z, distances.w)) < reach_of(plane)) {
        rays = first_rays_after(plane, taps, distances);
        if (turn > 0 && rays != NO_RAY * EACH_BYTE && turn >= s_turn_count)
            atomicMax(s_turn_count, turn + 1);
    }
    EACH_OF_FOUR(if (word == k) s_turns[turn][slot_of(plane.table, step_index)][k] = rays)
}


void read_taps(Plane plane, int step_index, int word) {
    ivec4 indices = step_index * FS_TAPS_PER_STEP + word + ivec4(0, 4, 8, 12);
    Taps taps = aim_taps(plane.table, indices);
    mat4 turns =
        turns_along(rays_of(plane, taps, indices), fs_rotate_to_world(plane.table.axis.xyz),
                    int(plane.table.source.y), int(plane.table.source.z));
    EACH_OF_FOUR(if (k < MOST_TURNS)
                     keep_turn(plane, taps, k % MOST_TURNS, turns[k], step_index, word))
}
)glsl"},
{"shaders/shadows/walk.glsl", R"glsl(






struct Stride {
    vec3 measures;
    vec3 weights;
};

struct Walk {
    FsTableRay ray;
    FsSpan span;
    float t;

    float measure;
    float growth;
    float density;
    int next_density;
    float first_step;

    FsSlice slice;
    float middle;
};


float start_of(Plane plane, Walk walk, float step_index) {
    float t = fs_way_to(walk.ray, fs_distance_of_sun_step(plane.table, step_index));
    if (!IS_SUN) {
        float angle = fs_angle_of_lamp_step(plane.table, step_index) + fs_lean(walk.ray);
        t = -walk.slice.miss * cos(angle) / max(sin(angle), 1e-20);
    }
    return clamp(t, walk.span.begin, walk.span.end);
}



float sun_density(Plane plane, Walk walk, int step_index) {
    if (fs_marched()) return 1.0;

    vec3 t = vec3(min(start_of(plane, walk, float(step_index) + 0.5), 0.999 * fs_air.reach));
    return clamp((fs_fog_weights(t) * exp(-fs_lighting.extinction * t)).x, 1e-18, 1e18);
}


Stride sun_stride(Plane plane, inout Walk walk, int first_step) {
    if (first_step == walk.next_density) {
        walk.next_density += FS_SUN_STRIDE;
        float density = sun_density(plane, walk, walk.next_density);
        walk.growth =
            exp2(log2(density / walk.density) / float(FS_SUN_STRIDE) + 1.0 / plane.table.steps.z);
        walk.density = density;
    }
    vec3 measures =
        vec3(walk.measure, walk.measure * walk.growth, walk.measure * walk.growth * walk.growth);
    walk.measure = measures.z * walk.growth;
    return Stride(measures *
                      clamp(float(first_step) - walk.first_step + vec3(1.0, 2.0, 3.0), 0.0, 1.0),
                  vec3(1.0));
}





vec3 direction_weights(Plane plane, Walk walk, vec3 x, vec3 y) {
    vec3 weights = fs_phase(-y);
    if (fs_is_spot(plane.lamp)) {
        float rim = (1.0 - FS_TAP_CONE) * plane.lamp.outer;
        bool is_hard = plane.lamp.outer - plane.lamp.inner < FS_HARD_CONE * rim;
        weights *= fs_cone_fade(
            max(fs_within_cone(x, y, walk.slice, plane.lamp), is_hard ? rim : 0.0), plane.lamp);
    }
    return weights;
}



vec3 fog_in_steps(Plane plane, Walk walk, vec3 from, vec3 to, vec3 t) {
    vec3 fog = fs_distance_weights(t, vec3(0.0), plane.lamp, walk.middle);
    float air_end = fs_stretch.air.span.end * plane.lamp.inverse_radius - walk.middle;
    if (from.x < air_end && air_end < to.z) {
        vec3 before =
            fs_distance_weights(0.5 * (from + air_end), vec3(0.0), plane.lamp, walk.middle);
        vec3 after = fs_distance_weights(0.5 * (air_end + to), vec3(0.0), plane.lamp, walk.middle);
        fog = mix(fog, mix(after, before, (air_end - from) / (to - from)),
                  lessThan((from - air_end) * (to - air_end), vec3(0.0)));
    }
    return fog;
}




Stride lamp_stride(Plane plane, Walk walk, vec3 from, vec3 to, bool has_light) {
    float miss_squared = walk.slice.miss * walk.slice.miss;
    vec4 ends = vec4(from.x, to);
    vec4 inverse = inversesqrt(miss_squared + plane.lamp.source_squared + ends * ends);
    vec3 measures = (to - from) * inverse.xyz * inverse.yzw;

    vec3 mean_r2 = miss_squared + (from * (from + to) + to * to) / 3.0;
    vec3 cut = (to - from) * mean_r2 * mean_r2 / (mean_r2 + plane.lamp.source_squared);
    Stride stride = Stride(max(measures - cut, 0.0), vec3(0.0));
    if (has_light) {
        vec4 logs = log2(inverse);
        vec3 mean_t = clamp(FS_LN_2 * (logs.xyz - logs.yzw) / max(measures, 1e-30), from, to);
        vec3 x = walk.slice.miss * (inverse.xyz + inverse.yzw);
        vec3 y = from * inverse.xyz + to * inverse.yzw;
        vec3 to_unit = inversesqrt(max(x * x + y * y, 1e-36));
        stride.weights = direction_weights(plane, walk, x * to_unit, y * to_unit) *
                         fog_in_steps(plane, walk, from, to, mean_t);
    }
    return stride;
}





bool holds_sums() { return !IS_SUN && fs_marched(); }


Walk begin_walk(Plane plane, FsTableRay in_plane, FsRay ray) {
    ray.span.end = FS_ENDLESS;
    fs_stretch.air = fs_air_on(ray);
    vec2 center = lamp_from(plane, in_plane);
    vec2 along = in_plane.direction;
    vec2 axis = plane.lamp.axis * axes_of(plane);
    float normal = dot(plane.lamp.axis, plane.normal);
    FsSlice slice =
        FsSlice(center.x, 1.0 / center.x,
                vec2(dot(axis, vec2(-along.y, along.x)), dot(axis, along)), normal * normal);

    FsSpan span = FsSpan(fs_stretch.air.span.begin, 2.0 * fs_air.reach);
    if (!IS_SUN)
        span = FsSpan(fs_lit_chord(ray, vec3(center.x, 0.0, center.y), slice, plane.lamp).begin,
                      sqrt(fs_half_chord_squared(vec3(center.x, 0.0, 0.0))));
    Walk walk = Walk(in_plane, FsSpan(min(span.begin, span.end), span.end), 0.0, 0.0, 0.0, 0.0, 0,
                     0.0, slice, center.y);
    walk.t = start_of(plane, walk, 0.0);
    if (IS_SUN) {
        float size = fs_way_to(in_plane, fs_distance_of_sun_step(plane.table, 1.0)) -
                     fs_way_to(in_plane, plane.table.steps.x);
        walk.density = sun_density(plane, walk, 0);
        walk.measure = walk.density * clamp(size, 1e-10, 1e10);
        walk.first_step =
            fs_sun_step(plane.table, fs_distance_from_axis(in_plane, walk.span.begin));
    }
    return walk;
}


Stride take_stride(Plane plane, inout Walk walk, int first_step, bool has_light) {
    vec3 steps = float(first_step) + vec3(0.0, 1.0, 2.0);
    if (IS_SUN) return sun_stride(plane, walk, first_step);
    if (holds_sums()) {
        vec3 roots = plane.table.steps.x + (steps + 0.5) / plane.table.steps.z;
        vec3 angles = roots * roots + (fs_lean(walk.ray) - FS_STEP_OFFSET);
        return Stride(roots * (2.0 / plane.table.steps.z),
                      direction_weights(plane, walk, sin(angles), -cos(angles)));
    }
    vec3 to = vec3(start_of(plane, walk, steps.y), start_of(plane, walk, steps.z),
                   start_of(plane, walk, steps.z + 1.0));
    vec3 from = vec3(walk.t, to.xy);
    walk.t = to.z;
    return lamp_stride(plane, walk, from, to, has_light);
}
)glsl"},
{"shaders/shared/glow.glsl", R"glsl(







struct FsGlow {
    vec3 center;
    float inverse_radius;
    vec3 color;
    float magnification;
    bool is_light;
    float source_squared;
    float thin_within;
    int bounds;
    int table;
    bool is_spot;
    vec3 axis;
    float outer;
    float inner;
};

FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color) {
    FsGlow glow = {center, inverse_radius, color,          1.0f,          false, 0.0f, 0.0f, -1, -1,
                   false,  vec3(0.0f),     FS_POINT_LIGHT, FS_POINT_LIGHT};
    return glow;
}

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_light; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) && glow.is_spot; }

bool fs_orthographic() { return bool(FS_ANY_CAMERA) && fs_camera.orthographic != 0; }


float fs_pixel_at(FsGlow glow) {
    return fs_camera.pixel_size * (fs_orthographic() ? glow.inverse_radius : length(glow.center));
}
)glsl"},
{"shaders/shared/heatmap.glsl", R"glsl(


vec3 fs_heatmap_color(int count) {
    float level = 0.5f * log2(max(float(count), 1.0f));
    vec3 rising = vec3(level - 1.0f, min(level, max(3.0f - level, level - 3.0f)),
                       max(1.0f - level, level - 3.0f));
    return count > 0 ? 0.5f * clamp(rising, 0.0f, 1.0f) : vec3(0.0f);
}
)glsl"},
{"shaders/shared/layout.glsl", R"glsl(














const int FS_TILE = 32;
const int FS_BLOCK = 8;
const int FS_BLOCKS_ACROSS = FS_TILE / FS_BLOCK;
const int FS_BLOCKS = FS_BLOCKS_ACROSS * FS_BLOCKS_ACROSS;
const int FS_STRIPS = FS_TILE * FS_BLOCKS_ACROSS;
const int FS_PAGE = 32;
const int FS_BATCH = 4 * FS_PAGE;
const int FS_MAX_VIEWPORT = 16384;

const float FS_ENDLESS = 1e30f;


const float FS_TINY = 1e-13f;
const float FS_LEAST_SOURCE = 1e-12f;
const float FS_MAX_COLOR = 1e20f;
const float FS_POINT_LIGHT = 2.0f;


const int FS_SPHERES_BINDING = 0;
const int FS_SCENE_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;
const int FS_LATTICE_BINDING = 5;

const int FS_DEPTH_UNIT = 0;
const int FS_TABLES_UNIT = 1;
const int FS_NOISE_UNIT = 2;
const int FS_FOG_IMAGE_UNIT = 3;
const int FS_FIRST_MAP_UNIT = 1;
const int FS_UNDERNEATH_UNIT = 6;
const int FS_UNDERNEATH_SAMPLES_UNIT = 7;


const int FS_FORM_CLEAR = 0;
const int FS_FORM_AIR = 1;
const int FS_FORM_MARCHED = 2;



const int FS_MOST_RAYS = 128;
const int FS_MOST_STEPS = 128;
const int FS_TAPS_PER_STEP = 16;

const int FS_STRIDE = 3;
const int FS_TABLE_THREADS = 2 * FS_MOST_RAYS;




const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;

const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;
const int FS_NO_BUCKETS = -1;



const int FS_SMOOTH_LAYER_VECTORS = 3 * 2;
const int FS_SMOOTH_VECTORS = 1 + 2 * FS_SMOOTH_LAYER_VECTORS;



const int FS_NODES_ACROSS = 8;

const int FS_GRAIN_SMOOTH = 0;
const int FS_GRAIN_STEEP = 1;
const int FS_GRAIN_FINE = 2;



const int FS_LATTICE_CHUNKS = 3;
const int FS_LATTICE_NODES = 1;
const int FS_CHUNK_EDGES = 32;
const int FS_CHUNK_WORDS = 1 + (FS_CHUNK_EDGES + 2) / 3;
const int FS_EDGE_GROUPS_ACROSS = 128;


const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_FROM_MASKS = 3;
const int FS_TILE_KINDS = 3;
const int FS_WHOLE_REGION = 4;


const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_R11G11B10 = 2;


const int FS_UNDERNEATH_UNSEEN = 0;
const int FS_UNDERNEATH_PIXELS = 1;
const int FS_UNDERNEATH_SAMPLES = 2;




struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 traits;
};
const int FS_LIGHT_VECTORS = 4;


struct FsAffine {
    vec4 x;
    vec4 y;
    vec4 z;
};
const int FS_AFFINE_VECTORS = 3;

struct FsMist {
    FsAffine shape;
    vec4 color_albedo;
    vec4 traits;
};
const int FS_MIST_VECTORS = 5;
const float FS_ELLIPSOID = -1.0f;


struct FsTable {
    vec4 u;
    vec4 v;
    vec4 axis;
    vec4 spacing;
    vec4 place;
    vec4 rays;
    vec4 steps;
    vec4 source;
};
const int FS_TABLE_VECTORS = 8;



struct FsMap {
    vec4 x;
    vec4 y;
    vec4 nearness;
    vec4 w;
    vec4 viewport;
    vec4 decoding;
    vec4 source;
};
const int FS_MAP_VECTORS = 7;
)glsl"},
{"shaders/shared/placement.glsl", R"glsl(




vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}

vec3 fs_rotate_to_world(vec3 v) {
    return v.x * vec3(fs_camera.right) + v.y * vec3(fs_camera.up) + v.z * vec3(fs_camera.forward);
}


vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {

    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color);
}


FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float pixel = fs_camera.pixel_size * (fs_orthographic() ? 1.0f : center.z);
    float radius = max(position_radius.w, FS_LEAST_RADIUS * pixel);
    float ratio = position_radius.w / max(radius, 1e-30f);
    FsGlow sphere = fs_scale_to_radius(center, radius, vec3(color_intensity),
                                       ratio * ratio * color_intensity.w * fs_lighting.sphere_gain);
    sphere.magnification = 1.0f / max(ratio, 1e-6f);
    return sphere;
}

FsGlow fs_place_light(FsLight light) {

    vec3 center = fs_to_camera(vec3(light.position_range));
    float scale = dot(abs(center), vec3(1.0f)) + light.color_source.w + fs_camera.near_scale;
    float range = min(light.position_range.w, FS_LONGEST_RANGE * scale);

    FsGlow glow = fs_scale_to_radius(center, range, vec3(light.color_source),
                                     fs_lighting.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_LEAST_SOURCE, 1e9f);
    glow.is_light = true;
    glow.source_squared = source * source;
    glow.bounds = int(light.traits.z);
    glow.table = int(light.traits.w);
    glow.is_spot = light.traits.x < FS_POINT_LIGHT;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.traits.x;
    glow.inner = light.traits.y;
    if (glow.is_spot) glow = fs_with_least_cone(glow);
    glow.thin_within = fs_thin_within(glow);
    return glow;
}


FsGlow fs_place_mist(FsMist mist) {
    vec3 center = fs_to_camera(vec3(mist.shape.x.w, mist.shape.y.w, mist.shape.z.w));
    return fs_scale_to_radius(center, mist.traits.w, vec3(0.0f), 1.0f);
}



vec2 fs_tangent_slopes(float x, float z) {
    float squared = x * x + z * z - 1.0f;
    float tangent = sqrt(max(squared, 0.0f));
    float low_z = z * tangent + x;
    float high_z = z * tangent - x;
    return vec2(squared > 0.0f && low_z > 1e-9f ? (x * tangent - z) / low_z : -1e9f,
                squared > 0.0f && high_z > 1e-9f ? (x * tangent + z) / high_z : 1e9f);
}


ivec4 fs_screen_bounds(FsGlow glow) {
    vec3 center = glow.center;
    float inverse_radius = glow.inverse_radius;
    if (fs_is_spot(glow)) {
        float cosine = 1.0f - glow.outer;
        bool narrow = cosine * cosine > 0.5f;
        float scale = narrow ? 2.0f * cosine : 1.0f / sqrt(1.0f - cosine * cosine);
        center = (center + glow.axis * (narrow ? 0.5f / cosine : cosine)) * scale;
        inverse_radius *= scale;
    }
    if (fs_widening(glow) > 0.0f) {
        float farthest = fs_orthographic() ? inverse_radius : length(center) + 1.0f;
        float scale = 1.0f / (1.0f + fs_widening(glow) * farthest);
        center *= scale;
        inverse_radius *= scale;
    }
    if (inverse_radius == 0.0f || (!fs_orthographic() && center.z <= -1.0f)) return ivec4(0);

    vec2 sides = vec2(-1.0f, 1.0f);
    vec2 x = fs_orthographic() ? (center.x + sides) / inverse_radius
                               : fs_tangent_slopes(center.x, center.z);
    vec2 y = fs_orthographic() ? (center.y + sides) / inverse_radius
                               : fs_tangent_slopes(center.y, center.z);
    x = clamp((x - fs_camera.slope_x.z) / fs_camera.slope_x.x + 0.25f * sides,
              float(fs_region.x_begin), float(fs_region.x_end));
    vec2 shear = x * fs_camera.slope_y.x;
    y -= vec2(max(shear.x, shear.y), min(shear.x, shear.y));
    y = clamp((y - fs_camera.slope_y.z) / fs_camera.slope_y.y + 0.25f * sides,
              float(fs_region.y_begin), float(fs_region.y_end));
    return ivec4(vec4(x.x, y.x, x.y, y.y) + 0.5f);
}
)glsl"},
{"shaders/shared/record.glsl", R"glsl(






struct Record {
    vec4 first;
    vec4 second;
};

Record pack_body(FsGlow glow) {
    Record body;
    body.first = vec4(glow.center, glow.color.x);
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius, glow.magnification);
    if (fs_is_light(glow)) {
        body.second.z = -glow.inverse_radius;
        body.second.w = fs_is_spot(glow) ? -glow.source_squared : glow.source_squared;
    }
    return body;
}

Record pack_cone(FsGlow light) {
    Record cone;
    cone.first = vec4(light.axis, light.outer);
    cone.second = vec4(light.inner, light.thin_within, float(light.bounds), float(light.table));
    return cone;
}

FsGlow unpack_body(Record body) {
    FsGlow glow = fs_glow(vec3(body.first),
                          bool(FS_LIGHTS + FS_SHADOWED_LIGHTS) ? abs(body.second.z) : body.second.z,
                          vec3(body.first.w, body.second.x, body.second.y));
    glow.magnification = body.second.w;
    glow.is_light = body.second.z < 0.0f;
    glow.source_squared = abs(body.second.w);
    glow.is_spot = body.second.w < 0.0f;
    return glow;
}


FsGlow with_cone(FsGlow light, Record cone) {
    light.axis = vec3(cone.first);
    light.outer = cone.first.w;
    light.inner = cone.second.x;
    light.thin_within = cone.second.y;
    light.bounds = int(cone.second.z);
    light.table = int(cone.second.w);
    return light;
}
)glsl"},
{"shaders/shared/thinness.glsl", R"glsl(







struct FsThinness {
    vec3 sight;
    vec3 aside;
    float magnification;
    float least;
    float core;
    float
        wedge;
};


float fs_glare_spread() {
    return min(FS_GLARE_SPREAD * (1.0f - abs(fs_lighting.anisotropy)), 1.0f);
}

FsThinness fs_thinness(FsGlow light) {
    float remoteness = length(light.center);
    FsThinness thin;
    thin.sight =
        fs_orthographic() ? vec3(0.0f, 0.0f, 1.0f) : light.center / max(remoteness, 1e-30f);
    thin.aside = light.axis - thin.sight * dot(light.axis, thin.sight);
    float versine = min(light.outer, 1.0f);
    float cone_sine = sqrt(versine * (2.0f - versine));
    float tilt_sine = length(thin.aside);
    thin.wedge = cone_sine / max(tilt_sine, 1e-20f);


    float pixel = fs_pixel_at(light);
    float nearest_pixel = fs_orthographic() ? pixel : pixel - fs_camera.pixel_size;

    float extent = min(sqrt(0.5f * light.outer) + tilt_sine, 1.0f) * fs_glare_spread();
    thin.magnification = max(FS_LEAST_LIGHT_RADIUS * nearest_pixel / extent, 1.0f);
    thin.least = FS_LEAST_CORE_RADIUS * pixel / thin.magnification;
    thin.core = sqrt(light.source_squared) * min(cone_sine, 1.0f - abs(fs_lighting.anisotropy));
    return thin;
}


float fs_lacking_squared(FsThinness thin) {
    return thin.least * thin.least - thin.core * thin.core;
}


float fs_thin_within(FsGlow light) {
    FsThinness thin = fs_thinness(light);
    float wedge = min(thin.wedge, 1.0f);
    return thin.magnification > 1.0f
               ? FS_ENDLESS
               : clamp(fs_lacking_squared(thin) / (wedge * wedge), 0.0f, 0.5f * FS_ENDLESS);
}


float fs_widening(FsGlow glow) {
    if (!fs_is_light(glow) || glow.thin_within == 0.0f) return 0.0f;
    float pixels = fs_is_spot(glow) ? FS_LEAST_CORE_RADIUS : 0.0f;
    if (glow.thin_within >= FS_ENDLESS)
        pixels = (fs_is_spot(glow) ? 2.0f : 1.0f) * FS_LEAST_LIGHT_RADIUS / fs_glare_spread();
    return pixels * fs_camera.pixel_size;
}


FsGlow fs_with_least_cone(FsGlow spot) {
    float within = 1.0f - length(spot.center) / sqrt(spot.source_squared);
    float angle = fs_orthographic() ? 0.0f : FS_LEAST_CORE_RADIUS * fs_camera.pixel_size * within;
    float growth = max(0.5f * angle * abs(angle) / spot.outer, 1.0f);
    growth = min(growth, max(0.5f / spot.outer, 1.0f));
    spot.outer *= growth;
    spot.inner *= growth;
    spot.color /= growth;
    return spot;
}
)glsl"},
{"shaders/shared/tuning.glsl", R"glsl(











const int FS_DIRECT_GLOWS = 8;


const int FS_EVALUATIONS_PER_BUILD = 200000;




const int FS_TURNS_PER_SPHERE = 7;
const int FS_TURNS_PER_VISIT = 14;
const int FS_RESERVED_TURNS = 8192;


const int FS_USUAL_STRETCHES = 24;





const float FS_LEAST_RADIUS = 1.5f;

const float FS_LEAST_CORE_RADIUS = 1.75f;

const float FS_LEAST_LIGHT_RADIUS = 2.0f * FS_LEAST_CORE_RADIUS;

const float FS_GLARE_SPREAD = 2.0f;

const int FS_APEX_BEARINGS = 4;

const float FS_WEDGE_FADE = 2.0f;

const float FS_ROUND_WEDGE = 100.0f;





const float FS_SMOOTH_TOLERANCE = 0.008f;


const int FS_LEAST_WIDE_SPHERES = 4;


const float FS_WIDE_RADIUS = 500.0f;





const float FS_LONGEST_RANGE = 1e6f;

const float FS_WIDE_SOURCE = 0.5f;

const float FS_PANELS_IN_FADE = 1.3f;
const float FS_PANELS_IN_CORE = 0.8f;


const float FS_PANELS_PER_HAZY_OCTAVE = 0.4f;
const float FS_PANELS_PER_OPTICAL_DEPTH = 0.8f;
const float FS_MOST_PANELS = 64.0f;

const float FS_DARK_OPTICAL_DEPTH = 20.0f;



const float FS_SHORT_ACROSS = 0.18f;
const float FS_SHORT_ALONG = 0.07f;


const float FS_ATAN_0 = 0.99997007f;
const float FS_ATAN_1 = -0.33170128f;
const float FS_ATAN_2 = 0.18521728f;
const float FS_ATAN_3 = -0.09192872f;
const float FS_ATAN_4 = 0.02386436f;




const float FS_OPAQUE_DEPTH = 14.0f;

const float FS_STRETCH_DEPTH = 1.0f;
const float FS_STRETCH_FOLDS = 1.2f;

const float FS_SPHERE_PANEL_DEPTH = 3.0f;

const float FS_PARABOLA_RATE = 0.7f;


const int FS_MIST_VISITS = 4096;
const int FS_LEAST_STRETCHES = 6;
const int FS_MOST_STRETCHES = 128;


const float FS_NOISE_GROWTH = 0.05f;
const float FS_NOISE_FADE = 2.0f;


const int FS_NOISE_TEXELS = 64;
const float FS_NOISE_PERIOD = 8.0f;
const float FS_NOISE_STRETCH = 0.75f;

const int FS_NOISE_SAMPLES = 32;


const float FS_LAMP_PIECE = 0.5f;
const float FS_FEW_LAMP_PIECE = 0.13f;

const float FS_LEAST_READ_STEPS = 0.7f;

const float FS_SUN_PANELS = 2.0f;






const int FS_SUN_LANES = 8;
const int FS_LAMP_LANES = 2;
const int FS_FEW_LAMPS = 2;


const float FS_PLANE_SPACING = 1.0f / 220.0f;


const float FS_SUN_CRISPNESS = 1.4f;
const float FS_MARCHED_SUN_CRISPNESS = 2.0f;

const float FS_LEAST_PLANE_SPACING = 2.0f;
const int FS_LEAST_PLANES = 32;
const int FS_MOST_PLANES = 1000;

const float FS_SUN_NEAR = 1.0f / 32.0f;

const int FS_SUN_STRIDE = 6;

const float FS_STEP_OFFSET = 0.08f;

const float FS_TAP_SCATTER = 0.5f;

const float FS_TABLE_NOISE = 0.003f;

const float FS_WIDEST_BULB = 3.0f;

const float FS_TAP_CONE = 0.99f;

const float FS_HARD_CONE = 10.0f;

const float FS_HOLD_STEPS = 1.5f;

const float FS_SURFACE_MARGIN = 0.005f;





const int FS_WIDE_CELL_HEIGHT = 2000;
const float FS_CELL_REACH = 1.5f;



const float FS_PLANAR_TOLERANCE = 0.01f;
const float FS_CELL_CONTRAST = 0.3f;
const float FS_SAMPLE_TOLERANCE = 0.01f;

const float FS_CROWDED_CELL_CONTRAST = 0.6f;




const int FS_BORROWING_HEIGHT = 1000;
const float FS_BETWEEN_TOLERANCE = 0.03f;


const float FS_FINE_GLOW_RADIUS = 5.0f;
const float FS_FINE_MIST_RADIUS = 1.5f;
const float FS_FINE_CORE = 1.75f;

const float FS_STEEP_CORE = 6.0f;




const int FS_MARCH_BALLAST = 7680;
const int FS_LIGHTS_BALLAST = 5888;
const int FS_LAMPS_BALLAST = 4608;

const int FS_SPREAD_BALLAST = 5632;
)glsl"},
{"shaders/shared/uniforms.glsl", R"glsl(







struct FsCamera {
    vec4 eye;
    vec4 right;
    vec4 up;
    vec4 forward;
    vec4 slope_x;
    vec4 slope_y;
    float pixel_size;
    float near_scale;
    int orthographic;
};



struct FsDepth {
    vec4 far_reach;



    vec4 linear;
    vec4 to_texel;
    float near_step;
    float far_value;
    float to_nearness;
    float log_exponent;
    float log_unit;
    int ignore_clip_planes;
    int first_x;
    int first_y;
    int layer;
    int samples;
};

struct FsRegion {
    int x_begin;
    int y_begin;
    int x_end;
    int y_end;
    int columns;
    int rows;
};


struct FsScene {
    int sphere_count;
    int glow_count;
    int slice_begin;
    int slice_end;
    int first_sphere_vector;
    int mist_count;
    int first_bounds_vector;
    int first_mist_vector;
    int first_table_vector;
    int first_map_vector;
    int glow_batches;
    int mask_batches;
    int has_masks;
};

struct FsLighting {
    vec4 phase;
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
};

struct FsAir {
    vec4 exponent;
    vec4 color;
    float albedo;
    float noise;
    float reach;
    float scattering;
    int form;
    int is_everywhere;
};

struct FsSun {
    vec4 direction;
    vec4 color;
    vec4 u;
    vec4 v;
    vec4 axis;
    vec4 spacing;
    vec4 place;
    vec4 rays;
    vec4 steps;
    vec4 source;
    int shines;
};

struct FsNoise {
    vec4 u;
    vec4 v;
    vec4 w;
    float stretch;
};

struct FsShadows {
    vec4 inverse_size;
    vec4 left;
    vec4 bottom;
    vec4 right;
    vec4 top;
    int first_built;
};

struct FsLattice {
    int is_used;
    int cell_bits;
    float cell_size;
    float contrast;
    int has_pool;
    int stores_fog;
    int borrows;
    int first_chunk_word;
    int shades_edges;
};

struct FsTarget {
    vec4 levels;
    float gamma;
    float inverse_gamma;
    float ceiling;
    float unrounded;
    int dither;
    int is_srgb;
    int underneath;
    int heatmap;
};


struct FsRaster {
    int pool_words;
    int drawn_tiles;
    int quad_vertices;
    float clip_y_sign;
};
)glsl"},
};

inline constexpr int build_masks_comp_files[] = {73, 68, 2, 72, 66, 71, 69, 8, 6, 70, 26, };
inline constexpr Entry build_masks_comp{R"glsl(#define FS_MASKS_ACCESS)glsl", build_masks_comp_files, 11};

inline constexpr int build_tables_comp_files[] = {73, 19, 68, 72, 66, 71, 69, 17, 44, 18, 8, 13, 12, 15, 16, 21, 20, 25, 7, 63, 62, 61, 64, 59, 58, 60, 11, 65, 27, };
inline constexpr Entry build_tables_comp{R"glsl()glsl", build_tables_comp_files, 29};

inline constexpr int draw_direct_frag_files[] = {73, 68, 2, 72, 66, 71, 69, 8, 13, 19, 17, 12, 15, 16, 18, 21, 20, 25, 7, 10, 44, 55, 70, 43, 45, 67, 51, 48, 28, };
inline constexpr Entry draw_direct_frag{R"glsl(#define FS_PIXELS 1)glsl", draw_direct_frag_files, 29};

inline constexpr int draw_fog_frag_files[] = {73, 19, 68, 72, 66, 71, 69, 17, 44, 45, 67, 51, 48, 8, 6, 13, 12, 15, 16, 18, 21, 20, 25, 7, 63, 60, 9, 10, 2, 23, 24, 22, 11, 41, 52, 57, 29, };
inline constexpr Entry draw_fog_frag{R"glsl(#define FS_ALWAYS_WEIGHTS 1)glsl", draw_fog_frag_files, 37};

inline constexpr int draw_from_masks_frag_files[] = {73, 19, 68, 72, 66, 71, 69, 17, 44, 45, 67, 51, 48, 8, 6, 13, 12, 15, 16, 18, 21, 20, 25, 7, 63, 60, 9, 10, 2, 23, 24, 22, 11, 41, 52, 57, 30, };
inline constexpr Entry draw_from_masks_frag{R"glsl()glsl", draw_from_masks_frag_files, 37};

inline constexpr int draw_tiles_frag_files[] = {73, 68, 72, 66, 71, 69, 8, 6, 45, 67, 51, 48, 19, 17, 14, 15, 21, 3, 4, 2, 13, 12, 16, 18, 20, 25, 7, 10, 44, 55, 70, 43, 53, 31, };
inline constexpr Entry draw_tiles_frag{R"glsl(#define FS_PIXELS 1)glsl", draw_tiles_frag_files, 34};

inline constexpr int make_noise_comp_files[] = {73, 68, 72, 32, };
inline constexpr Entry make_noise_comp{R"glsl()glsl", make_noise_comp_files, 4};

inline constexpr int read_depth_comp_files[] = {73, 19, 68, 72, 66, 71, 69, 17, 44, 33, };
inline constexpr Entry read_depth_comp{R"glsl()glsl", read_depth_comp_files, 10};

inline constexpr int shade_air_comp_files[] = {73, 68, 72, 66, 71, 69, 8, 13, 19, 17, 12, 15, 16, 18, 21, 20, 25, 7, 63, 60, 11, 45, 41, 2, 67, 51, 44, 55, 49, 46, 47, 34, };
inline constexpr Entry shade_air_comp{R"glsl(#define FS_PIXELS 4
#define FS_ROW_GAP 2)glsl", shade_air_comp_files, 32};

inline constexpr int shade_rays_comp_files[] = {73, 68, 72, 66, 71, 69, 8, 6, 42, 2, 45, 67, 51, 19, 17, 44, 55, 49, 46, 50, 13, 12, 15, 16, 18, 21, 20, 25, 7, 63, 60, 9, 10, 23, 24, 22, 11, 41, 52, 70, 35, };
inline constexpr Entry shade_rays_comp{R"glsl(#define FS_PIXELS 1
#define FS_ALWAYS_WEIGHTS 1
#define FS_ONLY_MARCHES 1
#define FS_BALLAST                                                                                 \
    (FS_MARCH != 0 ? FS_MARCH_BALLAST : FS_LIGHTS != 0 ? FS_LIGHTS_BALLAST : FS_LAMPS_BALLAST))glsl", shade_rays_comp_files, 41};

inline constexpr int shade_tiles_comp_files[] = {73, 68, 2, 19, 72, 66, 71, 69, 17, 14, 15, 21, 3, 4, 8, 6, 70, 0, 44, 55, 1, 16, 20, 25, 10, 54, 5, 45, 67, 51, 49, 13, 12, 18, 7, 43, 53, 36, };
inline constexpr Entry shade_tiles_comp{R"glsl(#define FS_THREADS FS_STRIPS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 0)glsl", shade_tiles_comp_files, 38};

inline constexpr int spread_lattice_comp_files[] = {73, 68, 72, 42, 2, 45, 67, 51, 19, 66, 71, 69, 17, 44, 55, 49, 46, 47, 50, 56, 37, };
inline constexpr Entry spread_lattice_comp{R"glsl(#define FS_PIXELS 4
#define FS_ROW_GAP (fs_lattice.cell_bits - 1)
#define FS_BALLAST FS_SPREAD_BALLAST)glsl", spread_lattice_comp_files, 21};

inline constexpr int store_tiles_comp_files[] = {73, 68, 2, 19, 72, 66, 71, 69, 17, 14, 15, 21, 3, 4, 8, 6, 70, 0, 44, 55, 1, 16, 20, 25, 10, 54, 5, 38, };
inline constexpr Entry store_tiles_comp{R"glsl(#define FS_THREADS FS_STORING_THREADS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 1)glsl", store_tiles_comp_files, 28};

inline constexpr int tile_quads_vert_files[] = {73, 68, 39, };
inline constexpr Entry tile_quads_vert{R"glsl()glsl", tile_quads_vert_files, 3};

inline constexpr int transparency_glsl_files[] = {73, 68, 72, 66, 71, 69, 8, 6, 13, 19, 17, 12, 15, 16, 18, 21, 20, 25, 7, 63, 60, 9, 10, 2, 23, 24, 22, 11, 45, 41, 52, 57, 40, };
inline constexpr Entry transparency_glsl{R"glsl()glsl", transparency_glsl_files, 33};

inline constexpr const char* uniform_members = R"glsl(FsCamera fs_camera;
FsDepth fs_depth;
FsRegion fs_region;
FsScene fs_scene;
FsLighting fs_lighting;
FsAir fs_air;
FsSun fs_sun;
FsNoise fs_noise;
FsShadows fs_shadows;
FsLattice fs_lattice;
FsTarget fs_target;
FsRaster fs_raster;
)glsl";

inline constexpr const char* unpacked_uniforms = R"glsl(FsCamera fs_camera = FsCamera(intBitsToFloat(FS_U(0)), intBitsToFloat(FS_U(1)), intBitsToFloat(FS_U(2)), intBitsToFloat(FS_U(3)), intBitsToFloat(FS_U(4)), intBitsToFloat(FS_U(5)), intBitsToFloat(FS_U(6)[0]), intBitsToFloat(FS_U(6)[1]), FS_U(6)[2]);
FsDepth fs_depth = FsDepth(intBitsToFloat(FS_U(7)), intBitsToFloat(FS_U(8)), intBitsToFloat(FS_U(9)), intBitsToFloat(FS_U(10)[0]), intBitsToFloat(FS_U(10)[1]), intBitsToFloat(FS_U(10)[2]), intBitsToFloat(FS_U(10)[3]), intBitsToFloat(FS_U(11)[0]), FS_U(11)[1], FS_U(11)[2], FS_U(11)[3], FS_U(12)[0], FS_U(12)[1]);
FsRegion fs_region = FsRegion(FS_U(13)[0], FS_U(13)[1], FS_U(13)[2], FS_U(13)[3], FS_U(14)[0], FS_U(14)[1]);
FsScene fs_scene = FsScene(FS_U(15)[0], FS_U(15)[1], FS_U(15)[2], FS_U(15)[3], FS_U(16)[0], FS_U(16)[1], FS_U(16)[2], FS_U(16)[3], FS_U(17)[0], FS_U(17)[1], FS_U(17)[2], FS_U(17)[3], FS_U(18)[0]);
FsLighting fs_lighting = FsLighting(intBitsToFloat(FS_U(19)), intBitsToFloat(FS_U(20)[0]), intBitsToFloat(FS_U(20)[1]), intBitsToFloat(FS_U(20)[2]), intBitsToFloat(FS_U(20)[3]));
FsAir fs_air = FsAir(intBitsToFloat(FS_U(21)), intBitsToFloat(FS_U(22)), intBitsToFloat(FS_U(23)[0]), intBitsToFloat(FS_U(23)[1]), intBitsToFloat(FS_U(23)[2]), intBitsToFloat(FS_U(23)[3]), FS_U(24)[0], FS_U(24)[1]);
FsSun fs_sun = FsSun(intBitsToFloat(FS_U(25)), intBitsToFloat(FS_U(26)), intBitsToFloat(FS_U(27)), intBitsToFloat(FS_U(28)), intBitsToFloat(FS_U(29)), intBitsToFloat(FS_U(30)), intBitsToFloat(FS_U(31)), intBitsToFloat(FS_U(32)), intBitsToFloat(FS_U(33)), intBitsToFloat(FS_U(34)), FS_U(35)[0]);
FsNoise fs_noise = FsNoise(intBitsToFloat(FS_U(36)), intBitsToFloat(FS_U(37)), intBitsToFloat(FS_U(38)), intBitsToFloat(FS_U(39)[0]));
FsShadows fs_shadows = FsShadows(intBitsToFloat(FS_U(40)), intBitsToFloat(FS_U(41)), intBitsToFloat(FS_U(42)), intBitsToFloat(FS_U(43)), intBitsToFloat(FS_U(44)), FS_U(45)[0]);
FsLattice fs_lattice = FsLattice(FS_U(46)[0], FS_U(46)[1], intBitsToFloat(FS_U(46)[2]), intBitsToFloat(FS_U(46)[3]), FS_U(47)[0], FS_U(47)[1], FS_U(47)[2], FS_U(47)[3], FS_U(48)[0]);
FsTarget fs_target = FsTarget(intBitsToFloat(FS_U(49)), intBitsToFloat(FS_U(50)[0]), intBitsToFloat(FS_U(50)[1]), intBitsToFloat(FS_U(50)[2]), intBitsToFloat(FS_U(50)[3]), FS_U(51)[0], FS_U(51)[1], FS_U(51)[2], FS_U(51)[3]);
FsRaster fs_raster = FsRaster(FS_U(52)[0], FS_U(52)[1], FS_U(52)[2], intBitsToFloat(FS_U(52)[3]));
)glsl";

} // namespace fog_spheres::detail::sources
// NOLINTEND
