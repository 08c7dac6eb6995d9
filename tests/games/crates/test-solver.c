/* Tests the Crates solver, mostly by comparing it with brute force through the rules. */
#include "analysis/solutions.h"
#include "games/crates/rules/crates.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/solving.h"
#include "support/suite.h"

enum {
    WIDTH = 6,
    HEIGHT = 4,
};

static int take_free_cell(char *cells, GRand *random, char letter, bool is_inner)
{
    for (;;) {
        int x = g_rand_int_range(random, is_inner, WIDTH - is_inner);
        int at = g_rand_int_range(random, is_inner, HEIGHT - is_inner) * (WIDTH + 1) + x;
        if (cells[at] == '.') {
            cells[at] = letter;
            return at;
        }
    }
}

static QpLevel *random_puzzle(GRand *random, const char *grid)
{
    char cells[] = "...... ...... ...... ......";
    char spare[sizeof cells];
    int n_crates = g_rand_int_range(random, 1, 5);
    g_autoptr(GString) goals = g_string_new(NULL);

    for (int i = 0; i < n_crates; i++)
        take_free_cell(cells, random, '$', i < 3);
    for (int i = g_rand_int_range(random, 2, 7); i > 0; i--)
        take_free_cell(cells, random, '#', false);
    take_free_cell(cells, random, '@', false);
    g_strlcpy(spare, cells, sizeof spare);
    g_strdelimit(spare, "$@", '.');
    for (int i = 0; i < n_crates; i++) {
        int at = take_free_cell(spare, random, 'g', false);
        g_string_append_printf(goals, "<goal at='%d,%d'/>", at % (WIDTH + 1), at / (WIDTH + 1));
    }
    return picture_level("rules='crates'", grid, cells, goals->str);
}

static guint key_of(const QpState *state)
{
    guint key = (guint)qp_grid_index(state->setup->grid, qp_crates_pusher(state)) << WIDTH * HEIGHT;

    for (int piece = 0; piece < state->n_pieces; piece++)
        key |= 1U << qp_grid_index(state->setup->grid, state->pieces[piece].at);
    return key;
}

static int cost_of(const QpState *state, QpOptimise optimise)
{
    return optimise == QP_OPTIMISE_MOVES ? qp_crates_state(state)->moves
                                         : qp_crates_state(state)->pushes;
}

/* Returns the least cost by 0-1 breadth-first search, or -1 if there is no solution. */
static int fewest_by_brute_force(const QpState *start, QpOptimise optimise)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GQueue queue = G_QUEUE_INIT;
    int fewest = -1;

    g_queue_push_tail(&queue, qp_state_copy(start));
    while (fewest < 0 && queue.length > 0) {
        g_autoptr(QpState) state = g_queue_pop_head(&queue);
        if (state->status == QP_STATUS_WON)
            fewest = cost_of(state, optimise);
        if (!g_hash_table_add(seen, GUINT_TO_POINTER(key_of(state))))
            continue;

        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        for (guint i = 0; i < legal->len; i++) {
            QpState *next = qp_state_copy(state);
            qp_state_apply(next, g_array_index(legal, QpAction, i), NULL, NULL);
            (cost_of(next, optimise) == cost_of(state, optimise) ? g_queue_push_head
                                                                 : g_queue_push_tail)(&queue, next);
        }
    }
    g_queue_clear_full(&queue, (GDestroyNotify)qp_state_free);
    return fewest;
}

static bool check_against_brute_force(const QpLevel *level)
{
    g_autoptr(QpHint) any = solve_level(qp_level_copy(level), options_for(QP_OPTIMISE_NONE, 0));

    for (QpOptimise optimise = QP_OPTIMISE_PUSHES; optimise <= QP_OPTIMISE_MOVES; optimise++) {
        g_autoptr(QpHint) best = solve_level(qp_level_copy(level), options_for(optimise, 0));
        g_autoptr(QpState) end = qp_state_after(best->state, best->actions);
        g_assert_cmpint(best->verdict, ==, any->verdict);
        if (any->verdict == QP_VERDICT_SOLVED)
            g_assert_cmpint(cost_of(end, optimise), ==,
                            fewest_by_brute_force(any->state, optimise));
    }
    if (any->verdict != QP_VERDICT_SOLVED) {
        g_assert_cmpint(any->verdict, ==, QP_VERDICT_UNSOLVABLE);
        g_assert_cmpint(fewest_by_brute_force(any->state, QP_OPTIMISE_MOVES), ==, -1);
    }
    return any->verdict == QP_VERDICT_SOLVED;
}

