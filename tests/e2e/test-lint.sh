#!/usr/bin/env bash
# .ci/lint-structure passes on the sources, and fails on a copy that breaks one of its rules.
# shellcheck source=tests/e2e/tap.sh
source "$(dirname "$0")/tap.sh"
sources=$(realpath "$(dirname "$0")/../..")

cp -R "$sources"/{common,editor,player} "$scratch"
mkdir "$scratch/tests"
cd "$scratch" || exit

# Usage: rejects FOLDER LINE REASON
rejects() {
    echo "$2" >"$1/added.c"
    refute "$sources/.ci/lint-structure" >report 2>&1
    rm "$1/added.c"
    grep -F "$1/added.c:1:" report
    grep -F "$3" report
}

the_sources_pass() {
    silently "$sources/.ci/lint-structure"
}

a_game_is_named_only_in_its_folder() {
    rejects common/play 'if (g_str_equal(id, "tactics"))' 'named outside its folder'
    rejects common/analysis 'QpReversiSetup *setup;' 'named outside its folder'
    rejects editor/ui '/* Only Blocks has shapes. */' 'named outside its folder'
}

a_piece_is_named_only_in_its_folder() {
    rejects common/render 'if (piece->type == &qp_crate_piece)' 'named outside its folder'
    rejects editor/tools 'int n_discs;' 'named outside its folder'
    rejects common/rules 'qp_as_block(record);' 'named outside its folder'
}

no_toolkit_is_included_below_the_widgets() {
    rejects common/play '#include <gtk/gtk.h>' 'may use GTK'
    rejects common/games/crates '#include <gio/gio.h>' 'GNOME stack'
    rejects common/render '#include <pango/pango.h>' 'GNOME stack'
    rejects common/widgets '#include <adwaita.h>' 'libadwaita'
}

no_layer_includes_a_later_one() {
    rejects common/rules '#include "play/controls.h"' 'later layer'
}

no_test_reads_the_clock() {
    rejects tests "$(printf 'g_get_%s_time();' monotonic)" 'reads the clock'
}

check the_sources_pass
check a_game_is_named_only_in_its_folder
check a_piece_is_named_only_in_its_folder
check no_toolkit_is_included_below_the_widgets
check no_layer_includes_a_later_one
check no_test_reads_the_clock
finish
