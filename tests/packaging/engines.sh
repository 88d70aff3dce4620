#!/usr/bin/env bash
# Runs the OpenSceneGraph, Qt and C examples under Xvfb, and checks what is on the screen.
if [[ ${2:-} != --under-xvfb ]]; then
    exec env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum \
        --server-args='-screen 0 960x540x24 -noreset' "$0" "$1" --under-xvfb
fi
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=tests/packaging/screen.sh
. "$here/screen.sh"

example_works() { shows_fog_and_quits "$build_dir/examples/$1/fog_$1"; }

check "OpenSceneGraph, whose fitted planes slice no glow" example_works openscenegraph
check "Qt" example_works qt
check "C" example_works c
