#include "analysis/solve.h"

#include "analysis/expert.h"
#include "base/bounds.h"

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

QpVerdict qp_solve_neatly(const QpState *state, QpQuest quest, double seconds, GArray *actions)
{
    guint before = actions->len;
    QpVerdict verdict = qp_solve(state, quest, actions);
    if (verdict != QP_VERDICT_SOLVED || quest.thrift != QP_THRIFT_NONE ||
        !qp_solver_can_be_thrifty(state->setup))
        return verdict;

    /* The fewest pushes are found much sooner than the fewest moves, and come close. */
    gint64 deadline = quest.budget.deadline;
    for (quest.thrift = QP_THRIFT_PUSHES; quest.thrift <= QP_THRIFT_MOVES; quest.thrift++) {
        g_autoptr(GArray) neater = qp_actions_new();
        quest.budget.deadline = MIN(deadline, qp_budget_of(seconds / 2, NULL).deadline);
        if (qp_solve(state, quest, neater) != QP_VERDICT_SOLVED)
            break;
        if (before + neater->len < actions->len)
            g_array_append_vals(g_array_set_size(actions, before), neater->data, neater->len);
    }
    return verdict;
}
