#!/usr/bin/env bash
# Uses the library as other projects do, from temporary folders outside the checkout.
#
#   tests/packaging/run.sh BUILD_DIR [PART...]
#
# BUILD_DIR is configured by CMake, with the OpenSceneGraph and Qt examples on. The parts are the
# scripts beside this one; all run by default.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build_dir=${1:?usage: tests/packaging/run.sh BUILD_DIR [PART...]}
shift
(($# > 0)) || set -- good_guest ways_in from_c engines docs

# shellcheck source=cmake/install_packages.sh
. "$here/../../cmake/install_packages.sh"
install_packages g++ clang g++-mingw-w64-x86-64-posix cmake meson ninja-build pkg-config git \
    libglm-dev libegl-dev libgl-dev libopengl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri \
    python3-glad libglew-dev libepoxy-dev libglfw3-dev glslang-tools jq \
    libopenscenegraph-dev qt6-base-dev libqt6opengl6-dev xvfb xauth xdotool imagemagick

# Here, because the parts run side by side and Ninja cannot share a folder.
cmake --build "$build_dir" --target fog_single_header fog_openscenegraph fog_qt fog_c

printf '%s\0' "$@" | xargs -0 -P "$(nproc)" -I {} bash "$here/{}.sh" "$build_dir"
