// Which glTF extensions the studio reads, and which it can do without.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace studio::gltf {

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* emissive_strength_extension = "KHR_materials_emissive_strength";
inline constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";
inline constexpr const char* lights_extension = "KHR_lights_punctual";
inline constexpr const char* meshopt_extension = "EXT_meshopt_compression";
inline constexpr const char* texture_transform_extension = "KHR_texture_transform";

inline bool is_read(const std::string& extension) {
    constexpr std::array all = {
        draco_extension,   emissive_strength_extension, instancing_extension,   lights_extension,
        meshopt_extension, texture_transform_extension, "KHR_mesh_quantization"};
    return std::find(all.begin(), all.end(), extension) != all.end();
}

/// Throws `std::runtime_error` if the shapes or the lights could be wrong without the extension.
/// One for materials or textures changes only how surfaces look.
inline void check_required_extension(const std::string& extension) {
    const auto is_for = [&](const char* part) { return extension.find(part) != std::string::npos; };
    if (is_read(extension) || is_for("_materials_") || is_for("_texture_")) return;
    throw std::runtime_error("it requires the extension " + extension +
                             ", which the studio lacks; export it without that");
}

} // namespace studio::gltf
