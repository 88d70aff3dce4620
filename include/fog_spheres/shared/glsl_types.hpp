// The part of GLSL's vocabulary that the shared shader files use, so that they compile as C++.
#pragma once

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace fog_spheres::detail::glsl {

// Packed, whatever alignment the host has asked of glm.
using vec2 = glm::vec<2, float, glm::packed_highp>;
using vec3 = glm::vec<3, float, glm::packed_highp>;
using vec4 = glm::vec<4, float, glm::packed_highp>;
using ivec4 = glm::vec<4, int, glm::packed_highp>;

// NOLINTBEGIN(misc-unused-using-decls): the generated header uses them
using glm::abs;
using glm::clamp;
using glm::dot;
using glm::length;
using glm::log2;
using glm::max;
using glm::min;
using glm::sqrt;
// NOLINTEND(misc-unused-using-decls)

} // namespace fog_spheres::detail::glsl
