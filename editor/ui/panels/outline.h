/* A level's sides, objectives, zones and options, as rows that open into forms. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_OUTLINE (qp_outline_get_type())
G_DECLARE_FINAL_TYPE(QpOutline, qp_outline, QP, OUTLINE, GtkBox)

void qp_outline_follow(QpOutline *self, QpEditorContext *context);

/* Opens one row and closes the others. */
void qp_outline_open(QpOutline *self, const QpRecordPath *path);
