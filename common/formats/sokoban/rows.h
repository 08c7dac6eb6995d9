/* The rows of a board as a file spells them, and the cells that they stand for. */
#pragma once

#include "base/limits.h"
#include "formats/sokoban/puzzle.h"

#define QP_NO_BREAK_SPACE "\xc2\xa0" /* Boards copied from web pages have it for floor. */

/* Every character that a written row can have: pieces, floor and the marks of run lengths. */
#define QP_ROW_CHARACTERS "#@+$*.pPbB -_\t|()" QP_NO_BREAK_SPACE G_CSET_DIGITS

enum {
    /* Cells of floor around a board, which join all of its outside. Even, to keep rows' parity. */
    QP_BOARD_MARGIN = 2,

    /* Of one board, once it is expanded. A hex row takes two columns a cell. */
    QP_SOKOBAN_MAX_COLUMNS = 2 * QP_MAX_BOARD_SIDE + 1,
    QP_SOKOBAN_MAX_LETTERS = QP_SOKOBAN_MAX_COLUMNS * QP_MAX_BOARD_SIDE,
};

/* A board and its margin, with one of "#@+$*. " or QP_NO_TERRAIN for each cell. */
typedef struct {
    QpGrid grid;
    char *cells;
} QpLetterGrid;

/* One QpLineOfText for each row, in the letters "#@+$*. "; or NULL, with the cause. */
GArray *qp_rows_expand(const GArray *written, QpProblems *problems);

/* How many bytes of indentation, up to a last tab, all the written rows share. */
gsize qp_rows_tab_indent(const GArray *written);

/* Places expanded rows on a grid. `cells` is NULL if the rows are not spaced as hexes must be. */
QpLetterGrid qp_rows_lay_out(const GArray *rows, bool is_hex, QpProblems *problems);

/* Makes the floor outside the walls QP_NO_TERRAIN. Returns false instead if a pusher is there. */
bool qp_letter_grid_clear_outside(QpLetterGrid *self);

/* Whether written rows are spaced as hexes, and are not a walled board of squares. */
bool qp_rows_look_hex(const GArray *written);

/* Whether written rows can be read, and leave the pusher a way out between the walls. */
bool qp_rows_are_open(const GArray *written);

/* Spells expanded rows as `written` does: its indentation, letters and run lengths. */
GArray *qp_rows_restyle(const GArray *rows, const GArray *written);

static inline void qp_letter_grid_clear(QpLetterGrid *self)
{
    g_free(self->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpLetterGrid, qp_letter_grid_clear)
