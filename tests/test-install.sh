#!/usr/bin/env bash
# Installs into a scratch folder and runs the programs from there. Arguments: build folder, gui.
set -uo pipefail
build=$1
gui=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
count=0

check() {
    count=$((count + 1))
    if "$1" >"$scratch/output" 2>&1; then
        echo "ok $count $1"
    else
        echo "not ok $count $1"
        sed 's/^/# /' "$scratch/output"
    fi
}

installed() {
    find "$scratch/root" -type f -name "$1"
}

installs_the_schema_and_samples_that_fit_it() {
    meson install -C "$build" --no-rebuild --destdir "$scratch/root" &&
        xmllint --noout --schema "$(installed qipan.xsd)" "$(installed river-gate.level.xml)"
}

qipan_validates_the_installed_samples() {
    "$(installed qipan)" validate "$scratch/root" | grep 'Checked 71 files, 57 levels and 55 solutions: 0 errors'
}

qipan_links_no_toolkit() {
    ldd "$(installed qipan)" >"$scratch/libraries" && grep libxml2 "$scratch/libraries" &&
        ! grep -E 'lib(gtk|gdk-|epoxy|GL|X11|cairo|pango)' "$scratch/libraries"
}

the_player_holds_no_editor_code() {
    local editor_code='qp_(bench|edit|workspace|document)_'
    grep -qaE "$editor_code" "$(installed qipan-editor)" &&
        ! grep -qaE "$editor_code" "$(installed qipan-player)"
}

windows_name_a_command_when_there_is_no_display() {
    local program message
    for program in qipan-editor qipan-player; do
        message=$(env -u DISPLAY GDK_BACKEND=x11 "$(installed "$program")" 2>&1)
        [[ $? == 1 && $message == *"no display"*"qipan validate"* ]] || return 1
    done
}

installed_windows_open() {
    local program pid status=0
    for program in qipan-editor qipan-player; do
        (cd / && exec "$(installed "$program")" "$(installed frost-hollow.level.xml)") &
        pid=$!
        timeout 60 xdotool search --sync --all --onlyvisible --pid "$pid" --name 'Frost hollow' \
            windowactivate --sync sleep 1 key --window 0 ctrl+q || kill "$pid"
        wait "$pid" || status=1
    done
    return "$status"
}

check installs_the_schema_and_samples_that_fit_it
check qipan_validates_the_installed_samples
check qipan_links_no_toolkit
if [[ $gui == true ]]; then
    check the_player_holds_no_editor_code
    check windows_name_a_command_when_there_is_no_display
    check installed_windows_open
fi
echo "1..$count"
