#include "games/crates/analysis/solver/packing-plan.h"

#include "games/crates/analysis/solver/macro-move.h"
#include "games/crates/analysis/solver/visited-set.h"
#include "analysis/priority-queue.h"

#include <string.h>

enum {
    MOST_WORK = 3000000, /* in spots visited */
    MOST_PARKINGS = 60,
    WEIGHT_PARKING = 7,
    WEIGHT_PART = 14,
    WEIGHT_ON_TARGET = 6,
};

typedef struct {
    QpMove move; /* that led here; `to` is QP_FAR for a crate that vanished */
    QpSpot exit; /* where it did so */
} Node;

typedef struct {
    const QpMaze *maze;
    QpWay way;
    QpFloor *floor;
    QpHauler *hauler;
    QpStore *store;
    GArray *nodes, *moves;
    QpQueue *queues; /* by how many crates are left to take out */
    QpSpot *position;
    bool *is_used; /* for each spot: a crate has vanished there */
    int best, fewest_left;
    gint64 work;
    QpBudget budget;
} Search;

static const Node *node_at(const Search *self, int node)
{
    return &g_array_index(self->nodes, Node, node);
}

static bool is_origin(const Search *self, QpSpot spot)
{
    return self->maze->aims[!self->way].target_at[spot] >= 0;
}

static bool is_exit(const Search *self, QpSpot spot)
{
    return is_origin(self, spot) && self->maze->aims[self->way].target_at[spot] < 0 &&
           !self->is_used[spot];
}

static bool goes_on(const Search *self)
{
    return self->work < MOST_WORK && !qp_budget_is_spent(self->budget);
}

static void queue_hauls(Search *self, int node, QpSpot crate, int n_left)
{
    const QpMaze *maze = self->maze;
    int parkings = node_at(self, node)->move.cost;

    qp_hauler_find(self->hauler, self->floor,
                   (QpHaulOrder){!self->way, crate, true, maze->aims[!self->way].is_live});
    self->work += self->hauler->n_visited + self->hauler->n_hauls;
    for (int i = self->hauler->n_hauls; i-- > 1;) {
        const QpHaul *haul = &self->hauler->hauls[i];
        QpCut cut = qp_hauler_cut(self->hauler, haul);
        bool vanishes = is_exit(self, haul->crate);
        int left = n_left - !is_origin(self, crate) + !is_origin(self, haul->crate);
        int cost = parkings + !vanishes;
        int cramp = maze->n_spots - (vanishes ? self->hauler->n_visited : cut.room);
        bool is_on_target = maze->aims[self->way].target_at[haul->crate] >= 0;
        int nuisance = WEIGHT_PART * cut.n_parts + WEIGHT_ON_TARGET * is_on_target;
        guint32 key = (guint32)(WEIGHT_PARKING * cost + cramp + (vanishes ? 0 : nuisance));

        if (cost > MOST_PARKINGS)
            continue;
        qp_queue_push(&self->queues[left], key, (int)self->moves->len);
        g_array_append_vals(self->moves,
                            &(QpMove){node, crate, haul->crate, haul->pusher, (guint16)cost}, 1);
    }
}

static void visit(Search *self, QpMove move)
{
    int n = self->maze->n_crates;
    int count = 0;
    int n_left = 0;
    bool is_new = false;
    Node node = {move};

    memset(self->is_used, 0, (gsize)self->maze->n_spots);
    for (int earlier = move.parent; earlier != QP_NO_NODE;
         earlier = node_at(self, earlier)->move.parent)
        self->is_used[node_at(self, earlier)->exit] = true;
    memcpy(self->position,
           move.parent != QP_NO_NODE ? qp_store_get(self->store, move.parent)
                                     : self->maze->aims[self->way].targets,
           (gsize)n * sizeof(QpSpot));
    if (move.parent != QP_NO_NODE && is_exit(self, move.to)) {
        node.exit = move.to;
        node.move.to = QP_FAR;
        self->is_used[move.to] = true;
    }
    if (move.parent != QP_NO_NODE)
        qp_crates_replace(self->position, n, move.from, node.move.to);
    for (; count < n && self->position[count] != QP_FAR; count++)
        n_left += !is_origin(self, self->position[count]);
    qp_floor_set_crates(self->floor, self->position, count);
    self->position[n] = qp_floor_walk(self->floor, move.pusher);
    self->work += self->maze->n_spots;

    int number = qp_store_add(self->store, self->position, &is_new);
    if (!is_new)
        return;
    g_array_append_val(self->nodes, node);
    if (n_left < self->fewest_left && (n_left > 0 || self->way == QP_PULLING ||
                                       qp_floor_reaches(self->floor, self->maze->pusher))) {
        self->fewest_left = n_left;
        self->best = number;
    }
    for (int i = 0; i < count && self->work < MOST_WORK; i++) {
        if (self->position[i] != move.to &&
            qp_floor_can_move(self->floor, !self->way, self->position[i]))
            queue_hauls(self, number, self->position[i], n_left);
    }
}

