/* Collections as plain text: XSB, SOK, TXT and HSB. docs/crates.md says how they are read. */
#pragma once

#include "formats/sokoban/puzzle.h"

/* Takes UTF-8 with any line ends. Without a board it gives an empty set, and for a refusal NULL. */
QpPuzzleSet *qp_sokoban_read_text(const char *text, QpProblems *problems);
char *qp_sokoban_write_text(const QpPuzzleSet *set);

/* These append whole lines. A saved game starts with a blank one. */
void qp_sokoban_append_property(GString *out, const char *key, const char *value);
void qp_sokoban_append_saved_game(GString *out, const QpSavedGame *game);
