/* Solves the endgame exactly, for a level without cards or skills. */
#pragma once

#include "games/reversi/rules/reversi.h"

enum {
    QP_PERFECT_EMPTIES = 14,
    QP_MAX_EMPTIES_TO_SOLVE = 24,
};

/*
 * Sets `best` to a best move for the side to play, and returns its final margin in discs. Cells
 * that stay empty count for the winner, as in tournaments.
 */
int qp_reversi_solve_endgame(const QpState *state, QpCell *best);
