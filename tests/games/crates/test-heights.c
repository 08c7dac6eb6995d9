/* Heights in Crates: steps, pushes, routes, warnings and proofs. */
#include "analysis/fingerprint.h"
#include "analysis/unwinnable-proofs.h"
#include "games/crates/analysis/route.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

/* The goal is on 3,0. */
static QpLevel *room(const char *grid, const char *heights)
{
    return with_heights(picture_level("rules='crates'", grid, "@$.. ....", "<goal at='3,0'/>"),
                        heights);
}

static void test_nothing_steps_or_is_pushed_to_another_height(void)
{
    for (const char *const *grid = (const char *[]){"square", "hex", NULL}; *grid != NULL; grid++) {
        g_auto(TestMatch) up = test_match_on(room(*grid, "1121 2111"), 0);
        g_auto(TestMatch) down = test_match_on(room(*grid, "1101 0111"), 0);
        g_auto(TestMatch) ledge = test_match_on(room(*grid, "0111 0000"), 0);
        g_auto(TestMatch) plateau = test_match_on(room(*grid, "5555 0000"), 0);

        assert_refused(up, "r", "the crate at 1,0 cannot be pushed to another height");
        assert_refused(down, "r", "the crate at 1,0 cannot be pushed to another height");
        assert_refused(up, "d", "0,1 is at another height");
        assert_refused(down, "d", "0,1 is at another height");
        assert_refused(ledge, "r", "1,0 is at another height");
        play_actions(plateau.state, "rr");
        g_assert_cmpint(plateau.state->status, ==, QP_STATUS_WON);
    }
}

static void test_a_click_walks_round_another_height(void)
{
    g_auto(TestMatch) match = test_match_on(
        with_heights(picture_level("rules='crates'", "square", "@... ..$.", "<goal at='3,1'/>"),
                     "0100 0000"),
        0);
    g_autoptr(GArray) actions = qp_actions_new();

    g_assert_false(qp_crates_route_walk(match.state, (QpCell){1, 0}, actions));
    g_assert_false(qp_crates_route_walk(match.state, (QpCell){2, 0}, actions));
    g_assert_true(qp_crates_route_walk(match.state, (QpCell){1, 1}, actions));
    g_assert_cmpuint(actions->len, ==, 2);
    g_assert_cmpint(g_array_index(actions, QpAction, 0).ref, ==, 1);
}

static void test_warnings_name_the_height(void)
{
    assert_warnings(room("square", "0100 0000"), 0, "unsolvable dead-crate",
                    "the crate at 1,0 is not at the pusher's height");
    assert_warnings(room("square", "0001 0000"), 0, "unsolvable dead-crate unreachable-objective",
                    "the goal at 3,0 is not at the pusher's height");
    assert_warnings(room("square", "0010 0000"), 0, "unsolvable dead-crate",
                    "can never be pushed to a goal");
}

static void test_a_proof_does_not_outlast_a_change_of_height(void)
{
    g_auto(TestMatch) barred = test_match_on(room("square", "0010 0000"), 0);
    g_auto(TestMatch) other = test_match_on(room("square", "0000 0010"), 0);
    g_auto(TestMatch) flat = test_match_on(room("square", "0000 0000"), 0);

    qp_remember_unwinnable(barred.setup);
    g_assert_true(qp_is_proved_unwinnable(barred.setup));
    g_assert_false(qp_is_proved_unwinnable(other.setup));
    g_assert_false(qp_is_proved_unwinnable(flat.setup));
}

static void test_levels_that_differ_in_height_are_not_duplicates(void)
{
    g_autoptr(QpLevel) flat = room("square", "0000 0000");
    g_autoptr(QpLevel) raised = room("square", "0000 0010");
    QpFingerprint of_flat = qp_fingerprint_of(flat);
    QpFingerprint of_raised = qp_fingerprint_of(raised);

    g_assert_cmpint(qp_fingerprint_compare(&of_flat, &of_raised), ==, QP_SIMILARITY_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(nothing_steps_or_is_pushed_to_another_height);
    ADD_TEST(a_click_walks_round_another_height);
    ADD_TEST(warnings_name_the_height);
    ADD_TEST(a_proof_does_not_outlast_a_change_of_height);
    ADD_TEST(levels_that_differ_in_height_are_not_duplicates);
    return g_test_run();
}
