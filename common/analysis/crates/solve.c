#include "analysis/crates/solve.h"

#include "analysis/crates/solver/explore.h"
#include "analysis/crates/solver/haul.h"
#include "analysis/crates/solver/optimal.h"
#include "base/i18n.h"
#include "rules/report.h"

typedef struct {
    const QpMaze *maze;
    QpFloor *floor, *after;
    QpHauler *hauler;
    int *steps;
    QpSpot pusher;
    GArray *actions;
} Telling;

static int direction_between(const QpMaze *maze, QpSpot from, QpSpot to)
{
    int direction = 0;
    while (maze->next[from][direction] != to)
        direction++;
    return direction;
}

static void walk_to(Telling *self, QpSpot end)
{
    qp_floor_walk(self->floor, end);
    qp_floor_count_steps(self->floor, self->steps);
    while (self->pusher != end) {
        const QpSpot *next = self->maze->next[self->pusher];
        int direction = 0;
        while (self->steps[next[direction]] != self->steps[self->pusher] - 1)
            direction++;
        g_array_append_vals(self->actions, &(QpAction){QP_CRATES_WALK, .ref = direction}, 1);
        self->pusher = next[direction];
    }
}

static void push(Telling *self, QpSpot from, QpSpot to)
{
    int direction = direction_between(self->maze, from, to);

    walk_to(self, qp_stand_for(self->maze, QP_PUSHING, from, direction));
    g_array_append_vals(self->actions, &(QpAction){QP_CRATES_PUSH, .ref = direction}, 1);
    self->floor->contents[from] = QP_FREE;
    self->floor->contents[to] = QP_CRATE;
    self->pusher = from;
}

/* A haul may end where it began, with the pusher on another side; then any crate may be the one. */
static bool haul_to(Telling *self, QpSpot crate)
{
    const QpHauler *hauler = self->hauler;
    bool is_missing_after = self->after->contents[crate] != QP_CRATE;
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(QpSpot));

    qp_hauler_find(self->hauler, self->floor, (QpHaulOrder){QP_PUSHING, crate, true});
    for (int i = 0; i < hauler->n_hauls && way->len == 0; i++) {
        QpHaul haul = hauler->hauls[i];
        if ((is_missing_after || haul.crate == crate) &&
            self->after->contents[haul.crate] == QP_CRATE &&
            qp_floor_reaches(self->after, haul.pusher)) {
            for (int step = i; step >= 0; step = hauler->hauls[step].previous)
                g_array_append_val(way, hauler->hauls[step].crate);
        }
    }
    for (guint i = way->len; i > 1; i--)
        push(self, g_array_index(way, QpSpot, i - 1), g_array_index(way, QpSpot, i - 2));
    return way->len > 0;
}

static void tell_step(Telling *self, const QpSpot *before, const QpSpot *after)
{
    int n = self->maze->n_crates;

    qp_floor_walk(self->floor, self->pusher);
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

/* Turns positions that are one haul apart into steps. */
static void tell(const QpMaze *maze, const GArray *positions, GArray *actions)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpFloor) after = qp_floor_new(maze);
    g_autoptr(QpHauler) hauler = qp_hauler_new(maze);
    g_autofree int *steps = g_new(int, maze->n_spots);
    Telling self = {maze, floor, after, hauler, steps, maze->pusher, actions};
    guint length = (guint)maze->n_crates + 1;

    qp_floor_set_crates(floor, maze->aims[QP_PULLING].targets, maze->n_crates);
    for (guint i = length; i < positions->len; i += length)
        tell_step(&self, &g_array_index(positions, QpSpot, i - length),
                  &g_array_index(positions, QpSpot, i));
}

/* A level that starts with every crate on a goal is won by any step that leaves them there. */
static QpVerdict solve_by_a_step(const QpState *state, GArray *actions)
{
    g_autoptr(GArray) legal = qp_state_legal_actions(state);

    for (guint i = 0; i < legal->len; i++) {
        QpAction action = g_array_index(legal, QpAction, i);
        if (action.verb == QP_CRATES_WALK) {
            g_array_append_val(actions, action);
            return QP_VERDICT_SOLVED;
        }
    }
    return legal->len == 0 ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;
}

QpVerdict qp_crates_solve(const QpState *state, QpQuest quest, GArray *actions)
{
    if (qp_crates_tally(state)->n_home == qp_warehouse(state->setup)->n_goals)
        return solve_by_a_step(state, actions);

    QpVerdict verdict = QP_VERDICT_UNKNOWN;
    g_autoptr(QpMaze) maze = qp_maze_new(state, quest.budget, &verdict);
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(QpSpot));
    if (maze == NULL)
        return verdict;

    verdict =
        quest.thrift == QP_THRIFT_NONE
            ? qp_explore(maze, quest, positions)
            : qp_find_shortest(maze, quest.thrift == QP_THRIFT_MOVES, quest.budget, positions);
    if (verdict == QP_VERDICT_SOLVED)
        tell(maze, positions, actions);
    return verdict;
}

void qp_crates_describe_puzzle(const QpState *start, GArray *numbers)
{
    const GArray *goals = start->setup->goals;

    g_array_append_vals(numbers, goals->data, 2 * goals->len);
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
