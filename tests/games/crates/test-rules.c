/* The rules of Crates, its notation and checks, dead positions, and routes. */
#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/route.h"
#include "model/cells.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static const char room[] = "#######\n#@$ . #\n#  $$ #\n# . . #\n#######";

static void test_steps_pushes_and_the_win(void)
{
    g_auto(TestMatch) game = test_match_on(crates_level(room), 0);

    assert_refused(game, "u", "the way to 1,0 is blocked");
    play_actions(game.state, "dr");
    assert_refused(game, "r", "the crate at 3,2 is blocked");
    assert_refused(game, "u", "the crate at 2,1 is blocked");
    play_actions(game.state, "luRRD");
    assert_picture(game.state, "####### #...$.# #..@$.# #..$..# #######");
    g_assert_cmpint(qp_crates_state(game.state)->moves, ==, 7);
    g_assert_cmpint(qp_crates_state(game.state)->pushes, ==, 3);

    g_auto(TestMatch) small = test_match_on(crates_level("#####\n#@$.#\n#####"), 0);
    play_actions(small.state, "R");
    g_assert_cmpint(small.state->status, ==, QP_STATUS_WON);
    assert_refused(small, "l", "already over");
}

static void test_hex_letters_go_their_own_ways(void)
{
    static const char *const walks[][2] = {{"l", "1,2"},  {"r", "3,2"},  {"u", "1,1"},
                                           {"d", "2,3"},  {"n", "2,1"},  {"s", "1,3"},
                                           {"nn", "3,0"}, {"rsu", "2,2"}};

    for (gsize i = 0; i < G_N_ELEMENTS(walks); i++) {
        g_auto(TestMatch) game = test_match_on(
            picture_level("rules='crates'", "hex", "$.... ..... ..@.. .....", "<goal at='4,3'/>"),
            0);
        play_actions(game.state, walks[i][0]);
        g_autofree char *cell = g_strdup_printf("%d,%d", qp_crates_pusher(game.state).x,
                                                qp_crates_pusher(game.state).y);
        g_assert_cmpstr(cell, ==, walks[i][1]);
    }
}

static void test_run_lengths_case_and_white_space(void)
{
    static const char *const spellings[] = {"drdrrlulud", "D R\td 2r L\nu l # back\nUD",
                                            "2(dr)r2(lu)d", "2(d\nr)r2\n(lu)d", "1(2(1d r))rlulud"};
    static const char *const faults[][2] = {{"n", "\"n\" is not a move"},
                                            {"é", "\"é\" is not a move"},
                                            {"2(d", "never closed"},
                                            {"d)", "closes nothing"},
                                            {"2d3", "nothing to repeat"},
                                            {"0d", "is 0"},
                                            {"999999999999999999999d", "limit of 1000000"},
                                            {"9999(9999(du))", "limit of 1000000"}};
    static const char open[] = "#######\n#@    #\n#     #\n#     #\n#  $. #\n#######";

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_auto(TestMatch) game = test_match_on(crates_level(open), 0);
        play_actions(game.state, spellings[i]);
        g_assert_cmpint(qp_crates_state(game.state)->moves, ==, 10);
        g_assert_true(qp_cell_equal(qp_crates_pusher(game.state), (QpCell){2, 2}));
    }

    g_auto(TestMatch) game = test_match_on(crates_level(open), 0);
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_refused(game, faults[i][0], faults[i][1]);
    g_autofree char *refusal = try_actions(game.state, "5r");
    assert_contains(refusal, "at action 5, the way to 6,1 is blocked");
}

static void test_checks(void)
{
    assert_checks(crates_level("######\n#@$$.#\n######"), "crate-count", "2 crates but 1 goal");
    assert_checks(crates_level("###\n#@#\n###"), "crate-count", "no crate and no goal");
    assert_checks(crates_level("#####\n# $.#\n#####"), "pusher-count", "no pusher");
    assert_checks(crates_level("######\n#@$.@#\n######"), "pusher-count", "second pusher at 4,1");
    assert_checks(crates_level("#####\n#@$.#\n# ###"), "open-wall",
                  "level:3: warning: the wall is open: the pusher can walk to the edge at 1,2");
    assert_checks(crates_level("#######\n#@$.#*#\n#######"), "", "");
    assert_checks(picture_level("rules='crates'", "hex", "@$.", "<goal at='2,0'/>"), "", "");
    assert_checks(
        picture_level("rules='crates'", "hex", "@$$.", "<goal at='3,0'/><goal at='3,0'/>"),
        "overlap", "two goals at 3,0");
    assert_checks(picture_level("rules='crates'", "square", "@$.B",
                                "<goal at='2,0'/><objective type='rout'/>"),
                  "wrong-game wrong-game", "the crates rules have no <block>");
}

static void assert_lost(const char *board, const char *expected)
{
    g_auto(TestMatch) game = test_match_on(crates_level(board), 0);
    g_autoptr(GArray) lost = qp_crates_find_dead(game.state);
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

/* Whether any sequence of steps wins. */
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

    for (guint32 seed = 0; seed < 1500; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(TestMatch) game = test_match_on(
            random_level_of("crates", random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE), 0);
        if (game.state->n_pieces > 3)
            continue;

        g_autoptr(GArray) lost = qp_crates_find_dead(game.state);
        bool wins = can_win(game.state);
        g_assert_false(wins && lost->len > 0);
        counts[0] += wins;
        counts[1] += lost->len > 0;
        check_routes(game.state, qp_crates_setup(game.setup)->pusher == 0);
    }
    g_assert_cmpint(counts[0], >, 30);
    g_assert_cmpint(counts[1], >, 30);
}

static void test_a_route_may_back_out_and_come_round(void)
{
    g_auto(TestMatch) game =
        test_match_on(crates_level("########\n####   #\n#.@$   #\n########"), 0);
    g_autoptr(GArray) actions = qp_actions_new();

    g_assert_false(qp_crates_route_walk(game.state, (QpCell){5, 1}, actions));
    g_assert_true(qp_crates_route_push(game.state, 1, (QpCell){1, 2}, actions));
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint i = 0; i < actions->len; i++)
        game.setup->game_type->rules->format(game.setup, g_array_index(actions, QpAction, i),
                                             moves);
    g_assert_cmpstr(moves->str, ==, "RRurrdLLLL");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(steps_pushes_and_the_win);
    ADD_TEST(hex_letters_go_their_own_ways);
    ADD_TEST(run_lengths_case_and_white_space);
    ADD_TEST(checks);
    ADD_TEST(dead_positions);
    ADD_TEST(what_is_called_dead_cannot_be_won_and_routes_arrive);
    ADD_TEST(a_route_may_back_out_and_come_round);
    return g_test_run();
}
