#include "analysis/solve.h"

#include "analysis/game-ai.h"
#include "base/limits.h"

enum {
    ROUNDS_OF_A_BRISK_WIN = 6,
};

bool qp_solver_can_be_thrifty(const QpSetup *setup)
{
    return qp_expert_for(setup)->can_be_thrifty;
}

/* How many of the actions it takes to win, or 0 if they do not. */
static guint count_to_win(const QpState *start, const GArray *actions)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    guint count = 0;

    while (count < actions->len &&
           qp_state_apply(state, g_array_index(actions, QpAction, count), NULL, NULL))
        count++;
    return state->status == QP_STATUS_WON && state->n_actions <= QP_MAX_ACTIONS ? count : 0;
}

QpVerdict qp_solve(const QpState *state, QpQuest quest, GArray *actions)
{
    if (state->status == QP_STATUS_WON)
        return QP_VERDICT_SOLVED;
    if (state->status != QP_STATUS_PLAYING || state->setup->is_endless)
        return QP_VERDICT_UNSOLVABLE;

    g_autoptr(GArray) found = qp_actions_new();
    QpVerdict verdict = qp_expert_for(state->setup)->solve(state, quest, found);
    if (verdict != QP_VERDICT_SOLVED)
        return verdict;

    guint count = count_to_win(state, found);
    g_array_append_vals(actions, found->data, count);
    return count > 0 ? QP_VERDICT_SOLVED : QP_VERDICT_UNKNOWN;
}

static int round_of_win(const QpState *start, const GArray *actions)
{
    g_autoptr(QpState) state = qp_state_copy(start);

    for (guint i = 0; i < actions->len; i++)
        qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL);
    return state->round;
}

static void replace_actions(GArray *actions, const GArray *others)
{
    g_array_append_vals(g_array_set_size(actions, 0), others->data, others->len);
}

/* The first win against the computer may have come after a long stand-off. */
static void shorten_battle(const QpState *state, QpQuest quest, double seconds, GArray *actions)
{
    quest.budget.deadline = MIN(quest.budget.deadline, qp_budget_of(seconds, NULL).deadline);
    while ((quest.most_rounds = round_of_win(state, actions) - 1) >= ROUNDS_OF_A_BRISK_WIN) {
        g_autoptr(GArray) shorter = qp_actions_new();
        if (qp_solve(state, quest, shorter) != QP_VERDICT_SOLVED ||
            round_of_win(state, shorter) > quest.most_rounds)
            break;
        replace_actions(actions, shorter);
    }
}

/* The fewest pushes are found much sooner than the fewest moves, and come close. */
static void shorten_walk(const QpState *state, QpQuest quest, double seconds, GArray *actions)
{
    gint64 deadline = quest.budget.deadline;
    for (quest.thrift = QP_THRIFT_PUSHES; quest.thrift <= QP_THRIFT_MOVES; quest.thrift++) {
        g_autoptr(GArray) neater = qp_actions_new();
        quest.budget.deadline = MIN(deadline, qp_budget_of(seconds / 2, NULL).deadline);
        if (qp_solve(state, quest, neater) != QP_VERDICT_SOLVED)
            break;
        if (neater->len < actions->len)
            replace_actions(actions, neater);
    }
}

QpVerdict qp_solve_neatly(const QpState *state, QpQuest quest, double seconds, GArray *actions)
{
    g_autoptr(GArray) found = qp_actions_new();
    QpVerdict verdict = qp_solve(state, quest, found);
    const QpSetup *setup = state->setup;

    if (verdict == QP_VERDICT_SOLVED && quest.thrift == QP_THRIFT_NONE &&
        qp_solver_can_be_thrifty(setup))
        shorten_walk(state, quest, seconds, found);
    else if (verdict == QP_VERDICT_SOLVED && setup->n_sides > 1 &&
             !setup->ruleset->high_score_is_best)
        shorten_battle(state, quest, seconds, found);
    g_array_append_vals(actions, found->data, found->len);
    return verdict;
}
