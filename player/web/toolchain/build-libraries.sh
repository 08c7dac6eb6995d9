#!/usr/bin/env bash
# Usage: build-libraries.sh PREFIX
# Builds the web player's libraries as WebAssembly, and installs them in PREFIX with their licences.
# A library that is there already is skipped. The sources come from the folder QIPAN_WEB_SOURCES if
# that is set, and otherwise from Debian.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$1
sources=$prefix/sources

# The libraries of each group are built side by side. The second group needs the first.
first_group=(libxml2 pixman jansson pcre2 zstd zlib cglm)
second_group=(glib cairo libzip)
n_steps=12 # one for the sources, one for each library, and one for Qipan

# The map keeps the builder's folders out of the messages that are compiled in.
export CFLAGS="-Os -DNDEBUG -ffile-prefix-map=$sources/="

# Nothing is linked but the configuration's test programs, and optimising those would take minutes.
export LDFLAGS=-O0
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH='' EM_PKG_CONFIG_PATH=$prefix/lib/pkgconfig
unset CC CXX CPPFLAGS

# Each of these three builds and installs the sources in the current folder.
with_cmake() {
    emcmake cmake -S . -B wasm -G Ninja "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        "-DCMAKE_FIND_ROOT_PATH=$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build wasm --target install
}

with_meson() {
    # Meson's "threads" would turn on shared memory, which a lone page cannot have.
    sed -i "s/dependency('threads'[^)]*)/declare_dependency()/" meson.build
    meson setup wasm --cross-file "$here/emscripten.ini" --prefix "$prefix" --libdir lib \
        --buildtype plain --default-library static --wrap-mode nodownload --auto-features disabled \
        "-Dc_args=$CFLAGS" "-Dpkg_config_path=$PKG_CONFIG_LIBDIR" "$@"
    meson install -C wasm
}

