/*
 * The mailbox layout of a Reversi board: one byte for each square, in an array with a border around
 * it. On hexes the rows are slanted, so that a step in any direction is a fixed offset there too.
 * The rules and the search both use it to find the discs that a move flips.
 */
#pragma once

#include "grid/grid.h"

enum {
    QP_MAX_RAYS = 8,
};

/* What a square holds if it has no disc. A disc is stored as its side, 0 or 1. */
enum {
    QP_SQUARE_EMPTY = 2,
    QP_SQUARE_BORDER = 3,
};

typedef struct {
    QpGrid grid;
    int stride, size; /* the offset between rows, and the length of the array */
    int n_rays;
    int rays[QP_MAX_RAYS]; /* the offset of each direction, clockwise from east */
} QpMailbox;

QpMailbox qp_mailbox_for(QpGrid grid);

/* These convert between a cell of the grid and its index in the array. */
int qp_mailbox_square(const QpMailbox *self, QpCell cell);
QpCell qp_mailbox_cell(const QpMailbox *self, int square);

/* Returns how many enemy discs a disc of `side` on a square would flip along one ray. */
static inline int qp_mailbox_count_flanked(const guint8 *squares, int square, int ray, int side)
{
    int length = 0;

    for (square += ray; squares[square] == 1 - side; square += ray)
        length++;
    return squares[square] == side ? length : 0;
}

/* Returns whether a square is empty, and a disc of `side` there would flip at least one. */
static inline bool qp_mailbox_allows(const QpMailbox *self, const guint8 *squares, int square,
                                     int side)
{
    for (int i = 0; squares[square] == QP_SQUARE_EMPTY && i < self->n_rays; i++) {
        if (qp_mailbox_count_flanked(squares, square, self->rays[i], side) > 0)
            return true;
    }
    return false;
}
