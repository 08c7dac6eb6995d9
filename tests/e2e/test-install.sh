#!/usr/bin/env bash
# Installs into a scratch folder, and uses what is there as a shell and a desktop do.
# Arguments: build folder, gui.
# shellcheck source=tests/e2e/tap.sh
source "$(dirname "$0")/tap.sh"
sources=$(realpath "$(dirname "$0")/../..")
gui=$2
install_build "$1"

share=$prefix/share
export HOME=$scratch/home PATH=$prefix/bin:$PATH XDG_DATA_DIRS=$share:/usr/share
export XDG_CONFIG_DIRS=$HOME/etc
unset XDG_{DATA,CONFIG,STATE,CACHE}_HOME XDG_CURRENT_DESKTOP BASH_COMPLETION_USER_DIR
mkdir "$HOME"
cd "$HOME" || exit

programs=(qipan)
[[ $gui == false ]] || programs+=(qipan-editor qipan-player)

subcommands() {
    qipan --help | sed -nE 's/^  ([a-z]+) .*/\1/p' | grep .
}

# Prints each command that has a --help of its own, one to a line.
commands() {
    subcommands | sed 's/^/qipan /'
    printf '%s\n' "${programs[@]:1}"
}

# Prints the options that the help text on standard input lists, such as `-o` and `--format=json`.
listed_options() {
    grep -oE '^ +(-[a-z], )?--[a-z-]+(=[^ ]+)?' | tr -s ', ' '\n' | grep . | sort -u
}

installs_the_schema_and_samples_that_fit_it() {
    diff -r "$sources/data/samples" "$share/qipan/samples"
    find "$share/qipan" -name '*.xml' -exec xmllint --noout --schema "$share/qipan/qipan.xsd" {} +
}

qipan_validates_every_installed_level() {
    local files levels solutions
    files=$(find "$share/qipan" -name '*.xml' | wc -l)
    levels=$(find "$share/qipan" -name '*.level.xml' | wc -l)
    solutions=$(grep -rE --include='*.xml' '^ *<solution[ >]' "$share/qipan" | wc -l)
    qipan validate "$share/qipan" | tee /dev/stderr |
        grep "^Checked $files files, $levels levels and $solutions solutions: 0 errors"
}

qipan_starts_solves_and_packs_a_game() {
    qipan new crates cellar
    qipan solve cellar --write
    qipan pack cellar -o 'my cellar.qipan'
    qipan validate 'my cellar.qipan'
}

qipan_links_no_toolkit() {
    ldd "$prefix/bin/qipan" >libraries
    grep libxml2 libraries
    refute grep -E 'lib(gtk|gdk-|epoxy|GL|X11|cairo|pango)' libraries
}

installs_nothing_for_a_desktop() {
    same qipan "$(ls "$prefix/bin")"
    same $'bash-completion\ndoc\nlocale\nman\nqipan' "$(ls "$share")"
    same '' "$(find "$prefix" -name 'qipan-editor*' -o -name 'qipan-player*' -o -name games)"
}

man_pages_have_no_warnings() {
    local program
    for program in "${programs[@]}"; do
        silently groff -man -Tutf8 -ww -z "$share/man/man1/$program.1"
    done
}

# Prints a command's options from its manual page: those under OPTIONS and under its own heading.
options_in_man_page() {
    groff -man -Tascii -P-cbou -rLL=500n "$share/man/man1/${1% *}.1" |
        awk -v heading="   $1 " '/^ ? ? ?[^ ]/ { on = $0 == "OPTIONS" || index($0, heading) == 1 } on' |
        listed_options
}

man_pages_list_the_options_of_each_command() {
    local command
    commands >list
    while read -r command; do
        echo "$command"
        same "$($command --help | listed_options)" "$(options_in_man_page "$command")"
    done <list
    same "$(subcommands)" "$(sed -nE 's/^\.SS qipan ([a-z]+).*/\1/p' "$share/man/man1/qipan.1")"
}

# Types each line of standard input into a real shell, then Tab and Enter, and prints what ran.
press_tab() {
    cat >bashrc <<'END'
source /usr/share/bash-completion/bash_completion
qipan() { echo qipan "$@"; }
qipan-editor() { echo qipan-editor "$@"; }
qipan-player() { echo qipan-player "$@"; }
END
    sed 's/$/\t/' | INPUTRC=/dev/null TERM=dumb setsid -w bash --rcfile bashrc -i 2>/dev/null |
        grep ^qipan
}

