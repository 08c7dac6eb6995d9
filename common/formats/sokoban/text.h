/* Reads and writes Sokoban text: XSB, SOK, TXT and HSB. docs/crates.md says how it is read. */
#pragma once

#include "formats/sokoban/puzzle.h"

/*
 * Reads UTF-8 with any line endings. Returns an empty set if there is no board, and NULL if the
 * text is refused.
 */
QpPuzzleSet *qp_sokoban_read_text(const char *text, QpProblems *problems);
char *qp_sokoban_write_text(const QpPuzzleSet *set);

/* These append whole lines. A saved game starts with a blank one. */
void qp_sokoban_append_property(GString *out, const char *key, const char *value);
void qp_sokoban_append_saved_game(GString *out, const QpSavedGame *game);
