# Provides glm::glm: the parent project's, else the system's, else a pinned release.
if(TARGET glm::glm)
    return()
endif()
if(TARGET glm)
    add_library(glm::glm ALIAS glm)
    return()
endif()

find_package(glm CONFIG QUIET)
if(NOT glm_FOUND)
    include(FetchContent)
    # A SOURCE_SUBDIR without a CMakeLists.txt takes the headers and skips glm's own build.
    FetchContent_Declare(glm GIT_REPOSITORY https://github.com/g-truc/glm.git
                         GIT_TAG 1.0.1 GIT_SHALLOW ON SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(glm)
    add_library(glm::glm INTERFACE IMPORTED GLOBAL)
    target_include_directories(glm::glm INTERFACE ${glm_SOURCE_DIR})
endif()
