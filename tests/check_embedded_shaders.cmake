# Fails if the committed headers do not hold what is in shaders/.
#     cmake -DOUTPUT=SCRATCH_FOLDER -P tests/check_embedded_shaders.cmake
cmake_minimum_required(VERSION 3.22)
if(NOT DEFINED OUTPUT)
    message(FATAL_ERROR "Pass -DOUTPUT=SCRATCH_FOLDER, or this would overwrite what it checks")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/../cmake/embed_shaders.cmake)
foreach(header programs/sources.generated.hpp shared/shader.generated.hpp)
    file(READ ${OUTPUT}/${header} fresh)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../include/fog_spheres/${header} committed)
    if(NOT fresh STREQUAL committed)
        message(FATAL_ERROR "${header} is stale: run `cmake -P cmake/embed_shaders.cmake`")
    endif()
endforeach()
