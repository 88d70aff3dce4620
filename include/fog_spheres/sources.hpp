// Puts the shader files together into the source of each program.
#pragma once

#include "variants.hpp"

namespace fog_spheres::detail {

/// GLSL being put together.
class Source {
  public:
    Source& add(Pieces pieces) {
        append(text_, pieces);
        return *this;
    }
    Source& define(const char* name, Piece value) {
        return add({"#define ", name, " ", value, "\n"});
    }

    [[nodiscard]] const std::string& text() const { return text_; }

  private:
    std::string text_;
};

/// The maths and the coarse buckets: all that transparent surfaces share with our passes.
FOG_SPHERES_COLD inline void add_fog_maths(Source& source, unsigned features,
                                           unsigned first_binding, bool writes_masks) {
    using namespace sources;
    const bool lights = (features & with_lights) != 0;
    const auto first = static_cast<int>(first_binding); // GLSL 4.30 takes only literal bindings
    source.define("FS_EXTRAS", (features & with_extras) != 0)
        .define("FS_LIGHTS", lights)
        .define("FS_SPHERES_AT", first + glsl::FS_SPHERES_BINDING)
        .define("FS_LIGHTS_AT", first + glsl::FS_LIGHTS_BINDING)
        .define("FS_MASKS_AT", first + glsl::FS_MASKS_BINDING)
        .define("FS_MASKS_ACCESS", writes_masks ? "" : "readonly")
        .add({placement_glsl, ray_glsl, bundle_glsl, sphere_glsl, lights ? light_glsl : "",
              glows_glsl, masks_glsl});
}

// The three structs of uniforms reach our passes as plain arrays of vectors. A uniform buffer would
// be simpler, but updating one costs the GPU as much time as a small frame.
template <class Uniforms>
inline constexpr int rows_of = static_cast<int>((sizeof(Uniforms) + 15) / 16);

/// Declares the array `u_<name>`, and the struct `fs_<name>` whose members are its rows or, if they
/// are `scalar`, their components.
FOG_SPHERES_COLD inline void add_uniforms(Source& source, const char* type, const char* name,
                                          const char* row_type, std::size_t bytes, bool scalar) {
    source.add({"uniform ", row_type, " u_", name, "[", (bytes + 15) / 16, "];\n", type, " fs_",
                name, " = ", type});
    constexpr const char* components[] = {".x", ".y", ".z", ".w"};
    for (std::size_t word = 0; word < bytes / 4; word += scalar ? 1 : 4)
        source.add({word == 0 ? "(u_" : ", u_", name, "[FS_ZERO + ", word / 4, "]",
                    scalar ? components[word % 4] : ""});
    source.add({");\n"});
}

struct ShaderStage {
    gl::Enum type;
    std::string source;
};

FOG_SPHERES_COLD inline std::vector<ShaderStage> shader_stages(const Variant& variant,
                                                               const Dialect& dialect) {
    using namespace sources;
    const Pass pass = variant.pass;
    Source source;
    const bool tile_pass = pass == Pass::store_tiles || pass == Pass::shade_tiles;
    const bool hidden = dialect.hides_uniforms && (tile_pass || pass == Pass::bin);
    source.add({"#version 450\n", layout_glsl})
        .define("FS_ZERO", hidden ? "int(gl_WorkGroupID.z)" : "0");
    add_uniforms(source, "FsCamera", "camera", "vec4", sizeof(glsl::FsCamera), false);
    add_uniforms(source, "FsScalars", "scalars", "vec4", sizeof(glsl::FsScalars), true);
    add_uniforms(source, "FsIntegers", "integers", "ivec4", sizeof(glsl::FsIntegers), true);
    const ShaderStage vertex{gl::vertex_shader, source.text() + tile_vert};

    add_fog_maths(source, variant.features, 0, pass == Pass::bin);
    if (pass == Pass::bin) return {{gl::compute_shader, source.text() + bin_comp}};

    const bool few_records = (variant.features & with_few_records) != 0;
    const bool multisampled = is_multisampled(*variant.depth);
    source.define("FS_DEPTH_SAMPLER", variant.depth->type)
        .define("FS_DEPTH_TEXEL(pixel, layer, sample_index)", variant.depth->texel)
        .define("FS_MULTISAMPLED", multisampled)
        .define("FS_SMOOTH_SUMS", (variant.features & with_smooth_sums) != 0)
        .define("FS_PIXELS", tile_pass ? glsl::FS_BLOCK : 1)
        .define("FS_KNOWN_DITHER",
                variant.color != nullptr ? dither_for(variant.color->precision) : -1)
        .add({column_glsl, record_glsl, heatmap_glsl, output_glsl});

    if (tile_pass) {
        // With many glows, a small group would reach llvmpipe's limit on loops too soon.
        const int storing_threads = dialect.never_branches && few_records ? glsl::FS_BLOCKS : 64;
        source.define("FS_THREADS", pass == Pass::shade_tiles ? 128 : storing_threads)
            .define("FS_STORES", pass == Pass::store_tiles)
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
        source.define("FS_UNIFORM_RECORDS", few_records ? dialect.uniform_records : 0)
            .add({shade_glsl, interpolate_glsl, tile_frag});
    return {vertex, {gl::fragment_shader, source.text()}};
}

} // namespace fog_spheres::detail
