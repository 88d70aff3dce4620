#!/usr/bin/env bash
# Installs what is missing, builds an example and runs it with the remaining arguments.
#
#   examples/run.sh                          the studio
#   examples/run.sh --screenshot fog.png     its picture, with no display
#   examples/run.sh minimal                  the smallest program that draws fog
#   examples/run.sh c                        the same from C
#   examples/run.sh shadows                  light shafts from two shadow maps
#   examples/run.sh benchmark --help
set -euo pipefail
# shellcheck source=cmake/build.sh
. "$(dirname "$0")/../cmake/build.sh"

example=studio
case ${1:-} in
studio | minimal | shadows | c | benchmark)
    example=$1
    shift
    ;;
esac

configure_project -DFOG_SPHERES_BUILD_EXAMPLES=ON
build_target "fog_$example"
exec "$build_dir/examples/$example/fog_$example" "$@"
