/* Finding the crates that can never reach a goal, and the steps that push a crate to a cell. */
#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/route.h"
#include "model/cells.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static void assert_lost(const char *board, const char *expected)
{
    g_auto(TestMatch) match = test_match_on(crates_level(board), 0);
    g_autoptr(GArray) lost = qp_crates_find_dead(match.state);
    g_autofree char *cells = qp_cells_format(lost);
    g_assert_cmpstr(cells, ==, expected);
}

static void test_dead_positions(void)
{
    assert_lost("#####\n#$  #\n# @.#\n#####", "1,1");
    assert_lost("######\n#  $ #\n# @. #\n#    #\n######", "3,1");
    assert_lost("######\n#. $ #\n# @  #\n######", "");
    assert_lost("#######\n#.*$  #\n#  @  #\n#######", "3,1");
    assert_lost("########\n#@     #\n# $$ ..#\n# $$ ..#\n#      #\n########", "2,2..3,2 2,3..3,3");
    assert_lost("########\n#@     #\n# $$ ..#\n# $   .#\n#      #\n########", "");
}

/* Returns whether any sequence of steps wins. */
static bool can_win(const QpState *start)
{
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    g_ptr_array_add(states, qp_state_copy(start));
    for (guint i = 0; i < states->len; i++) {
        g_autoptr(GArray) actions = qp_state_legal_actions(states->pdata[i]);
        for (guint j = 0; j < actions->len; j++) {
            g_autoptr(QpState) next = qp_state_copy(states->pdata[i]);
            qp_state_apply(next, g_array_index(actions, QpAction, j), NULL, NULL);
            if (next->status == QP_STATUS_WON)
                return true;
            if (g_hash_table_add(
                    seen, g_bytes_new(next->pieces, (gsize)next->n_pieces * sizeof(QpPiece))))
                g_ptr_array_add(states, g_steal_pointer(&next));
        }
    }
    return false;
}

static void check_routes(const QpState *state, int crate)
{
    g_autoptr(GArray) cells = qp_crates_destinations(state, crate);

    g_array_sort(cells, qp_cell_compare);
    for (int i = 0; i < qp_grid_area(state->setup->grid); i++) {
        QpCell cell = qp_grid_cell(state->setup->grid, i);
        g_autoptr(GArray) actions = qp_actions_new();
        g_autoptr(QpState) after = qp_state_copy(state);
        g_assert_cmpint(qp_crates_route_push(state, crate, cell, actions), ==,
                        qp_cells_contain(cells, cell));
        for (guint j = 0; j < actions->len && after->status == QP_STATUS_PLAYING; j++)
            g_assert_true(qp_state_apply(after, g_array_index(actions, QpAction, j), NULL, NULL));
        g_assert_true(actions->len == 0 || after->status == QP_STATUS_WON ||
                      qp_cell_equal(after->pieces[crate].at, cell));
    }
}

static void test_what_is_called_dead_cannot_be_won_and_routes_arrive(void)
{
    int counts[2] = {0};

    for (guint32 seed = 0; seed < 2500; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        QpLevel *level = random_level_of("crates", random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_auto(TestMatch) match =
            test_match_on(seed < 1500 ? level : with_random_heights(level, random, 8), 0);
        if (match.state->n_pieces > 3)
            continue;

        g_autoptr(GArray) lost = qp_crates_find_dead(match.state);
        bool wins = can_win(match.state);
        g_assert_false(wins && lost->len > 0);
        counts[0] += wins;
        counts[1] += lost->len > 0;
        check_routes(match.state, qp_crates_setup(match.setup)->pusher == 0);
    }
    g_assert_cmpint(counts[0], >, 30);
    g_assert_cmpint(counts[1], >, 30);
}

static void test_a_route_may_back_out_and_come_round(void)
{
    g_auto(TestMatch) match =
        test_match_on(crates_level("########\n####   #\n#.@$   #\n########"), 0);
    g_autoptr(GArray) actions = qp_actions_new();

    g_assert_false(qp_crates_route_walk(match.state, (QpCell){5, 1}, actions));
    g_assert_true(qp_crates_route_push(match.state, 1, (QpCell){1, 2}, actions));
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint i = 0; i < actions->len; i++)
        match.setup->game_type->rules->format(match.setup, g_array_index(actions, QpAction, i),
                                              moves);
    g_assert_cmpstr(moves->str, ==, "RRurrdLLLL");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(dead_positions);
    ADD_TEST(what_is_called_dead_cannot_be_won_and_routes_arrive);
    ADD_TEST(a_route_may_back_out_and_come_round);
    return g_test_run();
}
