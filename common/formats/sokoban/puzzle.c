#include "formats/sokoban/puzzle.h"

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

static void free_puzzle(gpointer data)
{
    QpPuzzle *self = data;

    g_array_unref(self->rows);
    g_array_unref(self->solutions);
    g_string_free(self->notes, TRUE);
    g_free(self->title);
    g_free(self->author);
    g_free(self);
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
    QpPuzzle *puzzle = g_new(QpPuzzle, 1);
    *puzzle = (QpPuzzle){qp_lines_new(), qp_lines_new(), .notes = g_string_new(NULL)};
    g_ptr_array_add(self->puzzles, puzzle);
    return puzzle;
}
