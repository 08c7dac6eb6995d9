/* Tests the searches that games share: against the computer, breadth-first, and for hints. */
#include "analysis/breadth-first.h"
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/solving.h"
#include "support/suite.h"

static void test_wins_are_found_against_the_computer_that_players_meet(void)
{
    for (const char *const *name =
             (const char *[]){"frost-hollow", "witch-marsh", "first-duel", NULL};
         *name != NULL; name++) {
        for (QpStrength strength = QP_STRENGTH_EASY; strength <= QP_STRENGTH_NORMAL; strength++) {
            g_autoptr(QpHint) win =
                solve_level(sample_level(*name), options_for(QP_OPTIMISE_NONE, strength));
            g_assert_cmpint(win->verdict, ==, QP_VERDICT_SOLVED);
            g_assert_cmpuint(qp_computer_count_matching(win->state, win->actions, strength,
                                                        qp_budget_unlimited()),
                             ==, win->actions->len);
        }
    }
}

static void test_a_win_may_take_longer_than_a_simulated_game(void)
{
    g_assert_cmpint(
        verdict_on(starter_level("", "square", "...",
                                 "<unit at='0,0' side='a' card='post'/><unit at='2,0' side='b' "
                                 "card='post'/><objective type='survive' amount='300'/>")),
        ==, QP_VERDICT_SOLVED);
}

static void test_a_hopeless_battle_is_unknown(void)
{
    g_assert_cmpint(
        verdict_within(sketch_level("square", "....", "0,0:a:dummy 3,0:b:knight"), 1000000), ==,
        QP_VERDICT_UNKNOWN);
}

/* Takes the level. */
static QpHint *search_breadth_first(QpLevel *level, gint64 nodes)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) start = qp_state_new(setup, 0);
    QpHint *result = qp_hint_new(start);

    qp_level_free(level);
    result->verdict = qp_solve_breadth_first(
        start, (QpSolveOptions){qp_budget_of_nodes(&nodes, NULL)}, result->actions);
    return result;
}

static void test_breadth_first_search_finds_the_fewest_actions(void)
{
    static const char room[] = "#######\n#     #\n# $@$ #\n#.   .#\n#######";
    g_autoptr(QpHint) optimal = solve_level(crates_level(room), options_for(QP_OPTIMISE_MOVES, 0));
    g_autoptr(QpHint) found = search_breadth_first(crates_level(room), G_MAXINT64);
    g_autoptr(QpState) end = qp_state_after(found->state, found->actions);

    g_assert_cmpint(found->verdict, ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(end->status, ==, QP_STATUS_WON);
    g_assert_cmpuint(found->actions->len, ==, optimal->actions->len);
}

/* It takes three dots to clear the preset block. */
static QpLevel *dots_puzzle(int n_dots)
{
    g_autofree char *body = g_strdup_printf(
        "<shape id='dot' cells='0,0'/><deck id='d' order='listed'><entry ref='dot' count='%d'/>"
        "</deck><side id='me' deck='d'/><objective type='clear'/>",
        n_dots);
    return picture_level("rules='blocks'", "square", "B... .... .... ....", body);
}

static void test_breadth_first_search_proves_no_win_only_when_it_has_seen_everything(void)
{
    g_autoptr(QpHint) enough = search_breadth_first(dots_puzzle(3), G_MAXINT64);
    g_autoptr(QpHint) too_few = search_breadth_first(dots_puzzle(2), G_MAXINT64);

    g_assert_cmpint(enough->verdict, ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(too_few->verdict, ==, QP_VERDICT_UNSOLVABLE);
    for (gint64 nodes = 0; nodes < 3000; nodes += 100) {
        g_autoptr(QpHint) stopped = search_breadth_first(dots_puzzle(3), nodes);
        g_assert_cmpint(stopped->verdict, ==, QP_VERDICT_UNKNOWN);
    }
}

static void test_hints_keep_to_one_solution_and_tell_of_dead_ends(void)
{
    g_autoptr(QpHint) first =
        solve_level(crates_level("#######\n#     #\n#@$  .#\n#     #\n#######"),
                    options_for(QP_OPTIMISE_MOVES, 0));
    g_autoptr(QpState) state = qp_state_copy(first->state);

    play_actions(state, "udR");
    g_autoptr(QpHint) next = qp_hint_new(state);
    g_assert_true(qp_hint_follow(next, first));
    g_assert_cmpuint(next->actions->len, ==, 2);

    play_actions(state, "drU");
    g_autoptr(QpHint) lost = qp_hint_new(state);
    g_assert_false(qp_hint_follow(lost, next));
    qp_hint_find(lost, NULL);
    g_assert_cmpint(lost->verdict, ==, QP_VERDICT_UNSOLVABLE);
    g_assert_cmpuint(lost->actions->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(wins_are_found_against_the_computer_that_players_meet);
    ADD_TEST(a_win_may_take_longer_than_a_simulated_game);
    ADD_TEST(a_hopeless_battle_is_unknown);
    ADD_TEST(breadth_first_search_finds_the_fewest_actions);
    ADD_TEST(breadth_first_search_proves_no_win_only_when_it_has_seen_everything);
    ADD_TEST(hints_keep_to_one_solution_and_tell_of_dead_ends);
    return g_test_run();
}
