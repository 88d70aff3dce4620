// The lattice on which frames with fog, a sun or shadows are shaded, in three passes:
//
//   1. shade_rays.comp shades one pixel in every four or eight along each axis. These *nodes* are
//      exact, and at their own depths.
//   2. spread_lattice.comp gives each pixel the blend of the four nodes round it, if it lies on the
//      same smooth surface and their fog is alike. If not, it queues the pixel as an *edge*,
//      unless pixels are small and it can borrow from a node at its own depth.
//   3. shade_rays.comp shades the edges, exactly. So silhouettes, rims and bulbs are never blurred.
//
// As one pass, the registers that a ray needs would leave too few threads to hide the wait for
// memory, which is nearly all that step 2 does.

#include "shading/fog_image.glsl"

// Two views of one buffer: see FS_LATTICE_NODES.
layout(std430, binding = FS_LATTICE_BINDING) buffer LatticeNodes { vec4 b_nodes[]; };
layout(std430, binding = FS_LATTICE_BINDING) buffer LatticeQueue { uint b_queue[]; };

// The last node along each axis. The first is at lattice_origin.
ivec2 last_node() {
    return ivec2(fs_region.columns, fs_region.rows) * FS_TILE >> fs_lattice.cell_bits;
}

ivec2 pixel_of_node(ivec2 node) { return lattice_origin() + (node << fs_lattice.cell_bits); }

int node_index(ivec2 node) { return FS_LATTICE_NODES + node.y * (last_node().x + 1) + node.x; }

// A node's grain is added, doubled, to its transmittance.
vec4 pack_node(FsFog fog, int grain) {
    return vec4(fog.light, fog.transmittance + float(2 * grain));
}

float grain_of_node(vec4 node) { return floor(0.5 * node.a); }
float transmittance_of_node(vec4 node) { return node.a - 2.0 * grain_of_node(node); }

// Where an edge lies in a run of chunks.
int word_of_edge(uint edge) {
    return int(edge / uint(FS_CHUNK_EDGES) * uint(FS_CHUNK_WORDS) + 1u +
               edge % uint(FS_CHUNK_EDGES) / 3u);
}

uint shift_of_edge(uint edge) { return edge % uint(FS_CHUNK_EDGES) % 3u * 10u; }

int chunk_address(int chunk) { return fs_lattice.first_chunk_word + chunk * FS_CHUNK_WORDS; }
