# shellcheck shell=bash disable=SC2034
# Sourced by each part, whose first argument is the project's configured CMake build folder. It
# moves to a temporary folder, which is removed on exit.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source_dir=$(cd "$here/../.." && pwd)
build_dir=$(realpath "${1:?name the build folder}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
gl_libraries=(-lEGL -lOpenGL)

# check WHAT COMMAND...: runs the command in a new folder, and shows its output only if it fails.
check() {
    local what=$1 folder status
    shift
    folder=$(mktemp -d -p "$work")
    # In an `if`, or before `||`, the subshell would ignore its `set -e`.
    set +e
    (
        set -ex
        cd "$folder"
        "$@"
    ) &>"$folder.log"
    status=$?
    set -e
    if ((status != 0)); then
        cat "$folder.log" >&2
        echo "FAILED: $what" >&2
        exit 1
    fi
    echo "ok: $what"
}
