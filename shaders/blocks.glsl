// The tile pass, part two: the range of depth in each block, and each block's bucket.

const int COLUMNS = FS_TILE * FS_TILE / FS_PIXELS; // column c lies in block c / FS_BLOCK
const int PAGES = BATCH / FS_PAGE_GLOWS;
#define SAMPLES (bool(FS_MULTISAMPLED) ? fs_integers.depth_samples : 1)

shared int s_nearest[FS_BLOCKS];
shared int s_farthest[FS_BLOCKS];
shared uint s_uneven_blocks; // those with a pixel whose samples differ in depth
shared uint s_buckets[PAGES][FS_BLOCKS][2];

// Atomics take no floats. These integers sort as the floats do.
int flip_negative(int bits) { return bits ^ ((bits >> 31) & 0x7FFFFFFF); }
int to_ordered(float value) { return flip_negative(floatBitsToInt(value)); }
float from_ordered(int bits) { return intBitsToFloat(flip_negative(bits)); }

ivec2 column_corner(int column) {
    return tile_corner() + ivec2(column & (FS_TILE - 1), int(uint(column) / uint(FS_TILE)) * FS_PIXELS);
}

void reset_depth() {
    if (THREAD < FS_BLOCKS) {
        s_nearest[THREAD] = 0x7FFFFFFF;
        s_farthest[THREAD] = -0x7FFFFFFF;
    }
    if (bool(FS_MULTISAMPLED) && THREAD == 0) s_uneven_blocks = 0u;
}

void reset_buckets() {
    for (int i = THREAD; i < PAGES * FS_BLOCKS; i += THREADS)
        s_buckets[i / FS_BLOCKS][i % FS_BLOCKS] = uint[](0u, 0u);
}

void measure_depth() {
    for (int step = 0; step < COLUMNS / THREADS; ++step) {
        int column = THREAD + step * THREADS;
        int block = column / FS_BLOCK;
        vec2 range = vec2(FS_ENDLESS, -FS_ENDLESS);
        float previous[FS_PIXELS];
        bool uneven = false;
        for (int sample_index = 0; sample_index < SAMPLES; ++sample_index) {
            aim_column(column_corner(column), sample_index);
            for (int row = 0; row < FS_PIXELS; ++row) {
                float end = g_span[row].y;
                range = vec2(min(range.x, end), max(range.y, end));
                uneven = uneven || (sample_index > 0 && end != previous[row]);
                previous[row] = end;
            }
        }
        atomicMin(s_nearest[block], to_ordered(range.x));
        atomicMax(s_farthest[block], to_ordered(range.y));
        if (uneven) atomicOr(s_uneven_blocks, 1u << block);
    }
    barrier();
}

// Marks each glow of a list in the buckets of the blocks where it shows. Needs a barrier after it.
void fill_buckets(int list) {
    const int LANES = THREADS / FS_BLOCKS;
    int block = THREAD / LANES;
    for (int slot = THREAD % LANES; slot < s_list_sizes[list]; slot += LANES) {
        FsBundle bundle = fs_bundle(column_corner(block * FS_BLOCK), FS_BLOCK);
        bundle.end = vec2(from_ordered(s_nearest[block]), from_ordered(s_farthest[block]));
        FsGlow glow = unpack_glow(s_records[s_lists[list][slot]]);
        int kind = classify(bundle, glow, fs_passage(bundle, glow));
        uint bit = 1u << (slot % FS_PAGE_GLOWS);
        if ((kind & WHOLE) != 0) atomicOr(s_buckets[slot / FS_PAGE_GLOWS][block][0], bit);
        if ((kind & CUT) != 0) atomicOr(s_buckets[slot / FS_PAGE_GLOWS][block][1], bit);
    }
}

uvec2 bucket_of(int page, int block) { return uvec2(s_buckets[page][block][0], s_buckets[page][block][1]); }

int page_count(int list) { return (s_list_sizes[list] + FS_PAGE_GLOWS - 1) / FS_PAGE_GLOWS; }
