# shellcheck shell=bash
# Source this, under Xvfb, to check the window of the OpenSceneGraph, Qt or C example. All three
# show the same scene, at 960x540.

# pixel_is X Y RED GREEN BLUE: to within 3 of 255.
pixel_is() {
    local seen channel expected=("${@:3}")
    read -ra seen < <(convert screen.ppm -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tu1)
    echo "($1, $2) is ${seen[*]}, for ${expected[*]}"
    for channel in 0 1 2; do
        (((seen[channel] - expected[channel]) ** 2 <= 9)) || return 1
    done
}

# The root is listed first, so until the example has opened its window this gives the root.
top_window() { xdotool search --onlyvisible --maxdepth 1 --name '' | tail -n 1; }

# The scene has a focal length of 270 / tan 15° = 1008 pixels. A glow's centre
# adds its colour times its intensity, 0.8.
screen_is_right() {
    timeout 10 import -window "$(top_window)" screen.ppm &&
        pixel_is 144 270 41 204 102 && # the glow nearer than all the geometry
        pixel_is 816 270 41 102 204 && # the glow beyond it
        pixel_is 480 270 133 82 51 &&  # half of the middle glow, on a stone of 0.12
        pixel_is 40 40 0 0 0
}

# shows_fog_and_quits COMMAND...
shows_fog_and_quits() {
    local deadline=$((SECONDS + 60))
    timeout 120 "$@" &
    example_pid=$!
    trap 'kill "$example_pid" 2>/dev/null || true' EXIT
    set +x
    until screen_is_right; do
        kill -0 "$example_pid"
        ((SECONDS < deadline))
        sleep 1
    done
    # With no window manager, nothing else gives the window the keyboard.
    xdotool windowfocus --sync "$(top_window)" key Escape
    wait "$example_pid"
}
