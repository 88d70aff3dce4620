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
const int SMOOTH = 1;
const int ROUGH = 2;
shared int s_list_sizes[3];
shared int s_lists[3][FS_BATCH];
shared int s_wide_count;


int quotient(int a, int b) { return int(uint(a) / uint(b)); }
int remainder(int a, int b) { return int(uint(a) % uint(b)); }

void append(int list, int index) { s_lists[list][atomicAdd(s_list_sizes[list], 1)] = index; }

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
    for (bool done = g_mask_batch >= fs_scene.mask_batches; !done;) {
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
        done = bits != uvec4(0u) || g_mask_batch >= fs_scene.mask_batches;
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
                if (bool(FS_SMOOTH_SUMS) && !fs_is_light(glow) && fs_is_wide(tile, passage))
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


void measure_depth() {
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

bool fs_in_region(ivec2 pixel) {
    return pixel.x >= fs_region.x_begin && pixel.x < fs_region.x_end &&
           pixel.y >= fs_region.y_begin && pixel.y < fs_region.y_end;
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
    vec3 axis = fs_direction_from_ray(bundle.middle, light.axis);
    float sine = sqrt(light.outer * (2.0 - light.outer));
    FsSpan span = FsSpan(max(bundle.start.least * light.inverse_radius, passage.entry.least),
                         min(bundle.end.most * light.inverse_radius, passage.exit.most));
    for (int turn = 0; turn < 2 && fs_has_length(span); ++turn) {
        float width = length(bundle.spread) * (fs_orthographic() ? light.inverse_radius : span.end);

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
        int found = fs_scene.glow_count;
        if (fs_scene.has_masks != 0) {
            gather_candidates();
            barrier();
            found = s_found;

            if (found > 0 && !measured) request_depth();
        }
        more = found > FS_BATCH;
        keep_touching(min(found, FS_BATCH));
        barrier();

        if (s_list_sizes[TOUCHING] > 0) {
            if (!measured) {
                if (fs_scene.has_masks == 0) request_depth();
                measure_depth();
                barrier();
                measured = true;
            }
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
#define FS_LIGHTS_AT FS_LIGHTS_BINDING
#endif

layout(std430, binding = FS_SPHERES_AT) readonly restrict buffer FsSpheres {
    uvec4 fs_sphere_vectors[];
};
layout(std430, binding = FS_LIGHTS_AT) readonly restrict buffer FsLights { FsLight fs_lights[]; };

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
#if FS_LIGHTS
    if (id >= fs_scene.sphere_count) {
        FsLight light = fs_lights[id - fs_scene.sphere_count];
        return fs_place_light(light);
    }
#endif
    return fs_load_sphere(id);
}


int fs_cone_index(int id) { return fs_scene.glow_count + id - fs_scene.sphere_count; }
)glsl"},
{"shaders/emitters/light.glsl", R"glsl(












const float FS_LN_2 = 0.69314718;


const vec3 FS_GAUSS_NODES = vec3(0.11270167, 0.5, 0.88729833);
const vec3 FS_GAUSS_SHARES = vec3(5.0, 8.0, 5.0) / 18.0;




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

    if (fs_hazy())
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



vec3 fs_weights_at(vec3 t, vec3 r2, vec3 inverse_r, FsSlice slice, FsGlow light, float middle,
                   bool fading) {
    vec3 value = 1.0 - r2 * r2;
    if (fading) {


        vec3 x = slice.miss * inverse_r - slice.axis.x;
        vec3 y = t * inverse_r - slice.axis.y;
        float on_axis = light.fade_rate * (light.outer - 0.5 * slice.off_plane);
        vec3 fade = clamp(on_axis - (0.5 * light.fade_rate) * (x * x + y * y), 0.0, 1.0);
        value *= fade * fade;
    }
    if (fs_glares()) value *= fs_phase(-t * inverse_r);
    if (fs_hazy()) value *= exp(-fs_extinction(light) * max(middle + t, 0.0));
    return value;
}


float fs_weighted_integral(FsSpan chord, FsSlice slice, FsGlow light, float middle, bool fading) {
    float extinction = fs_hazy() ? fs_extinction(light) : 0.0;
    if (fs_hazy())
        chord.end = min(chord.end, max(chord.begin, -middle) + FS_DARK_OPTICAL_DEPTH / extinction);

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



float fs_fade_integral(inout FsSpan chord, FsRay ray, vec3 center, FsGlow spot) {
    FsSlice slice = fs_slice(center, fs_direction_from_ray(ray, spot.axis));
    chord = fs_clip_to_cone(chord, slice, spot.outer);
    float integral = 0.0;
    if (fs_has_length(chord)) {
        FsSpan core = fs_clip_to_cone(chord, slice, spot.inner);
        if (!fs_has_length(core)) core.begin = core.end = 0.5 * (chord.begin + chord.end);
        FsSpan rise = FsSpan(chord.begin, core.begin);
        FsSpan fall = FsSpan(core.end, chord.end);
        if (fs_has_length(rise))
            integral += fs_weighted_integral(rise, slice, spot, center.z, true);
        if (fs_has_length(fall))
            integral += fs_weighted_integral(fall, slice, spot, center.z, true);
        chord = core;
    }
    return integral;
}


float fs_core_integral(FsSpan core, vec3 center, FsGlow light) {
    bool weighted = fs_glares() || fs_hazy() ||
                    (bool(FS_WEIGHTS) && light.source_squared > FS_WIDE_SOURCE * FS_WIDE_SOURCE);
    float integral = 0.0;
    if (fs_has_length(core)) {
        if (weighted)
            integral =
                fs_weighted_integral(core, fs_slice(center, vec3(0.0)), light, center.z, false);
        else
            integral = fs_lamp_integral(core, dot(center.xy, center.xy), light.source_squared);
    }
    return integral;
}

float fs_light(FsRay ray, FsGlow light) {
    vec3 center = fs_center_from_ray(ray, light);
    FsSpan chord = fs_visible_chord(ray, light, center.z, sqrt(fs_half_chord_squared(center)));
    float fades = 0.0;
    if (fs_is_spot(light)) fades = fs_fade_integral(chord, ray, center, light);
    return fades + fs_core_integral(chord, center, light);
}
)glsl"},
{"shaders/emitters/sphere.glsl", R"glsl(








float fs_whole_sphere(FsRay ray, FsGlow sphere) {
    float h2 = fs_half_chord_squared(fs_center_from_ray(ray, sphere));
    return h2 * h2;
}


float fs_cut_sphere(FsRay ray, FsGlow sphere) {
    vec3 center = fs_center_from_ray(ray, sphere);
    float h2 = fs_half_chord_squared(center);
    float h = sqrt(h2);
    FsSpan chord = fs_visible_chord(ray, sphere, center.z, h);
    float half_length = clamp(0.5 * fs_length(chord), 0.0, 1.0);
    if (fs_hazy())
        half_length =
            0.5 * fs_hazed_length(center.z + chord.begin, 2.0 * half_length, fs_extinction(sphere));
    return h2 * h * half_length;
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
    float nearer = fs_orthographic() ? -tilt : tilt;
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


FsSpan fs_span(vec2 window, float cosine, float depth) {
    float far_reach = fs_far_reach(window);
    return FsSpan(fs_start_distance(far_reach, cosine),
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
    float g = fs_lighting.anisotropy;
    vec3 root = inversesqrt(1.0 + g * g - 2.0 * g * cosine);
    return (1.0 - g * g) * root * root * root;
}
)glsl"},
{"shaders/passes/build_masks.comp", R"glsl(







layout(local_size_x = FS_BATCH) in;

const int MAX_LINES = 2 * (FS_MAX_VIEWPORT / FS_TILE + 1);
shared uint s_lines[MAX_LINES][4];

void mark_lines(int first, int last, int thread) {
    for (int line = first; line <= last; ++line)
        atomicOr(s_lines[line][thread / FS_PAGE], 1u << (thread % FS_PAGE));
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    int batch = int(gl_WorkGroupID.x);
    int id = batch * FS_BATCH + thread;
    ivec4 bounds = id < fs_scene.glow_count ? fs_screen_bounds(fs_load_glow(id)) : ivec4(0);

    int lines = fs_region.columns + fs_region.rows;
    for (int line = thread; line < lines; line += FS_BATCH) s_lines[line] = uint[](0u, 0u, 0u, 0u);
    barrier();

    if (all(lessThan(bounds.xy, bounds.zw))) {
        ivec2 first = fs_tile_of(bounds.xy);
        ivec2 last = fs_tile_of(bounds.zw - 1);
        mark_lines(first.x, last.x, thread);
        mark_lines(fs_region.columns + first.y, fs_region.columns + last.y, thread);
    }
    barrier();

    for (int line = thread; line < lines; line += FS_BATCH)
        fs_masks[line * fs_scene.mask_batches + batch] =
            uvec4(s_lines[line][0], s_lines[line][1], s_lines[line][2], s_lines[line][3]);
}
)glsl"},
{"shaders/passes/draw_direct.frag", R"glsl(







uniform vec4 u_records[4 * FS_DIRECT_GLOWS];

int look_up(int page, int place) { return 4 * place; }
Record load_body(int at) { return Record(u_records[at], u_records[at + 1]); }
Record load_cone(int at) { return Record(u_records[at + 2], u_records[at + 3]); }

void main() {
    fetch_strip(ivec2(gl_FragCoord.xy), 0);
    aim_strip(gl_FragCoord.xy);
    clear_fog();
    uint glows = (1u << fs_scene.glow_count) - 1u;
    uint lights = bool(FS_LIGHTS) ? glows & (~0u << fs_scene.sphere_count) : 0u;
    shade_bucket(0, uvec2(lights, glows));
    write_fog(fs_glowing(g_fog[0]), 0);
}
)glsl"},
{"shaders/passes/draw_from_masks.frag", R"glsl(







void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int evaluated;
    FsFog fog = fs_walk(pixel, fetch_depth(pixel, FS_SAMPLE), evaluated);
    write_fog(fog, evaluated);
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
    aim_strip(bool(FS_MULTISAMPLED) ? vec2(pixel) + 0.5 : gl_FragCoord.xy);
    clear_fog();
    int link = v_addresses.x;
    for (bool more = link != 0; more;) {
        int page = link & ~FS_MORE_PAGES;
        shade_bucket(page, b_buckets[(page >> 1) + block]);
        more = link != page;
        if (more) link = b_words[page + FS_PAGE_NEXT];
    }
    if (bool(FS_SMOOTH_SUMS) && v_addresses.y != 0) shade_smooth_sum(pixel);
    write_fog(fs_glowing(g_fog[0]), g_evaluated);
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
    if (g_evaluated > 0 && first.x >= fs_region.x_begin && first.x < fs_region.x_end) {
        FsFog fog[FS_PIXELS];
        EACH_ROW(fog[row] = fs_glowing(g_fog[row]))
        composite_strip(first, fog, g_evaluated);
    }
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
        if (fs_is_spot(unpack_body(s_bodies[index])))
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
    b_pool[head] = uint(g_first_page);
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







vec3 fog_spheres_in_front(vec3 fs_window_position) {
    ivec2 fs_pixel = ivec2(fs_window_position.xy);
    if (!fs_in_region(fs_pixel)) return vec3(0.0);
    int fs_visited;
    return clamp(fs_walk(fs_pixel, fs_window_position.z, fs_visited).light, -fs_target.ceiling,
                 fs_target.ceiling);
}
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
    do {
        int handle = look_up(page, fs_pop_bit(lights));
        FsGlow light = with_cone(unpack_body(load_body(handle)), load_cone(handle));
        fog += light.color * fs_light(ray, light);
    } while (lights != 0u);
    return fog;
}

void shade_lights(int page, uint lights) {

    for (int turn = 0; turn < FS_PIXELS; ++turn) {
        FsRay ray = FsRay(g_yaw, g_pitch[0], g_span[0]);
        vec3 fog = g_fog[0];
        EACH_ROW(if (row == turn) ray = ROW_RAY; if (row == turn) fog = g_fog[row])
        fog = add_lights(fog, ray, page, lights);
        EACH_ROW(if (row == turn) g_fog[row] = fog)
    }
}
#endif


void shade_bucket(int page, uvec2 bucket) {
    g_evaluated += bitCount(bucket.x | bucket.y);
#if FS_LIGHTS
    uint lights = bucket.x & bucket.y;
    end_strip();
    if (bucket.x != bucket.y) {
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


float fetch_depth(ivec2 pixel, int sample_index) {
    return texelFetch(u_depth, FS_DEPTH_TEXEL(pixel, fs_depth.layer, sample_index)).r;
}


ivec2 clamp_to_region(ivec2 pixel) {
    return clamp(pixel, ivec2(fs_region.x_begin, fs_region.y_begin),
                 ivec2(fs_region.x_end, fs_region.y_end) - 1);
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
{"shaders/shading/fragment.glsl", R"glsl(




layout(location = 0) out vec4 o_fog;

void write_fog(FsFog fog, int evaluated) {
    fog = encode_fog(fog, evaluated);
    if (magnitude(fog) == 0.0) discard;
    if (magnitude(fog) > fs_target.unrounded)
        fog.light = round_for_target(fog.light, ivec2(gl_FragCoord.xy));
    o_fog = vec4(fog.light, fog.transmittance);
}
)glsl"},
{"shaders/shading/image.glsl", R"glsl(




layout(binding = 0, FS_COLOR_FORMAT) restrict uniform image2D u_color;


void composite_strip(ivec2 first, FsFog fog[FS_PIXELS], int evaluated) {

    vec4 colors[FS_PIXELS];
    EACH_ROW(colors[row] = imageLoad(u_color, first + ivec2(0, row)))

    float least = FS_ENDLESS;
    float total = 0.0;
    EACH_ROW(fog[row] = encode_fog(fog[row], evaluated))
    EACH_ROW(least = min(least, magnitude(fog[row])); total += magnitude(fog[row]))
    EACH_ROW(colors[row].rgb = fs_composite(colors[row].rgb, fog[row]))
    if (total > fs_target.unrounded) {
        EACH_ROW(colors[row].rgb = round_for_target(colors[row].rgb, first + ivec2(0, row)))
    }

    ivec2 rows = ivec2(fs_region.y_begin, fs_region.y_end) - first.y;
    if (least > 0.0 && rows.x <= 0 && rows.y >= FS_PIXELS) {
        EACH_ROW(imageStore(u_color, first + ivec2(0, row), colors[row]))
    } else {
        EACH_ROW(bool changed = row >= rows.x && row < rows.y && magnitude(fog[row]) > 0.0;
                 if (changed) imageStore(u_color, first + ivec2(0, row), colors[row]))
    }
}
)glsl"},
{"shaders/shading/output.glsl", R"glsl(







FsFog encode_fog(FsFog fog, int evaluated) {
    if (bool(FS_ENCODING) && fs_target.heatmap != 0) fog = fs_glowing(fs_heatmap_color(evaluated));
    if (bool(FS_ENCODING) && fs_target.inverse_gamma != 1.0)
        fog.light =
            sign(fog.light) * pow(max(abs(fog.light), 1e-30), vec3(fs_target.inverse_gamma));
    return fog;
}


float magnitude(FsFog fog) {
    return abs(fog.light.r) + abs(fog.light.g) + abs(fog.light.b) + (1.0 - fog.transmittance);
}

vec3 to_srgb(vec3 c) {
    return mix(1.055 * pow(max(c, 1e-30), vec3(1.0 / 2.4)) - 0.055, 12.92 * c,
               lessThan(c, vec3(0.0031308)));
}

vec3 from_srgb(vec3 c) {
    return mix(pow((max(c, 0.0) + 0.055) / 1.055, vec3(2.4)), c / 12.92,
               lessThan(c, vec3(0.04045)));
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
        bool srgb = bool(FS_ENCODING) && dithers(FS_DITHER_SRGB);
        if (srgb) color = to_srgb(color);
        color = floor(color * levels + threshold) / levels;
        if (srgb) color = from_srgb(color);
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
    end_strip();
    vec4 layers = load_smooth_vector(0);
    vec2 in_tile = vec2(first_pixel & (FS_TILE - 1)) + 0.5;
    EACH_ROW(g_fog[row] +=
             smooth_fog(layers, in_tile + vec2(0.0, float(row)), g_depth[row], g_span[row].end))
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
        FsGlow sphere = unpack_body(s_bodies[s_lists[SMOOTH][slot]]);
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







#define AT_ROW(index, statement) { const int row = index; statement; }
#if FS_PIXELS == 1
#define EACH_ROW(s) AT_ROW(0, s)
#else
#define EACH_ROW(s) AT_ROW(0, s) AT_ROW(1, s) AT_ROW(2, s) AT_ROW(3, s) \
                    AT_ROW(4, s) AT_ROW(5, s) AT_ROW(6, s) AT_ROW(7, s)
#endif



float g_depth[FS_PIXELS];
vec2 g_window;
vec2 g_yaw;
vec2 g_pitch[FS_PIXELS];
FsSpan g_span[FS_PIXELS];

#define ROW_WINDOW (g_window + vec2(0.0, float(row)))
#define ROW_RAY FsRay(g_yaw, g_pitch[row], g_span[row])

float strip_depth(ivec2 first_pixel, int row, int sample_index) {
    ivec2 pixel = first_pixel + ivec2(0, row);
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
{"shaders/shading/walk.glsl", R"glsl(








vec3 fs_glow_on_ray(FsRay ray, int id) {
    FsGlow glow = fs_load_glow(id);
    if (glow.inverse_radius == 0.0) return vec3(0.0);
    if (fs_is_light(glow)) return glow.color * fs_light(ray, glow);
    return glow.color * fs_cut_sphere(ray, glow);
}


FsFog fs_walk(ivec2 pixel, float depth, out int visited) {
    FsRay ray = fs_ray(vec2(pixel) + 0.5, depth);
    vec3 fog = vec3(0.0);
    visited = 0;
    for (int batch = 0; batch < fs_scene.mask_batches; ++batch) {
        uvec4 words = fs_candidates(fs_tile_of(pixel), batch);
        for (int first = batch * FS_BATCH; words != uvec4(0u);
             first += FS_PAGE, words = uvec4(words.yzw, 0u))
            for (; words.x != 0u; ++visited)
                fog += fs_glow_on_ray(ray, first + fs_pop_bit(words.x));
    }
    return fs_glowing(fog);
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
const float FS_TINY = 1e-12f;
const float FS_MAX_COLOR = 1e20f;
const float FS_POINT_LIGHT = 2.0f;


const int FS_SPHERES_BINDING = 0;
const int FS_LIGHTS_BINDING = 1;
const int FS_MASKS_BINDING = 2;
const int FS_RECORDS_BINDING = 3;
const int FS_POOL_BINDING = 4;

const int FS_DEPTH_UNIT = 0;




const int FS_POOL_USED = 4;
const int FS_POOL_HEADS = 8;

const int FS_PAGE_NEXT = 2 * FS_BLOCKS;
const int FS_PAGE_IDS = FS_PAGE_NEXT + 1;
const int FS_MORE_PAGES = 1;



const int FS_SMOOTH_LAYER_VECTORS = 3 * 2;
const int FS_SMOOTH_VECTORS = 1 + 2 * FS_SMOOTH_LAYER_VECTORS;


const int FS_TILE_EMPTY = 0;
const int FS_TILE_PER_PIXEL = 1;
const int FS_TILE_PER_SAMPLE = 2;
const int FS_TILE_FROM_MASKS = 3;
const int FS_TILE_KINDS = 3;
const int FS_WHOLE_REGION = 4;


const int FS_DITHER_NONE = 0;
const int FS_DITHER_UNORM = 1;
const int FS_DITHER_SRGB = 2;
const int FS_DITHER_R11G11B10 = 3;


struct FsLight {
    vec4 position_range;
    vec4 color_source;
    vec4 axis;
    vec4 versines;
};
)glsl"},
{"shaders/shared/placement.glsl", R"glsl(







struct FsGlow {
    vec3 center;
    float inverse_radius;
    vec3 color;
    float source_squared;
    bool is_spot;
    vec3 axis;
    float outer;
    float inner;
    float fade_rate;
};

bool fs_orthographic() { return bool(FS_ANY_CAMERA) && fs_camera.orthographic != 0; }

vec3 fs_rotate_to_camera(vec3 v) {
    return vec3(dot(vec3(fs_camera.right), v), dot(vec3(fs_camera.up), v),
                dot(vec3(fs_camera.forward), v));
}


vec3 fs_to_camera(vec3 position) {
    return fs_rotate_to_camera(position - vec3(fs_camera.eye)) +
           vec3(fs_camera.right.w, fs_camera.up.w, fs_camera.forward.w);
}

FsGlow fs_glow(vec3 center, float inverse_radius, vec3 color, float source_squared) {
    FsGlow glow = {center,         inverse_radius, color, source_squared, false, vec3(0.0f),
                   FS_POINT_LIGHT, FS_POINT_LIGHT, 0.0f};
    return glow;
}

bool fs_is_light(FsGlow glow) { return bool(FS_LIGHTS) && glow.source_squared > 0.0f; }
bool fs_is_spot(FsGlow glow) { return bool(FS_LIGHTS) && glow.is_spot; }

FsGlow fs_scale_to_radius(vec3 center, float radius, vec3 color, float gain) {

    bool drawn = radius > 1e-30f && abs(center.x) + abs(center.y) + abs(center.z) < 1e15f * radius;
    float inverse_radius = drawn && gain != 0.0f ? 1.0f / min(radius, 1e37f) : 0.0f;
    color = clamp(color * clamp(gain, -FS_MAX_COLOR, FS_MAX_COLOR), -FS_MAX_COLOR, FS_MAX_COLOR);
    return fs_glow(center * inverse_radius, inverse_radius, color, 0.0f);
}


FsGlow fs_place_sphere(vec4 position_radius, vec4 color_intensity) {
    vec3 center = fs_to_camera(vec3(position_radius));
    float pixel = fs_camera.pixel_size * (fs_orthographic() ? 1.0f : center.z);
    float radius = max(position_radius.w, FS_LEAST_RADIUS * pixel);
    float ratio = position_radius.w / max(radius, 1e-30f);
    return fs_scale_to_radius(center, radius, vec3(color_intensity),
                              ratio * ratio * color_intensity.w * fs_lighting.sphere_gain);
}

FsGlow fs_place_light(FsLight light) {

    float range = light.position_range.w;
    FsGlow glow =
        fs_scale_to_radius(fs_to_camera(vec3(light.position_range)), range,
                           vec3(light.color_source), fs_lighting.light_gain / max(range, 1e-30f));
    float source = clamp(light.color_source.w * glow.inverse_radius, FS_TINY, 1e9f);
    glow.source_squared = source * source;
    glow.is_spot = light.versines.x < FS_POINT_LIGHT;
    glow.axis = fs_rotate_to_camera(vec3(light.axis));
    glow.outer = light.versines.x;
    glow.inner = light.versines.y;
    glow.fade_rate = 1.0f / max(glow.outer - glow.inner, 1e-15f);
    return glow;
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
    body.second = vec4(glow.color.y, glow.color.z, glow.inverse_radius,
                       fs_is_spot(glow) ? -glow.source_squared : glow.source_squared);
    return body;
}

Record pack_cone(FsGlow spot) {
    Record cone;
    cone.first = vec4(spot.axis, spot.outer);
    cone.second = vec4(spot.inner, spot.fade_rate, 0.0f, 0.0f);
    return cone;
}

FsGlow unpack_body(Record body) {
    FsGlow glow = fs_glow(vec3(body.first), body.second.z,
                          vec3(body.first.w, body.second.x, body.second.y), abs(body.second.w));
    glow.is_spot = body.second.w < 0.0f;
    return glow;
}


FsGlow with_cone(FsGlow spot, Record cone) {
    spot.axis = vec3(cone.first);
    spot.outer = cone.first.w;
    spot.inner = cone.second.x;
    spot.fade_rate = cone.second.y;
    return spot;
}
)glsl"},
{"shaders/shared/tuning.glsl", R"glsl(









const int FS_DIRECT_GLOWS = 8;


const int FS_EVALUATIONS_PER_BUILD = 200000;





const float FS_LEAST_RADIUS = 1.5f;


const float FS_SMOOTH_TOLERANCE = 0.008f;


const int FS_LEAST_WIDE_SPHERES = 4;


const float FS_WIDE_RADIUS = 500.0f;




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
    int orthographic;
};



struct FsDepth {
    vec4 far_reach;
    float near_step;
    float far_value;
    float to_nearness;
    float log_exponent;
    float log_unit;
    int ignore_clip_planes;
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
    int first_sphere_vector;
    int mask_batches;
    int has_masks;
};

struct FsLighting {
    float sphere_gain;
    float light_gain;
    float anisotropy;
    float extinction;
};

struct FsTarget {
    vec4 levels;
    float inverse_gamma;
    float ceiling;
    float unrounded;
    int dither;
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

inline constexpr int build_masks_comp_files[] = {38, 34, 2, 37, 35, 6, 15, };
inline constexpr Entry build_masks_comp{R"glsl(#define FS_MASKS_ACCESS)glsl", build_masks_comp_files, 7};

inline constexpr int draw_direct_frag_files[] = {38, 34, 2, 37, 9, 13, 11, 35, 12, 14, 7, 8, 24, 31, 36, 23, 25, 33, 28, 26, 16, };
inline constexpr Entry draw_direct_frag{R"glsl(#define FS_PIXELS 1)glsl", draw_direct_frag_files, 21};

inline constexpr int draw_from_masks_frag_files[] = {38, 34, 24, 25, 33, 28, 26, 2, 37, 35, 6, 9, 13, 11, 12, 14, 7, 8, 32, 17, };
inline constexpr Entry draw_from_masks_frag{R"glsl()glsl", draw_from_masks_frag_files, 20};

inline constexpr int draw_tiles_frag_files[] = {38, 34, 37, 35, 6, 25, 33, 28, 26, 13, 12, 10, 11, 14, 3, 4, 2, 9, 7, 8, 24, 31, 36, 23, 29, 18, };
inline constexpr Entry draw_tiles_frag{R"glsl(#define FS_PIXELS 1)glsl", draw_tiles_frag_files, 26};

inline constexpr int shade_tiles_comp_files[] = {38, 34, 2, 13, 37, 35, 12, 10, 11, 14, 3, 4, 6, 36, 0, 24, 31, 1, 8, 30, 5, 25, 33, 28, 27, 9, 7, 23, 29, 19, };
inline constexpr Entry shade_tiles_comp{R"glsl(#define FS_THREADS FS_STRIPS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 0)glsl", shade_tiles_comp_files, 30};

inline constexpr int store_tiles_comp_files[] = {38, 34, 2, 13, 37, 35, 12, 10, 11, 14, 3, 4, 6, 36, 0, 24, 31, 1, 8, 30, 5, 20, };
inline constexpr Entry store_tiles_comp{R"glsl(#define FS_THREADS FS_STORING_THREADS
#define FS_PIXELS FS_BLOCK
#define FS_STORES 1)glsl", store_tiles_comp_files, 22};

inline constexpr int tile_quads_vert_files[] = {38, 34, 21, };
inline constexpr Entry tile_quads_vert{R"glsl()glsl", tile_quads_vert_files, 3};

inline constexpr int transparency_glsl_files[] = {38, 34, 2, 37, 35, 6, 9, 13, 11, 12, 14, 7, 8, 25, 32, 22, };
inline constexpr Entry transparency_glsl{R"glsl()glsl", transparency_glsl_files, 16};

inline constexpr const char* uniform_members = R"glsl(FsCamera fs_camera;
FsDepth fs_depth;
FsRegion fs_region;
FsScene fs_scene;
FsLighting fs_lighting;
FsTarget fs_target;
FsRaster fs_raster;
)glsl";

inline constexpr const char* unpacked_uniforms = R"glsl(FsCamera fs_camera = FsCamera(intBitsToFloat(FS_U(0)), intBitsToFloat(FS_U(1)), intBitsToFloat(FS_U(2)), intBitsToFloat(FS_U(3)), intBitsToFloat(FS_U(4)), intBitsToFloat(FS_U(5)), intBitsToFloat(FS_U(6)[0]), FS_U(6)[1]);
FsDepth fs_depth = FsDepth(intBitsToFloat(FS_U(7)), intBitsToFloat(FS_U(8)[0]), intBitsToFloat(FS_U(8)[1]), intBitsToFloat(FS_U(8)[2]), intBitsToFloat(FS_U(8)[3]), intBitsToFloat(FS_U(9)[0]), FS_U(9)[1], FS_U(9)[2], FS_U(9)[3]);
FsRegion fs_region = FsRegion(FS_U(10)[0], FS_U(10)[1], FS_U(10)[2], FS_U(10)[3], FS_U(11)[0], FS_U(11)[1]);
FsScene fs_scene = FsScene(FS_U(12)[0], FS_U(12)[1], FS_U(12)[2], FS_U(12)[3], FS_U(13)[0]);
FsLighting fs_lighting = FsLighting(intBitsToFloat(FS_U(14)[0]), intBitsToFloat(FS_U(14)[1]), intBitsToFloat(FS_U(14)[2]), intBitsToFloat(FS_U(14)[3]));
FsTarget fs_target = FsTarget(intBitsToFloat(FS_U(15)), intBitsToFloat(FS_U(16)[0]), intBitsToFloat(FS_U(16)[1]), intBitsToFloat(FS_U(16)[2]), FS_U(16)[3], FS_U(17)[0]);
FsRaster fs_raster = FsRaster(FS_U(18)[0], FS_U(18)[1], FS_U(18)[2], intBitsToFloat(FS_U(18)[3]));
)glsl";

} // namespace fog_spheres::detail::sources
// NOLINTEND
