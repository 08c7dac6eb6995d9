/*
 * Finds boards in notations that Qipan does not read, so that they are reported and not taken for
 * notes.
 */
#pragma once

#include "formats/sokoban/text-boards.h"

/* Returns the lines of such a board that starts at `first`, or an empty range. */
QpLineRange qp_text_find_foreign_board(char *const *lines, int n_lines, int first);
