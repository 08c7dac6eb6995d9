/* Finds the tiles that an object's shape covers. */
#pragma once

#include "base/limits.h"
#include "formats/tiled/layout.h"

typedef enum {
    QP_TMX_SHAPE_RECTANGLE,
    QP_TMX_SHAPE_ELLIPSE,
    QP_TMX_SHAPE_CAPSULE,
    QP_TMX_SHAPE_POLYGON,
    QP_TMX_SHAPE_POLYLINE,
    QP_TMX_SHAPE_POINT,
    QP_TMX_SHAPE_TEXT,
} QpTmxShapeKind;

typedef struct {
    QpTmxShapeKind kind;
    QpPoint corner, size; /* of its bounding box, in its own coordinates */
    GArray *points;       /* QpPoint: those of a polygon or a polyline, or none */
    QpMatrix to_screen;   /* from its own coordinates */
} QpTmxShape;

enum {
    QP_TMX_MAX_WORK = 8 * QP_MAX_BOARD_SIDE * QP_MAX_BOARD_SIDE, /* in tiles tried, for one map */
};

/* Returns the middle of its bounding box, on the screen. */
QpPoint qp_tmx_shape_middle(const QpTmxShape *self);

/*
 * Returns the QpCell of the tiles whose centres the shape covers. A line or a thin shape gives the
 * tiles that it crosses, and a small shape the one under its centre. A tile may be listed twice.
 * This adds to `work`, and stops early once that exceeds QP_TMX_MAX_WORK.
 */
GArray *qp_tmx_shape_tiles(const QpTmxShape *self, const QpTmxLayout *layout, gint64 *work);

/* If `work` exceeds the limit, reports that at `node` and returns false. */
bool qp_tmx_check_work(gint64 work, const QpXmlNode *node, QpProblems *problems);
