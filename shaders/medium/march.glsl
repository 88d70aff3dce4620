// Cuts a ray through mists and noise into stretches, and finds the fog's parabolas in each.
//
// A stretch ends wherever the ray enters or leaves a mist, so hard edges are exact and nothing
// depends on the order of the mists. Between two such edges, ellipsoids and hard boxes add up to
// exactly a parabola, which three samples find. A stretch is also kept short enough for whatever is
// not a parabola: the dimming, the air's falloff, soft edges and noise. No boundary is fixed to
// the screen, so there are no slices to swim as the camera turns.

#include "culling/masks.glsl"
#include "geometry/gauss.glsl"
#include "medium/mist.glsl"
#include "medium/noise.glsl"
#include "medium/stretch.glsl"

// The ids of the first mists that a ray meets, 16 bits each. Any more are found from the masks
// again for each stretch. It is a shift register, because an array would go to slow memory.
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

// What lies just past the end of the last stretch.
struct FsAhead {
    float edge; // the next one
    float peak; // a bound on the mists' density until then
    bool in_mist;
    bool is_noisy;
};

struct FsMarch {
    FsLine world;
    ivec2 tile;
    float end; // of the ray
    int met;   // how many mists it meets
    FsKept kept;
    FsCursor rest;   // the candidates after the last that was kept
    float last_exit; // from any mist
    int stretches_left;
    float noisy_length; // so far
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

// Finds the mists on a ray of a tile. Sets `is_fine` if a lattice could miss one of them.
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

// The longest stretch from t over which the air's density is close to a parabola, where it matters.
float fs_falloff_limit(float t) {
    FsAirOnRay air = fs_stretch.air;
    float rate = max(abs(air.growth), 1e-20);
    // The air matters less by a factor of e for each of these, than at its densest visible point.
    float folds = air.growth < 0.0
                      ? rate * (t - air.span.begin)
                      : min(rate * (air.span.end - t),
                            log(rate) - (air.exponent + air.growth * (t - air.span.begin)));
    float longer = air.growth < 0.0 ? folds * folds : max(0.4 * folds, folds - 8.0);
    return max(FS_STRETCH_FOLDS, longer) / rate;
}

// Stretches through noise grow once the ray has been through much of it, since far wisps average
// out.
float fs_noise_limit(FsMarch march) {
    return max(fs_noise.stretch, FS_NOISE_GROWTH * march.noisy_length);
}

// How much of the noise is sampled. Where stretches are too long to follow it, its mean is closer.
float fs_noise_strength(FsMarch march) {
    return clamp(2.0 - fs_noise_limit(march) / (FS_NOISE_FADE * fs_noise.stretch), 0.0, 1.0);
}

bool fs_is_noisy(FsMarch march, float t) {
    return (march.ahead.is_noisy || (fs_air.noise > 0.0 && fs_in_air(t))) &&
           fs_noise_strength(march) > 0.0;
}

// Where the stretch that begins at t, behind that optical depth, ends.
float fs_stretch_end(FsMarch march, float t, float depth) {
    FsAirOnRay air = fs_stretch.air;
    float density = march.ahead.peak;
    float size = FS_ENDLESS;
    if (fs_in_air(t)) {
        density += fs_air_density(air, vec3(t)).x * (1.0 + fs_air.noise);
        size = fs_falloff_limit(t);
        // Lights take the haze in their own quadrature, but the sun has none.
        float hazed = fs_lighting.extinction * max(t, 0.0);
        if (fs_sun.shines != 0 && hazed < FS_OPAQUE_DEPTH) {
            density += fs_lighting.extinction;
            depth += hazed;
        }
    }
    // What lies behind more fog shows less, and may be coarser.
    size = min(size, (FS_STRETCH_DEPTH + 0.5 * depth) / max(density, 1e-30));
    if (fs_is_noisy(march, t)) size = min(size, fs_noise_limit(march));
    float end = min(t + max(size, 1e-6 * abs(t)), march.ahead.edge);

    // When stretches run short, they share what is left and take in several edges each.
    if (march.ahead.in_mist && march.stretches_left < max(2 * march.met, FS_MOST_STRETCHES / 4))
        end = max(end, mix(march.last_exit, t, 1.0 - 1.0 / float(max(march.stretches_left, 1))));
    float air_edge = t < air.span.begin ? air.span.begin : air.span.end;
    return min(end, t < air_edge ? min(air_edge, march.end) : march.end);
}

// The sums over the parts of the fog, at the three Gauss points of a stretch.
struct FsSamples {
    vec3 density; // of the positive parts
    vec3 thinning;
    vec3 scattering;
    mat3 color; // a column for each point
};

void fs_add_part(inout FsSamples sums, vec3 density, vec4 color_albedo) {
    sums.thinning += min(density, 0.0);
    density = max(density, 0.0);
    sums.density += density;
    sums.scattering += density * color_albedo.a;
    sums.color += outerProduct(color_albedo.rgb, density);
}

// Adds the mists in a stretch to `sums`, and looks past its end.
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

        // A mist that fills only a part of the stretch is spread over it, with its optical depth
        // kept.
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

// Makes fs_stretch the one that begins at t, and adds its optical depth to `depth`. Returns what
// the fog's own colour adds there.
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
    // Fog that is opaque within one stretch is thinned to just that, or no sample would show.
    vec3 kept = density / max(sums.density, 1e-36) * min(1.0, FS_OPAQUE_DEPTH / max(added, 1e-9));
    fs_stretch.depth = vec4(depth, fs_parabola(sums.density * kept) * size / vec3(1.0, 2.0, 3.0));
    fs_stretch.scattering = fs_parabola(fs_air.scattering + sums.scattering * kept);

    vec3 weights = FS_GAUSS_SHARES * size * kept * exp(-fs_optical_depth(nodes));
    // Quadrature is poor in thick fog, but we know how much of its colour must show in all.
    if (added > 2.0)
        weights *= exp(-depth) * (1.0 - exp(-added)) / max(dot(weights, sums.density), 1e-30);
    depth += added;
    return sums.color * weights;
}
