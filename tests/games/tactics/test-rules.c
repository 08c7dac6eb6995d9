/* Each rule of docs/tactics.md, with its numbers. */
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static TestMatch start(const char *grid, const char *rows, const char *pieces)
{
    return test_match_on(sketch_level(grid, rows, pieces), 0);
}

static void test_moving_costs_the_cells_entered(void)
{
    g_auto(TestMatch) match = start("square", "*.,.. *#_..", "0,0:a:knight 4,1:b:dummy");
    assert_refused(match, "move 0,0 3,0", "knight cannot reach 3,0 with speed 3");
    assert_refused(match, "move 0,0 1,1", "1,1 is impassable");
    assert_refused(match, "move 0,0 2,1", "2,1 is not on the board");
    assert_refused(match, "move 0,0 -1,0", "-1,0 is not on the board");
    assert_refused(match, "move 0,0 0,0", "0,0 is occupied");
    play_actions(match.state, "move 0,0 2,0");
    assert_refused(match, "move 2,0 1,0", "already moved");
}

static void test_only_allies_can_be_crossed(void)
{
    g_auto(TestMatch) match =
        start("square", "..... ##.## ##.##", "2,0:a:knight 1,0:a:dummy 3,0:b:dummy 2,1");
    assert_refused(match, "move 2,0 4,0", "cannot reach");
    assert_refused(match, "move 2,0 2,2", "cannot reach");
    assert_refused(match, "move 2,0 1,0", "occupied");
    play_actions(match.state, "move 2,0 0,0");
}

static void test_a_survivor_in_range_counters(void)
{
    g_auto(TestMatch) match = start("square", "...", "0,0:a:knight 1,0:b:archer");
    play_actions(match.state, "attack 0,0 1,0");
    g_assert_cmpint(hp_at(match, 0, 0), ==, 3);
    g_assert_cmpint(hp_at(match, 1, 0), ==, 1);
    assert_refused(match, "attack 0,0 1,0", "already acted");

    /* The knight cannot counter from two cells away, and a dead unit cannot counter at all. */
    play_actions(match.state, "end\nmove 1,0 2,0\nattack 2,0 0,0");
    g_assert_cmpint(hp_at(match, 0, 0), ==, 1);
    g_assert_cmpint(hp_at(match, 2, 0), ==, 1);
    play_actions(match.state, "end\nmove 0,0 1,0\nattack 1,0 2,0");
    g_assert_cmpint(hp_at(match, 1, 0), ==, 1);
    g_assert_cmpint(hp_at(match, 2, 0), ==, -1);
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
    assert_refused(match, "end", "already over");
}

static void test_attacks_need_an_enemy_in_range(void)
{
    g_auto(TestMatch) match =
        start("square", ".#.. ....", "0,0:a:archer 2,0:b:dummy 3,0:b:dummy 0,1:a:dummy 1,1");
    assert_refused(match, "attack 0,0 3,0", "distance 3, but the range of archer is 2");
    assert_refused(match, "attack 0,0 0,1", "not an enemy");
    assert_refused(match, "attack 0,0 1,1", "no unit at 1,1");
    assert_refused(match, "attack 0,1 2,0", "dummy has no attack");
    assert_refused(match, "attack 2,0 0,0", "belongs to b, but a is to play");
    play_actions(match.state, "attack 0,0 2,0");
    g_assert_cmpint(hp_at(match, 2, 0), ==, 1);
    assert_refused(match, "move 0,0 0,1", "already acted");
}

static void test_a_counter_can_lose_the_game(void)
{
    g_auto(TestMatch) match = start("square", "..", "0,0:a:archer 1,0:b:knight");
    play_actions(match.state, "attack 0,0 1,0\nend\nend\nattack 0,0 1,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_LOST);
    g_assert_cmpint(match.state->winner, ==, 1);
    g_assert_cmpint(match.state->round, ==, 2);
}

static void test_pushing(void)
{
    g_auto(TestMatch) match =
        start("square", "..... ....# .....", "2,1:a:knight 3,1 2,0 1,1 0,0 4,2:b:dummy");
    assert_refused(match, "push 2,1 3,1", "the crate cannot move: 4,1 is impassable");
    assert_refused(match, "push 2,1 2,0", "2,-1 is not on the board");
    assert_refused(match, "push 2,1 0,0", "not next to");
    assert_refused(match, "push 2,1 2,2", "no crate at 2,2");
    play_actions(match.state, "push 2,1 1,1");
    g_assert_cmpint(qp_state_piece_at(match.state, (QpCell){1, 1}), ==, 0);
    g_assert_cmpint(qp_state_piece_at(match.state, (QpCell){0, 1}), ==, 3);
    assert_refused(match, "move 1,1 2,1", "already acted");
}

static void test_a_hex_push_keeps_its_direction(void)
{
    g_auto(TestMatch) match = start("hex", "... ... ...", "0,0:a:knight 0,1 2,0:b:dummy");
    play_actions(match.state, "push 0,0 0,1");
    g_assert_cmpint(qp_state_piece_at(match.state, (QpCell){1, 2}), ==, 1);
}

static void test_routed_sides_are_skipped(void)
{
    g_auto(TestMatch) match = start("square", "...", "1,0:a:knight 0,0:b:dummy 2,0:c:dummy");
    play_actions(match.state, "attack 1,0 0,0\nend");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_PLAYING);
    g_assert_cmpint(match.state->turn, ==, 2);
    play_actions(match.state, "end\nattack 1,0 2,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
}

static void test_a_side_routed_in_its_turn_passes(void)
{
    g_auto(TestMatch) match = start("square", "....", "0,0:a:knight 1,0:b:archer 3,0:c:dummy");
    play_actions(match.state, "attack 0,0 1,0\nend\nattack 1,0 0,0");
    g_assert_cmpint(hp_at(match, 1, 0), ==, -1);
    g_assert_cmpint(match.state->turn, ==, 2);
}

static void test_notation(void)
{
    g_auto(TestMatch) match = start("square", "....", "0,0:a:knight 3,0:b:dummy");
    assert_refused(match, "mvoe 0,0 1,0", "did you mean \"move\"?");
    assert_refused(match, "move 0,0", "expected the form \"move 3,2 4,2\"");
    assert_refused(match, "end end", "more text after the action");
    play_actions(match.state, "\n  # nothing\n\tMOVE 0, 0\t2 ,0  # there\nAttack 2,0 3,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(moving_costs_the_cells_entered);
    ADD_TEST(only_allies_can_be_crossed);
    ADD_TEST(a_survivor_in_range_counters);
    ADD_TEST(attacks_need_an_enemy_in_range);
    ADD_TEST(a_counter_can_lose_the_game);
    ADD_TEST(pushing);
    ADD_TEST(a_hex_push_keeps_its_direction);
    ADD_TEST(routed_sides_are_skipped);
    ADD_TEST(a_side_routed_in_its_turn_passes);
    ADD_TEST(notation);
    return g_test_run();
}
