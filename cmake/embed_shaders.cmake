# Embeds shaders/ in one header: every file as text, and the files that are also C++ as code.
#     cmake [-DOUTPUT=FILE] -P cmake/embed_shaders.cmake
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(NOT DEFINED OUTPUT)
  set(OUTPUT "${root}/include/fog_spheres/shaders.generated.hpp")
endif()

set(literals "")
file(GLOB names RELATIVE "${root}/shaders" "${root}/shaders/*.*")
list(SORT names)
foreach(name IN LISTS names)
  file(READ "${root}/shaders/${name}" source)
  # Comments go, for loaders that take only ASCII. Their lines stay, for the numbers in logs.
  string(REGEX REPLACE " *//[^\n]*" "" source "${source}")
  string(LENGTH "${source}" length)
  if(length GREATER 15900)
    message(FATAL_ERROR "shaders/${name} is too long for one MSVC string literal: split it")
  endif()
  string(MAKE_C_IDENTIFIER "${name}" identifier)
  set(${identifier} "${source}")
  string(APPEND literals "inline constexpr const char* ${identifier} = R\"glsl(${source})glsl\";\n\n")
endforeach()

file(WRITE "${OUTPUT}" "\
// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include \"glsl_types.hpp\"

namespace fog_spheres::detail::sources {

${literals}} // namespace fog_spheres::detail::sources

namespace fog_spheres::detail::glsl {

${layout_glsl}
// GLSL's uniforms are this struct's data, and its functions are the methods.
struct Shader {
static constexpr bool FS_EXTRAS = true;
static constexpr bool FS_LIGHTS = true;
alignas(16) FsCamera fs_camera{};
alignas(16) FsScalars fs_scalars{};
alignas(16) FsIntegers fs_integers{};

${placement_glsl}
${record_glsl}
${heatmap_glsl}};

} // namespace fog_spheres::detail::glsl
// NOLINTEND
")
