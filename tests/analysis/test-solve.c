/* The solvers, held against brute force through the rules; and hints. */
#include "analysis/computer.h"
#include "analysis/hint.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "games/blocks/analysis/evaluate.h"
#include "games/blocks/analysis/placements.h"
#include "games/crates/rules/crates.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

enum {
    WIDTH = 6,
    HEIGHT = 4,
    AMPLE_SECONDS = 3600, /* No result may depend on the speed of the machine. */
};

static QpSolveOptions quest_for(QpOptimise optimise, QpStrength opponent)
{
    return (QpSolveOptions){qp_budget_of_seconds(AMPLE_SECONDS, NULL), optimise, opponent};
}

/* Takes the level. A hint serves to hold the start, the actions and the verdict. */
static QpHint *solve(QpLevel *level, QpSolveOptions solve_options)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) start = qp_state_new(setup, 0);
    QpHint *result = qp_hint_new(start);

    qp_level_free(level);
    result->verdict = qp_solve(start, solve_options, result->actions);
    g_autoptr(QpState) end = qp_state_after(start, result->actions);
    g_assert_true((end->status == QP_STATUS_WON) == (result->verdict == QP_VERDICT_SOLVED));
    g_assert_cmpuint(end->n_actions, ==, result->actions->len);
    return result;
}

static QpVerdict verdict_on(QpLevel *level)
{
    g_autoptr(QpHint) result = solve(level, quest_for(QP_OPTIMISE_NONE, QP_STRENGTH_NORMAL));
    return result->verdict;
}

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

static QpLevel *random_warehouse(GRand *random, const char *grid)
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

/* -1 if there is no solution. A step that costs nothing goes to the head of the queue. */
static int fewest_by_force(const QpState *start, QpOptimise optimise)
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

static bool check_against_force(const QpLevel *level)
{
    g_autoptr(QpHint) any = solve(qp_level_copy(level), quest_for(QP_OPTIMISE_NONE, 0));

    for (QpOptimise optimise = QP_OPTIMISE_PUSHES; optimise <= QP_OPTIMISE_MOVES; optimise++) {
        g_autoptr(QpHint) best = solve(qp_level_copy(level), quest_for(optimise, 0));
        g_autoptr(QpState) end = qp_state_after(best->state, best->actions);
        g_assert_cmpint(best->verdict, ==, any->verdict);
        if (any->verdict == QP_VERDICT_SOLVED)
            g_assert_cmpint(cost_of(end, optimise), ==, fewest_by_force(any->state, optimise));
    }
    if (any->verdict != QP_VERDICT_SOLVED) {
        g_assert_cmpint(any->verdict, ==, QP_VERDICT_UNSOLVABLE);
        g_assert_cmpint(fewest_by_force(any->state, QP_OPTIMISE_MOVES), ==, -1);
    }
    return any->verdict == QP_VERDICT_SOLVED;
}

static void test_crates_verdicts_and_shortest_solutions_are_those_of_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int n_levels = g_test_thorough() ? 40000 : 600;
    int n_solved = 0;

    for (int i = 0; i < n_levels; i++) {
        g_autoptr(QpLevel) level = random_warehouse(random, i % 2 == 0 ? "square" : "hex");
        n_solved += check_against_force(level);
    }
    g_assert_cmpint(n_solved, >, n_levels / 8);
    g_assert_cmpint(n_solved, <, n_levels * 7 / 8);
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
        solve(crates_level(room), quest_for(QP_OPTIMISE_MOVES, QP_STRENGTH_NORMAL));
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
        g_autoptr(QpHint) late =
            solve(crates_level(depot), (QpSolveOptions){qp_budget_of_seconds(0, NULL), optimise});
        g_autoptr(QpHint) stopped =
            solve(crates_level(depot),
                  (QpSolveOptions){qp_budget_of_seconds(AMPLE_SECONDS, &cancel), optimise});
        g_assert_cmpint(late->verdict, ==, QP_VERDICT_UNKNOWN);
        g_assert_cmpint(stopped->verdict, ==, QP_VERDICT_UNKNOWN);
    }
    g_assert_false(qp_budget_allows(qp_budget_of_seconds(AMPLE_SECONDS, NULL),
                                    ((gsize)QP_SEARCH_MIB << 20) + 1));
}

