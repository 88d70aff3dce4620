// What a glTF file holds and the studio does not show.
#pragma once

#include <tiny_gltf.h>

#include <set>
#include <string>

namespace studio::gltf {

/// Phrases for the user, such as "normal maps".
using Omissions = std::set<std::string>;

/// What is left out whichever scene is shown.
Omissions omissions_from(const tinygltf::Model& model);

} // namespace studio::gltf
