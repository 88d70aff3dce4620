#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest.
# It needs no display and no GPU: Mesa's software driver will do.
set -euo pipefail
# shellcheck source=cmake/build.sh
. "$(dirname "$0")/../cmake/build.sh"

configure_project -DFOG_SPHERES_BUILD_TESTS=ON
build_target all
ctest --test-dir "$build_dir" --output-on-failure --no-tests=error "$@"
