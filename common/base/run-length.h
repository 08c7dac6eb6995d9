/* Expands the run lengths that Sokoban programs write: "3r" is "rrr", and "2(ul)" is "ulul". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Expands ASCII text. A result longer than `most` is refused before any memory is allocated for it.
 */
char *qp_run_length_expand(const char *text, gsize most, GError **error);

/* Returns the expanded length, capped at `most`. For malformed text, it counts up to the error. */
gsize qp_run_length_measure(const char *text, gsize most);

/* Returns whether the counts follow their letters, as in "r3u2". Such a list ends in a count. */
bool qp_run_length_counts_follow(const char *text);

/* Rewrites such a list with its counts in front: "r3(ul)2" becomes "3r2(ul)". */
char *qp_run_length_put_counts_first(const char *text);
