# shellcheck shell=bash
# Source this to build the project on Debian or Ubuntu, in $FOG_BUILD_DIR or else in build/.
# Progress goes to standard error, which leaves standard output to the program that is then run.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${FOG_BUILD_DIR:-$source_dir/build}
# shellcheck source=cmake/install_packages.sh
. "$source_dir/cmake/install_packages.sh"

# configure_project [CMAKE_OPTION...]
configure_project() {
    # git and jinja2 are for releases that package no glad 2, where CMake fetches it.
    install_packages g++ cmake ninja-build pkg-config git ca-certificates python3-glad python3-jinja2 \
        libglm-dev libglfw3-dev libstb-dev libcli11-dev doctest-dev locales \
        libimgui-dev libtinygltf-dev nlohmann-json3-dev \
        libdraco-dev libmeshoptimizer-dev \
        libegl-dev libgl-dev libopengl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
    local generator=()
    [[ -f $build_dir/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$source_dir" -B "$build_dir" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# build_target TARGET
build_target() {
    cmake --build "$build_dir" --target "$1" >&2
}
