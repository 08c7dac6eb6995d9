/*
 * Pegs is peg solitaire: a peg jumps over a neighbour into a free cell, which removes that
 * neighbour, and the level is won with one peg left. It is the smallest complete game type. The
 * tests build it in to show that a game needs only its own folder, and it is the example to copy.
 */
#pragma once

#include "play/controls.h"

extern const QpPieceType pegs_piece;
extern const QpRuleset pegs_ruleset;
extern const QpControls pegs_controls;

int pegs_count(const QpState *state);

/* Returns the peg that a jump would remove, or -1 if the jump is not legal. */
int pegs_find_jumped(const QpState *state, QpCell from, QpCell to);
