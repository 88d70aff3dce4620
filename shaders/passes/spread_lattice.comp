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
    vec4 left; // their fog
    vec4 right;
    vec2 nearness;
    vec2 least; // of their light and opacity
    vec2 most;
    float grain; // of the left node, whose cell is above this
};

vec2 sizes_of(vec4 fog) { return vec2(abs(fog.r) + abs(fog.g) + abs(fog.b), 1.0 - fog.a); }

Crossing cross_nodes(ivec2 left) {
    vec4 node = b_nodes[node_index(left)];
    vec4 a = fog_of_node(node);
    vec4 b = fog_of_node(b_nodes[node_index(left) + 1]);
    vec2 nearness =
        vec2(fs_nearness(fetch_depth(clamp_to_region(pixel_of_node(left)), 0)),
             fs_nearness(fetch_depth(clamp_to_region(pixel_of_node(left + ivec2(1, 0))), 0)));
    return Crossing(a, b, nearness, min(sizes_of(a), sizes_of(b)), max(sizes_of(a), sizes_of(b)),
                    grain_of_node(node));
}

const int HALF = FS_PIXELS / 2;

// The fog of half a strip, which lies in one cell, at these shares of the way across and up it. An
// edge gets none, and sets its bit.
void spread_half(Crossing below, Crossing above, float across, vec4 up, vec4 nearness,
                 out vec4 fog[HALF], out uint edges) {
    vec4 corners = vec4(below.nearness, above.nearness);
    vec2 ends = corners.xz + across * (corners.yw - corners.xz);
    vec2 most = max(below.most, above.most);
    bool alike = below.grain < float(FS_GRAIN_FINE) &&
                 all(lessThanEqual(most, (1.0 + FS_CELL_CONTRAST) * min(below.least, above.least)));
    float tolerance =
        fs_nearness_tolerance(vec2(strip_corner()), min(ends.x, ends.y), FS_PLANAR_TOLERANCE);
    uvec4 apart = uvec4(greaterThan(abs(nearness - (ends.x + up * (ends.y - ends.x))),
                                    vec4(alike ? tolerance : -1.0)));
    edges = apart.x | apart.y << 1u | apart.z << 2u | apart.w << 3u;
    vec4 first = below.left + across * (below.right - below.left);
    vec4 rise = above.left + across * (above.right - above.left) - first;
    fog =
        vec4[](first + up.x * rise, first + up.y * rise, first + up.z * rise, first + up.w * rise);
    if (edges == 0u) return;

    // Where a cell holds two surfaces, a pixel may still borrow from the corners on its own. If all
    // four are on its own, then it is the fog that changes too fast.
    bool borrows =
        fs_lattice.borrows != 0 && below.grain == float(FS_GRAIN_SMOOTH) && most.x < FS_ENDLESS;
    vec2 range = vec2(min(min(corners.x, corners.y), min(corners.z, corners.w)),
                      max(max(corners.x, corners.y), max(corners.z, corners.w)));
    for (int row = 0; row < HALF; ++row) {
        tolerance = fs_nearness_tolerance(vec2(strip_corner()), nearness[row], FS_PLANAR_TOLERANCE);
        vec4 own = step(abs(corners - nearness[row]), vec4(tolerance));
        // Each weighs a little even from the cell's far side, in case it is the only one.
        vec4 weights =
            own * (0.01 + vec2(1.0 - across, across).xyxy * vec2(1.0 - up[row], up[row]).xxyy);
        float total = dot(weights, vec4(1.0));
        bool borrowed = borrows && total > 0.0 && own != vec4(1.0);
        // Fog only grows along a ray, so a leaf between two others has fog between theirs.
        float outside = max(range.x - nearness[row], nearness[row] - range.y);
        bool is_between = borrows && alike && total == 0.0 &&
                          outside <= tolerance * (FS_BETWEEN_TOLERANCE / FS_PLANAR_TOLERANCE);
        if (apart[row] != 0u && !is_between)
            fog[row] = borrowed ? mat4(below.left, below.right, above.left, above.right) *
                                      (weights / total)
                                : vec4(0.0, 0.0, 0.0, 1.0);
        if (borrowed || is_between) edges &= ~(1u << row);
    }
}

// Puts the fog of this thread's strip into the image. Returns the rows that are edges, as bits.
uint spread_strip(ivec2 first) {
    fetch_strip(first, 0);
    uvec2 offset = uvec2(first - lattice_origin());
    ivec2 node = ivec2(offset >> fs_lattice.cell_bits);
    float inverse_cell = exp2(-float(fs_lattice.cell_bits));
    float across = fract(float(offset.x) * inverse_cell);
    vec4 up = vec4(0.0, 1.0, 2.0, 3.0) * inverse_cell;
    vec4 nearness[2];
    EACH_ROW(nearness[row / HALF][row % HALF] = fs_nearness(g_depth[row]))

    Crossing below = cross_nodes(node);
    Crossing above = cross_nodes(node + ivec2(0, 1));
    vec2 most = max(below.most, above.most);
    vec4 halves[2][HALF];
    uvec2 half_edges;
    spread_half(below, above, across, up, nearness[0], halves[0], half_edges.x);
    if (1 << fs_lattice.cell_bits == HALF) {
        below = above;
        above = cross_nodes(node + ivec2(0, 2));
    } else {
        up += 0.5;
    }
    spread_half(below, above, across, up, nearness[1], halves[1], half_edges.y);
    uint edges = half_edges.x | half_edges.y << HALF;

    FsFog fog[FS_PIXELS];
    EACH_ROW(vec4 value = halves[row / HALF][row % HALF]; fog[row] = FsFog(value.rgb, value.a))
    bool has_fog = max(most, above.most) != vec2(0.0);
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
            FS_EDGE_GROUPS_ACROSS * FS_NODES_ACROSS * FS_NODES_ACROSS / FS_CHUNK_EDGES;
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
