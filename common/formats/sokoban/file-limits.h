/*
 * Limits the size of a whole Sokoban file, in which a few bytes can expand to millions of cells or
 * moves.
 */
#pragma once

#include "formats/sokoban/puzzle.h"

typedef struct {
    guint levels;
    gsize cells, largest_board;
    gsize bytes; /* that encode the cells */
    bool is_past_limit;
} QpPuzzleTotals;

/* Adds a board's rows to the totals. Reports a problem and returns false if a limit is exceeded. */
bool qp_puzzle_totals_add(QpPuzzleTotals *self, const GArray *rows, QpProblems *problems);

/* Reports a problem and returns false if the saved games have too many moves for their size. */
bool qp_puzzle_set_check_moves(const QpPuzzleSet *set, QpProblems *problems);
