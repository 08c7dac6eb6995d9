/*
 * The selected area. While it is being moved or turned, it floats: each step is applied to the
 * level as it was before the first. So the area does not damage what it passes over, and a full
 * turn changes nothing.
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
    GArray *cells; /* QpCell, row by row, or NULL; the array is replaced, never modified */
    GArray *base;  /* the cells that were selected when the stroke began */

    /* The members below are set only while the area floats. */
    GArray *original_cells;
    QpLevel *before, *after;
    QpTransform rotate_flip;
    QpCell offset;
} QpSelection;

/* Replaces the selection, taking ownership of `cells`. They may be in any order, empty or NULL. */
void qp_selection_set(QpSelection *self, GArray *cells);

/*
 * A selecting stroke calls the first function once, and the second whenever it covers other cells.
 * The second takes ownership of `cells`.
 */
void qp_selection_begin(QpSelection *self, QpCombine combine);
void qp_selection_cover(QpSelection *self, QpCombine combine, GArray *cells);

/* Move, turn or flip the selected part of a level. Both do nothing if no area is selected. */
void qp_selection_move(QpSelection *self, QpLevel *level, QpCell offset);
void qp_selection_rotate_flip(QpSelection *self, QpLevel *level, QpRotateFlip rotate_flip);

/*
 * Updates a floating area after an undo or a redo. It returns to its old cells if the level has,
 * and is otherwise deselected.
 */
void qp_selection_follow_history(QpSelection *self, const QpLevel *level);
