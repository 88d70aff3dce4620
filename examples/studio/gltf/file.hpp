// From a .gltf or .glb file to a model whose data is all decoded.
#pragma once

#include <tiny_gltf.h>

#include <filesystem>

namespace studio::gltf {

/// An image that is missing or cannot be decoded is left empty. Any other fault throws
/// `std::runtime_error`.
tinygltf::Model read_model(const std::filesystem::path& path);

} // namespace studio::gltf
