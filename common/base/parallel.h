/* Runs independent pieces of work on several threads. */
#pragma once

#include <glib.h>

/*
 * Calls `work` for each number below `count`, starting them in order, and returns when all are
 * done. `n_jobs` is the most that run at once, or 0 for one on each processor.
 */
void qp_parallel_for(guint count, guint n_jobs, void (*work)(guint number, gpointer data),
                     gpointer data);
