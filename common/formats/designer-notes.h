/* Removes from an export what only its designer needs, and no player shows. */
#pragma once

#include "model/level.h"

/* Returns whether a line has a list of Sokoban moves in it, such as "best: rrUUld". */
bool qp_line_has_sokoban_moves(const char *line);

typedef enum {
    QP_NOTES_OF_LEVEL,      /* Only "Copyright:" and "Author:" lines count as credit. */
    QP_NOTES_OF_COLLECTION, /* Any line of a game's or a collection's notes may be credit. */
} QpNotesOwner;

/* Returns the lines that give credit, or that may do so and have no moves. */
char *qp_notes_keep_credit(const char *notes, QpNotesOwner owner);

/*
 * Removes comments, other programs' XML, and notes other than credit, since any of them may hold
 * moves. Here and below, `level` may also be a library or a campaign.
 */
void qp_level_remove_notes(QpLevel *level);

/*
 * Removes what names a schema, a DTD, a style sheet or a base address, since those paths may show
 * the designer's folders.
 */
void qp_level_remove_schema_paths(QpLevel *level);
