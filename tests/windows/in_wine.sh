#!/usr/bin/env bash
# Runs the Windows programs that run.sh has built, under Xvfb.
#
#   in_wine.sh WINDOWS_BUILD_DIR NATIVE_MINIMAL_EXAMPLE [FOG_TESTS_ARGUMENT...]
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/../packaging/common.sh"
# shellcheck source=tests/packaging/screen.sh
. "$source_dir/tests/packaging/screen.sh"

# Wine would otherwise offer to download its .NET and its browser.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
trap 'wineserver -k || true; rm -rf "$work"' EXIT

minimal_draws_as_on_linux() {
    "$1" --screenshot linux.png
    wine "$build_dir/examples/minimal/fog_minimal.exe" --screenshot windows.png
    compare -metric AE -fuzz 1% linux.png windows.png null:
}

wineboot --init
wine "$build_dir/tests/fog_tests.exe" "${@:3}"
check "Windows: the minimal example draws what it does on Linux" minimal_draws_as_on_linux "$2"
check "Windows: the C example, through the DLL, in a window" \
    shows_fog_and_quits wine "$build_dir/examples/c/fog_c.exe"
