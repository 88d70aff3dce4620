// Geometry that is compressed with meshoptimizer or Draco.
#pragma once

#include <tiny_gltf.h>

namespace studio::gltf {

/// Points each compressed buffer view and primitive at a decoded copy. Throws `std::runtime_error`.
void decompress(tinygltf::Model& model);

} // namespace studio::gltf
