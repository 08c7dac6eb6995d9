#include "games/crates/analysis/solver/bidirectional.h"

#include "games/crates/analysis/solver/half-search.h"

enum {
    /* Most levels are solved sooner, and so never pay for it. */
    NODES_BEFORE_MOBILITY_SEARCH = 1000,
};

/* The half that has done the least work, times these weights, goes next. */
static const int work_weights[] = {
    [QP_HALF_FORWARD] = 1, [QP_HALF_BACKWARD] = 1, [QP_HALF_MOBILITY] = 2};

/*
 * The forward and backward halves share a tree, in which they meet. The mobility half has its own,
 * or it would be drawn into the dead ends that the others find.
 */
typedef struct {
    QpSearchTree *trees[QP_N_HALF_SEARCHES];
    QpHalfSearch *halves[QP_N_HALF_SEARCHES];
    gint64 spent[QP_N_HALF_SEARCHES];
    int n_halves;
    guint32 seed;
    bool is_out_of_budget;
} Search;

static void add_half(Search *self, const QpMaze *maze, QpSearchTree *tree, QpBudget budget)
{
    QpHalfSearchRole role = (QpHalfSearchRole)self->n_halves++;

    self->trees[role] = tree;
    self->halves[role] = qp_half_search_new(maze, role, tree, self->seed, budget);
    self->spent[role] = self->spent[0];
}

static gsize count_bytes(const Search *self, const QpMaze *maze)
{
    gsize bytes = qp_maze_bytes(maze);

    for (int role = 0; role < self->n_halves; role++)
        bytes += qp_half_search_bytes(self->halves[role]) +
                 (role != QP_HALF_BACKWARD ? qp_search_tree_bytes(self->trees[role]) : 0);
    return bytes;
}

static QpVerdict advance(Search *self, QpBudget budget, gsize bytes, GArray *positions)
{
    int next = 0;

    for (int role = 1; role < self->n_halves; role++)
        next = self->spent[role] < self->spent[next] ? role : next;

    gint64 work = qp_half_search_advance(self->halves[next], budget, bytes);
    self->is_out_of_budget = work == QP_OUT_OF_BUDGET;
    self->spent[next] += work * work_weights[next];
    qp_budget_count_nodes(budget, work);
    if (!self->trees[next]->has_met)
        return work != 0 ? QP_VERDICT_UNKNOWN : QP_VERDICT_UNSOLVABLE;
    qp_search_tree_trace(self->trees[next], positions);
    return QP_VERDICT_SOLVED;
}

static QpVerdict attempt(const QpMaze *maze, guint32 seed, QpSolveOptions options,
                         GArray *positions)
{
    g_autoptr(QpSearchTree) shared = qp_search_tree_new(maze);
    g_autoptr(QpSearchTree) mobility_tree = qp_search_tree_new(maze);
    QpVerdict verdict = QP_VERDICT_UNKNOWN;
    Search self = {.seed = seed};
    QpBudget budget = options.budget;
    gint64 no_nodes = 0;
    QpBudget for_heuristics = options.is_brief ? qp_budget_of_nodes(&no_nodes, NULL) : budget;

    add_half(&self, maze, shared, for_heuristics);
    add_half(&self, maze, shared, for_heuristics);
    for (guint step = 0; verdict == QP_VERDICT_UNKNOWN && !self.is_out_of_budget; step++) {
        if (step == NODES_BEFORE_MOBILITY_SEARCH)
            add_half(&self, maze, mobility_tree, for_heuristics);

        gsize bytes = count_bytes(&self, maze);
        if (!qp_budget_allows(budget, bytes))
            break;
        verdict = advance(&self, budget, bytes, positions);
        qp_budget_count_position(budget);
    }
    for (int role = 0; role < self.n_halves; role++)
        qp_half_search_free(self.halves[role]);
    return verdict;
}

/*
 * Restarts with another seed when memory is full, since the time to a solution varies widely by
 * luck.
 */
QpVerdict qp_search_bidirectional(const QpMaze *maze, QpSolveOptions options, GArray *positions)
{
    QpVerdict verdict = QP_VERDICT_UNKNOWN;

    for (guint32 seed = 0; verdict == QP_VERDICT_UNKNOWN && !qp_budget_is_spent(options.budget);
         seed++)
        verdict = attempt(maze, seed, options, positions);
    return verdict;
}
