#!/usr/bin/env bash
# Builds for Windows with MinGW, and runs the tests and the small examples in Wine, where real
# WGL calls reach llvmpipe. Arguments go to fog_tests.
#
# No package is found for Windows, so this build also takes every fallback of
# cmake/dependencies.cmake. Debian's source packages stand in for the downloads.
set -euo pipefail
# shellcheck source=cmake/build.sh
. "$(dirname "$0")/../../cmake/build.sh"
# shellcheck source=cmake/debian_archive.sh
. "$source_dir/cmake/debian_archive.sh"

build_dir=$(realpath --canonicalize-missing "$build_dir")
windows_dir=$build_dir/windows
sources=$windows_dir/sources

# FetchContent's name for each dependency, and Debian's.
declare -A source_packages=([GLM]=glm [GLAD]=python-glad [STB]=libstb [GLFW]=glfw3 [DOCTEST]=doctest
    [CLI11]=cli11 [NLOHMANN_JSON]=nlohmann-json3 [IMGUI]=imgui [TINYGLTF]=tinygltf
    [DRACO]=draco [MESHOPTIMIZER]=meshoptimizer)

fetch_sources() {
    local name
    rm -rf "$sources"
    fetch_from_debian "$sources" deb-src "$debian_release" source --download-only "${source_packages[@]}"
    for name in "${!source_packages[@]}"; do
        dpkg-source --no-check --extract "$sources/${source_packages[$name]}"_*.dsc "$sources/$name" >/dev/null
    done
    # Debian takes out the copies of these that tinygltf carries.
    ln -s "$sources"/STB/stb_image{,_write}.h "$sources/NLOHMANN_JSON/include/nlohmann" "$sources/TINYGLTF"
    touch "$sources/fetched"
}

build_for_windows() {
    local build_dir=$windows_dir name local_copies=()
    for name in "${!source_packages[@]}"; do
        local_copies+=("-DFETCHCONTENT_SOURCE_DIR_$name=$sources/$name")
    done
    # Draco uses what C++17 deprecates, and would fill the log with that.
    configure_project --toolchain "$source_dir/tests/windows/mingw.cmake" "${local_copies[@]}" \
        -DFETCHCONTENT_FULLY_DISCONNECTED=ON -DFOG_GLAD_PROGRAM=OFF \
        -DFOG_SPHERES_WARNINGS_AS_ERRORS=ON -DCMAKE_CXX_FLAGS_RELEASE='-O1 -Wno-deprecated-declarations'
    for name in fog_tests fog_minimal fog_c fog_studio; do build_target "$name"; done
}

install_packages gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix dpkg-dev wine wine64 \
    xvfb xauth xdotool imagemagick
[[ -f $sources/fetched ]] || fetch_sources
build_for_windows
configure_project -DFOG_SPHERES_BUILD_EXAMPLES=ON
build_target fog_minimal

env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' \
    "$source_dir/tests/windows/in_wine.sh" "$windows_dir" "$build_dir/examples/minimal/fog_minimal" "$@"
