# shellcheck shell=bash
# What the shell suites share: a scratch folder, and checks that report in TAP.
set -uo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
count=0

# Runs a function, which fails at its first failed command. Bash ignores -e inside a condition, and
# for a command after `!` or before `&&`, so a check uses `refute` and one command a line.
check() {
    local status
    count=$((count + 1))
    (
        set -eE
        trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
        "$1"
    ) >"$scratch/output" 2>&1
    status=$?
    if ((status == 0)); then
        echo "ok $count $1"
    else
        echo "not ok $count $1"
        sed 's/^/# /' "$scratch/output"
    fi
}

refute() {
    if "$@"; then
        echo "should have failed: $*" >&2
        return 1
    fi
}

same() {
    diff -u --label expected --label actual <(echo "$1") <(echo "$2")
}

# Runs a command, and fails if it prints anything. Some tools warn and still succeed.
silently() {
    same '' "$("$@" 2>&1 || echo "$1 failed")"
}

# Installs a build into `prefix`, a scratch folder that is not the one it was configured for.
install_build() {
    local configured
    configured=$(meson introspect --buildoptions "$1" |
        python3 -c 'import json, sys; print(*(o["value"] for o in json.load(sys.stdin) if o["name"] == "prefix"))')
    prefix=$scratch/usr
    if ! meson install -C "$1" --no-rebuild --destdir "$scratch/staged" >"$scratch/output" 2>&1 ||
        ! mv "$scratch/staged$configured" "$prefix"; then
        sed 's/^/# /' "$scratch/output"
        echo "Bail out! meson install failed"
        exit 1
    fi
}

finish() {
    echo "1..$count"
}
