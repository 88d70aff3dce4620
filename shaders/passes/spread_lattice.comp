// Gives each pixel of a tile its fog from the lattice, or queues it as an edge: see
// shading/lattice.glsl.
//
// Reads: the nodes, the depth. Writes: the image, the queue of edges, the heads in the pool.
#define FS_PIXELS FS_BLOCK

#include "shading/fog_tile.glsl"
#include "shading/lattice.glsl"

shared int s_edge_count;
shared uint s_edges[FS_TILE * FS_TILE + 1]; // pixels of the tile, row by row; one more may be read
shared int s_first_chunk;

// One row of nodes, where a strip crosses it.
struct Crossing {
    vec4 fog;
    float nearness;
    vec2 least; // of the two nodes' light and opacity
    vec2 most;
    bool is_fine; // the left node, whose cell is above this
};

vec2 sizes_of(vec4 fog) { return vec2(abs(fog.r) + abs(fog.g) + abs(fog.b), 1.0 - fog.a); }

Crossing cross_nodes(ivec2 left, float across) {
    vec4 node = b_nodes[node_index(left)];
    vec4 a = fog_of_node(node);
    vec4 b = fog_of_node(b_nodes[node_index(left) + 1]);
    ivec2 pixel = lattice_origin() + left * FS_CELL;
    float depth = mix(fetch_depth(clamp_to_region(pixel), 0),
                      fetch_depth(clamp_to_region(pixel + ivec2(FS_CELL, 0)), 0), across);
    return Crossing(a + across * (b - a), fs_nearness(depth), min(sizes_of(a), sizes_of(b)),
                    max(sizes_of(a), sizes_of(b)), is_fine_node(node));
}

// How far a pixel's nearness may be from the corners' blend. Negative if the cell is not smooth.
float cell_tolerance(Crossing below, Crossing above, ivec2 pixel) {
    vec2 least = min(below.least, above.least);
    bool alike = all(lessThanEqual(max(below.most, above.most), (1.0 + FS_CELL_CONTRAST) * least));
    return alike && !below.is_fine
               ? fs_nearness_tolerance(vec2(pixel), min(below.nearness, above.nearness),
                                       FS_PLANAR_TOLERANCE)
               : -1.0;
}

// The fog of one row of a cell. An edge gets none, and sets its bit in `edges`.
FsFog blend(Crossing below, Crossing above, float tolerance, int row, float depth,
            inout uint edges) {
    float up = float(row % FS_CELL) / float(FS_CELL);
    bool is_edge = abs(fs_nearness(depth) -
                       (below.nearness + up * (above.nearness - below.nearness))) > tolerance;
    edges |= uint(is_edge) << row;
    vec4 fog = is_edge ? vec4(0.0, 0.0, 0.0, 1.0) : below.fog + up * (above.fog - below.fog);
    return FsFog(fog.rgb, fog.a);
}

// Puts the fog of this thread's strip into the image. Returns the rows that are edges, as bits.
uint spread_strip(ivec2 first) {
    fetch_strip(first, 0);
    uvec2 offset = uvec2(first - lattice_origin());
    ivec2 node = ivec2(offset / uint(FS_CELL));
    float across = float(offset.x % uint(FS_CELL)) / float(FS_CELL);
    // A strip is two cells high.
    Crossing nodes[3] =
        Crossing[](cross_nodes(node, across), cross_nodes(node + ivec2(0, 1), across),
                   cross_nodes(node + ivec2(0, 2), across));
    vec2 tolerances =
        vec2(cell_tolerance(nodes[0], nodes[1], first), cell_tolerance(nodes[1], nodes[2], first));

    FsFog fog[FS_PIXELS];
    uint edges = 0u;
    EACH_ROW(fog[row] = blend(nodes[row / FS_CELL], nodes[row / FS_CELL + 1],
                              tolerances[row / FS_CELL], row, g_depth[row], edges))
    bool has_fog = max(max(nodes[0].most, nodes[1].most), nodes[2].most) != vec2(0.0);
    put_strip(fog, has_fog || edges != 0u);
    uvec2 rows = uvec2(clamp(ivec2(fs_region.y_begin, fs_region.y_end) - first.y, 0, FS_PIXELS));
    return edges & (~0u << rows.x) & ~(~0u << rows.y);
}

// Moves the tile's edges into the queue, and sizes the dispatch that shades them.
void queue_edges() {
    int chunks = (s_edge_count + FS_CHUNK_EDGES - 1) / FS_CHUNK_EDGES;
    if (THREAD == 0) {
        s_first_chunk = int(atomicAdd(b_queue[FS_LATTICE_CHUNKS], uint(chunks)));
        const int row_chunks =
            FS_EDGE_GROUPS_ACROSS * FS_CELLS_ACROSS * FS_CELLS_ACROSS / FS_CHUNK_EDGES;
        atomicMax(b_queue[1], uint((s_first_chunk + chunks + row_chunks - 1) / row_chunks));
    }
    barrier();
    for (int i = THREAD; i < chunks * FS_CHUNK_WORDS; i += FS_STRIPS) {
        int first = i / FS_CHUNK_WORDS * FS_CHUNK_EDGES;
        int word = i % FS_CHUNK_WORDS;
        int edge = first + 3 * max(word - 1, 0);
        uvec3 fields = word == 0
                           ? uvec3(gl_WorkGroupID.xy, min(s_edge_count - first, FS_CHUNK_EDGES))
                           : uvec3(s_edges[edge], s_edges[edge + 1], s_edges[edge + 2]) & 1023u;
        b_queue[chunk_address(s_first_chunk) + i] = fields.x | fields.y << 10u | fields.z << 20u;
    }
}

void main() {
    if (THREAD == 0) s_edge_count = 0;
    begin_tile();
    barrier();
    uint edges = fs_spans_x(strip_corner().x) ? spread_strip(strip_corner()) : 0u;
    if (edges != 0u) {
        ivec2 first = strip_in_tile();
        int slot = atomicAdd(s_edge_count, bitCount(edges));
        while (edges != 0u)
            s_edges[slot++] = uint((first.y + fs_pop_bit(edges)) * FS_TILE + first.x);
    }
    end_tile();
    if (s_edge_count > 0) queue_edges();
}
