#include "games/crates/analysis/solver/packing-plan.h"

#include "analysis/priority-queue.h"
#include "games/crates/analysis/solver/macro-move.h"
#include "games/crates/analysis/solver/visited-set.h"

#include <string.h>

enum {
    MAX_WORK = 3000000, /* in squares visited */
    MAX_PARKINGS = 60,
    WEIGHT_PARKING = 7,
    WEIGHT_PART = 14,
    WEIGHT_ON_TARGET = 6,
};

typedef struct {
    QpCrateMove move; /* that led here; `to` is QP_UNREACHABLE if the crate was removed */
    QpSquare exit;    /* the square from which it was removed */
} Node;

typedef struct {
    const QpMaze *maze;
    QpSearchMode mode;
    QpFloor *floor;
    QpMacroFinder *finder;
    QpVisitedSet *visited_set;
    GArray *nodes, *moves;
    QpPriorityQueue *queues; /* by how many crates are left to remove */
    QpSquare *position;
    bool *is_used; /* for each square: whether a crate has been removed there */
    int best, fewest_left;
    gint64 work;
    QpBudget budget;
} Search;

static const Node *node_at(const Search *self, int node)
{
    return &g_array_index(self->nodes, Node, node);
}

static bool is_origin(const Search *self, QpSquare square)
{
    return self->maze->target_sets[!self->mode].target_at[square] >= 0;
}

static bool is_exit(const Search *self, QpSquare square)
{
    return is_origin(self, square) && self->maze->target_sets[self->mode].target_at[square] < 0 &&
           !self->is_used[square];
}

static bool goes_on(const Search *self)
{
    return self->work < MAX_WORK && !qp_budget_is_spent(self->budget);
}

static void queue_macros(Search *self, int node, QpSquare crate, int n_left)
{
    const QpMaze *maze = self->maze;
    int parkings = node_at(self, node)->move.cost;

    qp_macro_finder_run(
        self->finder, self->floor,
        (QpMacroQuery){!self->mode, crate, true, maze->target_sets[!self->mode].is_live});
    self->work += self->finder->n_visited + self->finder->n_macros;
    for (int i = self->finder->n_macros; i-- > 1;) {
        const QpMacroMove *macro = &self->finder->macros[i];
        QpRegionSplit split = qp_macro_finder_split(self->finder, macro);
        bool vanishes = is_exit(self, macro->crate);
        int left = n_left - !is_origin(self, crate) + !is_origin(self, macro->crate);
        int cost = parkings + !vanishes;
        int immobility = maze->n_squares - (vanishes ? self->finder->n_visited : split.mobility);
        bool is_on_target = maze->target_sets[self->mode].target_at[macro->crate] >= 0;
        int obstruction = WEIGHT_PART * split.n_parts + WEIGHT_ON_TARGET * is_on_target;
        guint32 key = (guint32)(WEIGHT_PARKING * cost + immobility + (vanishes ? 0 : obstruction));

        if (cost > MAX_PARKINGS)
            continue;
        qp_priority_queue_push(&self->queues[left], key, (int)self->moves->len);
        g_array_append_vals(self->moves,
                            &(QpCrateMove){node, crate, macro->crate, macro->pusher, (guint16)cost},
                            1);
    }
}

static void visit(Search *self, QpCrateMove move)
{
    int n = self->maze->n_crates;
    int count = 0;
    int n_left = 0;
    bool is_new = false;
    Node node = {move};

    memset(self->is_used, 0, (gsize)self->maze->n_squares);
    for (int earlier = move.parent; earlier != QP_NO_NODE;
         earlier = node_at(self, earlier)->move.parent)
        self->is_used[node_at(self, earlier)->exit] = true;
    memcpy(self->position,
           move.parent != QP_NO_NODE ? qp_visited_set_get(self->visited_set, move.parent)
                                     : self->maze->target_sets[self->mode].targets,
           (gsize)n * sizeof(QpSquare));
    if (move.parent != QP_NO_NODE && is_exit(self, move.to)) {
        node.exit = move.to;
        node.move.to = QP_UNREACHABLE;
        self->is_used[move.to] = true;
    }
    if (move.parent != QP_NO_NODE)
        qp_crates_replace(self->position, n, move.from, node.move.to);
    for (; count < n && self->position[count] != QP_UNREACHABLE; count++)
        n_left += !is_origin(self, self->position[count]);
    qp_floor_set_crates(self->floor, self->position, count);
    self->position[n] = qp_floor_visit_pusher_region(self->floor, move.pusher);
    self->work += self->maze->n_squares;

    int number = qp_visited_set_add(self->visited_set, self->position, &is_new);
    if (!is_new)
        return;
    g_array_append_val(self->nodes, node);
    if (n_left < self->fewest_left && (n_left > 0 || self->mode == QP_PULLING ||
                                       qp_floor_reaches(self->floor, self->maze->pusher))) {
        self->fewest_left = n_left;
        self->best = number;
    }
    for (int i = 0; i < count && self->work < MAX_WORK; i++) {
        if (self->position[i] != move.to &&
            qp_floor_can_move(self->floor, !self->mode, self->position[i]))
            queue_macros(self, number, self->position[i], n_left);
    }
}

