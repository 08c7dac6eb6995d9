/*
 * The cells of a level, each with a height and the symbol that its row shows in the file.
 * Copies share their chunks until one is painted, so a snapshot costs next to nothing.
 */
#pragma once

#include "grid/grid.h"

enum {
    /* The symbol for a hole in the board, where there is no cell. */
    QP_NO_TERRAIN = '_',
    QP_CHUNK_SIDE = 64,
};

typedef struct QpBoard QpBoard;

QpBoard *qp_board_new(QpGrid grid, gunichar symbol);
QpBoard *qp_board_copy(const QpBoard *self);
void qp_board_free(QpBoard *self);

QpGrid qp_board_grid(const QpBoard *self);

/* Returns the symbol of a cell, or QP_NO_TERRAIN for one outside the grid. */
gunichar qp_board_get(const QpBoard *self, QpCell cell);

/* Sets the symbol of a cell, which must be inside the grid. */
void qp_board_set(QpBoard *self, QpCell cell, gunichar symbol);

/* Returns the height of a cell, from 0 to QP_MAX_HEIGHT. One outside the grid has 0. */
int qp_board_height(const QpBoard *self, QpCell cell);
void qp_board_set_height(QpBoard *self, QpCell cell, int height);

/* Returns at once a height that no cell exceeds: the greatest that was ever set. */
int qp_board_height_limit(const QpBoard *self);

/* These get and set a whole row, which is much faster than going cell by cell. */
void qp_board_get_row(const QpBoard *self, int y, gunichar *symbols);
void qp_board_set_row(QpBoard *self, int y, const gunichar *symbols);
void qp_board_get_height_row(const QpBoard *self, int y, guint8 *heights);
void qp_board_set_height_row(QpBoard *self, int y, const guint8 *heights);

/* Whether every cell has the height 0. It returns at once if no other was ever set. */
bool qp_board_is_flat(const QpBoard *self);

/* Whether any cell has a symbol. It returns at once for a symbol that was never set. */
bool qp_board_holds(const QpBoard *self, gunichar symbol);

/*
 * Compares two boards of one grid. Returns a QpBox around the differences in each chunk. Chunks
 * that the boards share are skipped.
 */
GArray *qp_board_changes(const QpBoard *self, const QpBoard *other);

/* Whether one board is a copy of the other, and neither has been painted since. */
bool qp_board_same(const QpBoard *self, const QpBoard *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBoard, qp_board_free)
