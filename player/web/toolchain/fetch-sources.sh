#!/usr/bin/env bash
# Usage: fetch-sources.sh FOLDER
# Unpacks the sources of the web player's libraries from the system's Debian archive, each into
# FOLDER/NAME. It needs no root, and leaves the system's package lists as they are.
set -euo pipefail
folder=$1
apt=$folder/apt

mkdir -p "$apt/lists/partial" "$apt/downloads"
# shellcheck disable=SC2016 # These are apt's variables.
apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) main universe' \
    'Identifier: Packages' 'Component: main' |
    sed -n -e 's/^Debian \(deb-src .*\) universe$/\1/p' -e 's/^Ubuntu \(deb-src .*\)/\1/p' |
    sort -u >"$apt/sources.list"
if [[ ! -s $apt/sources.list ]]; then
    echo "apt knows no archive of Debian or Ubuntu. Run \"apt-get update\" as root." >&2
    exit 1
fi

private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/nonexistent \
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)" "$@"
}

private_apt update
cd "$apt/downloads"
for library in zlib pcre2 glib2.0:glib libxml2 jansson libzip libzstd:zstd cairo; do
    private_apt source --download-only "${library%:*}"
    dpkg-source --no-check --extract "${library%:*}"_*.dsc "$folder/${library#*:}"
done

# Not every mirror has the file with Debian's packaging of pixman, and only the release is needed.
private_apt source --download-only --tar-only pixman
mkdir "$folder/pixman"
tar --extract --strip-components=1 --directory "$folder/pixman" --file pixman_*.orig.tar.?z
rm -rf "$apt"

# All of cglm that is needed is in its installed package.
mkdir -p "$folder/cglm/include"
cp -R /usr/include/cglm "$folder/cglm/include"
cp /usr/share/doc/libcglm-dev/copyright "$folder/cglm/LICENSE"
