/* Changes to puzzles, planned as replacements in the text of their file. */
#pragma once

#include "base/text-file.h"
#include "formats/sokoban/puzzle.h"

/* What is NULL stays as it is. */
typedef struct {
    guint index;
    GArray *rows; /* as the file is to spell them */
    const char *title, *author;
    const GArray *notes;
    GPtrArray *removed; /* QpSavedGame of the puzzle in the file */
    GPtrArray *added;   /* QpSavedGame */
} QpPuzzleEdit;

typedef enum {
    QP_EDIT_IN_PLACE, /* Each value stays on its line. */
    QP_EDIT_AS_KEYS,  /* The title and notes move under the board, where any text can stand. */
} QpEditStyle;

/* `edits` holds a QpPuzzleEdit for some of the puzzles of `set`, which was read from `file`. */
void qp_sokoban_edit_text(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits,
                          QpEditStyle style);
void qp_sokoban_edit_slc(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits);
