/* Keeps drafts of a window's unsaved work, and offers those that a crash left. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

typedef struct QpRecovery QpRecovery;

QpRecovery *qp_recovery_start(GtkWindow *window, QpEditorContext *context);

/* For an orderly end, when every unsaved change has been asked about. */
bool qp_recovery_is_offering(const QpRecovery *self);
void qp_recovery_stop(QpRecovery *self);
