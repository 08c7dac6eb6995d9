/* A distance field: the cheapest cost of reaching each cell within a budget. */
#pragma once

#include "grid/cliffs.h"

enum {
    QP_BLOCKED = 0,
    QP_UNREACHED = -1,
};

/* Returns the cost of entering a cell, from 1 to QP_MAX_STEP_COST, or QP_BLOCKED. */
typedef int (*QpStepCost)(QpCell cell, gconstpointer data);

typedef struct QpDistances QpDistances;

/*
 * Searches outward from one or more starts, up to the cost `budget`. Time and memory depend on the
 * budget, not on the size of the grid.
 */
QpDistances *qp_distances_new(QpGrid grid, const QpCell *starts, guint n_starts, int budget,
                              QpStepCost step_cost, gconstpointer data);

/*
 * Does the same on a board with cliffs, whose heights must outlive the result. Crossing one adds
 * `cliff_cost` to a step, or is impossible if that is QP_BLOCKED.
 */
QpDistances *qp_distances_new_with_cliffs(QpCliffs cliffs, int cliff_cost, const QpCell *starts,
                                          guint n_starts, int budget, QpStepCost step_cost,
                                          gconstpointer data);
void qp_distances_free(QpDistances *self);

/* Returns the cost of reaching a cell, or QP_UNREACHED. The cell may be outside the grid. */
int qp_distances_get(const QpDistances *self, QpCell cell);

/* Returns every cell that was reached, cheapest first. */
const QpCell *qp_distances_cells(const QpDistances *self, guint *n_cells);

/*
 * Returns the cheapest path to a reached cell, both ends included, in a field with one start and no
 * cliff that can be crossed. Ties go to the first direction clockwise from east, at each step in
 * turn.
 */
GArray *qp_distances_path(const QpDistances *self, QpCell to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDistances, qp_distances_free)
