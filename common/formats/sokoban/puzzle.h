/* Sokoban boards as other programs write them, and as levels. */
#pragma once

#include "model/level.h"

/* The id of the game type that Sokoban levels are read as. */
#define QP_SOKOBAN_RULES "crates"

typedef struct {
    char *text;
    int line;
    int element; /* in SLC: which of the elements in its <Level>, counted from 1 */
} QpLineOfText;

/* A list of moves: a solution, an unfinished game or a game in reverse. */
typedef struct {
    char *title; /* or NULL */
    GString *moves, *notes;
    bool claims_to_win;
    int moves_line;
    int first_line, last_line; /* in a text file: of its title, moves and notes */
    int element;               /* in SLC, as for a line */
} QpSavedGame;

/* Where a text file has the parts of a puzzle. Lines count from 1, and 0 is none. */
typedef struct {
    int title_first, title_last; /* a title with no key */
    int title_key, author_key;
    int last; /* the last that belongs to the puzzle */
} QpPuzzleLines;

typedef struct {
    GArray *rows;  /* QpLineOfText, as written: a row may have run lengths, and hold several */
    GArray *notes; /* QpLineOfText */
    GPtrArray *saved_games;
    char *title, *author;
    bool is_hex;
    const char *variant; /* a relative of Sokoban that we do not play, or NULL */
    QpPuzzleLines lines;
} QpPuzzle;

typedef struct {
    GPtrArray *puzzles;
    char *title, *author;
    GString *notes;
    int first_comment_line; /* of a "::" line or an XML comment, which no level shows; or 0 */
} QpPuzzleSet;

GArray *qp_lines_new(void);

/* Takes `text`. */
void qp_lines_add(GArray *lines, char *text, int line);

/* One for each line of `text`, which may be NULL. */
GArray *qp_lines_split(const char *text);
char *qp_lines_join(const GArray *lines);

static inline const QpLineOfText *qp_lines_get(const GArray *lines, guint index)
{
    return &g_array_index(lines, QpLineOfText, index);
}

/* From `first` on, `n_old` lines give way to `n_new`. All before and after them are equal. */
typedef struct {
    guint first, n_old, n_new;
} QpLinesDiff;

QpLinesDiff qp_lines_diff(const GArray *old, const GArray *new);
bool qp_lines_equal(const GArray *lines, const GArray *other);

QpPuzzle *qp_puzzle_new(void);
void qp_puzzle_free(QpPuzzle *self);

/* An empty saved game after the others. The puzzle owns it. */
QpSavedGame *qp_puzzle_add_saved_game(QpPuzzle *self);

QpPuzzleSet *qp_puzzle_set_new(void);
void qp_puzzle_set_free(QpPuzzleSet *self);

/* An empty puzzle at the end of the set, which owns it. */
QpPuzzle *qp_puzzle_set_add(QpPuzzleSet *self);

/* NULL, with the cause in `problems`, for a board that cannot be read. */
QpLevel *qp_puzzle_to_level(const QpPuzzle *self, const char *author, QpProblems *problems);

typedef enum {
    QP_EXPORT_AS_DRAWN,
    QP_EXPORT_NORMALIZED, /* Open floor is walled in, and solutions get capitals for pushes. */
} QpExportStyle;

/* The level's rules must be crates. It may have faults, but pieces off the floor are refused. */
QpPuzzle *qp_puzzle_from_level(const QpLevel *level, QpExportStyle style, GError **error);

/* Adds a level in the style for other programs. */
bool qp_puzzle_set_add_level(QpPuzzleSet *self, const QpLevel *level, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPuzzle, qp_puzzle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPuzzleSet, qp_puzzle_set_free)
