// Writes every shader that the library can compile into a folder, for glslangValidator.
#include <fog_spheres.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

namespace {

namespace detail = fog_spheres::detail;

const char* extension_of(detail::gl::Enum stage) {
    if (stage == detail::gl::compute_shader) return ".comp";
    return stage == detail::gl::vertex_shader ? ".vert" : ".frag";
}

std::string name_of(const detail::Variant& variant) {
    std::string name = detail::traits_of(variant.pass).name;
    name += "_features" + std::to_string(variant.features);
    name += "_maps" + std::to_string(variant.map_layout);
    if (variant.depth != nullptr) name += std::string("_") + variant.depth->type;
    if (variant.color != nullptr) name += std::string("_") + variant.color->qualifier;
    return name;
}

std::vector<detail::Variant> all_variants(const detail::Dialect& dialect) {
    std::vector<const detail::ImageFormat*> colors{nullptr}; // null is the raster back end
    for (const detail::ImageFormat& color : detail::image_formats) colors.push_back(&color);
    std::vector<detail::Variant> all;
    for (const detail::DepthSampler& depth : detail::depth_samplers) {
        for (const detail::ImageFormat* color : colors) {
            if (color != nullptr && detail::is_multisampled(depth)) continue;
            const std::vector<detail::Variant> variants =
                detail::variants_for(&depth, color != nullptr,
                                     color != nullptr ? color : &detail::image_formats[0], dialect);
            all.insert(all.end(), variants.begin(), variants.end());
        }
    }
    return all;
}

/// Each distinct source, and a file name that tells one variant that uses it.
std::map<std::string, std::string> all_shaders() {
    std::map<std::string, std::string> names;
    const std::map<std::string, detail::Dialect> dialects{
        {"least_", {}}, {"llvmpipe_", {2048, true, false}}, {"zink_", {2048, false, true}}};
    for (const auto& [prefix, dialect] : dialects) {
        for (const detail::Variant& variant : all_variants(dialect)) {
            for (const detail::ShaderStage& stage : detail::shader_stages(variant, dialect)) {
                names.emplace(stage.source, prefix + name_of(variant) + extension_of(stage.type));
            }
        }
    }
    names.emplace("#version 430\n" + fog_spheres::transparency_glsl({}) + R"(
        out vec4 color;
        void main() { color = vec4(fog_spheres_in_front(gl_FragCoord.xyz), 0.5); })",
                  "transparency.frag");
    return names;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: fog_dump_shaders EXISTING_FOLDER\n";
        return 2;
    }
    for (const auto& [source, name] : all_shaders()) {
        const std::filesystem::path path = std::filesystem::path(argv[1]) / name;
        if (!(std::ofstream(path) << source << std::flush)) {
            std::cerr << "fog_dump_shaders: cannot write " << path << "\n";
            return 1;
        }
    }
}
