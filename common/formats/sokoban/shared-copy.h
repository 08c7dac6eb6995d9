/* Copies a Sokoban file for a reader that has no --encoding. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Returns the file in UTF-8. Unless `has_solutions` is set, all its saved games are removed, with
 * their titles and notes. Every other line stays.
 */
GBytes *qp_sokoban_shared_copy(GBytes *bytes, bool has_solutions, GError **error);
