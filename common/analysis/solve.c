#include "analysis/solve.h"

#include "analysis/game-analysis.h"
#include "base/limits.h"

bool qp_solver_can_optimise(const QpSetup *setup)
{
    return qp_game_analysis_for(setup)->can_optimise;
}

/* Returns how many of the actions it takes to win, or 0 if they do not win. */
static guint count_to_win(const QpState *start, const GArray *actions)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    guint count = 0;

    while (count < actions->len &&
           qp_state_apply(state, g_array_index(actions, QpAction, count), NULL, NULL))
        count++;
    return state->status == QP_STATUS_WON && state->n_actions <= QP_MAX_ACTIONS ? count : 0;
}

QpVerdict qp_solve(const QpState *state, QpSolveOptions options, GArray *actions)
{
    if (state->status == QP_STATUS_WON)
        return QP_VERDICT_SOLVED;
    if (state->status != QP_STATUS_PLAYING || state->setup->is_endless)
        return QP_VERDICT_UNSOLVABLE;

    g_autoptr(GArray) found = qp_actions_new();
    QpVerdict verdict = qp_game_analysis_for(state->setup)->solve(state, options, found);
    if (verdict != QP_VERDICT_SOLVED)
        return verdict;

    guint count = count_to_win(state, found);
    g_array_append_vals(actions, found->data, count);
    return count > 0 ? QP_VERDICT_SOLVED : QP_VERDICT_UNKNOWN;
}

QpVerdict qp_solve_within(const QpState *state, QpSolveOptions options, gint64 *nodes_left,
                          GArray *actions)
{
    QpBudget whole = options.budget;
    gint64 granted = whole.nodes_left != NULL ? MIN(*nodes_left, *whole.nodes_left) : *nodes_left;
    gint64 unused = granted;

    options.budget.nodes_left = &unused;
    QpVerdict verdict = qp_solve(state, options, actions);
    *nodes_left -= granted - unused;
    qp_budget_count_nodes(whole, granted - unused);
    return verdict;
}

QpVerdict qp_solve_and_shorten(const QpState *state, QpSolveOptions options, gint64 nodes,
                               GArray *actions)
{
    const QpGameAnalysis *analysis = qp_game_analysis_for(state->setup);
    g_autoptr(GArray) found = qp_actions_new();
    QpVerdict verdict = qp_solve(state, options, found);

    if (verdict == QP_VERDICT_SOLVED && options.optimise == QP_OPTIMISE_NONE &&
        analysis->shorten != NULL)
        analysis->shorten(state, options, nodes, found);
    g_array_append_vals(actions, found->data, found->len);
    return verdict;
}
