#!/usr/bin/env bash
# Runs a command on a private X server with a window manager, which keyboard focus needs.
set -euo pipefail

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT
mkfifo "$scratch/display" "$scratch/ready"

Xvfb -displayfd 3 -screen 0 2600x1500x24 -nolisten tcp 3>"$scratch/display" >"$scratch/log" 2>&1 &
started+=($!)
read -r number <"$scratch/display"
export DISPLAY=:$number GDK_BACKEND=x11
unset WAYLAND_DISPLAY

HOME=$scratch XDG_CONFIG_HOME=$scratch \
    openbox --sm-disable --config-file "$(realpath "$(dirname "$0")/openbox.xml")" \
    --startup "sh -c 'echo >$scratch/ready'" >>"$scratch/log" 2>&1 &
started+=($!)
read -r <"$scratch/ready"

"$@"