/* A square hall with `side` × `side` crates, each `gap` cells left of its goal; then `annex`. */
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

/* Takes the level. */
static QpVerdict verdict_within(QpLevel *level, gint64 work)
{
    QpSolveOptions solve_options = {qp_budget_unlimited()};

    solve_options.budget.work_left = &work;
    g_autoptr(QpHint) result = solve(level, solve_options);
    return result->verdict;
}

static void test_many_easy_crates_take_little_work(void)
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

static gint64 work_of_a_placement(int side)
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
    gint64 work_left = G_MAXINT;
    g_autoptr(GArray) turn = qp_computer_choose_turn(
        state, QP_STRENGTH_HARD, 0, (QpBudget){G_MAXINT64, .work_left = &work_left});

    g_assert_cmpuint(turn->len, ==, 1);
    return G_MAXINT - work_left;
}

static void test_a_placement_costs_in_line_with_the_cells(void)
{
    g_assert_cmpint(work_of_a_placement(80), <, 18 * work_of_a_placement(20));
}

static void test_a_turn_that_runs_out_of_budget_is_dropped(void)
{
    for (const char *const *name = (const char *[]){"witch-marsh", "first-duel", "keystone", NULL};
         *name != NULL; name++) {
        g_autoptr(QpLevel) level = sample_level(*name);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, 0);
        g_autoptr(GArray) actions = qp_actions_new();
        g_assert_false(qp_computer_apply_turn(state, QP_STRENGTH_HARD, 0,
                                              qp_budget_of_seconds(0, NULL), actions));
        g_assert_cmpuint(state->n_actions + actions->len, ==, 0);
    }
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

static void test_wins_are_found_against_the_very_computer_that_players_meet(void)
{
    for (const char *const *name =
             (const char *[]){"frost-hollow", "witch-marsh", "first-duel", NULL};
         *name != NULL; name++) {
        for (QpStrength strength = QP_STRENGTH_EASY; strength <= QP_STRENGTH_NORMAL; strength++) {
            g_autoptr(QpHint) win =
                solve(sample_level(*name), quest_for(QP_OPTIMISE_NONE, strength));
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
    g_autoptr(QpHint) result =
        solve(sketch_level("square", "....", "0,0:a:dummy 3,0:b:knight"),
              (QpSolveOptions){qp_budget_of_seconds(0.05, NULL), .opponent = QP_STRENGTH_NORMAL});
    g_assert_cmpint(result->verdict, ==, QP_VERDICT_UNKNOWN);
}

static void test_hints_keep_to_one_solution_and_tell_of_dead_ends(void)
{
    g_autoptr(QpHint) first = solve(crates_level("#######\n#     #\n#@$  .#\n#     #\n#######"),
                                    quest_for(QP_OPTIMISE_MOVES, 0));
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
    ADD_TEST(crates_verdicts_and_shortest_solutions_are_those_of_brute_force);
    ADD_TEST(crates_that_are_sealed_off_or_home_already_are_no_obstacle);
    ADD_TEST(a_level_that_starts_on_its_goals_may_need_pushes);
    ADD_TEST(a_replayed_solution_knows_its_pushes);
    ADD_TEST(a_search_that_is_stopped_proves_nothing);
    ADD_TEST(many_easy_crates_take_little_work);
    ADD_TEST(a_placement_is_valued_as_the_position_that_the_rules_give);
    ADD_TEST(a_placement_costs_in_line_with_the_cells);
    ADD_TEST(a_turn_that_runs_out_of_budget_is_dropped);
    ADD_TEST(a_win_may_take_longer_than_a_simulated_game);
    ADD_TEST(blocks_puzzles_are_solved_or_ruled_out);
    ADD_TEST(wins_are_found_against_the_very_computer_that_players_meet);
    ADD_TEST(a_hopeless_battle_is_unknown);
    ADD_TEST(hints_keep_to_one_solution_and_tell_of_dead_ends);
    return g_test_run();
}
