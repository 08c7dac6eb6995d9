#!/usr/bin/env bash
# Runs the benchmarks on the current display. Arguments: the build folder, then rows or Sokoban files.
set -euo pipefail
build=$(realpath "$1")
shift
tests=$(realpath "$(dirname "$0")/..")
rows=()
collections=()
for argument; do
    if [[ -f $argument ]]; then collections+=("$(realpath "$argument")"); else rows+=("$argument"); fi
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PATH=$build/tests/bench:$build/editor/cli:$PATH
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_DATA_DIRS=$scratch/share:/usr/share
unset XDG_{CACHE,CONFIG,DATA,STATE}_HOME
export LC_ALL=C.UTF-8 LANGUAGE='' QT_QPA_PLATFORM=offscreen LIBGL_ALWAYS_SOFTWARE=1 GTK_A11Y=none
export GSETTINGS_BACKEND=memory DBUS_SESSION_BUS_ADDRESS=disabled: ALSOFT_DRIVERS=null

wants() {
    [[ ${#rows[@]} == 0 || " ${rows[*]} " == *" $1 "* ]]
}

mkdir share
ln -s "$tests/../data" share/qipan
cp "$tests/../data/starter.library.xml" .
bench-inputs
bench-programs "${rows[@]}"
if wants frames; then bench-frames; fi
if wants distances; then bench-distances; fi
if wants computer; then
    bench-computer
    G_TEST_SRCDIR=$tests G_TEST_BUILDDIR=$build/tests bench-reversi
fi
if wants web; then
    QIPAN=$build/editor/cli/qipan QIPAN_WEB_REFERENCE=$build/tests/web-reference node "$tests/bench/web.js"
fi
if wants proving; then bench-solver "${collections[@]}"; fi
