/*
 * Everywhere that one crate can be taken while the others stay. Whether the pusher can walk around
 * it is read from the biconnected blocks of the floor, so all of that takes one pass.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    QpSquare crate, pusher;
    int length;   /* in moves of the crate */
    int previous; /* the haul that this one goes on from, or -1 */
} QpMacroMove;

typedef struct {
    QpSearchMode mode;
    QpSquare crate;
    bool from_reach;    /* only from the floor's region of the pusher, and not from every side */
    const bool *allows; /* for each spot, or NULL for all */
} QpMacroQuery;

typedef struct {
    QpSquare order, lowest; /* of its visit, and the earliest that its subtree touches */
    QpSquare parent, block; /* the block is that of the way to its parent */
    QpSquare size, first;   /* of its subtree: how many spots, and the least */
    QpSquare first_before, first_after; /* the least up to its visit, and from it on */
    guint8 direction;                   /* to go on in */
    guint8 taken; /* a bit for each side on which the pusher has been, with the crate here */
} QpDfsVertex;

typedef struct {
    const QpMaze *maze;
    QpMacroMove *macros; /* nearest first, from those of length 0 */
    int n_macros;
    QpDfsVertex *visits;
    QpSquare *order;
    int n_visited;
} QpMacroFinder;

QpMacroFinder *qp_macro_finder_new(const QpMaze *maze);
void qp_macro_finder_free(QpMacroFinder *self);

/* The crate itself may be on the floor or not. */
void qp_macro_finder_run(QpMacroFinder *self, const QpFloor *floor, QpMacroQuery order);

/* How the crate cuts up its region after a haul. */
typedef struct {
    int n_parts;
    int mobility;   /* in the pusher's part */
    QpSquare first; /* of that part */
} QpRegionSplit;

QpRegionSplit qp_macro_finder_split(const QpMacroFinder *self, const QpMacroMove *macro);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMacroFinder, qp_macro_finder_free)
