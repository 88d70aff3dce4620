include(CMakeFindDependencyMacro)
# The C library has glm compiled in, so `COMPONENTS c` alone does without it.
if(NOT TARGET glm::glm AND NOT fog_spheres_FIND_COMPONENTS STREQUAL "c")
    find_dependency(glm)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/fog_spheresTargets.cmake")

if(fog_spheres_FIND_REQUIRED_c AND NOT TARGET fog_spheres::c)
    set(fog_spheres_FOUND FALSE)
    set(fog_spheres_NOT_FOUND_MESSAGE
        "It was installed without the C library. Configure it with -DFOG_SPHERES_BUILD_C=ON.")
endif()
