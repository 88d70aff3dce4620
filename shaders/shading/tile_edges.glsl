// Gathers the edges of a tile, and adds them to the lattice's queue.

#include "shading/fog_tile.glsl"
#include "shading/lattice.glsl"

shared int s_edge_count;
shared uint s_chunks[FS_TILE * FS_TILE / FS_CHUNK_EDGES * FS_CHUNK_WORDS]; // but for their heads
shared int s_first_chunk;

// Needs a barrier after it. There are under two words for each thread.
void clear_edges() {
    if (THREAD == 0) s_edge_count = 0;
    s_chunks[THREAD] = 0u;
    s_chunks[s_chunks.length() - 1 - THREAD] = 0u;
}

// Takes some rows of this thread's strip, as bits.
void add_edges(uint rows) {
    for (uint slot = uint(atomicAdd(s_edge_count, bitCount(rows))); rows != 0u; ++slot) {
        int row = fs_pop_bit(rows);
        ivec2 pixel = strip_in_tile() + ROW_OFFSET;
        atomicOr(s_chunks[word_of_edge(slot)], uint(pixel.y * FS_TILE + pixel.x)
                                                   << shift_of_edge(slot));
    }
}

// Moves them into the queue, and sizes the dispatch that shades them. Every thread calls it, after
// a barrier.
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
