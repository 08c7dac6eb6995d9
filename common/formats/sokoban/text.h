/* Collections as plain text: XSB, SOK, TXT and HSB. docs/crates.md says how they are read. */
#pragma once

#include "formats/sokoban/puzzle.h"

/* Never fails: text without a board gives an empty set. It stops one past QP_MAX_LEVELS. */
QpPuzzleSet *qp_sokoban_read_text(const char *text);
char *qp_sokoban_write_text(const QpPuzzleSet *set);
