/* Lists the current document's commands, oldest first. Selecting one undoes or redoes up to it. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_HISTORY_PANEL (qp_history_panel_get_type())
G_DECLARE_FINAL_TYPE(QpHistoryPanel, qp_history_panel, QP, HISTORY_PANEL, GtkBox)

void qp_history_panel_follow(QpHistoryPanel *self, QpEditorContext *context);
