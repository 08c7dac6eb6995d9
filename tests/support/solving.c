#include "support/solving.h"

#include "analysis/solutions.h"
#include "support/levels.h"

QpSolveOptions options_for(QpOptimise optimise, QpStrength opponent)
{
    return (QpSolveOptions){qp_budget_unlimited(), optimise, opponent};
}

QpHint *solve_level(QpLevel *level, QpSolveOptions options)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) start = qp_state_new(setup, 0);
    QpHint *result = qp_hint_new(start);

    qp_level_free(level);
    result->verdict = qp_solve(start, options, result->actions);
    g_autoptr(QpState) end = qp_state_after(start, result->actions);
    g_assert_true((end->status == QP_STATUS_WON) == (result->verdict == QP_VERDICT_SOLVED));
    g_assert_cmpuint(end->n_actions, ==, result->actions->len);
    return result;
}

QpVerdict verdict_on(QpLevel *level)
{
    return verdict_within(level, G_MAXINT64);
}

QpVerdict verdict_within(QpLevel *level, gint64 nodes)
{
    QpSolveOptions options = {qp_budget_of_nodes(&nodes, NULL), .opponent = QP_STRENGTH_NORMAL};
    g_autoptr(QpHint) result = solve_level(level, options);
    return result->verdict;
}
