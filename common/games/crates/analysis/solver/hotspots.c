#include "games/crates/analysis/solver/hotspots.h"

#include "games/crates/analysis/solver/macro-move.h"

enum {
    MOST_WORK = 10000000, /* in spots visited; a larger maze goes without */
};

static int count_targets_in_reach(QpHauler *hauler, const QpFloor *floor, QpWay way, QpSpot crate)
{
    const QpAims *aims = &floor->maze->aims[way];
    int count = 0;

    qp_hauler_find(hauler, floor, (QpHaulOrder){way, crate, false, aims->is_live});
    for (int i = 0; i < floor->maze->n_crates; i++)
        count += hauler->visits[aims->targets[i]].taken != 0;
    return count;
}

guint8 *qp_hotspots_find(const QpMaze *maze, QpWay way, QpBudget budget)
{
    guint8 *heat = g_new0(guint8, maze->n_spots);
    int n = maze->n_crates;
    if (n == 0 || (gint64)maze->n_spots * maze->n_spots * n > MOST_WORK ||
        qp_budget_is_spent(budget))
        return heat;

    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpHauler) hauler = qp_hauler_new(maze);
    g_autofree int *unhindered = g_new(int, n);
    const QpAims *aims = &maze->aims[way];
    const QpSpot *crates = maze->aims[!way].targets;

    for (int i = 0; i < n; i++)
        unhindered[i] = count_targets_in_reach(hauler, floor, way, crates[i]);
    for (int spot = 1; spot < maze->n_spots && !qp_budget_is_spent(budget); spot++) {
        int n_hindered = 0;
        if (!aims->is_live[spot] || aims->target_at[spot] >= 0)
            continue;
        qp_floor_set_crates(floor, &(QpSpot){(QpSpot)spot}, 1);
        for (int i = 0; i < n; i++)
            n_hindered += crates[i] != spot &&
                          count_targets_in_reach(hauler, floor, way, crates[i]) < unhindered[i];
        heat[spot] = (guint8)((8 * n_hindered + n - 1) / n);
    }
    return heat;
}