static void test_crates_verdicts_and_shortest_solutions_are_those_of_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int n_levels = g_test_thorough() ? 40000 : 600;
    int n_solved = 0;

    for (int i = 0; i < n_levels; i++) {
        g_autoptr(QpLevel) level = random_puzzle(random, i % 2 == 0 ? "square" : "hex");
        n_solved += check_against_brute_force(level);
    }
    g_assert_cmpint(n_solved, >, n_levels / 8);
    g_assert_cmpint(n_solved, <, n_levels * 7 / 8);
}

static void test_verdicts_among_cliffs_are_those_of_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int n_levels = g_test_thorough() ? 40000 : 600;
    int n_solved = 0;
    int n_spoiled = 0;

    for (int i = 0; i < n_levels; i++) {
        g_autoptr(QpLevel) level = random_puzzle(random, i % 2 == 0 ? "square" : "hex");
        bool is_solved_flat = verdict_on(qp_level_copy(level)) == QP_VERDICT_SOLVED;
        bool is_solved = check_against_brute_force(with_random_heights(level, random, 10));
        n_solved += is_solved;
        n_spoiled += is_solved_flat && !is_solved;
    }
    g_assert_cmpint(MIN(n_solved, n_spoiled), >, n_levels / 30);
}

static void test_crates_that_are_sealed_off_or_home_already_are_no_obstacle(void)
{
    g_assert_cmpint(verdict_on(crates_level("#######\n#@$.#*#\n#######")), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_on(crates_level("#####\n#@ *#\n#####")), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_on(crates_level("####\n#@*#\n####")), ==, QP_VERDICT_UNSOLVABLE);
    g_assert_cmpint(verdict_on(crates_level("########\n#@$ #. #\n########")), ==,
                    QP_VERDICT_UNSOLVABLE);
}

static void test_a_level_that_starts_on_its_goals_may_need_pushes(void)
{
    static const char *const room = "#######\n#     #\n#     #\n#  *  #\n# #@# #\n#######";

    g_assert_cmpint(verdict_on(crates_level("######\n#@* ##\n######")), ==, QP_VERDICT_UNSOLVABLE);
    g_assert_cmpint(verdict_on(crates_level(room)), ==, QP_VERDICT_SOLVED);

    g_autoptr(QpHint) shortest =
        solve_level(crates_level(room), options_for(QP_OPTIMISE_MOVES, QP_STRENGTH_NORMAL));
    g_assert_cmpuint(shortest->actions->len, ==, strlen("UluurD"));
}

static const char depot[] = "############\n#...#   #  #\n#...# $    #\n#.. $$#$ $ #\n#   # @ $  #\n"
                            "### $ $ #  #\n  #   #    #\n  ##########";

static void test_a_replayed_solution_knows_its_pushes(void)
{
    g_autoptr(QpLevel) level = crates_level("######\n#@ $.#\n######\nSolution\nRr");
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new(setup, qp_best_solution(setup), problems);
    g_autoptr(QpRecord) kept = qp_solution_new(replay->start, replay->actions, QP_UNSET);

    g_assert_cmpstr(kept->text, ==, "rR");
}