tab_completes_every_command_option_and_choice() {
    local command option choice choices
    subcommands | sed 's/^/qipan /' >lines
    commands >list
    while read -r command; do
        for option in $($command --help | listed_options | grep -e --); do
            echo "$command ${option%%=*}"
            [[ $option == *'|'* ]] || continue
            IFS='|' read -ra choices <<<"${option#*=}"
            for choice in "${choices[@]}"; do
                printf '%s\n' "$command ${option%%=*}"{=,' '}"$choice"
            done
        done
    done <list >>lines
    same "$(<lines)" "$(sed 's/.$//' lines | press_tab)"
}

tab_completes_the_files_that_a_command_takes() {
    mkdir -p tab/keep
    cd tab
    touch 'big game.qipan' big.png keep.xsb map.tmx
    local cases=(
        'qipan validate bi' 'qipan validate big game.qipan'
        'qipan validate ma' 'qipan validate ma'
        'qipan convert ma' 'qipan convert map.tmx'
        'qipan convert --rules bl' 'qipan convert --rules blocks'
        'qipan new re' 'qipan new reversi'
        'qipan new crates re' 'qipan new crates re'
        'qipan new crates ke' 'qipan new crates keep/'
        'qipan pack keep.' 'qipan pack keep.xsb'
        'qipan pack keep -o bi' 'qipan pack keep -o big game.qipan'
        'qipan play --level bi' 'qipan play --level bi'
        'qipan play --opti' 'qipan play --opti'
    )
    [[ $gui == false ]] || cases+=(
        'qipan-editor ma' 'qipan-editor map.tmx'
        'qipan-player bi' 'qipan-player big game.qipan'
        'qipan-player --screenshot=bi' 'qipan-player --screenshot=big.png'
    )
    same "$(printf '%.0s%s\n' "${cases[@]}")" "$(printf '%s\n%.0s' "${cases[@]}" | press_tab)"
}

the_player_holds_no_editor_code() {
    local editor_code='qp_(editor_context|workspace|document)_'
    grep -qaE "$editor_code" "$prefix/bin/qipan-editor"
    refute grep -qaE "$editor_code" "$prefix/bin/qipan-player"
}

the_player_links_no_libadwaita() {
    ldd "$prefix/bin/qipan-player" >libraries
    grep libgtk-4 libraries
    refute grep libadwaita libraries
}

windows_name_a_command_when_there_is_no_display() {
    local program status
    for program in qipan-editor qipan-player; do
        status=0
        env -u DISPLAY GDK_BACKEND=x11 "$program" 2>message || status=$?
        same 1 "$status"
        [[ $(<message) == *"no display"*"qipan validate"* ]]
    done
}

the_player_has_its_games_and_draws_a_pack() {
    diff -r "$sources/data/games" "$share/qipan/games"
    env -u DISPLAY qipan-player 'my cellar.qipan' --screenshot board.png
    same image/png "$(type_of board.png)"
}

entry_key() {
    sed -n "s/^$2=//p" "$share/applications/$1.desktop" | grep .
}

desktop_entries_are_valid() {
    silently desktop-file-validate "$share"/applications/org.qipan.{Editor,Player}.desktop
}

appstream_data_is_valid_and_agrees_with_the_entries() {
    local id data exec leave=()
    # Qipan has no home page. AppStream 1.0 warns of that, and earlier ones refuse this option.
    [[ $(appstreamcli --version) == *': 0.'* ]] || leave=(--override=url-homepage-missing=info)
    for id in org.qipan.{Editor,Player}; do
        data=$share/metainfo/$id.metainfo.xml
        appstreamcli validate --no-net "${leave[@]}" "$data"
        exec=$(entry_key "$id" Exec)
        same "$id $id.desktop ${exec% *}" \
            "$(xmllint --xpath 'concat(//id, " ", //launchable, " ", //binary)' "$data")"
        same "$(entry_key "$id" MimeType)" "$(xmllint --xpath '//mediatype/text()' "$data" | tr '\n' ';')"
    done
}

# Builds the caches as a package manager would. Meson skips them in a staged installation.
desktop_caches_build() {
    silently update-mime-database "$share/mime"
    silently update-desktop-database "$share/applications"
}

type_of() {
    gio info --attributes standard::content-type "$1" | sed -n 's/^ *standard::content-type: //p'
}

