cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)
if(STATIC)
    enable_language(CXX) # so that CMake links the C++ runtime
endif()

if(CHECKOUT)
    add_subdirectory(${CHECKOUT} fog_spheres)
else()
    set(CMAKE_DISABLE_FIND_PACKAGE_glm ON) # which the installed library must not need
    find_package(fog_spheres 1.1 REQUIRED COMPONENTS c)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE fog_spheres::c)
