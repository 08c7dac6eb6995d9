/* Keeps drafts of a window's unsaved work, and offers those that a crash left. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

typedef struct QpRecovery QpRecovery;

QpRecovery *qp_recovery_start(GtkWindow *window, QpEditorContext *context);

/* Whether the question about orphaned drafts is waiting for an answer. */
bool qp_recovery_is_offering(const QpRecovery *self);

/* Deletes the window's drafts. Call only when every unsaved change has been asked about. */
void qp_recovery_stop(QpRecovery *self);
