/* Clears and moves a set of cells with what is on them. `cells` are QpCell, sorted row by row. */
#pragma once

#include "grid/transform.h"
#include "model/level.h"

/* Returns every cell of the grid that has terrain, a piece or a goal. */
GArray *qp_region_occupied(const QpLevel *level);

/*
 * Both give the vacated cells the commonest terrain and height of the passable cells around them,
 * or leave holes.
 */
void qp_region_clear(QpLevel *level, const GArray *cells);
void qp_region_move(QpLevel *level, const GArray *cells, QpTransform transform);

typedef struct {
    QpTransform transform;
    QpGrid from; /* Records outside this grid stay where they are, to be reported as problems. */
    const GArray *cells; /* NULL for all */
    GPtrArray *arrivals; /* receives the pieces and goals that were moved; may be NULL */
} QpRecordMove;

/* Moves pieces, goals and zones. What ends up outside the level's grid is dropped. */
void qp_region_move_records(QpLevel *level, QpRecordMove move);

/*
 * Removes pieces and goals that an arrival has covered; of two arrivals on a cell, the last stays.
 * Also removes other ones that can no longer stand on the `painted` cells.
 */
void qp_region_remove_displaced(QpLevel *level, const GPtrArray *arrivals, const GArray *painted);
