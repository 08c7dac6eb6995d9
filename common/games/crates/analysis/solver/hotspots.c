#include "games/crates/analysis/solver/hotspots.h"

#include "games/crates/analysis/solver/macro-move.h"

enum {
    MAX_WORK = 10000000, /* in squares visited; a larger maze gets no hotspots */
};

static int count_targets_in_reach(QpMacroFinder *finder, const QpFloor *floor, QpSearchMode mode,
                                  QpSquare crate)
{
    const QpTargetSet *target_sets = &floor->maze->target_sets[mode];
    int count = 0;

    qp_macro_finder_run(finder, floor, (QpMacroQuery){mode, crate, false, target_sets->is_live});
    for (int i = 0; i < floor->maze->n_crates; i++)
        count += finder->visits[target_sets->targets[i]].taken != 0;
    return count;
}

guint8 *qp_hotspots_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget)
{
    guint8 *hotspots = g_new0(guint8, maze->n_squares);
    int n = maze->n_crates;
    if (n == 0 || (gint64)maze->n_squares * maze->n_squares * n > MAX_WORK ||
        qp_budget_is_spent(budget))
        return hotspots;

    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(maze);
    g_autofree int *unobstructed = g_new(int, n);
    const QpTargetSet *target_sets = &maze->target_sets[mode];
    const QpSquare *crates = maze->target_sets[!mode].targets;

    for (int i = 0; i < n; i++)
        unobstructed[i] = count_targets_in_reach(finder, floor, mode, crates[i]);
    for (int square = 1; square < maze->n_squares && !qp_budget_is_spent(budget); square++) {
        int n_obstructed = 0;
        if (!target_sets->is_live[square] || target_sets->target_at[square] >= 0)
            continue;
        qp_floor_set_crates(floor, &(QpSquare){(QpSquare)square}, 1);
        for (int i = 0; i < n; i++)
            n_obstructed +=
                crates[i] != square &&
                count_targets_in_reach(finder, floor, mode, crates[i]) < unobstructed[i];
        qp_budget_count_nodes(budget, (gint64)n * maze->n_squares);
        hotspots[square] = (guint8)((8 * n_obstructed + n - 1) / n);
    }
    return hotspots;
}
