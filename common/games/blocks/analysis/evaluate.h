/* Evaluates a Blocks board. The value is updated cell by cell, so trying a placement is cheap. */
#pragma once

#include "games/blocks/rules/blocks.h"

typedef enum {
    QP_BLOCKS_CLOSED,
    QP_BLOCKS_FREE,
    QP_BLOCKS_PLACED,
    QP_BLOCKS_PRESET,
} QpBlocksContent;

typedef struct {
    int n_filled, n_preset;
} QpLineFill;

typedef struct {
    QpGrid grid;
    const GArray *lines; /* QpBlocksLine */
    int n_axes;
    bool seeks_presets;

    guint8 *contents;          /* QpBlocksContent, for each cell */
    guint8 *n_free_neighbours; /* for each cell */
    int *lines_at;             /* for each cell and then each axis, the line through it or -1 */
    QpLineFill *fills;         /* for each line */
    gint64 value; /* the evaluation: higher for more free room, and for room that is less ragged */
} QpBlocksBoard;

QpBlocksBoard *qp_blocks_board_new(const QpState *state);
void qp_blocks_board_free(QpBlocksBoard *self);

/* Sets the content of a cell, which must not be closed, and updates the value. */
void qp_blocks_board_set(QpBlocksBoard *self, QpCell cell, QpBlocksContent content);

/*
 * Returns the progress toward the objectives, or in an endless level the value of the cleared
 * lines.
 */
gint64 qp_blocks_progress(const QpBlocksSetup *blocks_setup, const QpBlocksState *score);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBlocksBoard, qp_blocks_board_free)
