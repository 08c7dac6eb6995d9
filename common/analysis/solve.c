#include "analysis/solve.h"

#include "analysis/game-analysis.h"
#include "base/limits.h"

enum {
    MIN_ROUNDS_TO_SHORTEN = 6,
};

bool qp_solver_can_optimise(const QpSetup *setup)
{
    return qp_game_analysis_for(setup)->can_optimise;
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
static void reduce_rounds(const QpState *state, QpSolveOptions options, double seconds,
                          GArray *actions)
{
    options.budget.deadline =
        MIN(options.budget.deadline, qp_budget_of_seconds(seconds, NULL).deadline);
    while ((options.max_rounds = round_of_win(state, actions) - 1) >= MIN_ROUNDS_TO_SHORTEN) {
        g_autoptr(GArray) shorter = qp_actions_new();
        if (qp_solve(state, options, shorter) != QP_VERDICT_SOLVED ||
            round_of_win(state, shorter) > options.max_rounds)
            break;
        replace_actions(actions, shorter);
    }
}

/* The fewest pushes are found much sooner than the fewest moves, and come close. */
static void reduce_moves(const QpState *state, QpSolveOptions options, double seconds,
                         GArray *actions)
{
    gint64 deadline = options.budget.deadline;
    for (options.optimise = QP_OPTIMISE_PUSHES; options.optimise <= QP_OPTIMISE_MOVES;
         options.optimise++) {
        g_autoptr(GArray) shorter = qp_actions_new();
        options.budget.deadline = MIN(deadline, qp_budget_of_seconds(seconds / 2, NULL).deadline);
        if (qp_solve(state, options, shorter) != QP_VERDICT_SOLVED)
            break;
        if (shorter->len < actions->len)
            replace_actions(actions, shorter);
    }
}

QpVerdict qp_solve_and_shorten(const QpState *state, QpSolveOptions options, double seconds,
                               GArray *actions)
{
    g_autoptr(GArray) found = qp_actions_new();
    QpVerdict verdict = qp_solve(state, options, found);
    const QpSetup *setup = state->setup;

    if (verdict == QP_VERDICT_SOLVED && options.optimise == QP_OPTIMISE_NONE &&
        qp_solver_can_optimise(setup))
        reduce_moves(state, options, seconds, found);
    else if (verdict == QP_VERDICT_SOLVED && setup->n_sides > 1 &&
             !setup->game_type->rules->high_score_is_best)
        reduce_rounds(state, options, seconds, found);
    g_array_append_vals(actions, found->data, found->len);
    return verdict;
}
