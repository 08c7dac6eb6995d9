/*
 * Reloads the current document, its libraries and its art when another program changes them. The
 * bar appears only if the user has to choose between the file and the document.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_FILE_CHANGED_BAR (qp_file_changed_bar_get_type())
G_DECLARE_FINAL_TYPE(QpFileChangedBar, qp_file_changed_bar, QP, FILE_CHANGED_BAR, GtkBox)

void qp_file_changed_bar_follow(QpFileChangedBar *self, QpEditorContext *context);

/* Looks at any changes that were put off during a stroke or typing, which must have ended. */
void qp_file_changed_bar_run_postponed_check(QpFileChangedBar *self);
