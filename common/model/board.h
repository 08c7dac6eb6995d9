/*
 * The cells of a level, each holding the symbol that its row shows in the file.
 * Copies share their chunks until one is painted, so a snapshot costs next to nothing.
 */
#pragma once

#include "grid/grid.h"

enum {
    QP_NO_TERRAIN = '_',
    QP_CHUNK_SIDE = 64,
};

typedef struct QpBoard QpBoard;

QpBoard *qp_board_new(QpGrid grid, gunichar symbol);
QpBoard *qp_board_copy(const QpBoard *self);
void qp_board_free(QpBoard *self);

QpGrid qp_board_grid(const QpBoard *self);

/* Anything outside the grid is QP_NO_TERRAIN. */
gunichar qp_board_get(const QpBoard *self, QpCell cell);

/* `cell` must be inside the grid. */
void qp_board_set(QpBoard *self, QpCell cell, gunichar symbol);

/* The same for a whole row of the board, and much faster. */
void qp_board_get_row(const QpBoard *self, int y, gunichar *symbols);
void qp_board_set_row(QpBoard *self, int y, const gunichar *symbols);

/* It looks through the cells only for a symbol that may have been set at some time. */
bool qp_board_holds(const QpBoard *self, gunichar symbol);

/* Where two boards of one grid differ, as a QpBox for each chunk. Shared chunks cost nothing. */
GArray *qp_board_changes(const QpBoard *self, const QpBoard *other);

/* Whether the boards are copies with no painting since. */
bool qp_board_same(const QpBoard *self, const QpBoard *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBoard, qp_board_free)
