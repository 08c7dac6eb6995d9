#include "games/crates/analysis/solve.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "games/crates/analysis/solver/bidirectional.h"
#include "games/crates/analysis/solver/greedy.h"
#include "games/crates/analysis/solver/optimal.h"
#include "games/crates/analysis/solver/step-writer.h"
#include "rules/describe.h"

enum {
    MIN_SIZE_FOR_GREEDY = 10000, /* crates times cells; below it, a full search is quick too */

    /* Crates times cells; above it, a full search is unlikely to succeed. */
    MIN_SIZE_TO_DIVIDE = 100000,
};

typedef struct {
    const QpMaze *maze;
    QpStepWriter *writer;
    QpFloor *after;
    QpMacroFinder *finder;
} PathWriter;

/*
 * Writes the macro move of a crate that leads to the next position. Returns false if it has none. A
 * macro move may return its crate to the same square, and change only the pusher's side.
 */
static bool write_macro_of(PathWriter *self, QpSquare crate)
{
    const QpMacroFinder *finder = self->finder;
    bool is_missing_after = self->after->contents[crate] != QP_SQUARE_CRATE;

    qp_macro_finder_run(self->finder, self->writer->floor, (QpMacroQuery){QP_PUSHING, crate, true});
    for (int i = 0; i < finder->n_macros; i++) {
        QpMacroMove macro = finder->macros[i];
        if ((is_missing_after || macro.crate == crate) &&
            self->after->contents[macro.crate] == QP_SQUARE_CRATE &&
            qp_floor_reaches(self->after, macro.pusher)) {
            qp_step_writer_macro(self->writer, finder, i);
            return true;
        }
    }
    return false;
}

static void write_transition(PathWriter *self, const QpSquare *before, const QpSquare *after)
{
    int n = self->maze->n_crates;

    qp_floor_visit_pusher_region(self->writer->floor, self->writer->pusher);
    qp_floor_set_crates(self->after, after, n);
    qp_floor_visit_pusher_region(self->after, after[n]);
    for (int i = 0; i < n; i++) {
        if (self->after->contents[before[i]] != QP_SQUARE_CRATE) {
            write_macro_of(self, before[i]);
            return;
        }
    }
    for (int i = 0; i < n && !write_macro_of(self, before[i]);)
        i++;
}

/*
 * Turns positions that are one macro move apart into steps. Returns false if the budget runs out.
 */
static bool write_path(const QpMaze *maze, const GArray *positions, QpBudget budget,
                       GArray *actions)
{
    g_autoptr(QpStepWriter) writer = qp_step_writer_new(maze, actions);
    g_autoptr(QpFloor) after = qp_floor_new(maze);
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(maze);
    PathWriter self = {maze, writer, after, finder};
    guint length = (guint)maze->n_crates + 1;

    for (guint i = length; i < positions->len; i += length) {
        if (qp_budget_is_spent(budget))
            return false;
        write_transition(&self, &g_array_index(positions, QpSquare, i - length),
                         &g_array_index(positions, QpSquare, i));
    }
    return true;
}

static QpVerdict search(QpMaze *maze, QpSolveOptions options, GArray *actions)
{
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(QpSquare));
    if (!qp_maze_measure(maze, options.budget))
        return QP_VERDICT_UNKNOWN;

    QpVerdict verdict = options.optimise == QP_OPTIMISE_NONE
                            ? qp_search_bidirectional(maze, options, positions)
                            : qp_search_optimal(maze, options.optimise == QP_OPTIMISE_MOVES,
                                                options.budget, positions);
    if (verdict == QP_VERDICT_SOLVED && !write_path(maze, positions, options.budget, actions))
        return QP_VERDICT_UNKNOWN;
    return verdict;
}

/*
 * Fills the easy goals greedily, and searches for the rest if few are left. Returns whether it won.
 */
static bool solve_easy_goals_first(const QpState *state, const QpMaze *maze, QpSolveOptions options,
                                   GArray *actions)
{
    gint64 size = (gint64)maze->n_crates * maze->n_squares;
    g_autoptr(GArray) steps = qp_actions_new();
    g_autoptr(GArray) filled = qp_cells_new();
    if (size < MIN_SIZE_FOR_GREEDY)
        return false;

    qp_fill_goals_greedily(maze, options.budget, steps, filled);
    g_autoptr(QpState) after = qp_state_after(state, steps);
    if (after->status != QP_STATUS_WON) {
        if (size < MIN_SIZE_TO_DIVIDE || (int)filled->len < maze->n_crates / 2)
            return false;

        g_autoptr(QpMaze) rest = qp_maze_new(after, filled, &(QpVerdict){0});
        if (rest == NULL || rest->n_crates == 0 ||
            search(rest, options, steps) != QP_VERDICT_SOLVED)
            return false;
    }
    g_array_append_vals(actions, steps->data, steps->len);
    return true;
}

