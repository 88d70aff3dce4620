# Joins the library into one header, for people who copy a file.
#     cmake -DOUTPUT=FILE -P cmake/single_header.cmake
cmake_minimum_required(VERSION 3.16)

if(NOT DEFINED OUTPUT)
  message(FATAL_ERROR "Name the file to write: cmake -DOUTPUT=FILE -P single_header.cmake")
endif()
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# Replaces the first quoted #include with its file, or with nothing if that is already in.
file(READ "${root}/include/fog_spheres.hpp" text)
set(joined "")
while(text MATCHES "#include \"(fog_spheres/)?([a-z_.]+)\"\n")
  set(directive "${CMAKE_MATCH_0}")
  set(name "${CMAKE_MATCH_2}")
  set(part "")
  if(NOT name IN_LIST joined)
    list(APPEND joined "${name}")
    file(READ "${root}/include/fog_spheres/${name}" part)
    string(REPLACE "#pragma once\n" "" part "${part}")
  endif()
  string(FIND "${text}" "${directive}" begin)
  string(LENGTH "${directive}" length)
  math(EXPR end "${begin} + ${length}")
  string(SUBSTRING "${text}" 0 ${begin} before)
  string(SUBSTRING "${text}" ${end} -1 after)
  set(text "${before}${part}${after}")
endwhile()

file(READ "${root}/LICENSE" licence)
file(WRITE "${OUTPUT}" "/*\n${licence}*/\n\n${text}")
