/* Tests that the effort of the computer players is counted in nodes. */
#include "analysis/computer.h"
#include "rules/recording.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

static void test_a_turn_that_runs_out_of_budget_is_dropped(void)
{
    for (const char *const *name = (const char *[]){"witch-marsh", "first-duel", "keystone", NULL};
         *name != NULL; name++) {
        g_autoptr(QpLevel) level = sample_level(*name);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, 0);
        g_autoptr(GArray) actions = qp_actions_new();
        g_assert_false(qp_computer_apply_turn(state, QP_STRENGTH_HARD, 0,
                                              qp_budget_of_nodes(&(gint64){0}, NULL), actions));
        g_assert_cmpuint(state->n_actions + actions->len, ==, 0);
    }
}

typedef struct {
    char *actions;
    gint64 nodes;
} Opening;

/* Plays the hard computer's first turns, with `padding` unused bytes added to every state. */
static Opening play_opening(const QpLevel *level, gsize padding, int n_turns)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    qp_setup_reserve(setup, padding);

    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(GArray) actions = qp_actions_new();
    gint64 nodes_left = G_MAXINT64;
    g_assert_cmpuint(state->size, >, padding);
    for (int turn = 0; turn < n_turns; turn++)
        g_assert_true(qp_computer_apply_turn(state, QP_STRENGTH_HARD, 0,
                                             qp_budget_of_nodes(&nodes_left, NULL), actions));
    return (Opening){qp_recording_write(setup, actions, false), G_MAXINT64 - nodes_left};
}

/* Takes the level. */
static void assert_padding_changes_nothing(QpLevel *level, int n_turns)
{
    Opening plain = play_opening(level, 0, n_turns);
    Opening padded = play_opening(level, 40000, n_turns);

    g_assert_cmpstr(padded.actions, ==, plain.actions);
    g_assert_cmpint(padded.nodes, ==, plain.nodes);
    g_assert_cmpint(plain.nodes, >, 0);
    g_free(plain.actions);
    g_free(padded.actions);
    qp_level_free(level);
}

static void test_choices_do_not_depend_on_the_size_of_a_state(void)
{
    assert_padding_changes_nothing(mirrored_battle(7, 8, 6, true), 1);
    assert_padding_changes_nothing(sample_level("first-duel"), 1);
    assert_padding_changes_nothing(sample_level("keystone"), 2);
}

/* The hard computer's replies in recorded solutions depend on these weights. */
static void test_node_weights_are_those_that_solutions_were_recorded_with(void)
{
    static const struct {
        const char *path;
        gint64 weight;
    } cases[] = {
        {"tests/fixtures/format-1-skills.level.xml", 34366},
        {"tests/fixtures/format-1-renamed/before/two.level.xml", 494},
        {"tests/fixtures/format-1-renamed/before/one.level.xml", 362},
        {"tests/fixtures/format-1-proved.level.xml", 330},
        {"tests/fixtures/format-1.level.xml", 434},
        {"tests/fixtures/format-1-translated.level.xml", 348},
        {"tests/fixtures/format-1-scenario/all.level.xml", 1160},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = project_path(cases[i].path);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpLevel) level = qp_level_load(path, problems);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_assert_cmpint(setup->node_weight, ==, cases[i].weight);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_turn_that_runs_out_of_budget_is_dropped);
    ADD_TEST(choices_do_not_depend_on_the_size_of_a_state);
    ADD_TEST(node_weights_are_those_that_solutions_were_recorded_with);
    return g_test_run();
}
