/* A Sokoban file, in text or SLC, as it was read and as it is changed in place. */
#pragma once

#include "base/text-file.h"
#include "formats/sokoban/puzzle.h"

typedef struct {
    GBytes *bytes;
    QpTextFile *text; /* NULL for SLC */
    QpPuzzleSet *set;
} QpSokobanFile;

/*
 * Text is read in the encoding that --encoding named. NULL, with the cause, for bytes that do not
 * fit it, malformed SLC or a file past a limit. Any other file gives a set without puzzles.
 */
QpSokobanFile *qp_sokoban_file_read(GBytes *bytes, QpProblems *problems);
void qp_sokoban_file_free(QpSokobanFile *self);

/* Counts the boards in Sokoban text or SLC. Returns 0 unless one has a pusher and a goal. */
guint qp_sokoban_count_levels(GBytes *bytes);

/* The bytes after some QpPuzzleEdit; or NULL if they would not read back as just those changes. */
GBytes *qp_sokoban_file_edit(QpSokobanFile *self, const GArray *edits, GError **error);

/* Whether two texts, which may be NULL, are the same but for white space. */
bool qp_sokoban_same_text(const char *text, const char *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSokobanFile, qp_sokoban_file_free)
