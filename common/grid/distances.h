/* A distance field: the cheapest cost of reaching each cell within a budget. */
#pragma once

#include "grid/grid.h"

enum {
    QP_BLOCKED = 0,
    QP_UNREACHED = -1,
};

/* What entering a cell costs, from 1 to QP_MAX_STEP_COST, or QP_BLOCKED. */
typedef int (*QpStepCost)(QpCell cell, gconstpointer data);

typedef struct QpDistances QpDistances;

/* Time and memory follow the budget, not the size of the grid. Needs at least one start. */
QpDistances *qp_distances_new(QpGrid grid, const QpCell *starts, guint n_starts, int budget,
                              QpStepCost step_cost, gconstpointer data);
void qp_distances_free(QpDistances *self);

/* The cost of reaching any cell, or QP_UNREACHED. */
int qp_distances_get(const QpDistances *self, QpCell cell);

/* Every reached cell, cheapest first. */
const QpCell *qp_distances_cells(const QpDistances *self, guint *n_cells);

/*
 * The cheapest path to a reached cell from the field's only start, both included. Among equals,
 * each step in turn takes the first direction clockwise from east.
 */
GArray *qp_distances_path(const QpDistances *self, QpCell to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDistances, qp_distances_free)
