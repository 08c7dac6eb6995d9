/* Check: validates every level of a game as it is now, saved or not, and lists the verdicts. */
#pragma once

#include "tools/bench.h"

#include <gtk/gtk.h>

/* The dialog has closed by then. `path` is NULL for the current document; `problem` may be NULL. */
typedef void (*QpCheckupChoice)(GtkWindow *editor, const char *path, const QpProblem *problem);

/* A document that is in no game is checked alone. */
void qp_checkup_run(GtkWindow *editor, QpBench *bench, QpCheckupChoice chosen);
