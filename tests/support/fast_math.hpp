// The library as a game compiled with -ffast-math has it.
#pragma once

#include <glm/mat4x4.hpp>

#include <cstddef>
#include <string>

namespace fog_test {

/// The messages of the three calls, each empty on success.
struct FastMathMessages {
    std::string upload_spheres;
    std::string upload_lights;
    std::string render;
};

/// Uploads `Sphere` and `Light` records to a new Context and renders into the bound framebuffer.
/// The records are untyped because that copy of the library has a namespace of its own.
FastMathMessages render_with_fast_math(const void* spheres, std::size_t sphere_count,
                                       const void* lights, std::size_t light_count,
                                       const glm::mat4& view, const glm::mat4& projection);

} // namespace fog_test
