// A glTF file's primitives, materials and textures, in the studio's terms.
#pragma once

#include "scene/scene.hpp"

#include <tiny_gltf.h>

namespace studio::gltf {

/// One image for each of the file's textures; plain white where its picture could not be read.
std::vector<Image> read_textures(const tinygltf::Model& model);

/// Whether two textures are laid on a surface alike. A part has one set of coordinates for both.
bool share_coordinates(const tinygltf::TextureInfo& one, const tinygltf::TextureInfo& other);

/// In the space of its node. Points and lines give an empty mesh.
Part read_primitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive);

} // namespace studio::gltf
