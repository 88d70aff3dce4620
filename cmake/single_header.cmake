# Joins the library into one header, for people who copy a file.
#     cmake -DOUTPUT=FILE -P cmake/single_header.cmake
cmake_minimum_required(VERSION 3.16)

if(NOT DEFINED OUTPUT)
  message(FATAL_ERROR "Name the file to write: cmake -DOUTPUT=FILE -P single_header.cmake")
endif()
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# Sets `text` to a header with each quoted #include replaced by its file, or by nothing if that is
# already in.
function(join_header path)
  file(READ "${path}" rest)
  string(REPLACE "#pragma once\n" "" rest "${rest}")
  get_filename_component(folder "${path}" DIRECTORY)
  set(done "")
  while(rest MATCHES "#include \"([a-z_./]+)\"\n")
    get_filename_component(included "${folder}/${CMAKE_MATCH_1}" ABSOLUTE)
    string(FIND "${rest}" "${CMAKE_MATCH_0}" begin)
    string(LENGTH "${CMAKE_MATCH_0}" length)
    math(EXPR end "${begin} + ${length}")
    string(SUBSTRING "${rest}" 0 ${begin} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    set(text "")
    if(NOT included IN_LIST joined)
      list(APPEND joined "${included}")
      join_header("${included}")
    endif()
    string(APPEND done "${before}${text}")
  endwhile()
  set(text "${done}${rest}" PARENT_SCOPE)
  set(joined "${joined}" PARENT_SCOPE)
endfunction()

set(joined "")
join_header("${root}/include/fog_spheres.hpp")

file(READ "${root}/LICENSE" licence)
file(WRITE "${OUTPUT}" "/*\n${licence}*/\n\n${text}")
