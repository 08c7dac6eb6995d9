/* Finds boards in notations that Qipan does not read, so that they are errors and not notes. */
#pragma once

#include "formats/sokoban/text-boards.h"

/* The lines of such a board that starts at `first`. The range is empty if none does. */
QpLineRange qp_text_find_foreign_board(char *const *lines, int n_lines, int first);
