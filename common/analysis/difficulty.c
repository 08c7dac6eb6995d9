#include "analysis/difficulty.h"

#include "analysis/balance.h"
#include "analysis/computer.h"
#include "analysis/solve.h"

#include <math.h>

enum {
    GAMES = 40,
    PER_DOUBLED_EFFORT = 4,
    PER_DOUBLED_LENGTH = 3,
};

static const gint64 nodes_to_search = 2 * QP_NODES_PER_SECOND;

static int rate_puzzle(const QpSetup *setup, const QpCancelFlag *cancel)
{
    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    gint64 nodes_left = nodes_to_search;
    QpSolveOptions options = {qp_budget_of_nodes(&nodes_left, cancel)};
    int n_positions = 0;

    options.budget.n_positions = &n_positions;
    QpVerdict verdict = qp_solve(start, options, actions);
    if (verdict != QP_VERDICT_SOLVED)
        return verdict == QP_VERDICT_UNKNOWN ? QP_HARDEST : QP_UNRATED;

    double rating =
        PER_DOUBLED_EFFORT * log2(1 + n_positions) + PER_DOUBLED_LENGTH * log2(1 + actions->len);
    return MIN((int)rating, QP_HARDEST - 1);
}

int qp_rate_difficulty(const QpLevel *level, const QpCancelFlag *cancel)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, ignored);
    if (setup == NULL || setup->is_endless)
        return QP_UNRATED;
    if (!qp_game_has(setup->game_type, QP_FEATURE_OPPONENTS))
        return rate_puzzle(setup, cancel);
    if (!qp_computer_plays(setup))
        return QP_UNRATED;

    QpSimulateOptions options = {GAMES, qp_level_attributes(level)->seed, QP_STRENGTH_NORMAL,
                                 .n_jobs = 1, cancel};
    g_autoptr(QpBalance) balance = qp_balance_simulate(setup, options);
    int n_finished = balance != NULL ? GAMES - (int)balance->n_unfinished : 0;
    return n_finished > 0 ? QP_HARDEST - QP_HARDEST * (int)balance->wins[0] / n_finished
                          : QP_UNRATED;
}
