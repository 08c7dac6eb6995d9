/* Reads a Sokoban file, in text or SLC, and edits it in place. */
#pragma once

#include "base/text-file.h"
#include "formats/sokoban/puzzle.h"

typedef struct {
    GBytes *bytes;
    QpTextFile *text; /* NULL for SLC */
    QpPuzzleSet *set;
} QpSokobanFile;

/*
 * Reads a file, with text in the encoding that --encoding named. Returns NULL and reports the cause
 * for bytes that are invalid in that encoding, malformed SLC, or an exceeded limit. A file of any
 * other kind gives a set with no puzzles.
 */
QpSokobanFile *qp_sokoban_file_read(GBytes *bytes, QpProblems *problems);
void qp_sokoban_file_free(QpSokobanFile *self);

/* Counts the boards in Sokoban text or SLC. Returns 0 unless one has a pusher and a goal. */
guint qp_sokoban_count_levels(GBytes *bytes);

/*
 * Returns the file's bytes with an array of QpPuzzleEdit applied. Fails if reading them back would
 * show any other change.
 */
GBytes *qp_sokoban_file_edit(QpSokobanFile *self, const GArray *edits, GError **error);

/* Returns whether two texts, which may be NULL, are equal apart from white space. */
bool qp_sokoban_same_text(const char *text, const char *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSokobanFile, qp_sokoban_file_free)