static int cost_of(const QpState *start, const GArray *actions, QpOptimise optimise)
{
    g_autoptr(QpState) end = qp_state_after(start, actions);
    return optimise == QP_OPTIMISE_PUSHES ? qp_crates_state(end)->pushes
                                          : qp_crates_state(end)->moves;
}

/*
 * Tries each of `pushes`, and solves what is left. It stops at the first win, unless it optimises.
 */
static QpVerdict solve_after_a_push(const QpState *state, const GArray *pushes,
                                    QpSolveOptions options, GArray *actions)
{
    g_autoptr(GArray) best = NULL;
    bool is_any_unknown = false;

    for (guint i = 0; i < pushes->len && (best == NULL || options.optimise != QP_OPTIMISE_NONE);
         i++) {
        g_autoptr(GArray) line =
            g_array_append_val(qp_actions_new(), g_array_index(pushes, QpAction, i));
        g_autoptr(QpState) after = qp_state_after(state, line);
        QpVerdict verdict = qp_solve(after, options, line);
        is_any_unknown |= verdict == QP_VERDICT_UNKNOWN;
        if (verdict == QP_VERDICT_SOLVED &&
            (best == NULL ||
             cost_of(state, line, options.optimise) < cost_of(state, best, options.optimise))) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&line);
        }
    }
    if (is_any_unknown && (best == NULL || options.optimise != QP_OPTIMISE_NONE))
        return QP_VERDICT_UNKNOWN;
    if (best == NULL)
        return QP_VERDICT_UNSOLVABLE;
    g_array_append_vals(actions, best->data, best->len);
    return QP_VERDICT_SOLVED;
}

/*
 * Solves a level that starts with every crate on a goal. It still takes one move, and any walk
 * wins.
 */
static QpVerdict solve_from_goals(const QpState *state, QpSolveOptions options, GArray *actions)
{
    g_autoptr(GArray) legal = qp_state_legal_actions(state);

    for (guint i = 0; i < legal->len; i++) {
        QpAction action = g_array_index(legal, QpAction, i);
        if (action.verb == QP_CRATES_WALK) {
            g_array_append_val(actions, action);
            return QP_VERDICT_SOLVED;
        }
    }
    return solve_after_a_push(state, legal, options, actions);
}

QpVerdict qp_crates_solve(const QpState *state, QpSolveOptions options, GArray *actions)
{
    if (qp_crates_state(state)->n_on_goals == qp_crates_setup(state->setup)->n_goals)
        return solve_from_goals(state, options, actions);

    QpVerdict verdict = QP_VERDICT_UNKNOWN;
    g_autoptr(QpMaze) maze = qp_maze_new(state, NULL, &verdict);
    if (maze == NULL)
        return verdict;
    if (options.optimise == QP_OPTIMISE_NONE &&
        solve_easy_goals_first(state, maze, options, actions))
        return QP_VERDICT_SOLVED;
    return search(maze, options, actions);
}

/* The fewest pushes are tried first: they are found much sooner, and come close in moves. */
void qp_crates_shorten(const QpState *state, QpSolveOptions options, gint64 nodes, GArray *actions)
{
    for (options.optimise = QP_OPTIMISE_PUSHES; options.optimise <= QP_OPTIMISE_MOVES;
         options.optimise++) {
        g_autoptr(GArray) optimal = qp_actions_new();
        if (qp_solve_within(state, options, &(gint64){nodes / 2}, optimal) != QP_VERDICT_SOLVED)
            break;
        if (optimal->len < actions->len)
            g_array_append_vals(g_array_set_size(actions, 0), optimal->data, optimal->len);
    }
}

char *qp_crates_summarise(const QpState *end)
{
    const QpCratesState *counts = qp_crates_state(end);
    g_autofree char *pushes =
        g_strdup_printf(ngettext("%d push", "%d pushes", (gulong)counts->pushes), counts->pushes);

    return g_strdup_printf(ngettext("%d move and %s", "%d moves and %s", (gulong)counts->moves),
                           counts->moves, pushes);
}

void qp_crates_summarise_json(const QpState *end, json_t *object)
{
    qp_json_add_number(object, "moves", qp_crates_state(end)->moves);
    qp_json_add_number(object, "pushes", qp_crates_state(end)->pushes);
}
