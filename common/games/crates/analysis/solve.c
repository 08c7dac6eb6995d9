#include "games/crates/analysis/solve.h"

#include "games/crates/analysis/solver/bidirectional.h"
#include "games/crates/analysis/solver/greedy.h"
#include "games/crates/analysis/solver/optimal.h"
#include "games/crates/analysis/solver/step-writer.h"
#include "analysis/solutions.h"
#include "base/i18n.h"
#include "rules/describe.h"

enum {
    LEAST_SIZE_FOR_GREED = 10000,  /* crates times cells; below it, a search is quick too */
    LEAST_SIZE_TO_DIVIDE = 100000, /* from here on, a search of the whole level has little chance */
};

typedef struct {
    const QpMaze *maze;
    QpWalker *walker;
    QpFloor *after;
    QpHauler *hauler;
} Telling;

/* A haul may end where it began, with the pusher on another side; then any crate may be the one. */
static bool haul_to(Telling *self, QpSpot crate)
{
    const QpHauler *hauler = self->hauler;
    bool is_missing_after = self->after->contents[crate] != QP_CRATE;

    qp_hauler_find(self->hauler, self->walker->floor, (QpHaulOrder){QP_PUSHING, crate, true});
    for (int i = 0; i < hauler->n_hauls; i++) {
        QpHaul haul = hauler->hauls[i];
        if ((is_missing_after || haul.crate == crate) &&
            self->after->contents[haul.crate] == QP_CRATE &&
            qp_floor_reaches(self->after, haul.pusher)) {
            qp_walker_haul(self->walker, hauler, i);
            return true;
        }
    }
    return false;
}

static void tell_step(Telling *self, const QpSpot *before, const QpSpot *after)
{
    int n = self->maze->n_crates;

    qp_floor_walk(self->walker->floor, self->walker->pusher);
    qp_floor_set_crates(self->after, after, n);
    qp_floor_walk(self->after, after[n]);
    for (int i = 0; i < n; i++) {
        if (self->after->contents[before[i]] != QP_CRATE) {
            haul_to(self, before[i]);
            return;
        }
    }
    for (int i = 0; i < n && !haul_to(self, before[i]);)
        i++;
}

/* Turns positions that are one haul apart into steps. Returns false if the budget runs out. */
static bool tell(const QpMaze *maze, const GArray *positions, QpBudget budget, GArray *actions)
{
    g_autoptr(QpWalker) walker = qp_walker_new(maze, actions);
    g_autoptr(QpFloor) after = qp_floor_new(maze);
    g_autoptr(QpHauler) hauler = qp_hauler_new(maze);
    Telling self = {maze, walker, after, hauler};
    guint length = (guint)maze->n_crates + 1;

    for (guint i = length; i < positions->len; i += length) {
        if (qp_budget_is_spent(budget))
            return false;
        tell_step(&self, &g_array_index(positions, QpSpot, i - length),
                  &g_array_index(positions, QpSpot, i));
    }
    return true;
}

static QpVerdict search(QpMaze *maze, QpQuest quest, GArray *actions)
{
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(QpSpot));
    if (!qp_maze_measure(maze, quest.budget))
        return QP_VERDICT_UNKNOWN;

    QpVerdict verdict =
        quest.thrift == QP_THRIFT_NONE
            ? qp_explore(maze, quest, positions)
            : qp_find_shortest(maze, quest.thrift == QP_THRIFT_MOVES, quest.budget, positions);
    if (verdict == QP_VERDICT_SOLVED && !tell(maze, positions, quest.budget, actions))
        return QP_VERDICT_UNKNOWN;
    return verdict;
}

