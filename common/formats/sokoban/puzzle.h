/* Sokoban puzzles as other programs store them, and their conversion to and from levels. */
#pragma once

#include "model/level.h"

/* The id of the game type that Sokoban levels are read as. */
extern const char qp_sokoban_rules[];

typedef struct {
    char *text;
    int line;
    int element; /* in SLC: the element's position in its <Level>, from 1 */
} QpLineOfText;

/* A list of moves: a solution, an unfinished game or a game in reverse. */
typedef struct {
    char *title; /* or NULL */
    GString *moves, *notes;
    bool claims_to_win;
    int moves_line;
    int first_line, last_line; /* in a text file: the span of its title, moves and notes */
    int element;               /* in SLC: the element's position in its <Level>, from 1 */
} QpSavedGame;

/* The lines of a text file that hold the parts of a puzzle. They count from 1, and 0 means none. */
typedef struct {
    int title_first, title_last; /* a title without "Title:" */
    int title_key, author_key;
    int last; /* the puzzle's last line */
} QpPuzzleLines;

typedef struct {
    GArray *rows;  /* QpLineOfText, as written: each may have run lengths, or hold several rows */
    GArray *notes; /* QpLineOfText */
    GPtrArray *saved_games;
    char *title, *author;
    bool is_hex;
    const char *variant; /* the name of an unsupported variant of Sokoban, or NULL */
    QpPuzzleLines lines;
} QpPuzzle;

typedef struct {
    GPtrArray *puzzles;
    char *title, *author;
    GString *notes;
    int first_comment_line; /* of a "::" line or an XML comment, which no level keeps; or 0 */
} QpPuzzleSet;

GArray *qp_lines_new(void);

/* Takes ownership of `text`. */
void qp_lines_add(GArray *lines, char *text, int line);

/* Splits `text`, which may be NULL, into an array of QpLineOfText. */
GArray *qp_lines_split(const char *text);
char *qp_lines_join(const GArray *lines);

static inline const QpLineOfText *qp_lines_get(const GArray *lines, guint index)
{
    return &g_array_index(lines, QpLineOfText, index);
}

/* The difference between two lists: from `first`, `n_old` lines are replaced by `n_new` lines. */
typedef struct {
    guint first, n_old, n_new;
} QpLinesDiff;

QpLinesDiff qp_lines_diff(const GArray *old, const GArray *new);
bool qp_lines_equal(const GArray *lines, const GArray *other);

QpPuzzle *qp_puzzle_new(void);
void qp_puzzle_free(QpPuzzle *self);

/* Appends an empty saved game, which the puzzle owns. */
QpSavedGame *qp_puzzle_add_saved_game(QpPuzzle *self);

QpPuzzleSet *qp_puzzle_set_new(void);
void qp_puzzle_set_free(QpPuzzleSet *self);

/* Appends an empty puzzle, which the set owns. */
QpPuzzle *qp_puzzle_set_add(QpPuzzleSet *self);

/* Returns NULL if the board cannot be read, and adds the cause to `problems`. */
QpLevel *qp_puzzle_to_level(const QpPuzzle *self, const char *author, QpProblems *problems);

typedef enum {
    QP_EXPORT_AS_DRAWN,
    QP_EXPORT_NORMALIZED, /* Open floor is walled in, and solutions get capitals for pushes. */
} QpExportStyle;

/*
 * Converts a Crates level. The level may have errors, but a piece that is not on floor is refused.
 */
QpPuzzle *qp_puzzle_from_level(const QpLevel *level, QpExportStyle style, GError **error);

/* Adds a level, converted with QP_EXPORT_NORMALIZED. */
bool qp_puzzle_set_add_level(QpPuzzleSet *self, const QpLevel *level, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPuzzle, qp_puzzle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPuzzleSet, qp_puzzle_set_free)
