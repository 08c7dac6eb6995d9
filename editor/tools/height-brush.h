/* What the painting tools do while they paint heights in place of terrain. */
#pragma once

#include <stdbool.h>

typedef enum {
    QP_HEIGHT_RAISE,
    QP_HEIGHT_LOWER,
    QP_HEIGHT_FLATTEN, /* to the height of the cell where the stroke began */
    QP_HEIGHT_SET,
} QpHeightEdit;

typedef struct {
    bool is_on; /* While it is off, the tools paint terrain. */
    QpHeightEdit edit;
    int height; /* for QP_HEIGHT_SET */
} QpHeightBrush;

/* Swaps raising and lowering. */
QpHeightBrush qp_height_brush_reversed(QpHeightBrush self);

/* Returns the new height of a cell, from its own and that of the stroke's first cell. */
int qp_height_brush_apply(QpHeightBrush self, int own, int first);

/* These return the name of the command and a hint for the status line, both untranslated. */
const char *qp_height_brush_command(QpHeightBrush self);
const char *qp_height_brush_hint(QpHeightBrush self);
