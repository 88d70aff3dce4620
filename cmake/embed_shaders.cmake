# Embeds shaders/ in two headers: every file as text, and the files of shaders/shared as C++ too.
#     cmake [-DOUTPUT=FOLDER] -P cmake/embed_shaders.cmake
#
# A file's #include lines stand together, near its top, and are resolved here: each entry file in
# shaders/passes gets the list of the files that it needs, in order. Only an entry file may have
# anything but comments above them, and that goes before all that it includes.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(NOT DEFINED OUTPUT)
  set(OUTPUT "${root}/include/fog_spheres")
endif()
set(banner "// Generated from shaders/ by cmake/embed_shaders.cmake. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once
")

# Sets head_NAME, includes_NAME and text_NAME. Comments go, for loaders that take only ASCII, and so
# do the head and the #includes. Their lines stay, for the numbers in logs.
function(read_shader name)
  file(READ "${root}/shaders/${name}" text)
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  string(REGEX REPLACE "#include |\"" "" includes "${includes}")
  set(head "")
  if(includes)
    string(FIND "${text}" "#include" length)
    string(SUBSTRING "${text}" 0 ${length} head)
    string(SUBSTRING "${text}" ${length} -1 text)
    string(REGEX REPLACE "[^\n]" "" blank_lines "${head}")
    string(REGEX REPLACE "#include [^\n]*" "" text "${blank_lines}${text}")
    string(STRIP "${head}" head)
  endif()
  string(LENGTH "${text}" length)
  if(length GREATER 15900)
    message(FATAL_ERROR "shaders/${name} is too long for one MSVC string literal: split it")
  elseif(NOT head STREQUAL "" AND NOT name MATCHES "^passes/")
    message(FATAL_ERROR "shaders/${name} has code above its #includes")
  endif()
  set(head_${name} "${head}" PARENT_SCOPE)
  set(includes_${name} "${includes}" PARENT_SCOPE)
  set(text_${name} "${text}" PARENT_SCOPE)
endfunction()

# Appends a file to `order`, after those that it includes.
function(add_in_order name)
  if(NOT name IN_LIST names)
    message(FATAL_ERROR "shaders/${name} is included, but there is no such file")
  elseif(NOT name IN_LIST order)
    foreach(included IN LISTS includes_${name})
      add_in_order(${included})
    endforeach()
    set(order ${order} ${name} PARENT_SCOPE)
  endif()
endfunction()

# Sets `members` to the declarations of the uniform structs, and `unpacked` to GLSL that defines
# them from the array u_frame, in which each starts a new ivec4.
function(describe_uniforms)
  string(REPLACE ";" "," text "${text_shared/uniforms.glsl}") # a semicolon would split a list
  string(REGEX MATCHALL "struct [^}]*" structs "${text}")
  set(word 0)
  foreach(struct IN LISTS structs)
    string(REGEX MATCH "Fs([A-Za-z]+)" type "${struct}")
    string(TOLOWER "fs_${CMAKE_MATCH_1}" name)
    string(REGEX MATCHALL "\n +[a-z0-9]+" member_types "${struct}")
    set(values "")
    foreach(member_type IN LISTS member_types)
      math(EXPR vector "${word} / 4")
      math(EXPR component "${word} % 4")
      if(member_type MATCHES " vec4" AND component EQUAL 0)
        list(APPEND values "intBitsToFloat(FS_U(${vector}))")
        math(EXPR word "${word} + 3")
      elseif(member_type MATCHES " float")
        list(APPEND values "intBitsToFloat(FS_U(${vector})[${component}])")
      elseif(member_type MATCHES " int")
        list(APPEND values "FS_U(${vector})[${component}]")
      else()
        message(FATAL_ERROR "${type} must hold vec4s, and then floats and ints")
      endif()
      math(EXPR word "${word} + 1")
    endforeach()
    math(EXPR word "(${word} + 3) / 4 * 4")
    list(JOIN values ", " values)
    string(APPEND members "${type} ${name};\n")
    string(APPEND unpacked "${type} ${name} = ${type}(${values});\n")
  endforeach()
  set(members "${members}" PARENT_SCOPE)
  set(unpacked "${unpacked}" PARENT_SCOPE)
  math(EXPR bytes "4 * ${word}")
  set(uniform_bytes ${bytes} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE names RELATIVE "${root}/shaders" "${root}/shaders/*")
list(SORT names)
foreach(name IN LISTS names)
  read_shader(${name})
endforeach()
describe_uniforms()

set(files "")
set(entries "")
foreach(name IN LISTS names)
  string(APPEND files "{\"shaders/${name}\", R\"glsl(${text_${name}})glsl\"},\n")
  if(name MATCHES "^passes/(.*)")
    string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" identifier)
    set(order shared/uniforms.glsl)
    add_in_order(${name})
    set(indices "")
    foreach(file IN LISTS order)
      list(FIND names ${file} index)
      string(APPEND indices "${index}, ")
    endforeach()
    list(LENGTH order count)
    string(APPEND entries "inline constexpr int ${identifier}_files[] = {${indices}};
inline constexpr Entry ${identifier}{R\"glsl(${head_${name}})glsl\", ${identifier}_files, ${count}};\n\n")
  endif()
endforeach()

file(WRITE "${OUTPUT}/programs/sources.generated.hpp" "${banner}
namespace fog_spheres::detail::sources {

struct File {
    const char* name;
    const char* text;
};

/// A shader: its own definitions, and then these of `files`. The first declares the uniforms' types.
struct Entry {
    const char* head;
    const int* files;
    int file_count;
};

inline constexpr File files[] = {
${files}};

${entries}inline constexpr const char* uniform_members = R\"glsl(${members})glsl\";

inline constexpr const char* unpacked_uniforms = R\"glsl(${unpacked})glsl\";

} // namespace fog_spheres::detail::sources
// NOLINTEND
")

set(declarations shared/layout.glsl shared/tuning.glsl shared/uniforms.glsl)
set(order ${declarations})
foreach(name IN LISTS names)
  if(name MATCHES "^shared/")
    add_in_order(${name})
  endif()
endforeach()
foreach(name IN LISTS order)
  if(name IN_LIST declarations)
    string(APPEND types "${text_${name}}")
  else()
    string(APPEND functions "${text_${name}}")
  endif()
endforeach()
string(REGEX REPLACE "(Fs[A-Za-z]+ [a-z_]+);" "alignas(16) \\1{};" members "${members}")
string(REGEX REPLACE "\n\n+" "\n" code "${types}
// GLSL's uniforms are this struct's data, and its functions are the methods.
struct Shader {
static constexpr bool FS_ANY_CAMERA = true;
static constexpr bool FS_LIGHTS = true;
static constexpr bool FS_SHADOWED_LIGHTS = true;
static constexpr bool FS_WEIGHTS = true;
${members}${functions}};
static_assert(sizeof(Shader) == ${uniform_bytes});
")
file(WRITE "${OUTPUT}/shared/shader.generated.hpp" "${banner}
#include \"glsl_types.hpp\"

namespace fog_spheres::detail::glsl {
${code}
} // namespace fog_spheres::detail::glsl
// NOLINTEND
")
