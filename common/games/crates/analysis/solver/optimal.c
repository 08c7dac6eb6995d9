#include "games/crates/analysis/solver/optimal.h"

#include "analysis/priority-queue.h"
#include "games/crates/analysis/solver/deadlock.h"
#include "games/crates/analysis/solver/matching.h"
#include "games/crates/analysis/solver/visited-set.h"

#include <string.h>

enum {
    TIE_BITS = 10, /* the low bits of a key, which break ties in favour of the smaller heuristic */
    NODES_PER_MOVE = 20,
    NODES_PER_CORRAL_TEST = 400,
    LONGEST = (1 << (32 - TIE_BITS)) - 1,
};

typedef struct {
    int parent;
    int cost; /* from the start */
} Node;

typedef struct {
    const QpMaze *maze;
    bool counts_steps;
    QpBudget budget;
    QpFloor *floor;
    QpCorrals *corrals;
    QpMatching *matching;
    QpVisitedSet *visited_set;
    GArray *nodes, *moves;
    QpPriorityQueue queue;
    QpSquare *position;
    int *steps;
    bool is_too_long;
} Search;

static void queue_move(Search *self, int move, int cost, int left)
{
    self->is_too_long |= cost + left > LONGEST;
    guint32 key = (guint32)(cost + left) << TIE_BITS | (guint32)MIN(left, (1 << TIE_BITS) - 1);
    qp_priority_queue_push(&self->queue, key, move);
}

static void expand(Search *self, int node, int cost, int left)
{
    const QpMaze *maze = self->maze;
    const bool *pi_corral =
        self->counts_steps ? NULL : qp_corrals_find_pi_corral(self->corrals, self->floor);

    if (self->counts_steps)
        qp_floor_count_steps(self->floor, self->steps);
    for (int i = 0; i < maze->n_crates; i++) {
        QpSquare crate = self->position[i];
        for (int direction = 0; direction < maze->n_directions; direction++) {
            if ((pi_corral != NULL && !pi_corral[crate]) ||
                !qp_floor_allows(self->floor, QP_PUSHING, crate, direction))
                continue;
            QpSquare to = maze->next[crate][direction];
            int step = 1 + self->steps[qp_pusher_before(maze, QP_PUSHING, crate, direction)];
            int rise =
                qp_matching_share(self->matching, to) - qp_matching_share(self->matching, crate);
            queue_move(self, (int)self->moves->len, cost + step, MAX(left + rise, 0));
            g_array_append_vals(self->moves, &(QpCrateMove){node, crate, to, crate, (guint16)step},
                                1);
        }
    }
}

/*
 * Processes the best queued move, and returns its node if that is solved. A move is queued with a
 * cheap bound, and is queued again if the matching gives a higher one. The heuristic is not
 * consistent, so a position is reopened when it is reached by a shorter path.
 */
static int try_next(Search *self)
{
    int estimate = (int)(qp_priority_queue_min_key(&self->queue) >> TIE_BITS);
    int number = qp_priority_queue_pop(&self->queue);
    QpCrateMove move = g_array_index(self->moves, QpCrateMove, number);
    const QpMaze *maze = self->maze;
    int n = maze->n_crates;
    bool is_start = move.parent == QP_NO_NODE;
    int cost = is_start ? 0 : g_array_index(self->nodes, Node, move.parent).cost + move.cost;
    bool is_new = false;

    qp_budget_count_nodes(self->budget,
                          NODES_PER_MOVE + (self->counts_steps ? 0 : maze->n_squares / 2));
    memcpy(self->position,
           is_start ? maze->target_sets[QP_PULLING].targets
                    : qp_visited_set_get(self->visited_set, move.parent),
           (gsize)n * sizeof(QpSquare));
    if (!is_start)
        qp_crates_replace(self->position, n, move.from, move.to);
    qp_floor_set_crates(self->floor, self->position, n);
    if (!is_start && qp_is_freeze_deadlock(self->floor, move.to))
        return QP_NO_NODE;

    self->position[n] =
        self->counts_steps ? move.pusher : qp_floor_visit_pusher_region(self->floor, move.pusher);
    int node = qp_visited_set_add(self->visited_set, self->position, &is_new);
    if (is_new)
        g_array_append_vals(self->nodes, &(Node){QP_NO_NODE, G_MAXINT}, 1);
    Node *seen = &g_array_index(self->nodes, Node, node);
    bool is_shorter = cost < seen->cost;
    int left = is_shorter ? qp_matching_solve(self->matching, self->position) : -1;
    qp_budget_count_nodes(self->budget, is_shorter ? n * n / 2 : 0);
    if (left >= 0 && cost + left > estimate) {
        queue_move(self, number, cost, left);
        return QP_NO_NODE;
    }
    if (is_shorter)
        *seen = (Node){move.parent, cost};
    if (left <= 0)
        return left == 0 ? node : QP_NO_NODE;

    qp_budget_count_nodes(self->budget,
                          maze->n_squares + (self->counts_steps ? 0 : NODES_PER_CORRAL_TEST));
    if (self->counts_steps)
        qp_floor_visit_pusher_region(self->floor, move.pusher);
    qp_floor_find_regions(self->floor);
    if (is_start || !qp_corrals_are_deadlocked(self->corrals, self->floor, move.to))
        expand(self, node, cost, left);
    return QP_NO_NODE;
}

static gsize count_bytes(const Search *self)
{
    return qp_maze_bytes(self->maze) + qp_visited_set_bytes(self->visited_set) +
           self->nodes->len * sizeof(Node) + self->moves->len * sizeof(QpCrateMove) +
           self->queue.capacity * sizeof(guint64);
}

QpVerdict qp_search_optimal(const QpMaze *maze, bool counts_steps, QpBudget budget,
                            GArray *positions)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpCorrals) corrals = qp_corrals_new(maze);
    g_autoptr(QpMatching) matching = qp_matching_new(maze, QP_PUSHING);
    g_autoptr(QpVisitedSet) visited_set = qp_visited_set_new(maze->n_crates + 1);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(QpCrateMove));
    g_autofree QpSquare *position = g_new(QpSquare, maze->n_crates + 1);
    g_autofree int *steps = g_new0(int, maze->n_squares);
    Search self = {maze,        counts_steps, budget, floor, corrals,  matching,
                   visited_set, nodes,        moves,  {0},   position, steps};
    int end = QP_NO_NODE;

    g_array_append_vals(moves, &(QpCrateMove){.parent = QP_NO_NODE, .pusher = maze->pusher}, 1);
    qp_priority_queue_push(&self.queue, 0, 0);
    while (end == QP_NO_NODE && self.queue.length > 0 && !self.is_too_long &&
           qp_budget_allows(budget, count_bytes(&self))) {
        end = try_next(&self);
        qp_budget_count_position(budget);
    }
    g_free(self.queue.entries);
    if (end == QP_NO_NODE)
        return self.queue.length == 0 ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;

    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(int));
    for (; end != QP_NO_NODE; end = g_array_index(nodes, Node, end).parent)
        g_array_append_val(path, end);
    for (guint i = path->len; i-- > 0;)
        g_array_append_vals(positions, qp_visited_set_get(visited_set, g_array_index(path, int, i)),
                            (guint)visited_set->length);
    return QP_VERDICT_SOLVED;
}
