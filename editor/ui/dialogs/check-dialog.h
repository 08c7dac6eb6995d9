/* The dialog of the Check command, which checks files one after another and lists the results. */
#pragma once

#include "document/batch-check.h"

#include <gtk/gtk.h>

/* Called for an activated row, after the dialog has closed. `problem` is the item's, or NULL. */
typedef void (*QpCheckResultChosen)(GtkWindow *editor, const QpBatchItem *item,
                                    const QpProblem *problem);

/* Takes the plan, which is an array of QpBatchItem. */
void qp_check_dialog_show(GtkWindow *editor, GPtrArray *plan, QpCheckResultChosen chosen);
