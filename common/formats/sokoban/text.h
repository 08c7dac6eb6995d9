/* Collections as plain text: XSB, SOK, TXT and HSB. docs/crates.md says how they are read. */
#pragma once

#include "formats/sokoban/puzzle.h"

/* Cuts `text` up. Without a board it gives an empty set, and for a refusal NULL. */
QpPuzzleSet *qp_sokoban_read_text(char *text, QpProblems *problems);
char *qp_sokoban_write_text(const QpPuzzleSet *set);
