#include "analysis/crates/solver/explore.h"

#include "analysis/crates/solver/front.h"

enum {
    PUSHING_SHARE = 4,
    PULLING_SHARE = 4,
};

QpVerdict qp_explore(const QpMaze *maze, QpBudget budget, GArray *positions)
{
    g_autoptr(QpTree) tree = qp_tree_new(maze->n_crates);
    g_autoptr(QpFront) pushing = qp_front_new(maze, QP_PUSHING, tree, budget);
    g_autoptr(QpFront) pulling = qp_front_new(maze, QP_PULLING, tree, budget);
    gint64 lead = 0; /* of pushing, in work */

    for (guint step = 0; !tree->has_met; step++) {
        gsize bytes = qp_tree_bytes(tree) + qp_front_bytes(pushing) + qp_front_bytes(pulling);
        if (step % 16 == 0 && !qp_budget_allows(budget, bytes))
            return QP_VERDICT_UNKNOWN;

        gint64 work = qp_front_advance(lead <= 0 ? pushing : pulling);
        qp_budget_count_step(budget);
        if (work == 0)
            return QP_VERDICT_UNSOLVABLE;
        lead += lead <= 0 ? work * PULLING_SHARE : -work * PUSHING_SHARE;
    }
    qp_tree_trace(tree, positions);
    return QP_VERDICT_SOLVED;
}
