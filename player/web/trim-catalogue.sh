#!/usr/bin/env bash
# Usage: trim-catalogue.sh IN.po OUT.mo
# Compiles only the translations that the web player can use, leaving out the editor's.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

grep -E '^(common|player/web)/' "$root/po/POTFILES" | grep -vE '^common/(platform|widgets|formats/tiled)/' |
    xgettext --directory="$root" --files-from=- --from-code=UTF-8 --keyword=_ --keyword=N_ --keyword=C_:1c,2 --output=- |
    msgmerge --quiet --no-fuzzy-matching "$1" - |
    msgfmt --no-hash --endianness=little --output-file="$2" -
