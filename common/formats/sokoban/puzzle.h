/* Sokoban boards as other programs write them, and as levels. */
#pragma once

#include "model/level.h"

typedef struct {
    char *text;
    int line;
} QpLineOfText;

typedef struct {
    GArray *rows;      /* QpLineOfText, as written: a row may have run lengths, and hold several */
    GArray *solutions; /* QpLineOfText */
    char *title, *author;
    GString *notes;
    bool is_hex;
} QpPuzzle;

typedef struct {
    GPtrArray *puzzles;
    char *title, *author;
    GString *notes;
} QpPuzzleSet;

/* Takes `text`. */
void qp_lines_add(GArray *lines, char *text, int line);
GArray *qp_lines_new(void);

QpPuzzleSet *qp_puzzle_set_new(void);
void qp_puzzle_set_free(QpPuzzleSet *self);

/* An empty puzzle at the end of the set, which owns it. */
QpPuzzle *qp_puzzle_set_add(QpPuzzleSet *self);

typedef struct {
    guint levels;
    gsize cells;
} QpPuzzleLoad;

/* Readers count each board's rows as they come. False, with a problem, once past a limit. */
bool qp_puzzle_load_add(QpPuzzleLoad *self, const GArray *rows, QpProblems *problems);

/* Boards are hex if the file says so, or if all of them have their cells two columns apart. */
void qp_puzzle_set_find_hexes(QpPuzzleSet *self, bool is_said);

/* NULL, with the cause in `problems`, for a board that cannot be read. */
QpLevel *qp_puzzle_to_level(const QpPuzzle *self, const char *author, QpProblems *problems);

/* The level's rules must be crates. It may have faults, but pieces off the floor are refused. */
bool qp_puzzle_set_add_level(QpPuzzleSet *self, const QpLevel *level, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPuzzleSet, qp_puzzle_set_free)
