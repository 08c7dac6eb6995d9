/* A cliff is a difference in height between two neighbouring cells that a step cannot cross. */
#pragma once

#include "grid/grid.h"

typedef struct {
    const guint8 *heights; /* for each cell of the grid, row by row; NULL if there is no cliff */
    QpGrid grid;
    int jump; /* the greatest difference in height that is not a cliff */
} QpCliffs;

/* Whether there is a cliff between two neighbouring cells of the grid. */
static inline bool qp_cliff_is_between(const QpCliffs *self, QpCell a, QpCell b)
{
    return self->heights != NULL && ABS(self->heights[qp_grid_index(self->grid, a)] -
                                        self->heights[qp_grid_index(self->grid, b)]) > self->jump;
}
