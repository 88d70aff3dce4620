// Gives each pixel of a tile its fog from the lattice, or queues it as an edge: see
// shading/lattice.glsl.
//
// Reads: the masks, the nodes, the depth. Writes: the image, the queue of edges, the heads in the
// pool.
#define FS_PIXELS 4
#define FS_ROW_GAP (fs_lattice.cell_bits - 1)
#define FS_BALLAST FS_SPREAD_BALLAST

#include "shading/ballast.glsl"
#include "shading/tile_edges.glsl"

// The four corners of a cell.
struct Cell {
    mat4 fog; // a column for each: the light, and the opacity
    vec4 nearness;
    bool is_alike; // whether their fog may be blended
    bool lends;    // whether a pixel may take it from only some of them
};

// The tile's nodes, row by row, with room for those of narrow cells.
const int NODES_ACROSS = FS_TILE / FS_PIXELS + 1;
shared vec4 s_fog[NODES_ACROSS * NODES_ACROSS];
shared vec4 s_traits[NODES_ACROSS * NODES_ACROSS]; // nearness, the size of the light, and grain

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
    float grain = traits[2].x; // the first corner's stands for the cell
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

// A pixel's shares of the way across and up its cell.
vec2 place_in_cell(ivec2 pixel) {
    return vec2(pixel & ((1 << fs_lattice.cell_bits) - 1)) * (FS_ROW_GAP > 1 ? 0.125 : 0.25);
}

// Where a cell holds two surfaces, a pixel may still borrow from the corners on its own. If all
// four are on its own, then it is the fog that changes too fast. Returns false for an edge.
bool borrow(ivec2 pixel) {
    Cell cell = cell_of(pixel);
    float nearness = fs_nearness(fetch_depth(pixel, 0));
    float tolerance = planar_tolerance(nearness);
    vec4 own = step(abs(cell.nearness - nearness), vec4(tolerance));
    float count = dot(own, own);
    // Fog only grows along a ray, so a leaf between two others has fog between theirs.
    float outside = max(-most_of(-cell.nearness) - nearness, nearness - most_of(cell.nearness));
    bool is_between =
        cell.is_alike && outside <= tolerance * (FS_BETWEEN_TOLERANCE / FS_PLANAR_TOLERANCE);
    if (count > 0.0 ? count == 4.0 : !is_between) return false;

    vec2 at = place_in_cell(pixel);
    vec4 weights = vec2(1.0 - at.x, at.x).xyxy * vec2(1.0 - at.y, at.y).xxyy;
    // Each weighs a little even from the cell's far side, in case it is the only one.
    if (count > 0.0) weights = own * (0.01 + weights);
    put_pixel(pixel, fog_of(cell.fog * (weights / dot(weights, vec4(1.0)))));
    return true;
}

// Blends the corners for the pixels of a strip that lie on their surface. Returns the rest, as
// bits.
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

// Puts the fog of this thread's strip into the image. Returns the rows that are edges, as bits.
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
