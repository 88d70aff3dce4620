// Shades the nodes of the lattice, or its edges: see shading/lattice.glsl. One program does both,
// because it is the slowest of all to compile.
//
// Reads: the scene, the masks, the records, the pool, the depth, the tables, the noise.
// Writes: the lattice, or the image.
#define FS_PIXELS 1
#define FS_ALWAYS_WEIGHTS 1
#define FS_ONLY_MARCHES 1
#define FS_BALLAST                                                                                 \
    (FS_MARCH != 0 ? FS_MARCH_BALLAST : FS_LIGHTS != 0 ? FS_LIGHTS_BALLAST : FS_LAMPS_BALLAST)

#include "emitters/glows.glsl"
#include "shading/ballast.glsl"
#include "shading/lattice.glsl"
#include "shading/ray_fog.glsl"
#include "shared/record.glsl"

layout(local_size_x = FS_NODES_ACROSS * FS_NODES_ACROSS) in;

layout(std430, binding = FS_RECORDS_BINDING) readonly restrict buffer Records {
    Record b_records[];
};
layout(std430, binding = FS_POOL_BINDING) readonly restrict buffer Pool { int b_pool[]; };

// A place among the glows that a pixel can meet: in its block's stored buckets if the frame has
// many glows, and otherwise in the masks.
struct Glows {
    int link; // to the next page
    int page;
    uint bucket; // what is left of that page's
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

// Finds this thread's edge, if it has one.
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

    // A node outside the region is unlike any other, so that none of its cells is interpolated.
    FsFog fog = fs_glowing(vec3(FS_ENDLESS));
    FsDetail detail = FsDetail(0, FS_GRAIN_FINE);
    if (has_pixel)
        fog = fs_fog_along(fs_ray(vec2(pixel) + 0.5, fetch_depth(pixel, 0)), pixel, detail);
    if (has_pixel && shows_heatmap()) fog = heat_of(detail.evaluated);

    if (!shades_edges) {
        if (all(lessThanEqual(node, last_node())))
            b_nodes[node_index(node)] =
                pack_node(fog, shows_heatmap() ? FS_GRAIN_FINE : detail.grain);
        if (node == ivec2(0)) { // empties the queue
            b_queue[0] = uint(FS_EDGE_GROUPS_ACROSS);
            b_queue[1] = b_queue[FS_LATTICE_CHUNKS] = 0u;
            b_queue[2] = 1u;
        }
    } else if (has_pixel) {
        put_pixel(pixel, fog);
    }
}
