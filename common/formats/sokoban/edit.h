/* Turns changes to puzzles into replacements in the text of their file. */
#pragma once

#include "base/text-file.h"
#include "formats/sokoban/puzzle.h"

/* The changes to one puzzle. A NULL member means no change. */
typedef struct {
    guint index;
    GArray *rows; /* in the file's own notation */
    const char *title, *author;
    const GArray *notes;
    GPtrArray *removed; /* QpSavedGame of the puzzle in the file */
    GPtrArray *added;   /* QpSavedGame */
} QpPuzzleEdit;

typedef enum {
    QP_EDIT_IN_PLACE, /* Each value stays on its line. */
    QP_EDIT_AS_KEYS,  /* The title and notes move below the board, where any text is safe. */
} QpEditStyle;

/*
 * Queue the replacements in `file`. `edits` holds QpPuzzleEdit for `set`, which was read from it.
 */
void qp_sokoban_edit_text(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits,
                          QpEditStyle style);
void qp_sokoban_edit_slc(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits);
