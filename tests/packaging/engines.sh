#!/usr/bin/env bash
# Runs the OpenSceneGraph, Qt and C examples under Xvfb, and checks what is on the screen.
if [[ ${2:-} != --under-xvfb ]]; then
    exec env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum \
        --server-args='-screen 0 960x540x24 -noreset' "$0" "$1" --under-xvfb
fi
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

# pixel_is X Y RED GREEN BLUE: to within 3 of 255.
pixel_is() {
    local seen channel expected=("${@:3}")
    read -ra seen < <(convert screen.ppm -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tu1)
    echo "($1, $2) is ${seen[*]}, for ${expected[*]}"
    for channel in 0 1 2; do
        (((seen[channel] - expected[channel]) ** 2 <= 9)) || return 1
    done
}

# All show the same scene, with a focal length of 270 / tan 15° = 1008 pixels. A glow's centre
# adds its colour times its intensity, 0.8.
screen_is_right() {
    import -window root screen.ppm &&
        pixel_is 144 270 41 204 102 && # the glow nearer than all the geometry
        pixel_is 816 270 41 102 204 && # the glow beyond it
        pixel_is 480 270 133 82 51 &&  # half of the middle glow, on a stone of 0.12
        pixel_is 40 40 0 0 0
}

shows_fog_and_quits() {
    local window deadline=$((SECONDS + 60))
    timeout 120 "$build_dir/examples/$1/fog_$1" &
    example_pid=$!
    trap 'kill "$example_pid" 2>/dev/null || true' EXIT
    set +x
    until screen_is_right; do
        kill -0 "$example_pid"
        ((SECONDS < deadline))
        sleep 1
    done
    # With no window manager, nothing else gives the window the keyboard.
    window=$(xdotool getmouselocation --shell | sed -n 's/^WINDOW=//p')
    xdotool windowfocus --sync "$window" key Escape
    wait "$example_pid"
}

check "OpenSceneGraph, whose fitted planes slice no glow" shows_fog_and_quits openscenegraph
check "Qt" shows_fog_and_quits qt
check "C" shows_fog_and_quits c
