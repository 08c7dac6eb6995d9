/*
 * Finds macro moves: every square that one crate can be taken to while the others stay. The
 * biconnected components of the floor tell whether the pusher can walk around the crate, so one
 * pass finds them all.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    QpSquare crate, pusher;
    int length;   /* in pushes or pulls */
    int previous; /* the macro move that this one extends, or -1 */
} QpMacroMove;

typedef struct {
    QpSearchMode mode;
    QpSquare crate;

    /* Starts only from the pusher's region, and not from every side of the crate. */
    bool from_reach;

    const bool *allows; /* for each square, whether the crate may enter it; NULL allows all */
} QpMacroQuery;

typedef struct {
    QpSquare order, lowest; /* its preorder number, and its lowpoint */
    QpSquare parent, block; /* `block` is that of the edge to its parent */
    QpSquare size, first;   /* of its subtree: the number of squares, and the lowest square */
    QpSquare first_before, first_after; /* the lowest square up to it in preorder, and from it on */
    guint8 direction;                   /* the next one to try */
    guint8 taken; /* a bit for each side on which the pusher has been, with the crate here */
} QpDfsVertex;

typedef struct {
    const QpMaze *maze;
    QpMacroMove *macros; /* shortest first, starting with those of length 0 */
    int n_macros;
    QpDfsVertex *visits;
    QpSquare *order;
    int n_visited;
} QpMacroFinder;

QpMacroFinder *qp_macro_finder_new(const QpMaze *maze);
void qp_macro_finder_free(QpMacroFinder *self);

/* Fills in `macros`. The crate itself may be on the floor or not. */
void qp_macro_finder_run(QpMacroFinder *self, const QpFloor *floor, QpMacroQuery order);

/* How the crate divides its region after a macro move. */
typedef struct {
    int n_parts;
    int mobility;   /* the number of squares in the pusher's part */
    QpSquare first; /* the lowest square of that part */
} QpRegionSplit;

QpRegionSplit qp_macro_finder_split(const QpMacroFinder *self, const QpMacroMove *macro);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMacroFinder, qp_macro_finder_free)
