/*
 * The selected area. While it is being moved and turned it floats: each step starts again from the
 * level as it was, so nothing that it passes over is harmed, and a full turn changes nothing.
 */
#pragma once

#include "grid/transform.h"
#include "model/level.h"

typedef enum {
    QP_COMBINE_REPLACE,
    QP_COMBINE_ADD,
    QP_COMBINE_SUBTRACT,
} QpCombine;

typedef struct {
    GArray *cells; /* QpCell, row by row, and never changed; NULL for none */
    GArray *base;  /* the same, as a stroke found them */

    /* The rest is NULL unless it floats. */
    GArray *original_cells;
    QpLevel *before, *after;
    QpTransform rotate_flip;
    QpCell offset;
} QpSelection;

/* Takes the cells, which may be in any order, empty or NULL. */
void qp_selection_set(QpSelection *self, GArray *cells);

/* A stroke begins, and then says again and again which cells it covers. That takes them. */
void qp_selection_begin(QpSelection *self, QpCombine combine);
void qp_selection_cover(QpSelection *self, QpCombine combine, GArray *cells);

/* Both change the level, and do nothing without cells. */
void qp_selection_move(QpSelection *self, QpLevel *level, QpCell offset);
void qp_selection_rotate_flip(QpSelection *self, QpLevel *level, QpRotateFlip rotate_flip);

/* After undo or redo, an area that was moved goes back with its cells, or else is dropped. */
void qp_selection_follow_history(QpSelection *self, const QpLevel *level);
