# What the examples and tests use: each is the system's package or else a pinned upstream release.
#
#   fog_glad  fog_stb  glfw  CLI11::CLI11  doctest::doctest
#   fog_imgui  fog_tinygltf  nlohmann_json::nlohmann_json
#   fog_draco  meshoptimizer::meshoptimizer
include(FetchContent)
find_package(PkgConfig QUIET)

# Downloads a GitHub repository at a tag or commit into <name>_SOURCE_DIR, without building it.
macro(fog_download name repository revision)
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git
                         GIT_TAG ${revision} SOURCE_SUBDIR sources-only)
    FetchContent_MakeAvailable(${name})
endmacro()

# Defines `target` from the CMake package `name`, or from the headers in `folder` of a download.
function(fog_header_library target name repository revision folder)
    find_package(${name} CONFIG QUIET)
    if(NOT ${name}_FOUND)
        string(TOLOWER ${name} name)
        fog_download(${name} ${repository} ${revision})
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE ${${name}_SOURCE_DIR}/${folder})
    endif()
endfunction()

# Defines `target` from the pkg-config module `name`, if there is one.
function(fog_try_pkg_config target name)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(fog_${name} QUIET IMPORTED_TARGET ${name})
    endif()
    if(TARGET PkgConfig::fog_${name})
        add_library(${target} ALIAS PkgConfig::fog_${name})
    endif()
endfunction()

# ---- glad 2, generated during the build from the specification that it carries

find_program(FOG_GLAD_PROGRAM glad)
if(FOG_GLAD_PROGRAM)
    execute_process(COMMAND ${FOG_GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
endif()
if(glad_help MATCHES "--merge") # which glad 1 lacks
    set(glad_command ${FOG_GLAD_PROGRAM})
else()
    find_package(Python3 REQUIRED COMPONENTS Interpreter) # with the jinja2 module
    fog_download(glad Dav1dde/glad v2.0.8)
    set(glad_command ${CMAKE_COMMAND} -E chdir ${glad_SOURCE_DIR} ${Python3_EXECUTABLE} -m glad)
endif()
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${glad_command} --quiet --reproducible --api gl:compatibility=4.6
            --extensions GL_KHR_debug --out-path ${glad_folder} c
    COMMENT "Generating glad"
    VERBATIM)
add_library(fog_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(fog_glad SYSTEM PUBLIC ${glad_folder}/include)
target_compile_definitions(fog_glad INTERFACE GLFW_INCLUDE_NONE)

# ---- stb, as headers only, so that programs need no libstb to run

find_path(FOG_STB_FOLDER stb_image_write.h PATH_SUFFIXES stb)
if(NOT FOG_STB_FOLDER)
    fog_download(stb nothings/stb 5736b15f7ea0ffb08dd38af21067c314d6a3aae9)
    set(FOG_STB_FOLDER ${stb_SOURCE_DIR})
endif()
add_library(fog_stb INTERFACE IMPORTED)
target_include_directories(fog_stb INTERFACE ${FOG_STB_FOLDER})

# ---- GLFW

find_package(glfw3 3.3 CONFIG QUIET)
if(NOT glfw3_FOUND)
    set(GLFW_INSTALL OFF CACHE BOOL "")
    FetchContent_Declare(glfw GIT_REPOSITORY https://github.com/glfw/glfw.git GIT_TAG 3.4)
    FetchContent_MakeAvailable(glfw)
endif()

if(FOG_SPHERES_BUILD_TESTS)
    fog_header_library(doctest::doctest doctest doctest/doctest v2.4.11 .)
endif()
if(NOT FOG_SPHERES_BUILD_EXAMPLES)
    return()
endif()

fog_header_library(CLI11::CLI11 CLI11 CLIUtils/CLI11 v2.4.2 include)
fog_header_library(nlohmann_json::nlohmann_json nlohmann_json nlohmann/json v3.11.3 include)

# ---- Dear ImGui, with its GLFW and OpenGL 3 back ends and imgui_stdlib

fog_try_pkg_config(fog_imgui imgui)
if(NOT TARGET fog_imgui)
    fog_download(imgui ocornut/imgui v1.91.9b)
    set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
        backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp misc/cpp/imgui_stdlib.cpp)
    list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
    add_library(fog_imgui STATIC ${imgui_sources})
    target_include_directories(fog_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/misc/cpp)
    target_compile_features(fog_imgui PUBLIC cxx_std_17)
    target_link_libraries(fog_imgui PUBLIC glfw ${CMAKE_DL_LIBS})
endif()

# ---- tinygltf, already compiled: programs do not define TINYGLTF_IMPLEMENTATION

fog_try_pkg_config(fog_tinygltf tinygltf)
if(NOT TARGET fog_tinygltf)
    fog_download(tinygltf syoyo/tinygltf v2.9.3)
    add_library(fog_tinygltf STATIC ${tinygltf_SOURCE_DIR}/tiny_gltf.cc)
    target_include_directories(fog_tinygltf SYSTEM PUBLIC ${tinygltf_SOURCE_DIR})
    target_compile_features(fog_tinygltf PUBLIC cxx_std_17)
endif()

# ---- Draco and meshoptimizer, which decode compressed glTF geometry

fog_try_pkg_config(fog_draco draco)
if(NOT TARGET fog_draco)
    FetchContent_Declare(draco GIT_REPOSITORY https://github.com/google/draco.git GIT_TAG 1.5.7)
    FetchContent_MakeAvailable(draco)
    add_library(fog_draco INTERFACE IMPORTED)
    target_link_libraries(fog_draco INTERFACE draco::draco)
    # Draco generates a header in the top build folder.
    target_include_directories(fog_draco INTERFACE ${draco_SOURCE_DIR}/src ${CMAKE_BINARY_DIR})
endif()

find_package(meshoptimizer CONFIG QUIET)
if(NOT meshoptimizer_FOUND)
    FetchContent_Declare(meshoptimizer
        GIT_REPOSITORY https://github.com/zeux/meshoptimizer.git GIT_TAG v0.22)
    FetchContent_MakeAvailable(meshoptimizer)
    add_library(meshoptimizer::meshoptimizer ALIAS meshoptimizer)
endif()