/* Fills the easy goals one by one. If that leaves only a few, a search fills those. */
static bool solve_easy_goals_first(const QpState *state, const QpMaze *maze, QpQuest quest,
                                   GArray *actions)
{
    gint64 size = (gint64)maze->n_crates * maze->n_spots;
    g_autoptr(GArray) steps = qp_actions_new();
    g_autoptr(GArray) filled = qp_cells_new();
    if (size < LEAST_SIZE_FOR_GREED)
        return false;

    qp_fill_goals_greedily(maze, quest.budget, steps, filled);
    g_autoptr(QpState) after = qp_state_after(state, steps);
    if (after->status != QP_STATUS_WON) {
        if (size < LEAST_SIZE_TO_DIVIDE || (int)filled->len < maze->n_crates / 2)
            return false;

        g_autoptr(QpMaze) rest = qp_maze_new(after, filled, &(QpVerdict){0});
        if (rest == NULL || rest->n_crates == 0 || search(rest, quest, steps) != QP_VERDICT_SOLVED)
            return false;
    }
    g_array_append_vals(actions, steps->data, steps->len);
    return true;
}

static int cost_of(const QpState *start, const GArray *actions, QpThrift thrift)
{
    g_autoptr(QpState) end = qp_state_after(start, actions);
    return thrift == QP_THRIFT_PUSHES ? qp_crates_tally(end)->pushes : qp_crates_tally(end)->moves;
}

/* Solves what is left after each of `pushes`. Only a thrifty search goes on after a win. */
static QpVerdict solve_after_a_push(const QpState *state, const GArray *pushes, QpQuest quest,
                                    GArray *actions)
{
    g_autoptr(GArray) best = NULL;
    bool is_any_unknown = false;

    for (guint i = 0; i < pushes->len && (best == NULL || quest.thrift != QP_THRIFT_NONE); i++) {
        g_autoptr(GArray) line =
            g_array_append_val(qp_actions_new(), g_array_index(pushes, QpAction, i));
        g_autoptr(QpState) after = qp_state_after(state, line);
        QpVerdict verdict = qp_solve(after, quest, line);
        is_any_unknown |= verdict == QP_VERDICT_UNKNOWN;
        if (verdict == QP_VERDICT_SOLVED &&
            (best == NULL ||
             cost_of(state, line, quest.thrift) < cost_of(state, best, quest.thrift))) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&line);
        }
    }
    if (is_any_unknown && (best == NULL || quest.thrift != QP_THRIFT_NONE))
        return QP_VERDICT_UNKNOWN;
    if (best == NULL)
        return QP_VERDICT_UNSOLVABLE;
    g_array_append_vals(actions, best->data, best->len);
    return QP_VERDICT_SOLVED;
}

/* A level that starts with every crate on a goal still takes a move. Any step but a push wins. */
static QpVerdict solve_from_goals(const QpState *state, QpQuest quest, GArray *actions)
{
    g_autoptr(GArray) legal = qp_state_legal_actions(state);

    for (guint i = 0; i < legal->len; i++) {
        QpAction action = g_array_index(legal, QpAction, i);
        if (action.verb == QP_CRATES_WALK) {
            g_array_append_val(actions, action);
            return QP_VERDICT_SOLVED;
        }
    }
    return solve_after_a_push(state, legal, quest, actions);
}

QpVerdict qp_crates_solve(const QpState *state, QpQuest quest, GArray *actions)
{
    if (qp_crates_tally(state)->n_home == qp_warehouse(state->setup)->n_goals)
        return solve_from_goals(state, quest, actions);

    QpVerdict verdict = QP_VERDICT_UNKNOWN;
    g_autoptr(QpMaze) maze = qp_maze_new(state, NULL, &verdict);
    if (maze == NULL)
        return verdict;
    if (quest.thrift == QP_THRIFT_NONE && solve_easy_goals_first(state, maze, quest, actions))
        return QP_VERDICT_SOLVED;
    return search(maze, quest, actions);
}

char *qp_crates_summarise(const QpState *end)
{
    const QpTally *tally = qp_crates_tally(end);
    g_autofree char *pushes =
        g_strdup_printf(ngettext("%d push", "%d pushes", (gulong)tally->pushes), tally->pushes);

    return g_strdup_printf(ngettext("%d move and %s", "%d moves and %s", (gulong)tally->moves),
                           tally->moves, pushes);
}

void qp_crates_summarise_json(const QpState *end, JsonBuilder *builder)
{
    qp_json_add_number(builder, "moves", qp_crates_tally(end)->moves);
    qp_json_add_number(builder, "pushes", qp_crates_tally(end)->pushes);
}
