// Puts the shader files together into the source of each program.
#pragma once

#include "variants.hpp"

namespace fog_spheres::detail {

/// GLSL being put together.
class Source {
  public:
    Source& add(std::initializer_list<const char*> parts) {
        for (const char* part : parts) text_ += part;
        return *this;
    }
    Source& define(const char* name, const char* value) {
        return add({"#define ", name, " ", value, "\n"});
    }
    Source& define(const char* name, int value) {
        return define(name, std::to_string(value).c_str());
    }
    Source& flag(const char* name, bool value) { return define(name, value ? "1" : "0"); }

    [[nodiscard]] const std::string& text() const { return text_; }

  private:
    std::string text_;
};

/// The maths and the coarse buckets: all that transparent surfaces share with our passes.
inline void add_fog_maths(Source& source, Features features, unsigned first_binding,
                          bool writes_masks) {
    using namespace sources;
    const auto first = static_cast<int>(first_binding); // GLSL 4.30 takes only literal bindings
    source.flag("FS_EXTRAS", features.extras)
        .flag("FS_LIGHTS", features.lights)
        .define("FS_SPHERES_AT", first + glsl::FS_SPHERES_BINDING)
        .define("FS_LIGHTS_AT", first + glsl::FS_LIGHTS_BINDING)
        .define("FS_MASKS_AT", first + glsl::FS_MASKS_BINDING)
        .define("FS_MASKS_ACCESS", writes_masks ? "" : "readonly")
        .add({placement_glsl, ray_glsl, bundle_glsl, sphere_glsl, features.lights ? light_glsl : "",
              glows_glsl, masks_glsl});
}

// The three structs of uniforms reach our passes as plain arrays of vectors. A uniform buffer would
// be simpler, but updating one costs the GPU as much time as a small frame.
static_assert(sizeof(glsl::FsCamera) % 16 == 0 && sizeof(glsl::FsScalars) % 16 == 0 &&
              sizeof(glsl::FsIntegers) % 16 == 0);
inline constexpr int camera_rows = sizeof(glsl::FsCamera) / 16;
inline constexpr int scalar_rows = sizeof(glsl::FsScalars) / 16;
inline constexpr int integer_rows = sizeof(glsl::FsIntegers) / 16;

/// Declares the array `u_<name>`, and the struct `fs_<name>` whose members are these parts of each
/// row.
inline void add_uniforms(Source& source, const char* type, const char* name, const char* row_type,
                         int rows, std::initializer_list<const char*> parts) {
    source.add({"uniform ", row_type, " u_", name, "[", std::to_string(rows).c_str(), "];\n", type,
                " fs_", name, " = ", type});
    const char* separator = "(";
    for (int row = 0; row < rows; ++row)
        for (const char* part : parts)
            source.add({std::exchange(separator, ", "), "u_", name, "[",
                        std::to_string(row).c_str(), "]", part});
    source.add({");\n"});
}

struct ShaderStage {
    gl::Enum type;
    std::string source;
};

inline std::vector<ShaderStage> shader_stages(const Variant& variant) {
    using namespace sources;
    const Pass pass = variant.pass;
    Source source;
    source.add({"#version 450\n", layout_glsl});
    add_uniforms(source, "FsCamera", "camera", "vec4", camera_rows, {""});
    add_uniforms(source, "FsScalars", "scalars", "vec4", scalar_rows, {".x", ".y", ".z", ".w"});
    add_uniforms(source, "FsIntegers", "integers", "ivec4", integer_rows, {".x", ".y", ".z", ".w"});
    const ShaderStage vertex{gl::vertex_shader, source.text() + tile_vert};

    add_fog_maths(source, variant.features, 0, pass == Pass::bin);
    if (pass == Pass::bin) return {{gl::compute_shader, source.text() + bin_comp}};

    const bool multisampled = is_multisampled(*variant.depth);
    const bool tile_pass = pass == Pass::store_tiles || pass == Pass::shade_tiles;
    source.define("FS_DEPTH_SAMPLER", variant.depth->type)
        .define("FS_DEPTH_TEXEL(pixel, layer, sample_index)", variant.depth->texel)
        .flag("FS_MULTISAMPLED", multisampled)
        .define("FS_PIXELS", tile_pass ? glsl::FS_BLOCK : 1)
        .define("FS_KNOWN_DITHER",
                variant.color != nullptr ? dither_for(variant.color->precision) : -1)
        .add({column_glsl, record_glsl, heatmap_glsl, output_glsl});

    if (tile_pass) {
        // Storing needs no thread for each column, and a smaller group spends less on each tile.
        source.define("FS_THREADS", pass == Pass::shade_tiles ? 128 : 32)
            .add({batch_glsl, blocks_glsl, smooth_glsl, tile_comp});
        if (pass == Pass::store_tiles)
            return {{gl::compute_shader, source.text() + tile_store_glsl}};
        source.define("FS_COLOR_FORMAT", variant.color->qualifier)
            .add({shade_glsl, interpolate_glsl, tile_shade_glsl});
        return {{gl::compute_shader, source.text()}};
    }

    // Naming gl_SampleID is what makes a shader run once per sample.
    source.define("FS_SAMPLE", multisampled && pass != Pass::draw_pixels ? "gl_SampleID" : "0")
        .add({fragment_glsl});
    if (pass == Pass::draw_overflow)
        source.add({walk_glsl, walk_frag});
    else if (pass == Pass::draw_direct)
        source.add({shade_glsl, direct_frag});
    else
        source.add({shade_glsl, interpolate_glsl, tile_frag});
    return {vertex, {gl::fragment_shader, source.text()}};
}

/// The text of `transparency_glsl`.
inline std::string transparency_source(const TransparencyBindings& bindings) {
    Source source;
    source.add({"\n", sources::layout_glsl,
                "layout(std140, binding = ", std::to_string(bindings.uniform_buffer).c_str(),
                ") uniform FsUniforms {\n    FsCamera fs_camera;\n    FsScalars fs_scalars;\n    "
                "FsIntegers fs_integers;\n};\n"});
    add_fog_maths(source, {true, true}, bindings.first_storage_buffer, false);
    return source.add({sources::walk_glsl, sources::transparency_glsl}).text();
}

} // namespace fog_spheres::detail
