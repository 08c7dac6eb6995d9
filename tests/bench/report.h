/* Medians, and the result lines that every benchmark prints. */
#pragma once

#include <glib.h>

/* Sorts the values in place, and returns the middle one. */
double median(double *values, int count);

double milliseconds_since(gint64 start);

/* These print a figure beside its baseline. A `target` of 0 means that there is none. */
void report_at_most(const char *work, double ours, double theirs, const char *unit, double target);
void report_faster(const char *work, double ours, double theirs, double target);
