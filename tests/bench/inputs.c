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

/* Makes a random battle whose pieces are, in rotation, a player's knight, an enemy and a crate. */
static QpLevel *new_battle(const char *path, int side, int n_pieces, GRand *random)
{
    static const char *const pieces[] = {"unit card='knight' side='blue'",
                                         "unit card='copper' side='red'", "crate"};
    g_autofree bool *is_taken = g_new0(bool, (gsize)side *(gsize)side);
    g_autoptr(GString) xml =
        g_string_new("<level format='1' rules='tactics' title='Battle'>"
                     "<include href='../starter.library.xml'/><side id='blue'/>"
                     "<side id='red' control='computer'/>");

    for (int n_placed = 0; n_placed < n_pieces;) {
        int cell = g_rand_int_range(random, 0, side * side);
        if (!is_taken[cell])
            g_string_append_printf(xml, "<%s at='%d,%d'/>", pieces[n_placed++ % 3], cell % side,
                                   cell / side);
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

static bool write_battle(const char *path, int side, int n_pieces, bool is_solved, GRand *random)
{
    g_autoptr(QpLevel) level = new_battle(path, side, n_pieces, random);
    g_autoptr(GError) error = NULL;
    if (is_solved && !add_solution(level))
        return false;

    g_autofree char *xml = level_to_xml(level);
    g_file_set_contents_full(path, xml, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error);
    g_assert_no_error(error);
    return true;
}

int main(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_mkdir("one", 0777);
    g_mkdir("many", 0777);
    write_battle("one/small.level.xml", 20, 16, false, random);
    write_battle("one/huge.level.xml", 1024, 10000, false, random);
    for (int n_written = 0; n_written < N_SMALL_LEVELS;) {
        g_autofree char *path = g_strdup_printf("many/%04d.level.xml", n_written);
        n_written += write_battle(path, 8, 6, true, random);
    }
    return 0;
}
