/* The limits on a whole Sokoban file, in which a few bytes can stand for millions of cells or
 * moves. */
#pragma once

#include "formats/sokoban/puzzle.h"

typedef struct {
    guint levels;
    gsize cells, largest_board;
    gsize bytes; /* that spell the cells */
    bool is_past_limit;
} QpPuzzleTotals;

/* Readers count each board's rows as they come. False, with a problem, once past a limit. */
bool qp_puzzle_totals_add(QpPuzzleTotals *self, const GArray *rows, QpProblems *problems);

/* False, with a problem, if the saved games have too many moves for their size. */
bool qp_puzzle_set_check_moves(const QpPuzzleSet *set, QpProblems *problems);
