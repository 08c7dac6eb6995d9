/* Tests the Blocks solver, and the evaluation that it shares with the computer player. */
#include "analysis/computer.h"
#include "games/blocks/analysis/evaluate.h"
#include "games/blocks/analysis/placements.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/solving.h"
#include "support/suite.h"

typedef struct {
    const QpState *state;
    GArray *legal;
    guint n_seen;
} Placements;

static bool check_placement(QpAction action, gint64 value, gpointer data)
{
    Placements *placements = data;
    g_autoptr(QpState) after = qp_state_copy(placements->state);
    QpAction expected = g_array_index(placements->legal, QpAction, placements->n_seen++);

    g_assert_true(action.ref == expected.ref && qp_cell_equal(action.to, expected.to));
    g_assert_true(qp_state_apply(after, action, NULL, NULL));
    g_autoptr(QpBlocksBoard) board = qp_blocks_board_new(after);
    gint64 progress = qp_blocks_progress(qp_blocks_setup(after->setup), qp_blocks_state(after));
    gint64 ending = after->status == QP_STATUS_WON ? QP_BLOCKS_WIN : -QP_BLOCKS_WIN;
    g_assert_cmpint(value, ==,
                    after->status == QP_STATUS_PLAYING ? progress + board->value : ending);
    return true;
}

static void test_a_placement_is_valued_as_the_position_that_the_rules_give(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);

    for (int i = 0; i < 100; i++) {
        g_autoptr(QpLevel) level =
            i == 0 ? sample_level("keystone")
                   : random_level_of("blocks", random, i % 2 == 0 ? QP_GRID_SQUARE : QP_GRID_HEX);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, (guint32)i);
        while (state->status == QP_STATUS_PLAYING && state->n_actions < 30) {
            g_autoptr(GArray) legal = qp_state_legal_actions(state);
            Placements placements = {state, legal};
            qp_blocks_evaluate_placements(state, qp_budget_unlimited(), check_placement,
                                          &placements);
            g_assert_cmpuint(placements.n_seen, ==, legal->len);
            qp_state_apply(
                state, g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len)),
                NULL, NULL);
        }
    }
}

static gint64 nodes_of_a_placement(int side)
{
    g_autofree char *row = g_strnfill((gsize)side, '.');
    g_autoptr(GString) rows = g_string_new(row);
    for (int i = 1; i < side; i++)
        g_string_append_printf(rows, " %s", row);

    g_autoptr(QpLevel) level =
        picture_level("rules='blocks'", "square", rows->str,
                      "<shape id='s' cells='0,0 1,0'/><deck id='d' order='random'><entry "
                      "ref='s'/></deck><side id='me' deck='d'/>");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    gint64 nodes_left = G_MAXINT;
    g_autoptr(GArray) turn =
        qp_computer_choose_turn(state, QP_STRENGTH_HARD, 0, qp_budget_of_nodes(&nodes_left, NULL));

    g_assert_cmpuint(turn->len, ==, 1);
    return G_MAXINT - nodes_left;
}

static void test_a_placement_costs_in_line_with_the_cells(void)
{
    g_assert_cmpint(nodes_of_a_placement(80), <, 18 * nodes_of_a_placement(20));
}

static QpLevel *blocks_puzzle(int n_dots, const char *order, const char *objective)
{
    g_autofree char *body = g_strdup_printf(
        "<shape id='dot' cells='0,0'/><deck id='d' order='%s'><entry ref='dot' count='%d'/></deck>"
        "<side id='me' deck='d'/>%s",
        order, n_dots, objective);
    return picture_level("rules='blocks'", "square", "B... .... .... ...B", body);
}

static void test_blocks_puzzles_are_solved_or_ruled_out(void)
{
    g_assert_cmpint(verdict_on(sample_level("keystone")), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_on(blocks_puzzle(5, "listed", "<objective type='clear'/>")), ==,
                    QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_on(blocks_puzzle(4, "listed", "<objective type='clear'/>")), ==,
                    QP_VERDICT_UNSOLVABLE);
    g_assert_cmpint(verdict_on(blocks_puzzle(1, "random", "<objective type='lines' amount='40'/>")),
                    ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_on(blocks_puzzle(1, "random", "")), ==, QP_VERDICT_UNSOLVABLE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_placement_is_valued_as_the_position_that_the_rules_give);
    ADD_TEST(a_placement_costs_in_line_with_the_cells);
    ADD_TEST(blocks_puzzles_are_solved_or_ruled_out);
    return g_test_run();
}
