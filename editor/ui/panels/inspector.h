/*
 * The panel beside the canvas that edits the level's own fields, the selected piece or the selected
 * area.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_INSPECTOR (qp_inspector_get_type())
G_DECLARE_FINAL_TYPE(QpInspector, qp_inspector, QP, INSPECTOR, GtkBox)

void qp_inspector_follow(QpInspector *self, QpEditorContext *context);

/* Deselects everything, and opens a record's form in the outline. */
void qp_inspector_reveal(QpInspector *self, const QpRecordPath *path);
