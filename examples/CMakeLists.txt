# The part of common/ that needs a window and a command line, which the tests do without.
add_library(fog_example_demo STATIC common/courtyard.cpp common/demo.cpp)
target_link_libraries(fog_example_demo
    PUBLIC fog_example_common PRIVATE glfw CLI11::CLI11 fog_warnings)

add_subdirectory(minimal)
add_subdirectory(shadows)
add_subdirectory(c)
add_subdirectory(benchmark)
add_subdirectory(studio)

if(FOG_SPHERES_BUILD_OPENSCENEGRAPH_EXAMPLE)
    add_subdirectory(openscenegraph)
endif()
if(FOG_SPHERES_BUILD_QT_EXAMPLE)
    add_subdirectory(qt)
endif()
