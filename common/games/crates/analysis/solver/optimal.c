#include "games/crates/analysis/solver/optimal.h"

#include "games/crates/analysis/solver/deadlock.h"
#include "games/crates/analysis/solver/matching.h"
#include "games/crates/analysis/solver/visited-set.h"
#include "analysis/priority-queue.h"

#include <string.h>

enum {
    TIE_BITS = 10, /* of a key: among equal estimates, the nearest to the end goes first */
    LONGEST = (1 << (32 - TIE_BITS)) - 1,
};

typedef struct {
    int parent;
    int cost; /* from the start */
} Node;

typedef struct {
    const QpMaze *maze;
    bool counts_steps;
    QpFloor *floor;
    QpCorrals *corrals;
    QpMatching *matching;
    QpStore *store;
    GArray *nodes, *moves;
    QpQueue queue;
    QpSpot *position;
    int *steps;
    bool is_too_long;
} Search;

static void queue_move(Search *self, int move, int cost, int left)
{
    self->is_too_long |= cost + left > LONGEST;
    guint32 key = (guint32)(cost + left) << TIE_BITS | (guint32)MIN(left, (1 << TIE_BITS) - 1);
    qp_queue_push(&self->queue, key, move);
}

static void expand(Search *self, int node, int cost, int left)
{
    const QpMaze *maze = self->maze;
    const bool *urgent =
        self->counts_steps ? NULL : qp_corrals_find_urgent(self->corrals, self->floor);

    if (self->counts_steps)
        qp_floor_count_steps(self->floor, self->steps);
    for (int i = 0; i < maze->n_crates; i++) {
        QpSpot crate = self->position[i];
        for (int direction = 0; direction < maze->n_directions; direction++) {
            if ((urgent != NULL && !urgent[crate]) ||
                !qp_floor_allows(self->floor, QP_PUSHING, crate, direction))
                continue;
            QpSpot to = maze->next[crate][direction];
            int step = 1 + self->steps[qp_stand_for(maze, QP_PUSHING, crate, direction)];
            int rise =
                qp_matching_share(self->matching, to) - qp_matching_share(self->matching, crate);
            queue_move(self, (int)self->moves->len, cost + step, MAX(left + rise, 0));
            g_array_append_vals(self->moves, &(QpMove){node, crate, to, crate, (guint16)step}, 1);
        }
    }
}

/*
 * A move is queued with a cheap bound, and waits again if the matching gives a higher one. That
 * bound may fall by more than a push, so a position can be reached again by a shorter way. Returns
 * the node if it is the end.
 */
static int try_next(Search *self)
{
    int estimate = (int)(qp_queue_least_key(&self->queue) >> TIE_BITS);
    int number = qp_queue_pop(&self->queue);
    QpMove move = g_array_index(self->moves, QpMove, number);
    const QpMaze *maze = self->maze;
    int n = maze->n_crates;
    bool is_start = move.parent == QP_NO_NODE;
    int cost = is_start ? 0 : g_array_index(self->nodes, Node, move.parent).cost + move.cost;
    bool is_new = false;

    memcpy(self->position,
           is_start ? maze->aims[QP_PULLING].targets : qp_store_get(self->store, move.parent),
           (gsize)n * sizeof(QpSpot));
    if (!is_start)
        qp_crates_replace(self->position, n, move.from, move.to);
    qp_floor_set_crates(self->floor, self->position, n);
    if (!is_start && qp_is_frozen_astray(self->floor, move.to))
        return QP_NO_NODE;

    self->position[n] = self->counts_steps ? move.pusher : qp_floor_walk(self->floor, move.pusher);
    int node = qp_store_add(self->store, self->position, &is_new);
    if (is_new)
        g_array_append_vals(self->nodes, &(Node){QP_NO_NODE, G_MAXINT}, 1);
    Node *seen = &g_array_index(self->nodes, Node, node);
    bool is_shorter = cost < seen->cost;
    int left = is_shorter ? qp_matching_solve(self->matching, self->position) : -1;
    if (left >= 0 && cost + left > estimate) {
        queue_move(self, number, cost, left);
        return QP_NO_NODE;
    }
    if (is_shorter)
        *seen = (Node){move.parent, cost};
    if (left <= 0)
        return left == 0 ? node : QP_NO_NODE;

    if (self->counts_steps)
        qp_floor_walk(self->floor, move.pusher);
    qp_floor_find_regions(self->floor);
    if (is_start || !qp_corrals_are_shut(self->corrals, self->floor, move.to))
        expand(self, node, cost, left);
    return QP_NO_NODE;
}

static gsize count_bytes(const Search *self)
{
    return qp_maze_bytes(self->maze) + qp_store_bytes(self->store) +
           self->nodes->len * sizeof(Node) + self->moves->len * sizeof(QpMove) +
           self->queue.room * sizeof(guint64);
}

QpVerdict qp_find_shortest(const QpMaze *maze, bool counts_steps, QpBudget budget,
                           GArray *positions)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpCorrals) corrals = qp_corrals_new(maze);
    g_autoptr(QpMatching) matching = qp_matching_new(maze, QP_PUSHING);
    g_autoptr(QpStore) store = qp_store_new(maze->n_crates + 1);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(QpMove));
    g_autofree QpSpot *position = g_new(QpSpot, maze->n_crates + 1);
    g_autofree int *steps = g_new0(int, maze->n_spots);
    Search self = {maze,  counts_steps, floor, corrals,  matching, store,
                   nodes, moves,        {0},   position, steps};
    int end = QP_NO_NODE;

    g_array_append_vals(moves, &(QpMove){.parent = QP_NO_NODE, .pusher = maze->pusher}, 1);
    qp_queue_push(&self.queue, 0, 0);
    while (end == QP_NO_NODE && self.queue.length > 0 && !self.is_too_long &&
           qp_budget_allows(budget, count_bytes(&self))) {
        end = try_next(&self);
        qp_budget_count_step(budget);
    }
    g_free(self.queue.entries);
    if (end == QP_NO_NODE)
        return self.queue.length == 0 ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;

    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(int));
    for (; end != QP_NO_NODE; end = g_array_index(nodes, Node, end).parent)
        g_array_append_val(path, end);
    for (guint i = path->len; i-- > 0;)
        g_array_append_vals(positions, qp_store_get(store, g_array_index(path, int, i)),
                            (guint)store->length);
    return QP_VERDICT_SOLVED;
}
