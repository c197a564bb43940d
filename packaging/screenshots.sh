#!/usr/bin/env bash
# Captures the manual's screenshots from the real window. It requires a build, xvfb, xdotool, imagemagick and ffmpeg.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=${1:-$root/build}/bin
[[ ${2:-} == inside ]] || exec xvfb-run -a -s "-screen 0 1366x768x24" "$0" "$(dirname "$bin")" inside

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data XDG_RUNTIME_DIR=$home LANGUAGE=en

# capture_screenshot NAME EXAMPLE XDOTOOL-COMMAND...
capture_screenshot() {
    env LC_ALL=en_US.UTF-8 "$bin/railyard" -geometry 1366x768+0+0 "$root/resources/examples/$2.railyard" &
    sleep 3
    xdotool search --onlyvisible --name Railyard windowfocus %1 "${@:3}" sleep 5
    import -window root -depth 8 -colors 255 +dither "$root/docs/images/$1.png"
    kill $!
    wait $! || true
}

capture_screenshot window faults mousemove 300 600 click 1
capture_screenshot racks h100-256-infiniband key ctrl+2
capture_screenshot simulate infiniband-or-ethernet key ctrl+3
capture_screenshot compare infiniband-or-ethernet key ctrl+4
rm -f "$root/docs/images/playback.gif" # Overwriting it would create a backup.
"$bin/railyard-cli" play "$root/resources/examples/victim-flow.railyard" --beside "PFC with ECN" -o "$root/docs/images/playback.gif"