static void test_a_search_that_is_stopped_proves_nothing(void)
{
    QpCancelFlag cancel = {0};

    g_assert_cmpint(verdict_on(crates_level(depot)), ==, QP_VERDICT_SOLVED);
    qp_cancel_flag_set(&cancel);
    for (QpOptimise optimise = QP_OPTIMISE_NONE; optimise <= QP_OPTIMISE_MOVES; optimise++) {
        g_autoptr(QpHint) out_of_nodes =
            solve_level(crates_level(depot),
                        (QpSolveOptions){qp_budget_of_nodes(&(gint64){0}, NULL), optimise});
        g_autoptr(QpHint) stopped = solve_level(
            crates_level(depot), (QpSolveOptions){qp_budget_until_cancelled(&cancel), optimise});
        g_autoptr(QpHint) past_deadline =
            solve_level(crates_level(depot), (QpSolveOptions){{.deadline = G_MININT64}, optimise});
        g_assert_cmpint(past_deadline->verdict, ==, QP_VERDICT_UNKNOWN);
        g_assert_cmpint(out_of_nodes->verdict, ==, QP_VERDICT_UNKNOWN);
        g_assert_cmpint(stopped->verdict, ==, QP_VERDICT_UNKNOWN);
    }
    g_assert_false(qp_budget_allows(qp_budget_unlimited(), ((gsize)QP_SEARCH_MIB << 20) + 1));
}

/*
 * Returns a hall with `side` × `side` crates, each `gap` cells left of its goal, and `annex` below
 * it.
 */
static QpLevel *hall_of_crates(int side, int gap, const char *annex)
{
    int width = (gap + 2) * side + 2;
    g_autofree char *wall = g_strnfill((gsize)width + 2, '#');
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%s\n#@%*s#\n", wall, width - 1, "");
    for (int row = 0; row < side; row++) {
        g_string_append(text, "#  ");
        for (int column = 0; column < side; column++)
            g_string_append_printf(text, "$%*s ", gap, ".");
        g_string_append_printf(text, "#\n#%*s#\n#%*s#\n", width, "", width, "");
    }
    g_string_append_printf(text, "####### %s\n%s", wall + 8, annex);
    return crates_level(text->str);
}

static void test_many_easy_crates_take_few_nodes(void)
{
    static const char door[] = "      ###";
    static const char puzzle[] = "#...#   #  #\n#...# $    #\n#.. $$#$ $ #\n#   #   $  #\n"
                                 "### $ $ #  #\n  #   #    #\n  ##########";

    g_assert_cmpint(verdict_within(hall_of_crates(20, 1, door), 10000), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_within(hall_of_crates(40, 1, door), 10000), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_within(hall_of_crates(10, 6, door), 10000000), ==, QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_within(hall_of_crates(12, 1, puzzle), 100000000), ==,
                    QP_VERDICT_SOLVED);
    g_assert_cmpint(verdict_within(hall_of_crates(12, 1, puzzle), 10000), ==, QP_VERDICT_UNKNOWN);
}

/* Returns how many steps the solution has, after `nodes` have gone into shortening it. */
static guint length_after_shortening(const QpState *start, gint64 nodes)
{
    g_autoptr(GArray) actions = qp_actions_new();

    g_assert_cmpint(qp_solve_and_shorten(start, options_for(QP_OPTIMISE_NONE, 0), nodes, actions),
                    ==, QP_VERDICT_SOLVED);
    return actions->len;
}

static void test_shortening_goes_as_far_as_its_nodes_allow(void)
{
    static const char room[] =
        "########\n#      #\n# $ $. #\n#  @ . #\n# $  . #\n#      #\n########";
    g_autoptr(QpHint) first = solve_level(crates_level(room), options_for(QP_OPTIMISE_NONE, 0));
    g_autoptr(QpHint) best = solve_level(crates_level(room), options_for(QP_OPTIMISE_MOVES, 0));

    g_assert_cmpuint(best->actions->len, <, first->actions->len);
    g_assert_cmpuint(length_after_shortening(first->state, 100), ==, first->actions->len);
    g_assert_cmpuint(length_after_shortening(first->state, QP_NODES_PER_SECOND), ==,
                     best->actions->len);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(crates_verdicts_and_shortest_solutions_are_those_of_brute_force);
    ADD_TEST(verdicts_among_cliffs_are_those_of_brute_force);
    ADD_TEST(crates_that_are_sealed_off_or_home_already_are_no_obstacle);
    ADD_TEST(a_level_that_starts_on_its_goals_may_need_pushes);
    ADD_TEST(a_replayed_solution_knows_its_pushes);
    ADD_TEST(a_search_that_is_stopped_proves_nothing);
    ADD_TEST(many_easy_crates_take_few_nodes);
    ADD_TEST(shortening_goes_as_far_as_its_nodes_allow);
    return g_test_run();
}
