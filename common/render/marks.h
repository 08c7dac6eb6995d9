/* Marks are the highlights on cells, such as where a unit can go and what is selected. */
#pragma once

#include "grid/grid.h"

/* The values are shared with mark-kinds.glsl. */
typedef enum {
    QP_MARK_NONE,
    QP_MARK_MOVE,
    QP_MARK_THREAT,
    QP_MARK_TARGET, /* a threatened cell with something to act on */
    QP_MARK_PATH,
    QP_MARK_HIT,
    QP_MARK_SELECTED,
    QP_MARK_AREA, /* one of many selected cells */
    QP_MARK_POINTER,
    QP_MARK_REFUSED, /* the pointer, where it can do nothing */
    QP_MARK_ZONE,
    QP_MARK_GOAL,
    QP_MARK_SPOT, /* a small dot, for a place among many that could be played */
    QP_MARK_HEAT,
} QpMarkKind;

/* Flags in a mark's `links`, above the bits for directions. marks.glsl uses the same values. */
enum {
    QP_MARK_IS_WAYPOINT = 1 << 6,  /* on a cell of a path */
    QP_MARK_IS_DANGEROUS = 1 << 7, /* on a step that does harm, or a threatened destination */
};

typedef struct {
    QpCell cell;
    QpMarkKind kind;
    guint
        links; /* for a path, a bit for each direction in which it continues; for heat, 0 to 255 */
} QpMark;

/* Marks laid out cell by cell, in the format of the texture that draws them. */
typedef struct {
    QpBox box;
    guint8 (*texels)[2]; /* kind and links */
} QpMarkMap;

/* Returns an empty GArray of QpMark. In it, a later mark hides an earlier one on the same cell. */
GArray *qp_marks_new(void);
void qp_marks_add(GArray *marks, QpCell cell, QpMarkKind kind);
void qp_marks_add_all(GArray *marks, const GArray *cells, QpMarkKind kind);
void qp_marks_add_path(GArray *marks, QpGridKind kind, const GArray *path);

/* Replaces the map's contents. Marks outside the grid are dropped, and `marks` may be NULL. */
void qp_mark_map_fill(QpMarkMap *self, QpGrid grid, const GArray *marks);
QpMarkKind qp_mark_map_get(const QpMarkMap *self, QpCell cell);
