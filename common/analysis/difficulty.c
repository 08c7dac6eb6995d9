#include "analysis/difficulty.h"

#include "analysis/balance.h"
#include "analysis/solve.h"

#include <math.h>

enum {
    GAMES = 40,
    PER_DOUBLED_EFFORT = 4,
    PER_DOUBLED_LENGTH = 3,
};

static const double seconds_to_search = 2;

static int rate_puzzle(const QpSetup *setup, const QpCancelFlag *cancel)
{
    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    QpSolveOptions options = {qp_budget_of_seconds(seconds_to_search, cancel)};
    int n_nodes = 0;

    options.budget.n_nodes = &n_nodes;
    QpVerdict verdict = qp_solve(start, options, actions);
    if (verdict != QP_VERDICT_SOLVED)
        return verdict == QP_VERDICT_UNKNOWN ? QP_HARDEST : QP_UNRATED;

    double rating =
        PER_DOUBLED_EFFORT * log2(1 + n_nodes) + PER_DOUBLED_LENGTH * log2(1 + actions->len);
    return MIN((int)rating, QP_HARDEST - 1);
}

int qp_rate_difficulty(const QpLevel *level, const QpCancelFlag *cancel)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, ignored);
    if (setup == NULL || setup->is_endless)
        return QP_UNRATED;
    if (setup->game_type->n_sides == 1)
        return rate_puzzle(setup, cancel);

    QpSimulateOptions options = {GAMES, qp_level_attributes(level)->seed, QP_STRENGTH_NORMAL,
                                 .n_jobs = 1, cancel};
    g_autoptr(QpBalance) balance = qp_balance_simulate(setup, options);
    int n_finished = balance != NULL ? GAMES - (int)balance->n_unfinished : 0;
    return n_finished > 0 ? QP_HARDEST - QP_HARDEST * (int)balance->wins[0] / n_finished
                          : QP_UNRATED;
}
