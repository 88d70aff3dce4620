// A placed glow as the tile pass keeps it, and how a block's bucket marks it.

// Shading is bound by the bytes that it loads. A whole sphere reads only the first six floats.
struct Record {
    vec4 center_red;
    vec4 green_blue_size;
#if FS_LIGHTS
    vec4 axis_outer;
    float inner;
#endif
};

Record pack_glow(FsGlow glow) {
    Record record;
    record.center_red = vec4(glow.center, glow.color.r);
    record.green_blue_size = vec4(glow.color.gb, glow.inverse_radius, glow.source_squared);
#if FS_LIGHTS
    record.axis_outer = vec4(glow.axis, glow.outer);
    record.inner = glow.inner;
#endif
    return record;
}

FsGlow unpack_glow(Record record) {
    vec3 color = vec3(record.center_red.w, record.green_blue_size.xy);
#if FS_LIGHTS
    return FsGlow(record.center_red.xyz, record.green_blue_size.z, color, record.green_blue_size.w,
                  record.axis_outer.xyz, record.axis_outer.w, record.inner);
#else
    return FsGlow(record.center_red.xyz, record.green_blue_size.z, color, 0.0, vec3(0.0),
                  FS_POINT_LIGHT, FS_POINT_LIGHT);
#endif
}

// A bucket is two words with a bit per glow of a page. A light has its bit set in both.
const int MISSED = 0;
const int WHOLE = 1; // set in x: a sphere that nothing cuts
const int CUT = 2;   // set in y
const int LIGHT = WHOLE | CUT;

// Where a smooth sum samples a tile: this far from its middle along each axis, in pixels.
const float GAUSS_OFFSET = 9.2331; // sqrt((32² - 1) / 12)
