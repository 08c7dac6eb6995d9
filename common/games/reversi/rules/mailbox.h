/*
 * A Reversi board as bytes with a rim, slanted on hexes so that each direction is a fixed stride.
 * The rules and the search both find runs here.
 */
#pragma once

#include "grid/grid.h"

enum {
    QP_MAX_RAYS = 8,
};

/* What a square holds. A disc is its side, 0 or 1. */
enum {
    QP_SQUARE_EMPTY = 2,
    QP_SQUARE_BORDER = 3,
};

typedef struct {
    QpGrid grid;
    int stride, size;
    int n_rays;
    int rays[QP_MAX_RAYS]; /* clockwise from east; the second half opposes the first */
} QpMailbox;

QpMailbox qp_mailbox_for(QpGrid grid);

/* The cell must be in the grid. */
int qp_mailbox_square(const QpMailbox *self, QpCell cell);
QpCell qp_mailbox_cell(const QpMailbox *self, int square);

/* How many enemy discs a disc of `side` on a square would close along a ray. */
static inline int qp_mailbox_count_flanked(const guint8 *squares, int square, int ray, int side)
{
    int length = 0;

    for (square += ray; squares[square] == 1 - side; square += ray)
        length++;
    return squares[square] == side ? length : 0;
}

static inline bool qp_mailbox_allows(const QpMailbox *self, const guint8 *squares, int square,
                                     int side)
{
    for (int i = 0; squares[square] == QP_SQUARE_EMPTY && i < self->n_rays; i++) {
        if (qp_mailbox_count_flanked(squares, square, self->rays[i], side) > 0)
            return true;
    }
    return false;
}
