/* Shows the progress of the web runtime's build, with a button that cancels it. */
#pragma once

#include "document/web-runtime.h"

#include <gtk/gtk.h>

typedef struct QpBuildDialog QpBuildDialog;

QpBuildDialog *qp_build_dialog_open(GtkWindow *parent);

/* Returns a watcher that any thread may use until the dialog is freed. */
QpBuildWatcher qp_build_dialog_watcher(QpBuildDialog *self);

/* Closes the dialog, unless the user already has. */
void qp_build_dialog_free(QpBuildDialog *self);
