/* Run lengths as Sokoban programs write them: "3r" is "rrr", and "2(ul)" is "ulul". */
#pragma once

#include <glib.h>

/* For ASCII text. Refuses a result longer than `most`, without making it. */
char *qp_run_length_expand(const char *text, gsize most, GError **error);
