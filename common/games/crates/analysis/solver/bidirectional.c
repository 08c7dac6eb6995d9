#include "games/crates/analysis/solver/bidirectional.h"

#include "games/crates/analysis/solver/half-search.h"

enum {
    STEPS_WITHOUT_SCOUT = 1000, /* Most levels are solved by then, and need not pay for one. */
};

/* What a unit of work counts for. The front with the least so far goes next. */
static const int tolls[] = {[QP_ROLE_PUSHER] = 1, [QP_ROLE_PULLER] = 1, [QP_ROLE_SCOUT] = 2};

/* The scout has a tree of its own, or the dead ends that the others find would lure it. */
typedef struct {
    QpTree *trees[QP_N_ROLES];
    QpFront *fronts[QP_N_ROLES];
    gint64 spent[QP_N_ROLES];
    int n_fronts;
    guint32 seed;
    bool is_out_of_budget;
} Party;

static void enlist(Party *self, const QpMaze *maze, QpTree *tree, QpBudget budget)
{
    QpRole role = (QpRole)self->n_fronts++;

    self->trees[role] = tree;
    self->fronts[role] = qp_front_new(maze, role, tree, self->seed, budget);
    self->spent[role] = self->spent[0];
}

static gsize count_bytes(const Party *self, const QpMaze *maze)
{
    gsize bytes = qp_maze_bytes(maze);

    for (int role = 0; role < self->n_fronts; role++)
        bytes += qp_front_bytes(self->fronts[role]) +
                 (role != QP_ROLE_PULLER ? qp_tree_bytes(self->trees[role]) : 0);
    return bytes;
}

static QpVerdict advance(Party *self, QpBudget budget, gsize bytes, GArray *positions)
{
    int next = 0;

    for (int role = 1; role < self->n_fronts; role++)
        next = self->spent[role] < self->spent[next] ? role : next;

    gint64 work = qp_front_advance(self->fronts[next], budget, bytes);
    self->is_out_of_budget = work == QP_OUT_OF_BUDGET;
    self->spent[next] += work * tolls[next];
    qp_budget_count_work(budget, work);
    if (!self->trees[next]->has_met)
        return work != 0 ? QP_VERDICT_UNKNOWN : QP_VERDICT_UNSOLVABLE;
    qp_tree_trace(self->trees[next], positions);
    return QP_VERDICT_SOLVED;
}

static QpVerdict attempt(const QpMaze *maze, guint32 seed, QpQuest quest, GArray *positions)
{
    g_autoptr(QpTree) shared = qp_tree_new(maze);
    g_autoptr(QpTree) scouted = qp_tree_new(maze);
    QpVerdict verdict = QP_VERDICT_UNKNOWN;
    Party self = {.seed = seed};
    QpBudget budget = quest.budget;
    QpBudget for_guides = quest.is_brief ? qp_budget_of(0, NULL) : budget;

    enlist(&self, maze, shared, for_guides);
    enlist(&self, maze, shared, for_guides);
    for (guint step = 0; verdict == QP_VERDICT_UNKNOWN && !self.is_out_of_budget; step++) {
        if (step == STEPS_WITHOUT_SCOUT)
            enlist(&self, maze, scouted, for_guides);

        gsize bytes = count_bytes(&self, maze);
        if (!qp_budget_allows(budget, bytes))
            break;
        verdict = advance(&self, budget, bytes, positions);
        qp_budget_count_step(budget);
    }
    for (int role = 0; role < self.n_fronts; role++)
        qp_front_free(self.fronts[role]);
    return verdict;
}

/* When memory is full it starts again by another way, since luck has a large part in the time. */
QpVerdict qp_explore(const QpMaze *maze, QpQuest quest, GArray *positions)
{
    QpVerdict verdict = QP_VERDICT_UNKNOWN;

    for (guint32 seed = 0; verdict == QP_VERDICT_UNKNOWN && !qp_budget_is_spent(quest.budget);
         seed++)
        verdict = attempt(maze, seed, quest, positions);
    return verdict;
}
