/*
 * Everywhere that one crate can be taken while the others stay. Whether the pusher can walk around
 * it is read from the biconnected blocks of the floor, so all of that takes one pass.
 */
#pragma once

#include "games/crates/analysis/solver/floor.h"

typedef struct {
    QpSpot crate, pusher;
    int length;   /* in moves of the crate */
    int previous; /* the haul that this one goes on from, or -1 */
} QpHaul;

typedef struct {
    QpWay way;
    QpSpot crate;
    bool from_reach;    /* only from the floor's region of the pusher, and not from every side */
    const bool *allows; /* for each spot, or NULL for all */
} QpHaulOrder;

typedef struct {
    QpSpot order, lowest;             /* of its visit, and the earliest that its subtree touches */
    QpSpot parent, block;             /* the block is that of the way to its parent */
    QpSpot size, first;               /* of its subtree: how many spots, and the least */
    QpSpot first_before, first_after; /* the least up to its visit, and from it on */
    guint8 direction;                 /* to go on in */
    guint8 taken; /* a bit for each side on which the pusher has been, with the crate here */
} QpVisit;

typedef struct {
    const QpMaze *maze;
    QpHaul *hauls; /* nearest first, from those of length 0 */
    int n_hauls;
    QpVisit *visits;
    QpSpot *order;
    int n_visited;
} QpHauler;

QpHauler *qp_hauler_new(const QpMaze *maze);
void qp_hauler_free(QpHauler *self);

/* The crate itself may be on the floor or not. */
void qp_hauler_find(QpHauler *self, const QpFloor *floor, QpHaulOrder order);

/* How the crate cuts up its region after a haul. */
typedef struct {
    int n_parts;
    int room;     /* in the pusher's part */
    QpSpot first; /* of that part */
} QpCut;

QpCut qp_hauler_cut(const QpHauler *self, const QpHaul *haul);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHauler, qp_hauler_free)
