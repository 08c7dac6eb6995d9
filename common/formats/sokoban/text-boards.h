/*
 * Finds the boards in Sokoban text. A board includes its unreadable lines, so that they are
 * reported.
 */
#pragma once

#include "model/problem.h"

/* The lines from `first` up to, but not including, `end`. They count from 0. */
typedef struct {
    int first, end;
} QpLineRange;

/* Returns the QpLineRange of each board. Returns NULL and reports it if a limit is exceeded. */
GArray *qp_text_find_boards(char *const *lines, int n_lines, QpProblems *problems);

/* Returns the length of the row in a board's line, without any ";" and note after it. */
gsize qp_line_row_length(const char *line);

/* Returns whether a line is a row, or would be one but for a few characters. */
bool qp_line_looks_like_row(const char *line);