# Usage: with_configure FOLDER-TO-MAKE OPTION...
with_configure() {
    emconfigure ./configure --host=wasm32-unknown-none "--prefix=$prefix" --disable-shared "${@:2}"
    # Debian's patches make the generated files look out of date, but they still serve.
    make -C "$1" "-j$(nproc)" {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=true install
}

# Usage: size_options VARIABLE=BYTES...
# Prints CMake options that give the sizes of types. Emscripten 3.1.6 would learn a size from the exit
# status of Node, and takes the failure of a newer Node for one.
size_options() {
    local size
    for size; do printf '%s\n' "-D$size" "-DHAVE_${size%=*}=ON"; done
}

build_zlib() {
    emconfigure ./configure --static "--prefix=$prefix"
    make install
}

build_pcre2() {
    with_cmake -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF -DPCRE2_SUPPORT_JIT=OFF
}

# Only libglib is built, since the rest of GLib needs libffi, processes and a network.
build_glib() {
    sed -i -E -e "/^subdir\('(gobject|gthread|gmodule|gio|girepository|fuzzing|tools|docs.*)'\)/d" \
        -e '/^libffi_dep = /d' meson.build
    sed -i "/executable('gtester'/,/)\$/d" glib/meson.build

    # The folders of locales and of charset aliases are compiled in, and must not be the builder's.
    sed -i "s|\\('GLIB_LOCALE_DIR', \\).*|\\1'/usr/share/locale')|" meson.build
    CFLAGS+=" -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 -Wno-error=incompatible-function-pointer-types" \
        with_meson -Dcharsetalias_dir=/usr/lib -Dtests=false -Dxattr=false -Dglib_assert=false
}

build_libxml2() {
    local feature options=()
    for feature in C14N CATALOG DEBUG DOCB FTP HTML HTTP LZMA MODULES PATTERN PROGRAMS PYTHON \
        REGEXPS SCHEMAS SCHEMATRON TESTS THREADS VALID WRITER XINCLUDE XPATH XPTR ZLIB; do
        options+=("-DLIBXML2_WITH_$feature=OFF")
    done
    # Debian leaves out some of the documentation that the install step expects.
    sed -i '/^\s*install(.*COMPONENT documentation.*)$/d' CMakeLists.txt
    with_cmake "${options[@]}" -DHAVE_PTHREAD_H=OFF
}

build_jansson() {
    local sizes
    mapfile -t sizes < <(size_options LONG_LONG_INT=8 INT64_T=8 INT32_T=4 UINT32_T=4 UINT16_T=2 UINT8_T=1 SSIZE_T=4)
    with_cmake "${sizes[@]}" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
}

build_libzip() {
    local sizes
    mapfile -t sizes < <(size_options SIZEOF_OFF_T=8 SIZEOF_SIZE_T=4 {,U}INT{8_T_LIBZIP=1,16_T_LIBZIP=2,32_T_LIBZIP=4,64_T_LIBZIP=8})
    with_cmake "${sizes[@]}" -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
}

build_zstd() {
    emmake make -C lib "-j$(nproc)" "PREFIX=$prefix" "LIBDIR=$prefix/lib" ZSTD_LIB_MINIFY=1 \
        ZSTD_LIB_DECOMPRESSION=0 ZSTD_LIB_DICTBUILDER=0 install-static install-includes install-pc
}

# Only cglm's inline functions are used, so its headers are enough.
build_cglm() {
    cp -R include/cglm "$prefix/include"
    printf 'Name: cglm\nDescription: Headers\nVersion:\nCflags: -I%s/include\n' "$prefix" \
        >"$prefix/lib/pkgconfig/cglm.pc"
}

build_pixman() {
    CFLAGS+=" -O2 -DPIXMAN_NO_TLS" with_meson
}

# Cairo has had Meson since version 1.17, and only that since 1.18.
build_cairo() {
    CFLAGS+=" -DCAIRO_NO_MUTEX"
    if [[ -f meson.build ]]; then
        with_meson
    else
        ax_cv_c_float_words_bigendian=no with_configure src \
            --disable-{pthread,xlib,xcb,png,ft,fc,ps,pdf,svg,script,interpreter,gobject,trace}
    fi
}

install_licence() {
    local files
    case $1 in
    glib) files=(LICENSES/LGPL-2.1-or-later.txt) ;;
    cairo) files=(COPYING) ;;
    libxml2) files=(Copyright) ;;
    pcre2) files=(LICENCE*) ;;
    pixman) files=(COPYING) ;;
    *) files=(LICENSE) ;;
    esac
    install -D -m 644 "${files[0]}" "$prefix/licences/$1"
}

get_sources() {
    rm -rf "$sources"
    if [[ -n ${QIPAN_WEB_SOURCES:-} ]]; then
        cp -a "$QIPAN_WEB_SOURCES/." "$sources"
    else
        "$here/fetch-sources.sh" "$sources"
    fi
}

build_library() {
    cd "$sources/$1"
    "build_$1"
    install_licence "$1"
}

# Usage: run_logged NAME COMMAND...
# Shows the command's output only if it fails.
run_logged() {
    local log=$prefix/$1.log
    # In the background, since "set -e" would have no effect in the condition itself.
    "${@:2}" >"$log" 2>&1 &
    if ! wait "$!"; then
        tail -n 20 "$log" >&2
        echo "dev: the step \"$1\" failed. Its whole output is in $log" >&2
        return 1
    fi
    rm "$log"
}

# A library's licence is installed last, and so marks it as built.
are_built() {
    local library
    for library; do [[ -f $prefix/licences/$library ]] || return 1; done
}

build_group() {
    local library n_running=0
    for library; do
        step=$((step + 1))
        ! are_built "$library" || continue
        if ((n_running < $(nproc))); then n_running=$((n_running + 1)); else wait -n || break; fi
        echo "dev: [$step/$n_steps] Building $library" >&2
        run_logged "$library" build_library "$library" &
    done
    wait
    are_built "$@"
}

! are_built "${second_group[@]}" || exit 0
mkdir -p "$prefix/include" "$prefix/lib/pkgconfig"
step=1
echo "dev: [$step/$n_steps] Getting the libraries' sources" >&2
run_logged sources get_sources
build_group "${first_group[@]}"
build_group "${second_group[@]}"
rm -rf "$sources"
