/* Edits to some of a level's cells, and to what is on them. `cells` are QpCell, row by row. */
#pragma once

#include "grid/transform.h"
#include "model/level.h"

/* Every cell of the grid that has ground, a piece or a goal. */
GArray *qp_region_occupied(const QpLevel *level);

/* Both leave behind the passable ground that is commonest around the cells, or else a hole. */
void qp_region_clear(QpLevel *level, const GArray *cells);
void qp_region_move(QpLevel *level, const GArray *cells, QpTransform transform);

typedef struct {
    QpTransform transform;
    QpGrid from;         /* What lies outside this is a fault for the designer to see, and stays. */
    const GArray *cells; /* NULL for all */
    GPtrArray *arrivals; /* gets the pieces and goals that were carried, unless it is NULL */
} QpRecordMove;

/* Moves pieces, goals and zones. What ends up outside the level's grid is dropped. */
void qp_region_move_records(QpLevel *level, QpRecordMove move);

/*
 * Removes what is in the way of pieces and goals that have just arrived, of which the last on a
 * cell wins; and the others, if they can no longer stand on the `painted` cells.
 */
void qp_region_remove_displaced(QpLevel *level, const GPtrArray *arrivals, const GArray *painted);
