/* What must hold of every game type, on both grids, in seeded random matches. */
#include "rules/history.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"

static char *spell(const QpState *state, QpAction action)
{
    GString *text = g_string_new(NULL);
    state->setup->game_type->rules->format(state->setup, action, text);
    return g_string_free(g_string_ascii_down(text), FALSE);
}

/* Every action that could be written near the board, whether it makes sense or not. */
static GPtrArray *imaginable_actions(const QpSetup *setup)
{
    static const char *const tails[] = {"", " dot", " bar", " hook", " imp", " monk", " charm"};
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    QpGrid wide = {setup->grid.kind, setup->grid.width + 6, setup->grid.height + 6};

    for (const char *letter = "lurdns"; *letter != '\0'; letter++)
        g_ptr_array_add(lines, g_strndup(letter, 1));
    for (int i = 0; i < 2 * qp_grid_area(wide); i++) {
        QpCell cell = qp_grid_cell(wide, i / 2);
        for (gsize tail = 0; tail < G_N_ELEMENTS(tails); tail++)
            g_ptr_array_add(lines, g_strdup_printf("%s %d,%d%s", i % 2 ? "cast" : "place",
                                                   cell.x - 4, cell.y - 4, tails[tail]));
    }
    return lines;
}

static void check_exactly_the_listed_apply(const QpState *state, const GArray *legal,
                                           const GArray *candidates)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < legal->len; i++)
        g_assert_true(g_hash_table_add(listed, spell(state, g_array_index(legal, QpAction, i))));
    for (guint i = 0; i < candidates->len; i++) {
        g_autoptr(QpState) copy = qp_state_copy(state);
        g_autofree char *text = spell(state, g_array_index(candidates, QpAction, i));
        if (qp_state_apply(copy, g_array_index(candidates, QpAction, i), NULL, NULL))
            g_assert_true(g_hash_table_remove(listed, text));
        else
            g_assert_cmpmem(copy, copy->size, state, state->size);
    }
    g_assert_cmpuint(g_hash_table_size(listed), ==, 0);
}

static void assert_same(const QpState *state, const QpState *expected)
{
    g_assert_cmpmem(state, state->size, expected, expected->size);
}

/* Returns the number of actions played. */
static guint check_game(const QpSetup *setup, guint32 seed, GRand *random)
{
    g_autoptr(QpHistory) history = qp_history_new(setup, seed);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) lines = imaginable_actions(setup);
    g_autoptr(GArray) candidates = qp_actions_new();
    g_autoptr(GString) recording = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++)
        setup->game_type->rules->parse(setup, lines->pdata[i], candidates, NULL);
    for (int step = 0; step < 70; step++) {
        const QpState *state = qp_history_state(history);
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        g_ptr_array_add(states, qp_state_copy(state));
        if (step % 7 == 0)
            check_exactly_the_listed_apply(state, legal, candidates);
        /* Only a pusher can be boxed in. */
        g_assert_true(legal->len > 0 || state->status != QP_STATUS_PLAYING ||
                      setup->game_type->deck_entry_type == NULL);
        if (legal->len == 0 || step == 69)
            break;

        QpAction action =
            g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len));
        setup->game_type->rules->format(setup, action, g_string_append_c(recording, '\n'));
        g_assert_true(qp_history_apply(history, action, NULL, NULL));
    }

    g_autoptr(QpState) replayed = qp_state_new(setup, seed);
    play_actions(replayed, recording->str);
    assert_same(replayed, qp_history_state(history));
    for (guint i = states->len - 1; i-- > 0;) {
        qp_history_undo(history);
        assert_same(qp_history_state(history), states->pdata[i]);
    }
    return states->len - 1;
}

static void check_ruleset(gconstpointer rules)
{
    guint played[2] = {0};

    for (guint32 seed = 0; seed < 160; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level =
            random_level_of(rules, random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_autofree char *xml =
            level_to_xml(seed % 8 >= 6 ? with_random_heights(level, random, 5) : level);
        g_autoptr(QpLevel) reopened = level_from_xml(xml);
        g_autoptr(QpSetup) setup = setup_for(reopened);
        played[seed % 2] += check_game(setup, seed, random);
    }
    g_assert_cmpuint(MIN(played[0], played[1]), >, 250);
}

/*
 * Tactics has far more actions, and is tested in tactics/test-properties.c and
 * tactics/test-matches.c.
 */
int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/crates", "crates", check_ruleset);
    g_test_add_data_func("/blocks", "blocks", check_ruleset);
    g_test_add_data_func("/reversi", "reversi", check_ruleset);
    return g_test_run();
}
