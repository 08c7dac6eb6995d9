/*
 * The order is found backward: all targets start filled, and their crates are removed one by one.
 */
#include "games/crates/analysis/solver/packing-order.h"

#include "games/crates/analysis/solver/macro-move.h"

typedef struct {
    const QpMaze *maze;
    QpSearchMode mode;
    QpFloor *floor;
    QpMacroFinder *finder;
    QpBudget budget;
} Unpacker;

/*
 * Whether a target's crate can be taken back to a square where some crate started. If not, `reach`
 * is how many macro moves it has.
 */
static bool can_take_out(const Unpacker *self, int target, int *reach)
{
    const QpTargetSet *target_sets = &self->maze->target_sets[self->mode];
    const QpTargetSet *origins = &self->maze->target_sets[!self->mode];
    const QpMacroFinder *finder = self->finder;

    qp_macro_finder_run(self->finder, self->floor,
                        (QpMacroQuery){!self->mode, target_sets->targets[target]});
    qp_budget_count_nodes(self->budget, finder->n_visited + finder->n_macros);
    *reach = 0;
    for (int i = 0; i < finder->n_macros; i++) {
        QpSquare square = finder->macros[i].crate;
        if (origins->target_at[square] >= 0 && (target_sets->target_at[square] < 0 || i == 0))
            return true;
        *reach += finder->macros[i].length > 0;
    }
    return false;
}

/*
 * Finds the targets that must be filled after `target`: those whose crates, if put back, would trap
 * its crate.
 */
static void find_later(const Unpacker *self, int target, const int *taken, int n_taken,
                       QpPackingOrder *packing)
{
    const QpSquare *targets = self->maze->target_sets[self->mode].targets;
    guint8 *contents = self->floor->contents;
    int reach = 0;

    for (int i = n_taken; i-- > 0;) {
        contents[targets[taken[i]]] = QP_SQUARE_CRATE;
        if (can_take_out(self, target, &reach))
            continue;
        contents[targets[taken[i]]] = QP_SQUARE_FREE;
        packing->earlier[taken[i]] |= (guint64)1 << target;
    }
    for (int i = 0; i < n_taken; i++)
        contents[targets[taken[i]]] = QP_SQUARE_FREE;
}

/*
 * Lists the targets whose crates can be removed now, and returns their number. If none can, some
 * crate has to be parked, and the most mobile one is listed.
 */
static int find_layer(const Unpacker *self, int count, int *layer, bool *is_forced)
{
    const QpSquare *targets = self->maze->target_sets[self->mode].targets;
    int n_found = 0;
    int farthest = -1;

    for (int target = 0; target < count; target++) {
        int reach = 0;
        if (self->floor->contents[targets[target]] != QP_SQUARE_CRATE)
            continue;
        if (can_take_out(self, target, &reach)) {
            layer[n_found++] = target;
        } else if (n_found == 0 && reach > farthest) {
            farthest = reach;
            layer[0] = target;
        }
    }
    *is_forced = n_found == 0;
    return MAX(n_found, 1);
}

QpPackingOrder qp_packing_order_find(const QpMaze *maze, QpSearchMode mode, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(maze);
    Unpacker self = {maze, mode, floor, finder, budget};
    const QpSquare *targets = maze->target_sets[mode].targets;
    int count = MIN(maze->n_crates, QP_MAX_ORDERED);
    QpPackingOrder packing = {{0}};
    int taken[QP_MAX_ORDERED] = {0};

    qp_floor_set_crates(floor, targets, count);
    for (int n_taken = 0; n_taken < count && !qp_budget_is_spent(budget);) {
        bool is_forced = false;
        int end = n_taken + find_layer(&self, count, taken + n_taken, &is_forced);
        for (int i = n_taken; i < end && !qp_budget_is_spent(budget); i++)
            find_later(&self, taken[i], taken, n_taken, &packing);
        for (; n_taken < end; n_taken++)
            floor->contents[targets[taken[n_taken]]] = QP_SQUARE_FREE;
    }

    /* Take the transitive closure. */
    for (int i = count; i-- > 0;) {
        for (int j = i + 1; j < count; j++) {
            if (packing.earlier[taken[i]] >> taken[j] & 1)
                packing.earlier[taken[i]] |= packing.earlier[taken[j]];
        }
    }
    return packing;
}

int qp_packing_order_count(const QpPackingOrder *self, guint64 filled)
{
    int count = 0;

    for (guint64 rest = filled; rest != 0; rest &= rest - 1)
        count += (self->earlier[__builtin_ctzll(rest)] & ~filled) == 0;
    return count;
}
