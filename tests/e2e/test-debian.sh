#!/usr/bin/env bash
# Runs data/debian over a build that is already made, and looks into the packages.
# Argument: build folder.
# shellcheck source=tests/e2e/tap.sh
source "$(dirname "$0")/tap.sh"
if ! command -v dh >/dev/null; then
    echo "1..0 # SKIP debhelper is not installed"
    exit
fi
debian=$(realpath "$(dirname "$0")/../../data/debian")
install_build "$1"
cd "$scratch" || exit

# `./dev package` gives Meson the web player. This build has none, so a small one stands in.
install -D -m 644 "$debian/../../tests/support/web-runtime.html" "$prefix/share/qipan/web/qipan-player.html"
packages=(qipan qipan-common qipan-editor qipan-player)

field() {
    dpkg-deb --field "$1"_*.deb "$2"
}

files_of() {
    dpkg-deb --fsys-tarfile "$1"_*.deb | tar -t | grep -v '/$' | sed 's|^\./||'
}

# A makefile that copies the installation stands in for Meson, which would compile everything again.
the_packages_build() {
    mkdir source
    cp -a "$debian" source
    printf 'all:\ninstall:\n\tcp -a ../usr "%s"\n' "\$(DESTDIR)" >source/Makefile
    cd source
    dpkg-buildpackage --build=binary --no-sign
}

they_have_the_version_of_the_programs() {
    same "$("$prefix/bin/qipan" --version)" "Qipan $(field qipan Version)"
}

each_installed_file_is_in_one_package() {
    local package
    for package in "${packages[@]}"; do
        files_of "$package"
    done >packed
    same "$(find usr -type f | sort)" \
        "$(grep -vE '/(copyright|changelog\.gz)$|/lintian/' packed | sed 's/\.1\.gz$/.1/' | sort)"
}

the_command_line_needs_no_toolkit() {
    same usr/bin/qipan "$(files_of qipan | grep bin/)"
    { field qipan Depends && field qipan Recommends && field qipan-common Depends; } >needs
    grep libxml2 needs
    refute grep -E 'gtk|epoxy|gl1|x11|cairo|pango|rsvg|qipan-(editor|player)' needs
}

the_windows_need_gtk_and_not_each_other() {
    local package
    for package in qipan-editor qipan-player; do
        same "usr/bin/$package" "$(files_of "$package" | grep bin/)"
        field "$package" Depends >needs
        grep libgtk-4 needs
        refute grep -E 'qipan-(editor|player)' needs
    done
}

check the_packages_build
check they_have_the_version_of_the_programs
check each_installed_file_is_in_one_package
check the_command_line_needs_no_toolkit
check the_windows_need_gtk_and_not_each_other
finish
