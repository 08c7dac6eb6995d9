/* Converts the rows of a board, as a file writes them, to cells. */
#pragma once

#include "base/limits.h"
#include "formats/sokoban/puzzle.h"

#define QP_NO_BREAK_SPACE "\xc2\xa0" /* Boards copied from web pages use it for floor. */

/* Every character that a written row can have: pieces, floor and the marks of run lengths. */
#define QP_ROW_CHARACTERS "#@+$*.pPbB -_\t|()" QP_NO_BREAK_SPACE G_CSET_DIGITS

enum {
    /*
     * The cells of floor added around a board, so that its outside is connected. The number is
     * even, to keep the parity of hex rows.
     */
    QP_BOARD_MARGIN = 2,

    /* The limits for one expanded board. A hex row takes two columns a cell. */
    QP_SOKOBAN_MAX_COLUMNS = 2 * QP_MAX_BOARD_SIDE + 1,
    QP_SOKOBAN_MAX_LETTERS = QP_SOKOBAN_MAX_COLUMNS * QP_MAX_BOARD_SIDE,
};

/* A board and its margin, with one of "#@+$*. " or QP_NO_TERRAIN for each cell. */
typedef struct {
    QpGrid grid;
    char *cells;
} QpLetterGrid;

/*
 * Expands run lengths, and returns a QpLineOfText for each row in the letters "#@+$*. ". Returns
 * NULL on failure, and reports the cause.
 */
GArray *qp_rows_expand(const GArray *written, QpProblems *problems);

/* Returns how many bytes of indentation all the rows share, up to and including the last tab. */
gsize qp_rows_tab_indent(const GArray *written);

/* Places expanded rows on a grid. `cells` is NULL if the rows are not spaced as hexes must be. */
QpLetterGrid qp_rows_lay_out(const GArray *rows, bool is_hex, QpProblems *problems);

/*
 * Turns the floor outside the walls into QP_NO_TERRAIN. If the pusher is outside, this changes
 * nothing and returns false.
 */
bool qp_letter_grid_clear_outside(QpLetterGrid *self);

/* Returns whether written rows are spaced as hexes, and are not a walled board of squares. */
bool qp_rows_look_hex(const GArray *written);

/* Returns whether written rows can be read, and leave the pusher a way out between the walls. */
bool qp_rows_are_open(const GArray *written);

/* Writes expanded rows in the notation of `written`: its indentation, letters and run lengths. */
GArray *qp_rows_restyle(const GArray *rows, const GArray *written);

static inline void qp_letter_grid_clear(QpLetterGrid *self)
{
    g_free(self->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpLetterGrid, qp_letter_grid_clear)
