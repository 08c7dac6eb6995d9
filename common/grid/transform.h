/*
 * A rigid transform of cells: a translation, a rotation and a flip. It works in axial coordinates,
 * so shapes on hexes stay the same on odd and even rows.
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

/*
 * Returns one of the grid's symmetries. They are numbered with a rotation for each direction first,
 * and then the same rotations mirrored.
 */
QpTransform qp_transform_of_symmetry(QpGridKind kind, int symmetry);

/*
 * These return the transform followed by a rotation or flip about the cell 0,0, or by a
 * translation.
 */
QpTransform qp_transform_rotate_flip(QpTransform self, QpRotateFlip rotate_flip);
QpTransform qp_transform_translate(QpTransform self, QpCell offset);

/*
 * These return the transform followed by a translation. The first makes `from` land on `to`. The
 * second keeps the middle of `cells`, which must not be empty, where it was.
 */
QpTransform qp_transform_align(QpTransform self, QpCell from, QpCell to);
QpTransform qp_transform_keep_middle(QpTransform self, const GArray *cells);

/*
 * Returns the transform followed by the translation that brings `cells` to the top left of `grid`,
 * and resizes `grid` to fit them.
 */
QpTransform qp_transform_to_corner(QpTransform self, const GArray *cells, QpGrid *grid);

QpCell qp_transform_apply(QpTransform self, QpCell cell);
int qp_transform_direction(QpTransform self, int direction);
