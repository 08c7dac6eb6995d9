#!/usr/bin/env bash
# Usage: list-licences.sh PREFIX
# Prints the notices that the libraries in the web player require. PREFIX is where they were built.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

print_title() {
    printf '\n\n== %s ==\n\n' "$1"
}

# Joins the lines of each paragraph, so that the page can wrap them to its own width. A copyright
# line or an item of a list keeps a line of its own. Debian writes an empty line as " .".
print_unwrapped() {
    sed -E 's/^[[:space:]]+//; s/[[:space:]]+$//; s/^\.$//' "$@" | awk -v RS= -F '\n' '{
        for (i = 1; i <= NF; i++) {
            starts_line = $i ~ /^(Copyright|[-*=] |[-=][-=]|[0-9a-z][.)] |[A-Z][a-z-]*: )/
            printf "%s%s", i == 1 ? (NR == 1 ? "" : "\n") : starts_line ? "\n" : " ", $i
        }
        print ""
    }'
}

cat "$here/licences-preface.txt"

# Each library is named with its package for pkg-config.
for library in cairo:cairo cglm:cglm glib:glib-2.0 jansson:jansson libxml2:libxml-2.0 libzip:libzip \
    pcre2:libpcre2-8 pixman:pixman-1 zlib:zlib zstd:libzstd; do
    print_title "${library%:*} $(sed -n 's/^Version: *//p' "$1/lib/pkgconfig/${library#*:}.pc")"
    print_unwrapped "$1/licences/${library%:*}"
done

emscripten=$(em-config EMSCRIPTEN_ROOT)
print_title Emscripten
if [[ -f $emscripten/LICENSE ]]; then
    print_unwrapped "$emscripten/LICENSE"
else
    # Debian moves the licence into a file that also covers hundreds of tests. "Expat" is MIT's.
    grep -m 1 -o '[0-9].*The Emscripten Authors' /usr/share/doc/emscripten/copyright | sed 's/^/Copyright /'
    awk -v RS= '/^License: Expat\n/' /usr/share/doc/emscripten/copyright | sed 1d | print_unwrapped -
fi
print_title musl
print_unwrapped "$emscripten/system/lib/libc/musl/COPYRIGHT"
