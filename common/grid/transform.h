/*
 * A way to slide, turn and flip cells that keeps every distance. It works along straight axes, so
 * hexes keep their shape on rows of either parity.
 */
#pragma once

#include "grid/grid.h"

typedef enum {
    QP_ROTATE_CLOCKWISE, /* by one direction: 90° or 60° */
    QP_ROTATE_ANTICLOCKWISE,
    QP_FLIP_LEFT_RIGHT,
    QP_FLIP_TOP_BOTTOM,
} QpRotateFlip;

typedef struct {
    QpGridKind kind;
    QpCell x_axis, y_axis; /* what the offsets 1,0 and 0,1 become */
    QpCell shift;          /* an offset */
} QpTransform;

QpTransform qp_transform_identity(QpGridKind kind);
bool qp_transform_is_identity(QpTransform self);

/* The views of a board are one for each direction it can be turned to, then the same mirrored. */
QpTransform qp_transform_of_symmetry(QpGridKind kind, int view);

/* Each gives the motion followed by another. A twist is about the cell 0,0. */
QpTransform qp_transform_rotate_flip(QpTransform self, QpRotateFlip rotate_flip);
QpTransform qp_transform_translate(QpTransform self, QpCell offset);

/* Each gives the motion followed by the slide that does what is said. `cells` is not empty. */
QpTransform qp_transform_align(QpTransform self, QpCell from, QpCell to);
QpTransform qp_transform_keep_middle(QpTransform self, const GArray *cells);

/* This one takes them to the top left of `grid`, which it makes just large enough. */
QpTransform qp_transform_to_corner(QpTransform self, const GArray *cells, QpGrid *grid);

QpCell qp_transform_apply(QpTransform self, QpCell cell);
int qp_transform_direction(QpTransform self, int direction);
