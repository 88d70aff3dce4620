#!/usr/bin/env bash
# Drives the studio's real window under Xvfb, as a user would, and checks what it saves.
#
#   tests/studio/run.sh BUILD_DIR
#
# The studio takes input in order however slowly it draws, so each step only waits for its outcome.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
studio=$(realpath "${1:?usage: tests/studio/run.sh BUILD_DIR}")/examples/studio/fog_studio

if [[ ${2:-} != --under-xvfb ]]; then
    # shellcheck source=cmake/install_packages.sh
    . "$here/../../cmake/install_packages.sh"
    install_packages xvfb xauth xdotool xclip jq
    exec env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 800x500x24' \
        "$here/run.sh" "$1" --under-xvfb
fi

work=$(mktemp -d)
cp "$here/fixtures/version_1.json" "$here/fixtures/yard.gltf" "$work"
cd "$work"
"$studio" version_1.json --size 800x500 &
studio_pid=$!
trap 'kill "$studio_pid" 2>/dev/null || true; rm -rf "$work"' EXIT

# expect WHAT COMMAND...: waits until the command succeeds, for as long as the studio runs.
expect() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@" &>/dev/null; do
        if ((SECONDS > deadline)) || { has_exited && ! "$@"; } &>/dev/null; then
            echo "FAILED: $what" >&2
            cat version_1.json >&2
            exit 1
        fi
        sleep 0.1
    done
    echo "ok: $what"
}

titled() { xdotool search --onlyvisible --name "^$1 - fog_spheres studio\$"; }
saved() { jq --exit-status "$1" "${2:-version_1.json}"; }
has_exited() { ! kill -0 "$studio_pid"; }
clipboard_has() { [[ $(timeout 10 xclip -out -selection clipboard) == *"$1"* ]]; }
press() { xdotool key "$@"; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1; }
click() { xdotool mousemove "$1" "$2" click 1; }
answer() { xdotool type "$1" && press Return; }

expect "the window opens" titled version_1.json
window=$(titled version_1.json)
xdotool windowmove --sync "$window" 0 0 windowfocus --sync "$window"
# The middle of the picture, right of the panel and under the menu bar.
x=562 y=259

# The first row of the list, and then the controls under it.
click 100 203
drag 100 345 120 345
click 135 301
press ctrl+s
expect "dragging a derived range starts from it" saved '.lights[0].range | . > 390 and . < 600'
expect "a light gets shadows" saved '.lights[0].shadows'

click 100 220
xdotool mousemove 700 430
press t ctrl+s
expect "T aims the spot at the pointer" saved '.lights[1].direction | .[0] > 0.3 and .[2] > 0.3'
press ctrl+z
drag 447 214 500 300
press ctrl+s
expect "its handle aims it too" saved '.lights[1] | .direction[2] < -0.5 and .position == [-2, 4, 0]'

xdotool mousemove $x $y
press n
expect "an edit shows in the title" titled 'version_1.json \(unsaved\)'
press ctrl+s
expect "N adds a sphere on the wall under the pointer" \
    saved '.spheres | length == 2 and (.[1].position | map(. * 20 | round)) == [0, 40, -75]'
expect "version 1 is saved as version 2" saved '.format_version == 2 and .atmosphere.intensity == 1.5'

press Escape
drag $x $y $((x + 120)) $((y - 80))
press ctrl+s
expect "dragging moves it right and up" saved '.spheres[1].position | .[0] > 0.2 and .[1] > 2.1'

press ctrl+d ctrl+s
expect "Ctrl+D duplicates it" saved '.spheres | length == 3 and .[2].radius == .[1].radius'
before=$(jq '.spheres[2].position[0]' version_1.json)

click $((x + 120)) $((y - 80))
press Delete ctrl+s
expect "a click selects the first, and Delete removes it" \
    saved ".spheres | length == 2 and .[1].position[0] == $before"

press ctrl+z l ctrl+s
expect "undo brings it back, and L adds a light" saved '[.spheres, .lights | length] == [3, 3]'

xdotool mousemove 500 430
press b ctrl+s
expect "B adds mist on the floor" saved '.mists | length == 1 and (.[0].position[1] | fabs) < 0.001'

drag 700 470 760 470
xdotool click 4
press ctrl+s
expect "the camera turns and moves" saved '.camera | .yaw > 5 and .position[2] < 9'

press F3 F4 ctrl+c
expect "Ctrl+C copies C++" clipboard_has 'std::array<fog_spheres::Sphere, 3>'

echo '{"format_version": 1, "scene": "garden", "spheres": [{"radius": -1}]}' >bad.json
press ctrl+o
answer bad.json
press Escape ctrl+shift+s
answer copy
expect "a bad file keeps the set-up" saved '.scene == "yard.gltf" and (.spheres | length) == 3' copy.json

press ctrl+o
# The rows are .., bad.json, copy.json, version_1.json and yard.gltf.
click 400 229
click 400 229
expect "a glTF file opens from the list" titled yard.gltf

press n ctrl+q Return
answer rescued.json
expect "quitting offers to save" saved '[.spheres, .lights | length] == [1, 2]' rescued.json
expect "and then quits" has_exited
wait "$studio_pid"

env -u DISPLAY "$studio" rescued.json --show heatmap --size 320x180 --screenshot shot.png
expect "--screenshot needs no display" test -s shot.png
