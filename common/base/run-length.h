/* Run lengths as Sokoban programs write them: "3r" is "rrr", and "2(ul)" is "ulul". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* For ASCII text. Refuses a result longer than `most`, without making it. */
char *qp_run_length_expand(const char *text, gsize most, GError **error);

/* The length of that result, or of its part before a fault. It is `most` at most. */
gsize qp_run_length_measure(const char *text, gsize most);

/* Whether the counts follow their letters, as in "r3u2". Such a list ends in a count. */
bool qp_run_length_counts_follow(const char *text);

/* Rewrites such a list with its counts in front: "r3(ul)2" becomes "3r2(ul)". */
char *qp_run_length_put_counts_first(const char *text);
