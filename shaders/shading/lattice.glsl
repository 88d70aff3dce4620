// The lattice on which frames with fog, a sun or shadows are shaded, in three passes:
//
//   1. shade_rays.comp shades one pixel in every FS_CELL along each axis. These *nodes* are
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

int node_index(ivec2 node) {
    return FS_LATTICE_NODES + node.y * (fs_region.columns * FS_CELLS_ACROSS + 1) + node.x;
}

// A node is *fine* if its cell has detail that the corners may have missed. That is kept in the
// sign.
vec4 pack_node(FsFog fog, bool is_fine) {
    return vec4(fog.light, is_fine ? -1.0 - fog.transmittance : fog.transmittance);
}

vec4 fog_of_node(vec4 node) { return vec4(node.rgb, node.a < 0.0 ? -1.0 - node.a : node.a); }
bool is_fine_node(vec4 node) { return node.a < 0.0; }

int chunk_address(int chunk) { return fs_lattice.first_chunk_word + chunk * FS_CHUNK_WORDS; }
