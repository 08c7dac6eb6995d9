/* Writes the levels that the benchmarks use into the current folder, beside the starter library. */
#include "analysis/solve.h"
#include "rules/recording.h"
#include "support/levels.h"

#include <glib/gstdio.h>

enum {
    N_SMALL_LEVELS = 1000,
    MAX_ACTIONS = 40,
};

static void add_board(GString *xml, int side, const bool *is_taken, GRand *random)
{
    static const char *const terrains[] = {".grass", ",dirt", "*snow", "#rock"};
    static const char mix[] = "..........,,,,****##";

    g_string_append(xml, "<board>");
    for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++)
        g_string_append_printf(xml, "<legend symbol='%c' terrain='%s'/>", *terrains[i],
                               terrains[i] + 1);
    for (int y = 0; y < side; y++) {
        g_string_append(xml, "<row>");
        for (int x = 0; x < side; x++) {
            int pick = g_rand_int_range(random, 0, sizeof mix - 1);
            g_string_append_c(xml, mix[is_taken[y * side + x] ? 0 : pick]);
        }
        g_string_append(xml, "</row>");
    }
    g_string_append(xml, "</board>");
}

static const char *const units_and_crates[] = {"unit card='knight' side='blue'",
                                               "unit card='copper' side='red'", "crate", NULL};
static const char *const only_units[] = {
    "unit card='knight' side='blue'", "unit card='copper' side='red'",
    "unit card='mage' side='blue'", "unit card='guard' side='red'", NULL};

/* Makes a random battle that takes its pieces from `pieces` in rotation. */
static QpLevel *new_battle(const char *path, int side, const char *const *pieces, int n_pieces,
                           GRand *random)
{
    int n_kinds = (int)g_strv_length((char **)pieces);
    g_autofree bool *is_taken = g_new0(bool, (gsize)side *(gsize)side);
    g_autoptr(GString) xml =
        g_string_new("<level format='1' rules='tactics' title='Battle'>"
                     "<include href='../starter.library.xml'/><side id='blue'/>"
                     "<side id='red' control='computer'/>");

    for (int n_placed = 0; n_placed < n_pieces;) {
        int cell = g_rand_int_range(random, 0, side * side);
        if (!is_taken[cell])
            g_string_append_printf(xml, "<%s at='%d,%d'/>", pieces[n_placed++ % n_kinds],
                                   cell % side, cell / side);
        is_taken[cell] = true;
    }
    add_board(xml, side, is_taken, random);

    QpLevel *level = level_from_xml(g_string_append(xml, "</level>")->str);
    qp_level_link(level, path, NULL);
    return level;
}

static bool add_solution(QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(GArray) actions = qp_actions_new();
    QpSolveOptions solve_options = {qp_budget_of_seconds(0.05, NULL),
                                    .opponent = QP_STRENGTH_NORMAL};
    if (qp_solve(state, solve_options, actions) != QP_VERDICT_SOLVED || actions->len > MAX_ACTIONS)
        return false;

    g_autofree char *text = qp_recording_write(setup, actions, false);
    QpSolution *solution = (QpSolution *)qp_record_new(&qp_solution_type);
    solution->against = QP_STRENGTH_NORMAL;
    qp_record_set_string(&solution->record.text, text);
    qp_level_append(level, &solution->record);
    return true;
}

static void write_level(const char *path, const QpLevel *level)
{
    g_autofree char *xml = level_to_xml(level);
    g_autoptr(GError) error = NULL;

    g_file_set_contents_full(path, xml, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error);
    g_assert_no_error(error);
}

int main(void)
{
    static const char small_path[] = "one/small.level.xml";
    static const char huge_path[] = "one/huge.level.xml";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_mkdir("one", 0777);
    g_mkdir("many", 0777);

    g_autoptr(QpLevel) small = new_battle(small_path, 20, only_units, 16, random);
    g_autoptr(QpLevel) huge = new_battle(huge_path, 1024, units_and_crates, 10000, random);
    write_level(small_path, small);
    write_level(huge_path, huge);

    for (int n_written = 0; n_written < N_SMALL_LEVELS;) {
        g_autofree char *path = g_strdup_printf("many/%04d.level.xml", n_written);
        g_autoptr(QpLevel) level = new_battle(path, 8, units_and_crates, 6, random);
        if (add_solution(level)) {
            write_level(path, level);
            n_written++;
        }
    }
    return 0;
}
