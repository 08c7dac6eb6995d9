#!/usr/bin/env bash
# Usage: list-licences.sh PREFIX
# Prints the notices that the libraries in the web player require. PREFIX is where they were built.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

print_title() {
    printf '\n\n== %s ==\n\n' "$1"
}

cat "$here/licences-preface.txt"

# Each library is named with its package for pkg-config.
for library in cairo:cairo cglm:cglm glib:glib-2.0 jansson:jansson libxml2:libxml-2.0 libzip:libzip \
    pcre2:libpcre2-8 pixman:pixman-1 zlib:zlib zstd:libzstd; do
    print_title "${library%:*} $(sed -n 's/^Version: *//p' "$1/lib/pkgconfig/${library#*:}.pc")"
    cat "$1/licences/${library%:*}"
done

emscripten=$(em-config EMSCRIPTEN_ROOT)
print_title Emscripten
if [[ -f $emscripten/LICENSE ]]; then
    cat "$emscripten/LICENSE"
else
    # Debian moves the licence into a file that also covers hundreds of tests. "Expat" is MIT's.
    grep -m 1 -o '[0-9].*The Emscripten Authors' /usr/share/doc/emscripten/copyright | sed 's/^/Copyright /'
    awk -v RS= '/^License: Expat\n/' /usr/share/doc/emscripten/copyright | sed '1d; s/^ \.\{0,1\}//'
fi
print_title musl
cat "$emscripten/system/lib/libc/musl/COPYRIGHT"
