/* The rules of Crates, its notation and its checks. */
#include "games/crates/rules/crates.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static const char room[] = "#######\n#@$ . #\n#  $$ #\n# . . #\n#######";

static void test_steps_pushes_and_the_win(void)
{
    g_auto(TestMatch) match = test_match_on(crates_level(room), 0);

    assert_refused(match, "u", "the way to 1,0 is blocked");
    play_actions(match.state, "dr");
    assert_refused(match, "r", "the crate at 3,2 is blocked");
    assert_refused(match, "u", "the crate at 2,1 is blocked");
    play_actions(match.state, "luRRD");
    assert_picture(match.state, "####### #...$.# #..@$.# #..$..# #######");
    g_assert_cmpint(qp_crates_state(match.state)->moves, ==, 7);
    g_assert_cmpint(qp_crates_state(match.state)->pushes, ==, 3);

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
        g_auto(TestMatch) match = test_match_on(
            picture_level("rules='crates'", "hex", "$.... ..... ..@.. .....", "<goal at='4,3'/>"),
            0);
        play_actions(match.state, walks[i][0]);
        g_autofree char *cell = g_strdup_printf("%d,%d", qp_crates_pusher(match.state).x,
                                                qp_crates_pusher(match.state).y);
        g_assert_cmpstr(cell, ==, walks[i][1]);
    }
}

static void test_run_lengths_case_and_white_space(void)
{
    static const char *const spellings[] = {"drdrrlulud", "D R\td 2r L\nu l # back\nUD",
                                            "2(dr)r2(lu)d", "2(d\nr)r2\n(lu)d", "1(2(1d r))rlulud"};
    static const char *const errors[][2] = {{"n", "\"n\" is not a move"},
                                            {"é", "\"é\" is not a move"},
                                            {"2(d", "never closed"},
                                            {"d)", "closes nothing"},
                                            {"2d3", "nothing to repeat"},
                                            {"0d", "is 0"},
                                            {"999999999999999999999d", "limit of 1000000"},
                                            {"9999(9999(du))", "limit of 1000000"}};
    static const char open[] = "#######\n#@    #\n#     #\n#     #\n#  $. #\n#######";

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_auto(TestMatch) match = test_match_on(crates_level(open), 0);
        play_actions(match.state, spellings[i]);
        g_assert_cmpint(qp_crates_state(match.state)->moves, ==, 10);
        g_assert_true(qp_cell_equal(qp_crates_pusher(match.state), (QpCell){2, 2}));
    }

    g_auto(TestMatch) match = test_match_on(crates_level(open), 0);
    for (gsize i = 0; i < G_N_ELEMENTS(errors); i++)
        assert_refused(match, errors[i][0], errors[i][1]);
    g_autofree char *refusal = try_actions(match.state, "5r");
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(steps_pushes_and_the_win);
    ADD_TEST(hex_letters_go_their_own_ways);
    ADD_TEST(run_lengths_case_and_white_space);
    ADD_TEST(checks);
    return g_test_run();
}
