/*
 * Reads and writes SLC, the XML format of Sokoban for Windows. Qipan adds <Solution> and
 * <SavedGame>.
 */
#pragma once

#include "formats/sokoban/puzzle.h"

#define QP_SLC_ROOT "SokobanLevels"

/* Compares the name of an element or attribute, ignoring case. `name` may be NULL. */
bool qp_slc_name_is(const char *name, const char *usual);

/* Returns NULL if the XML is malformed or exceeds a limit. */
QpPuzzleSet *qp_sokoban_read_slc(GBytes *bytes, QpProblems *problems);
char *qp_sokoban_write_slc(const QpPuzzleSet *set);

/* These append one element, without a line ending. Empty text appends nothing. */
void qp_slc_append_element(GString *out, const char *name, const char *text);
void qp_slc_append_saved_game(GString *out, const QpSavedGame *game);

guint qp_slc_width(const GArray *rows);
