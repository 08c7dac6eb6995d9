#include "formats/sokoban/puzzle.h"

#include "base/text-file.h"

#include <string.h>

const char qp_sokoban_rules[] = "crates";

static void clear_line(gpointer line)
{
    g_free(((QpLineOfText *)line)->text);
}

GArray *qp_lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(QpLineOfText));
    g_array_set_clear_func(lines, clear_line);
    return lines;
}

void qp_lines_add(GArray *lines, char *text, int line)
{
    g_array_append_vals(lines, &(QpLineOfText){text, line}, 1);
}

GArray *qp_lines_split(const char *text)
{
    GArray *lines = qp_lines_new();

    for (const char *at = text; at != NULL && *at != '\0'; at = qp_line_after(at))
        qp_lines_add(lines, g_strchomp(g_strndup(at, strcspn(at, "\r\n"))), 0);
    return lines;
}

char *qp_lines_join(const GArray *lines)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++)
        g_string_append(i > 0 ? g_string_append_c(text, '\n') : text, qp_lines_get(lines, i)->text);
    return g_string_free(text, FALSE);
}

QpLinesDiff qp_lines_diff(const GArray *old, const GArray *new)
{
    QpLinesDiff diff = {0, old->len, new->len};

    while (diff.n_old > 0 && diff.n_new > 0 &&
           g_str_equal(qp_lines_get(old, diff.first)->text, qp_lines_get(new, diff.first)->text))
        diff = (QpLinesDiff){diff.first + 1, diff.n_old - 1, diff.n_new - 1};
    while (diff.n_old > 0 && diff.n_new > 0 &&
           g_str_equal(qp_lines_get(old, diff.first + diff.n_old - 1)->text,
                       qp_lines_get(new, diff.first + diff.n_new - 1)->text))
        diff = (QpLinesDiff){diff.first, diff.n_old - 1, diff.n_new - 1};
    return diff;
}

bool qp_lines_equal(const GArray *lines, const GArray *other)
{
    return lines->len == other->len && qp_lines_diff(lines, other).n_old == 0;
}

static void free_saved_game(gpointer data)
{
    QpSavedGame *self = data;

    g_free(self->title);
    g_string_free(self->moves, TRUE);
    g_string_free(self->notes, TRUE);
    g_free(self);
}

QpPuzzle *qp_puzzle_new(void)
{
    QpPuzzle *self = g_new(QpPuzzle, 1);
    *self =
        (QpPuzzle){qp_lines_new(), qp_lines_new(), g_ptr_array_new_with_free_func(free_saved_game)};
    return self;
}

void qp_puzzle_free(QpPuzzle *self)
{
    g_array_unref(self->rows);
    g_array_unref(self->notes);
    g_ptr_array_unref(self->saved_games);
    g_free(self->title);
    g_free(self->author);
    g_free(self);
}

QpSavedGame *qp_puzzle_add_saved_game(QpPuzzle *self)
{
    QpSavedGame *game = g_new(QpSavedGame, 1);
    *game = (QpSavedGame){.moves = g_string_new(NULL), .notes = g_string_new(NULL)};
    g_ptr_array_add(self->saved_games, game);
    return game;
}

static void free_puzzle(gpointer puzzle)
{
    qp_puzzle_free(puzzle);
}

QpPuzzleSet *qp_puzzle_set_new(void)
{
    QpPuzzleSet *self = g_new0(QpPuzzleSet, 1);
    self->puzzles = g_ptr_array_new_with_free_func(free_puzzle);
    self->notes = g_string_new(NULL);
    return self;
}

void qp_puzzle_set_free(QpPuzzleSet *self)
{
    g_ptr_array_unref(self->puzzles);
    g_string_free(self->notes, TRUE);
    g_free(self->title);
    g_free(self->author);
    g_free(self);
}

QpPuzzle *qp_puzzle_set_add(QpPuzzleSet *self)
{
    QpPuzzle *puzzle = qp_puzzle_new();
    g_ptr_array_add(self->puzzles, puzzle);
    return puzzle;
}
