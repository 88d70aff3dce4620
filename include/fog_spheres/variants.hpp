// Puts the shader files together into the source of each program.
#pragma once

#include "depth.hpp"
#include "target.hpp"

namespace fog_spheres::detail {

enum class Pass {
    bin,          ///< compute: the coarse buckets
    store_tiles,  ///< compute: the tile pass of the raster back end
    shade_tiles,  ///< compute: the compute back end, from coarse buckets
    shade_few,    ///< the same with few glows, and no coarse buckets
    draw_pixels,  ///< raster: from stored buckets
    draw_samples, ///< the same, once per sample
    walk_tiles,   ///< raster: tiles that overflowed, from coarse buckets
    walk_few,     ///< raster: a frame too small to need any buckets
};

/// How much code a program carries. Each level includes the one before.
enum class Features {
    plain,  ///< spheres under a perspective camera
    extras, ///< orthographic cameras, haze, gamma, sRGB dither, the heatmap and odd depths
    lights,
};

struct Variant {
    Pass pass = Pass::bin;
    Features features = Features::plain;
    const DepthSampler* depth = nullptr; ///< null for Pass::bin
    const ImageFormat* color = nullptr;  ///< null but for the compute back end
};

inline bool operator==(const Variant& a, const Variant& b) {
    return a.pass == b.pass && a.features == b.features && a.depth == b.depth && a.color == b.color;
}

/// Every variant that frames with this depth and this image (null for raster) can use.
inline std::vector<Variant> variants_for(const DepthSampler* depth, const ImageFormat* color) {
    std::vector<Variant> variants;
    for (const Features features : {Features::plain, Features::extras, Features::lights}) {
        const auto add = [&](std::initializer_list<Pass> passes) {
            for (const Pass pass : passes) variants.push_back({pass, features, depth, color});
        };
        variants.push_back({Pass::bin, features});
        if (color != nullptr)
            add({Pass::shade_tiles, Pass::shade_few});
        else
            add({Pass::store_tiles, Pass::draw_pixels, Pass::walk_tiles,
                 is_multisampled(*depth) ? Pass::draw_samples : Pass::walk_few});
    }
    return variants;
}

inline std::string define(const char* name, const std::string& value) {
    return std::string("#define ") + name + " " + value + "\n";
}

inline std::string define_flag(const char* name, bool value) {
    return define(name, value ? "1" : "0");
}

inline std::string join(std::initializer_list<const char*> parts) {
    std::string text;
    for (const char* part : parts) text += part;
    return text;
}

/// What the code that transparent surfaces share with us needs to know.
inline std::string common_defines(Features features, bool binned, unsigned first_binding,
                                  const char* masks_access) {
    // GLSL 4.30 takes only a literal for a binding.
    const auto at = [&](unsigned binding) { return std::to_string(first_binding + binding); };
    return define_flag("FS_EXTRAS", features != Features::plain) +
           define_flag("FS_LIGHTS", features == Features::lights) +
           define_flag("FS_BINNED", binned) +
           define("FS_SPHERES_AT", at(glsl::FS_SPHERES_BINDING)) +
           define("FS_LIGHTS_AT", at(glsl::FS_LIGHTS_BINDING)) +
           define("FS_MASKS_AT", at(glsl::FS_MASKS_BINDING)) +
           define("FS_MASKS_ACCESS", masks_access);
}

inline std::string fog_maths() {
    using namespace sources;
    return join({placement_glsl, ray_glsl, sphere_glsl, light_glsl, glows_glsl, masks_glsl});
}

// The three structs of uniforms reach our passes as two plain arrays, which drivers update with far
// less delay than a uniform buffer.
static_assert(sizeof(glsl::FsCamera) % 16 == 0 && sizeof(glsl::FsScalars) % 16 == 0 &&
              sizeof(glsl::FsIntegers) % 16 == 0);
inline constexpr int camera_rows = sizeof(glsl::FsCamera) / 16;
inline constexpr int scalar_rows = sizeof(glsl::FsScalars) / 16;
inline constexpr int integer_rows = sizeof(glsl::FsIntegers) / 16;

/// Declares a uniform array `u_<name>`, and a struct `fs_<name>` filled from its rows.
inline std::string uniform_struct(const std::string& type, const std::string& name,
                                  const char* row_type, int rows) {
    std::string members;
    for (int row = 0; row < rows; ++row)
        for (const char* part : {".x", ".y", ".z", ".w"})
            if (name != "camera" || part[1] == 'x')
                members += ", u_" + name + "[" + std::to_string(row) + "]" +
                           (name == "camera" ? "" : part);
    return std::string("uniform ") + row_type + " u_" + name + "[" + std::to_string(rows) + "];\n" +
           type + " fs_" + name + " = " + type + "(" + members.substr(2) + ");\n";
}

struct ShaderStage {
    gl::Enum type;
    std::string source;
};

inline std::vector<ShaderStage> shader_stages(const Variant& variant) {
    using namespace sources;
    const Pass pass = variant.pass;
    const bool shades_tiles = pass == Pass::shade_tiles || pass == Pass::shade_few;
    const bool walks = pass == Pass::walk_tiles || pass == Pass::walk_few;

    const std::string prelude =
        "#version 450\n" +
        common_defines(variant.features, pass != Pass::shade_few && pass != Pass::walk_few, 0,
                       pass == Pass::bin ? "" : "readonly") +
        layout_glsl + uniform_struct("FsCamera", "camera", "vec4", camera_rows) +
        uniform_struct("FsScalars", "scalars", "vec4", scalar_rows) +
        uniform_struct("FsIntegers", "integers", "ivec4", integer_rows);
    std::string source = prelude + fog_maths();
    if (pass == Pass::bin) return {{gl::compute_shader, source + bin_comp}};

    const bool multisampled = is_multisampled(*variant.depth);
    const bool tile_pass = shades_tiles || pass == Pass::store_tiles;
    source += define("FS_DEPTH_SAMPLER", variant.depth->type) +
              define("FS_DEPTH_TEXEL(pixel, layer, sample_index)", variant.depth->texel) +
              define_flag("FS_MULTISAMPLED", multisampled) +
              define("FS_PIXELS", tile_pass ? "FS_BLOCK" : "1") +
              join({column_glsl, record_glsl, heatmap_glsl, output_glsl});
    if (tile_pass) {
        // Storing needs no thread per column, and a smaller group spends less on each tile.
        source += define("FS_THREADS", shades_tiles ? "128" : "32") +
                  join({batch_glsl, blocks_glsl, smooth_glsl, tile_comp});
        source += shades_tiles ? define("FS_COLOR_FORMAT", variant.color->qualifier) + shade_glsl +
                                     tile_shade_glsl
                               : tile_store_glsl;
        return {{gl::compute_shader, source}};
    }

    // Naming gl_SampleID is what makes a shader run once per sample.
    source += define("FS_SAMPLE", multisampled && pass != Pass::draw_pixels ? "gl_SampleID" : "0");
    source += walks ? join({walk_glsl, walk_frag}) : join({shade_glsl, tile_frag});
    return {{gl::vertex_shader, prelude + tile_vert}, {gl::fragment_shader, source}};
}

/// The text of `transparency_glsl`.
inline std::string transparency_source(const TransparencyBindings& bindings) {
    return "\n" +
           common_defines(Features::lights, true, bindings.first_storage_buffer, "readonly") +
           sources::layout_glsl +
           "layout(std140, binding = " + std::to_string(bindings.uniform_buffer) +
           ") uniform FsUniforms { FsCamera fs_camera; FsScalars fs_scalars; FsIntegers "
           "fs_integers; };\n" +
           fog_maths() + sources::walk_glsl + sources::transparency_glsl;
}

} // namespace fog_spheres::detail
