#include "analysis/computer.h"

#include "analysis/game-analysis.h"

#include <string.h>

bool qp_computer_plays(const QpSetup *setup)
{
    return qp_game_analysis_for(setup)->has_computer;
}

GArray *qp_computer_play_turn(const QpState *state, QpStrength strength)
{
    return qp_computer_choose_turn(state, strength, 0, qp_budget_unlimited());
}

GArray *qp_computer_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                                QpBudget budget)
{
    GArray *turn =
        qp_game_analysis_for(state->setup)->choose_turn(state, strength, noise_seed, budget);

    return qp_budget_is_spent(budget) ? g_array_set_size(turn, 0) : turn;
}

bool qp_computer_apply_turn(QpState *state, QpStrength strength, guint32 noise_seed,
                            QpBudget budget, GArray *actions)
{
    g_autoptr(GArray) turn = qp_computer_choose_turn(state, strength, noise_seed, budget);

    for (guint i = 0; i < turn->len; i++)
        qp_state_apply(state, g_array_index(turn, QpAction, i), NULL, NULL);
    g_array_append_vals(actions, turn->data, turn->len);
    return turn->len > 0;
}

/* Compares actions by their notation, since members that a verb does not use may differ. */
static bool are_same_action(const QpSetup *setup, QpAction a, QpAction b)
{
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);

    setup->game_type->rules->format(setup, a, first);
    setup->game_type->rules->format(setup, b, second);
    return g_string_equal(first, second);
}

guint qp_computer_count_matching(const QpState *start, const GArray *actions, QpStrength strength,
                                 QpBudget budget)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    guint count = 0;

    while (count < actions->len) {
        g_autoptr(GArray) turn =
            state->turn > 0 ? qp_computer_choose_turn(state, strength, 0, budget) : NULL;
        guint length = turn != NULL ? turn->len : 1;
        if (length == 0)
            return count;
        for (guint i = 0; i < length && count < actions->len; i++, count++) {
            QpAction action = g_array_index(actions, QpAction, count);
            if (turn != NULL &&
                !are_same_action(state->setup, action, g_array_index(turn, QpAction, i)))
                return count;
            qp_state_apply(state, action, NULL, NULL);
        }
    }
    return count;
}
