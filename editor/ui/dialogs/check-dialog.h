/* Check: makes an audit's findings one after another, and lists them. */
#pragma once

#include "document/batch-check.h"

#include <gtk/gtk.h>

/* The dialog has closed by then. `problem` is one of the finding's, or NULL. */
typedef void (*QpFindingChoice)(GtkWindow *editor, const QpBatchItem *finding,
                                const QpProblem *problem);

/* Takes the plan. */
void qp_check_dialog_show(GtkWindow *editor, GPtrArray *plan, QpFindingChoice chosen);
