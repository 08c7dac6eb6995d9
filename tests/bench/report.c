#include "bench/report.h"

#include <stdbool.h>
#include <stdio.h>

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static void finish_line(const char *bound, double target, bool holds)
{
    if (target > 0)
        printf(", %s %g: %s", bound, target, holds ? "holds" : "FALLS SHORT");
    putchar('\n');
    fflush(stdout);
}

void report_at_most(const char *work, double ours, double theirs, const char *unit, double target)
{
    printf("%-52s %8.4g %s against %7.4g: %5.2fx", work, ours, unit, theirs, ours / theirs);
    finish_line("at most", target, ours / theirs <= target);
}

void report_faster(const char *work, double ours, double theirs, double target)
{
    printf("%-52s %8.4g ms against %7.4g: %5.1fx faster", work, ours, theirs, theirs / ours);
    finish_line("at least", target, theirs / ours >= target);
}