files_are_known_by_name_and_by_content() {
    qipan convert cellar cellar.xsb
    qipan convert cellar cellar.slc
    local file type
    while read -r type file; do
        same "$type" "$(type_of "$file")"
        [[ $type == *+xml ]] || continue
        cp "$file" nameless
        same "$type" "$(type_of nameless)"
    done <<'END'
application/x-qipan-pack my cellar.qipan
application/x-qipan-level+xml cellar/level-1.level.xml
application/x-qipan-library+xml cellar/starter.library.xml
application/x-qipan-game+xml cellar/game.xml
text/x-sokoban cellar.xsb
application/x-sokoban+xml cellar.slc
END
    printf '<?xml version="1.0"?>\n<level name="of another game"/>\n' | tee nameless >other.xml
    same application/xml "$(type_of nameless)"
    same application/xml "$(type_of other.xml)"
}

every_type_and_program_has_an_icon() {
    local icons=$share/icons/hicolor/scalable id type icon
    for id in org.qipan.{Editor,Player}; do
        same "$id" "$(entry_key "$id" Icon)"
        xmllint --noout "$icons/apps/$id.svg"
        for type in $(entry_key "$id" MimeType | tr ';' ' '); do
            icon=$(grep -F "$type:" "$share/mime/generic-icons")
            xmllint --noout "$icons/mimetypes/${icon#*:}.svg"
        done
    done
}

# Waits until a command succeeds, and runs it again each time that a property of a window changes.
# Arguments: xprop's option for the window (one word), the property, the command.
await_property() {
    local changes spy
    # shellcheck disable=SC2086 # "-id N" is two arguments.
    exec {changes}< <(exec xprop -spy $1 "$2")
    spy=$!
    while read -r -u "$changes"; do
        "${@:3}" && break
    done
    kill "$spy"
    exec {changes}<&-
}

# Sets `window` to the active window, and succeeds if it belongs to a program.
active_window_is_of() {
    window=$(xprop -root _NET_ACTIVE_WINDOW | grep -o '0x.*') &&
        xprop -id "$window" WM_CLASS | grep " = \"$1\""
}

title_contains() {
    xprop -id "$window" _NET_WM_NAME | grep -F "$1"
}

# Opens a file as a file manager does. Expects a window of the desktop entry `id`, with `title`.
double_click() {
    local file=$1 id=$2 title=$3 window opener
    # Openbox goes on naming a window that has closed, and a new one may get the same id.
    xprop -root -remove _NET_ACTIVE_WINDOW
    # The program inherits the pipe, so `cat` ends when it does, with whatever it complained of.
    gio open "$file" 2>&1 | cat >complaints &
    opener=$!
    await_property -root _NET_ACTIVE_WINDOW active_window_is_of "$(entry_key "$id" StartupWMClass)"
    await_property "-id $window" _NET_WM_NAME title_contains "$title"
    xprop -id "$window" _NET_WM_ICON >properties
    xdotool key ctrl+q
    wait "$opener"
    silently cat complaints
    grep '^_NET_WM_ICON(CARDINAL)' properties
}

a_double_click_on_a_pack_plays_it() {
    # A pack is a zip, and every desktop has a favourite program for those.
    mkdir -p .local/share/applications .config
    printf '%s\n' '[Desktop Entry]' Type=Application Name=Archives 'Exec=true %f' \
        'MimeType=application/zip;' >.local/share/applications/archives.desktop
    printf '%s\n' '[Default Applications]' application/zip=archives.desktop >.config/mimeapps.list
    qipan pack "$share/qipan/games/night-shift" -o 'from a friend.qipan'
    double_click 'from a friend.qipan' org.qipan.Player 'Night Shift'
}

a_double_click_on_a_level_edits_it() {
    double_click "$share/qipan/samples/frost-hollow.level.xml" org.qipan.Editor 'Frost hollow'
}

check installs_the_schema_and_samples_that_fit_it
check qipan_validates_every_installed_level
check qipan_starts_solves_and_packs_a_game
check qipan_links_no_toolkit
check man_pages_have_no_warnings
check man_pages_list_the_options_of_each_command
check tab_completes_every_command_option_and_choice
check tab_completes_the_files_that_a_command_takes
if [[ $gui == true ]]; then
    check the_player_holds_no_editor_code
    check the_player_links_no_libadwaita
    check windows_name_a_command_when_there_is_no_display
    check the_player_has_its_games_and_draws_a_pack
    check desktop_entries_are_valid
    check appstream_data_is_valid_and_agrees_with_the_entries
    check desktop_caches_build
    check files_are_known_by_name_and_by_content
    check every_type_and_program_has_an_icon
    check a_double_click_on_a_pack_plays_it
    check a_double_click_on_a_level_edits_it
else
    check installs_nothing_for_a_desktop
fi
finish
