/*
 * A way to slide, turn and flip cells that keeps every distance. It works along straight axes, so
 * hexes keep their shape on rows of either parity.
 */
#pragma once

#include "grid/grid.h"

typedef enum {
    QP_TWIST_CLOCKWISE, /* by one direction: 90° or 60° */
    QP_TWIST_ANTICLOCKWISE,
    QP_TWIST_LEFT_RIGHT,
    QP_TWIST_TOP_BOTTOM,
} QpTwist;

typedef struct {
    QpGridKind kind;
    QpCell x_axis, y_axis; /* what the offsets 1,0 and 0,1 become */
    QpCell shift;          /* an offset */
} QpMotion;

QpMotion qp_motion_none(QpGridKind kind);
bool qp_motion_is_none(QpMotion self);

/* The views of a board are one for each direction it can be turned to, then the same mirrored. */
QpMotion qp_motion_of_view(QpGridKind kind, int view);

/* Each gives the motion followed by another. A twist is about the cell 0,0. */
QpMotion qp_motion_twist(QpMotion self, QpTwist twist);
QpMotion qp_motion_slide(QpMotion self, QpCell offset);

/* Each gives the motion followed by the slide that does what is said. `cells` is not empty. */
QpMotion qp_motion_pin(QpMotion self, QpCell from, QpCell to);
QpMotion qp_motion_keep_middle(QpMotion self, const GArray *cells);

/* This one takes them to the top left of `grid`, which it makes just large enough. */
QpMotion qp_motion_to_corner(QpMotion self, const GArray *cells, QpGrid *grid);

QpCell qp_motion_apply(QpMotion self, QpCell cell);
int qp_motion_direction(QpMotion self, int direction);
