// Shades a pixel from the buckets that the tile pass stored.

layout(std430, binding = FS_RECORDS_BINDING) readonly restrict buffer Records { Record b_records[]; };
// Three views of the pool, so that each kind of entry is one load.
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolWords { int b_words[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolBuckets { uvec2 b_buckets[]; };
layout(std430, binding = FS_POOL_BINDING) readonly buffer PoolRows { vec4 b_rows[]; };

flat in ivec2 v_addresses; // the first page and the smooth sum; 0 for none
layout(location = 0) out vec4 o_fog;

Record load_record(int page, int place) { return b_records[b_words[page + FS_PAGE_IDS + place]]; }

vec4 load_smooth_row(int row) { return b_rows[(v_addresses.y >> 2) + row]; }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec2 in_tile = uvec2(pixel) % uint(FS_TILE) / uint(FS_BLOCK);
    int block = int(in_tile.y) * (FS_TILE / FS_BLOCK) + int(in_tile.x);

    aim_column(pixel, FS_SAMPLE);
    clear_fog();
    for (int page = v_addresses.x; page != 0; page = b_words[page + FS_PAGE_NEXT])
        shade_bucket(page, b_buckets[(page >> 1) + block]);
    if (v_addresses.y != 0) shade_smooth_sum(pixel);

    vec3 fog = encode_fog(g_fog[0], g_evaluated);
    if (fog == vec3(0.0)) discard;
    o_fog = vec4(round_for_target(fog, pixel), 0.0);
}
