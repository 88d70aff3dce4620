cmake_minimum_required(VERSION 3.22)
project(fog_spheres VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Glowing fog round the lights of any OpenGL 4.5 engine")

option(FOG_SPHERES_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(FOG_SPHERES_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(FOG_SPHERES_BUILD_OPENSCENEGRAPH_EXAMPLE "Build the OpenSceneGraph example" OFF)
option(FOG_SPHERES_BUILD_QT_EXAMPLE "Build the Qt 6 example" OFF)
option(FOG_SPHERES_INSTALL "Make the install rules and the one-file header" ${PROJECT_IS_TOP_LEVEL})
option(FOG_SPHERES_BUILD_C "Build and install the C library even if nothing links it" OFF)
option(FOG_SPHERES_C_SHARED "Make the C library shared rather than static" ON)
# CI turns this on. Off, a newer compiler with new warnings still builds.
option(FOG_SPHERES_WARNINGS_AS_ERRORS "Fail on a warning in the examples and tests" OFF)

include(cmake/glm.cmake)

add_library(fog_spheres INTERFACE)
add_library(fog_spheres::fog_spheres ALIAS fog_spheres)
target_include_directories(fog_spheres INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(fog_spheres INTERFACE cxx_std_17)
target_link_libraries(fog_spheres INTERFACE glm::glm)

include(cmake/c_library.cmake)

if(FOG_SPHERES_INSTALL)
    include(cmake/install.cmake)
endif()

if(FOG_SPHERES_BUILD_EXAMPLES OR FOG_SPHERES_BUILD_TESTS)
    include(cmake/development.cmake)
    include(cmake/dependencies.cmake)
    enable_testing()
    target_link_libraries(fog_spheres_c PRIVATE $<BUILD_INTERFACE:fog_warnings>)
    add_subdirectory(examples/common)
    add_subdirectory(tests/reference)
endif()
if(FOG_SPHERES_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(FOG_SPHERES_BUILD_TESTS)
    add_subdirectory(tests)
endif()
