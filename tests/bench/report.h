/* Medians, and the lines that every benchmark prints. */
#pragma once

#include <glib.h>

/* Sorts the values. */
double median(double *values, int count);

double milliseconds_since(gint64 start);

/* A target of 0 is none. */
void report_at_most(const char *work, double ours, double theirs, const char *unit, double target);
void report_faster(const char *work, double ours, double theirs, double target);
