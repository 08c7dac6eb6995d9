/* Finds the boards in Sokoban text, with the lines that belong to one but cannot be read. */
#pragma once

#include "model/problem.h"

/* The lines from `first` up to, but not including, `end`. They count from 0. */
typedef struct {
    int first, end;
} QpLineRange;

/* The QpLineRange of each board; or NULL, with a problem, past a limit. */
GArray *qp_text_find_boards(char *const *lines, int n_lines, QpProblems *problems);

/* The bytes of a board's line that are its row. A ";" and a note may follow them. */
gsize qp_line_row_length(const char *line);

/* Whether a line is a row, or would be one but for a few characters. */
bool qp_line_looks_like_row(const char *line);
