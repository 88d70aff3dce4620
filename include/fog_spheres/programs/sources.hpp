// Makes the source of each program from its entry file, and finds the files in a driver's log.
#pragma once

#include "../base/errors.hpp"
#include "sources.generated.hpp"
#include "variants.hpp"

#include <cstdlib>
#include <iterator>
#include <string>
#include <vector>

namespace fog_spheres::detail {

/// `#line` gives each file its own thousand lines, because Mesa's logs drop the string number.
inline constexpr int lines_per_file = 1000;

/// Rewrites each place in a driver's log, such as "0:12034" or "0(12034)", as a file and a line.
FOG_SPHERES_COLD inline std::string name_files(const char* log) {
    std::string named;
    while (*log != '\0') {
        const bool may_be_line = log[0] == '0' && (log[1] == ':' || log[1] == '(');
        char* end = nullptr;
        const long line = may_be_line ? std::strtol(log + 2, &end, 10) : 0;
        const auto file = static_cast<std::size_t>(line / lines_per_file - 1);
        if (may_be_line && file < std::size(sources::files)) {
            append(named, {sources::files[file].name, ":", line % lines_per_file});
            log = log[1] == '(' && *end == ')' ? end + 1 : end;
        } else {
            named += *log++;
        }
    }
    return named;
}

FOG_SPHERES_COLD inline void define(std::string& source, const char* name, Piece value) {
    append(source, {"#define ", name, " ", value, "\n"});
}

FOG_SPHERES_COLD inline void define_features(std::string& source, unsigned features) {
    for (std::size_t bit = 0; bit < std::size(feature_macros); ++bit)
        define(source, feature_macros[bit], features >> bit & 1U);
}

/// Adds an entry file and all that it includes. `uniforms` defines the globals of uniforms.glsl.
FOG_SPHERES_COLD inline void append_entry(std::string& source, const sources::Entry& entry,
                                          const std::string& uniforms, bool numbers_lines) {
    append(source, {entry.head, "\n"});
    for (int i = 0; i < entry.file_count; ++i) {
        const int file = entry.files[i];
        if (numbers_lines) append(source, {"#line ", (file + 1) * lines_per_file + 1, "\n"});
        source += sources::files[file].text;
        if (i == 0) source += uniforms;
    }
}

/// The uniforms reach our passes as one plain array. A uniform buffer would be simpler, but
/// updating one costs the GPU as much time as a small frame.
inline constexpr int uniform_vectors = sizeof(glsl::Shader) / sizeof(glsl::ivec4);

FOG_SPHERES_COLD inline std::string macros_of(const Variant& variant, const Dialect& dialect) {
    const Pass pass = variant.pass;
    std::string macros;
    define_features(macros, variant.features);
    const bool hidden = dialect.hides_uniforms && !traits_of(pass).is_draw;
    define(macros, "FS_U(i)", hidden ? "u_frame[int(gl_WorkGroupID.z) + i]" : "u_frame[i]");
    define(macros, "FS_UNIFORM_RECORDS", dialect.uniform_records);
    // With many glows, a small group would reach llvmpipe's limit on loops too soon.
    define(macros, "FS_STORING_THREADS",
           (variant.features & with_few_records) != 0 ? glsl::FS_BLOCKS : 64);
    if (const DepthSampler* depth = variant.depth) {
        define(macros, "FS_DEPTH_SAMPLER", depth->type);
        define(macros, "FS_DEPTH_TEXEL(pixel, layer, sample_index)", depth->texel);
        define(macros, "FS_MULTISAMPLED", is_multisampled(*depth));
        // Naming gl_SampleID is what makes a shader run once per sample.
        const bool per_sample =
            is_multisampled(*depth) && pass != Pass::draw_pixels && pass != Pass::draw_fog_pixels;
        define(macros, "FS_PER_SAMPLE", per_sample);
        define(macros, "FS_SAMPLE", per_sample ? "gl_SampleID" : "0");
    }
    define(macros, "FS_TEXTURES", (variant.features & with_fog) != 0 && pass != Pass::build_tables);
    constexpr std::array map_counts = {"FS_FLAT_MAPS", "FS_RECTANGLE_MAPS", "FS_ARRAY_MAPS",
                                       "FS_CUBE_MAPS", "FS_CUBE_ARRAY_MAPS"};
    for (std::size_t kind = 0; pass == Pass::build_tables && kind < map_counts.size(); ++kind)
        define(macros, map_counts[kind], map_layouts[variant.map_layout][kind]);
    const ImageFormat* color = variant.color;
    if (color != nullptr) define(macros, "FS_COLOR_FORMAT", color->qualifier);
    define(macros, "FS_KNOWN_DITHER", color != nullptr ? dither_for(color->precision) : -1);
    return macros;
}

struct ShaderStage {
    gl::Enum type;
    std::string source;
};

FOG_SPHERES_COLD inline std::vector<ShaderStage> shader_stages(const Variant& variant,
                                                               const Dialect& dialect) {
    std::string uniforms;
    append(uniforms,
           {"uniform ivec4 u_frame[", uniform_vectors, "];\n", sources::unpacked_uniforms});
    const auto stage = [&](gl::Enum type, const sources::Entry& entry) {
        ShaderStage made{type, "#version 450\n" + macros_of(variant, dialect)};
        append_entry(made.source, entry, uniforms, true);
        return made;
    };
    const PassTraits& traits = traits_of(variant.pass);
    if (!traits.is_draw) return {stage(gl::compute_shader, *traits.entry)};
    return {stage(gl::vertex_shader, sources::tile_quads_vert),
            stage(gl::fragment_shader, *traits.entry)};
}

} // namespace fog_spheres::detail