/* Every other move is one of the most advanced, and the rest take turns. */
static void run(Search *self)
{
    int n_queues = self->maze->n_crates + 1;
    int turn = 0;

    for (guint step = 0; self->fewest_left > 0 && goes_on(self); step++) {
        int queue = step % 2 == 0 ? 0 : (turn + 1) % n_queues;
        for (int tried = 0; self->queues[queue].length == 0; queue = (queue + 1) % n_queues) {
            if (++tried == n_queues)
                return;
        }
        turn = step % 2 == 0 ? turn : queue;
        visit(self, g_array_index(self->moves, QpMove, qp_queue_pop(&self->queues[queue])));
    }
}

static GArray *trace(const Search *self)
{
    GArray *plan = g_array_new(FALSE, FALSE, sizeof(QpPlanStep));
    if (self->best == QP_NO_NODE)
        return plan;

    const QpSpot *left = qp_store_get(self->store, self->best);
    for (int stays = 1; stays >= 0; stays--) {
        for (int i = 0; i < self->maze->n_crates && left[i] != QP_FAR; i++) {
            if (is_origin(self, left[i]) == stays)
                g_array_append_vals(plan, &(QpPlanStep){0, left[i]}, 1);
        }
    }
    for (const Node *node = node_at(self, self->best); node->move.parent != QP_NO_NODE;
         node = node_at(self, node->move.parent))
        g_array_append_vals(plan,
                            &(QpPlanStep){node->exit != 0 ? 0 : node->move.to, node->move.from}, 1);
    return plan;
}

GArray *qp_plan_find(const QpMaze *maze, QpWay way, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpHauler) hauler = qp_hauler_new(maze);
    g_autoptr(QpStore) store = qp_store_new(maze->n_crates + 1);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(QpMove));
    g_autofree QpQueue *queues = g_new0(QpQueue, maze->n_crates + 1);
    g_autofree QpSpot *position = g_new(QpSpot, maze->n_crates + 1);
    g_autofree bool *is_used = g_new(bool, maze->n_spots);
    Search self = {maze,   way,      floor,   hauler,     store,    nodes,           moves,
                   queues, position, is_used, QP_NO_NODE, G_MAXINT, .budget = budget};
    const QpAims *aims = &maze->aims[way];

    if (way == QP_PULLING && goes_on(&self))
        visit(&self, (QpMove){.parent = QP_NO_NODE, .pusher = maze->pusher});
    for (int i = 0; way == QP_PUSHING && i < maze->n_crates * maze->n_directions && goes_on(&self);
         i++) {
        QpSpot near = maze->next[aims->targets[i / maze->n_directions]][i % maze->n_directions];
        if (near != 0 && aims->target_at[near] < 0)
            visit(&self, (QpMove){.parent = QP_NO_NODE, .pusher = near});
    }
    run(&self);
    for (int i = 0; i <= maze->n_crates; i++)
        g_free(queues[i].entries);
    return trace(&self);
}

int qp_plan_count_done(const GArray *plan, const QpFloor *floor, int *with_one_more)
{
    int n_missing = 0;
    QpSpot missing = 0; /* all of them, by exclusive or */
    int done = 0;

    for (guint i = 0; i < plan->len; i++)
        with_one_more[g_array_index(plan, QpPlanStep, i).to] = 0;
    for (guint i = 0; i < plan->len; i++) {
        QpPlanStep step = g_array_index(plan, QpPlanStep, i);
        if (floor->contents[step.from] == QP_FREE) {
            n_missing--;
            missing ^= step.from;
        }
        if (floor->contents[step.to] == QP_FREE) {
            n_missing++;
            missing ^= step.to;
        }
        if (n_missing == 1)
            with_one_more[missing] = (int)i + 1;
        done = n_missing == 0 ? (int)i + 1 : done;
    }
    return done;
}
