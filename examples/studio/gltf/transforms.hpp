// Where a glTF node puts what it holds. Faults throw `std::runtime_error`.
#pragma once

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <vector>

namespace studio::gltf {

/// From the node's space to its parent's.
glm::mat4 local_transform(const tinygltf::Node& node);

/// From each instance of the node's mesh to the node's space. Most nodes have one, the identity.
std::vector<glm::mat4> instance_transforms(const tinygltf::Model& model,
                                           const tinygltf::Node& node);

} // namespace studio::gltf
