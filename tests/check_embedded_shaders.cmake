# Fails if the committed header does not hold what is in shaders/.
#     cmake -DOUTPUT=SCRATCH_FILE -P tests/check_embedded_shaders.cmake
cmake_minimum_required(VERSION 3.22)
if(NOT DEFINED OUTPUT)
    message(FATAL_ERROR "Pass -DOUTPUT=SCRATCH_FILE, or this would overwrite what it checks")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/../cmake/embed_shaders.cmake)
file(READ ${OUTPUT} fresh)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../include/fog_spheres/shaders.generated.hpp committed)
if(NOT fresh STREQUAL committed)
    message(FATAL_ERROR "shaders.generated.hpp is stale: run `cmake -P cmake/embed_shaders.cmake`")
endif()
