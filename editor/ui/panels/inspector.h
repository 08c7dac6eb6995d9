/* The level's own fields, and those of the selected piece. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_INSPECTOR (qp_inspector_get_type())
G_DECLARE_FINAL_TYPE(QpInspector, qp_inspector, QP, INSPECTOR, GtkBox)

void qp_inspector_follow(QpInspector *self, QpEditorContext *context);

/* Opens the form of the options, a side, an objective or a zone. */
void qp_inspector_reveal(QpInspector *self, const QpRecordPath *path);
