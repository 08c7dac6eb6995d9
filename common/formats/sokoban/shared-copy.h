/* Copies a Sokoban file for a reader that has no --encoding. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Returns the file in UTF-8. Unless `has_solutions` is set, it keeps only the boards, with their
 * titles, authors and credit.
 */
GBytes *qp_sokoban_shared_copy(GBytes *bytes, bool has_solutions, GError **error);