/*
 * Runs the search. Every second move comes from the most advanced queue, and the rest go
 * round-robin.
 */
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
        visit(self,
              g_array_index(self->moves, QpCrateMove, qp_priority_queue_pop(&self->queues[queue])));
    }
}

static GArray *trace(const Search *self)
{
    GArray *plan = g_array_new(FALSE, FALSE, sizeof(QpPackingStep));
    if (self->best == QP_NO_NODE)
        return plan;

    const QpSquare *left = qp_visited_set_get(self->visited_set, self->best);
    for (int stays = 1; stays >= 0; stays--) {
        for (int i = 0; i < self->maze->n_crates && left[i] != QP_UNREACHABLE; i++) {
            if (is_origin(self, left[i]) == stays)
                g_array_append_vals(plan, &(QpPackingStep){0, left[i]}, 1);
        }
    }
    for (const Node *node = node_at(self, self->best); node->move.parent != QP_NO_NODE;
         node = node_at(self, node->move.parent))
        g_array_append_vals(
            plan, &(QpPackingStep){node->exit != 0 ? 0 : node->move.to, node->move.from}, 1);
    return plan;
}

GArray *qp_packing_plan_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(maze);
    g_autoptr(QpVisitedSet) visited_set = qp_visited_set_new(maze->n_crates + 1);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(QpCrateMove));
    g_autofree QpPriorityQueue *queues = g_new0(QpPriorityQueue, maze->n_crates + 1);
    g_autofree QpSquare *position = g_new(QpSquare, maze->n_crates + 1);
    g_autofree bool *is_used = g_new(bool, maze->n_squares);
    Search self = {maze,   mode,     floor,   finder,     visited_set, nodes,           moves,
                   queues, position, is_used, QP_NO_NODE, G_MAXINT,    .budget = budget};
    const QpTargetSet *target_sets = &maze->target_sets[mode];

    if (mode == QP_PULLING && goes_on(&self))
        visit(&self, (QpCrateMove){.parent = QP_NO_NODE, .pusher = maze->pusher});
    for (int i = 0; mode == QP_PUSHING && i < maze->n_crates * maze->n_directions && goes_on(&self);
         i++) {
        QpSquare near =
            maze->next[target_sets->targets[i / maze->n_directions]][i % maze->n_directions];
        if (near != 0 && target_sets->target_at[near] < 0)
            visit(&self, (QpCrateMove){.parent = QP_NO_NODE, .pusher = near});
    }
    run(&self);
    qp_budget_count_nodes(budget, self.work);
    for (int i = 0; i <= maze->n_crates; i++)
        g_free(queues[i].entries);
    return trace(&self);
}

int qp_packing_plan_count_done(const GArray *plan, const QpFloor *floor, int *with_one_more)
{
    int n_missing = 0;
    QpSquare missing = 0; /* the exclusive or of the missing squares */
    int done = 0;

    for (guint i = 0; i < plan->len; i++)
        with_one_more[g_array_index(plan, QpPackingStep, i).to] = 0;
    for (guint i = 0; i < plan->len; i++) {
        QpPackingStep step = g_array_index(plan, QpPackingStep, i);
        if (floor->contents[step.from] == QP_SQUARE_FREE) {
            n_missing--;
            missing ^= step.from;
        }
        if (floor->contents[step.to] == QP_SQUARE_FREE) {
            n_missing++;
            missing ^= step.to;
        }
        if (n_missing == 1)
            with_one_more[missing] = (int)i + 1;
        done = n_missing == 0 ? (int)i + 1 : done;
    }
    return done;
}
