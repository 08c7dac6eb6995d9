/*
 * Removes what only a designer reads: notes, comments and other programs' XML. No player shows
 * them, and they may hold moves, so an export without solutions leaves them out.
 */
#pragma once

#include "model/level.h"

/* Returns whether a line has a list of Sokoban moves in it, such as "best: rrUUld". */
bool qp_line_has_sokoban_moves(const char *line);

/*
 * Returns the notes of a whole game or collection without the lines that have moves or cells. The
 * rest is kept, since that is where credit and terms are written.
 */
char *qp_notes_without_moves(const char *notes);

/* Works on libraries too, and on a campaign, whose own notes only lose their moves. */
void qp_level_remove_notes(QpLevel *level);
