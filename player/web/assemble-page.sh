#!/usr/bin/env bash
# Usage: assemble-page.sh EMSCRIPTEN.js LICENCES OUT.html
# Fills in each @name@ of page.html. The module is the .wasm file beside EMSCRIPTEN.js. The result is
# the player alone, with the shipped games; docs/web.md says how an export puts in another game.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
emscripten=$1 licences=$2 out=$3
data=$here/../../data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The oldest browsers that have all that the script needs.
bundle() {
    esbuild --bundle --minify --log-level=warning --target=chrome105,firefox114,safari16.4 "$@"
}

print_script() {
    if grep -qiE '</script|<!--' "$1"; then
        echo "assemble-page.sh: $1 has text that would end its element" >&2
        exit 1
    fi
    cat "$1"
}

print_games() {
    local game
    for game in "$data"/games/*/; do
        printf '<script type="application/octet-stream" data-path="/usr/share/qipan/games/%s.qipan">' "$(basename "$game")"
        (cd "$game" && find . -type f | LC_ALL=C sort | zip -q -X -@ "$scratch/game.zip")
        base64 -w 0 "$scratch/game.zip"
        rm "$scratch/game.zip"
        printf '</script>'
    done
}

print_part() {
    case $1 in
    icon) printf 'data:image/svg+xml;base64,' && base64 -w 0 "$data/icons/scalable/apps/org.qipan.Player.svg" ;;
    style) bundle --loader:.svg=dataurl "$here/style/page.css" ;;
    licences) sed 's/&/\&amp;/g; s/</\&lt;/g; s/\f//g' "$licences" ;;
    module) gzip -9 --no-name <"${emscripten%.js}.wasm" | base64 -w 0 ;;
    games) print_games ;;
    emscripten) print_script "$emscripten" ;;
    worker | main)
        bundle "$here/script/$1.ts" >"$scratch/$1.js"
        print_script "$scratch/$1.js"
        ;;
    esac
}

while IFS= read -r line; do
    if [[ $line =~ ^(.*)@([a-z]+)@(.*)$ ]]; then
        parts=("${BASH_REMATCH[@]}")
        printf '%s' "${parts[1]}"
        print_part "${parts[2]}"
        line=${parts[3]}
    fi
    printf '%s\n' "$line"
done <"$here/page.html" >"$scratch/page.html"

# An export may be reading the old page at this moment.
cp "$scratch/page.html" "$out.new"
mv "$out.new" "$out"
